import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadWorlds } from "../../../game/worlds.ts";
import { onDemand } from "../../shell/on-demand.tsx";
import { openDialog } from "../commands.ts";
import type { Session } from "../session.ts";

// First play does without these, and free play brings the words of every option along.
const DIALOGS = {
  levels: onDemand(async () => (await Promise.all([import("./level-map.tsx"), loadWorlds()]))[0].LevelMap),
  free: onDemand(async () => (await import("./free-play.tsx")).FreePlay),
  help: onDemand(async () => (await import("./options.tsx")).Options),
};

/** The game waits while a dialog is open. */
export function Dialogs({ session }: { session?: Session }): VNode | null {
  const name = openDialog.value;
  useLayoutEffect(() => {
    if (!name || !session || session.game.run.isPaused) return undefined;
    session.setPaused(true);
    return () => session.setPaused(false);
  }, [name, session]);
  useLayoutEffect(() => close, []);
  const Shown = name && DIALOGS[name];
  return Shown && <Shown session={session} onClose={close} />;
}

function close(): void {
  openDialog.value = null;
}
