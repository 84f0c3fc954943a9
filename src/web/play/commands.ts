// Everything a player can do but move: one table for the toolbar, the keys and the help.

import { signal } from "@preact/signals";
import { UNDO } from "../../game/run.ts";
import { canWait } from "../../game/travel.ts";
import { WAIT } from "../../maze/rules/rules.ts";
import type { IconName } from "../shell/icons.tsx";
import { toggleSound } from "../shell/sound.ts";
import type { Session } from "./session.ts";
import { another, retry, setView, takeBack } from "./stage.ts";
import { section } from "./words.ts";

export const openDialog = signal<"levels" | "free" | "help" | null>(null);

export interface Command {
  /** As `KeyboardEvent.key` names them. The first is the one shown. */
  readonly keys: readonly string[];
  readonly icon: IconName;
  readonly run: (session: Session) => void;
  /** For a switch. */
  readonly isOn?: (session: Session) => boolean;
}

function viewSwitch(view: "3d" | "stack"): Pick<Command, "run" | "isOn"> {
  return {
    run: (session) => setView(session, session.view.value === view ? "2d" : view),
    isOn: (session) => session.view.value === view,
  };
}

/** Before the first step, the last thing done was to restart. */
function undo(session: Session): void {
  if (session.game.run.steps > 0 || !takeBack(session)) session.move(UNDO);
}

const TABLE = {
  undo: { keys: ["U", "Backspace"], icon: "undo", run: undo },
  wait: { keys: ["Space"], icon: "wait", run: (session) => canWait(session.game.maze) && session.move(WAIT) },
  hint: { keys: ["I"], icon: "hint", run: (session) => session.hint("next") },
  way: {
    keys: ["B"],
    icon: "route",
    run: (session) => session.hint("way"),
    isOn: ({ watched }) => watched.hint?.grade === "way",
  },
  pause: {
    keys: ["P", "Escape"],
    icon: "pause",
    run: (session) => session.setPaused(!session.game.run.isPaused),
    isOn: ({ watched }) => watched.run.isPaused,
  },
  retry: { keys: ["T"], icon: "retry", run: retry },
  another: { keys: ["R"], icon: "shuffle", run: another },
  walk: { keys: ["V"], icon: "cube", ...viewSwitch("3d") },
  about: { keys: ["N"], icon: "retry", run: (session) => session.turn("about") },
  stack: { keys: ["O"], icon: "layers", ...viewSwitch("stack") },
  floor: { keys: ["F"], icon: "layers", run: (session) => session.peek(1) },
  sound: { keys: ["0"], icon: "sound", run: toggleSound },
  levels: { keys: ["M"], icon: "map", run: () => (openDialog.value = "levels") },
  help: { keys: ["?"], icon: "settings", run: () => (openDialog.value = "help") },
  where: { keys: ["X"], icon: "flag", run: (session) => session.tell("ask") },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof TABLE;

export const COMMANDS: Readonly<Record<CommandName, Command>> = TABLE;

export const commandText = section("commands");
