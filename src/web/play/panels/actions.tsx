import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { MODES, type Mode } from "../../../game/modes.ts";
import type { Bests } from "../../../game/records.ts";
import { canWait } from "../../../game/travel.ts";
import { Icon, type IconName } from "../../shell/icons.tsx";
import { hasViews } from "../address.ts";
import { COMMANDS, commandText, openDialog, type CommandName } from "../commands.ts";
import { sendFor } from "../opening.ts";
import type { Session } from "../session.ts";
import { playToday } from "../stage.ts";
import { isOfAnotherDay, today } from "../today.ts";
import { records } from "../store/records.ts";
import { section } from "../words.ts";

const text = section("actions");

const TOOLS: readonly CommandName[] = ["undo", "hint", "way", "pause", "retry", "another"];

/** After a click, the keys go on playing instead of pressing the button again. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
}

export function Actions({ session }: { session: Session }): VNode {
  const { game } = session;
  const tools = [...TOOLS];
  if (canWait(game.maze)) tools.splice(1, 0, "wait");
  if (hasViews(game)) tools.push("walk");
  if (hasViews(game) && game.maze.floors > 1) tools.push("stack");
  return (
    <div class="actions" role="group" aria-label={text.value.actions}>
      {tools.map((name) => (
        <Tool key={name} name={name} session={session} />
      ))}
    </div>
  );
}

function Tool({ name, session }: { name: CommandName; session: Session }): VNode {
  const { keys, icon, run, isOn } = COMMANDS[name];
  const [label, help] = commandText.value[name];
  const isPressed = useComputed(() => isOn?.(session));
  const click = ({ detail: clicks }: MouseEvent): void => {
    if (clicks > 0) focusBoard();
    run(session);
  };
  return (
    <button
      type="button"
      class="button quiet"
      title={help}
      aria-pressed={isPressed.value}
      aria-keyshortcuts={keys[0]}
      onClick={click}
    >
      <Icon name={icon} />
      <span>{label}</span>
      <kbd aria-hidden="true">{keys[0]}</kbd>
    </button>
  );
}

export function Modes({ mode }: { mode: Mode }): VNode {
  const words = text.value;
  const daily = (name: "daily" | "puzzle", icon: IconName, bests: Bests): VNode => {
    const isDone = today.value in bests;
    return (
      <a
        class="button quiet"
        href={`#${name}`}
        onPointerEnter={() => sendFor(MODES[name](today.value))}
        onClick={() => mode.name === name && isOfAnotherDay(mode) && playToday(mode)}
      >
        <Icon name={isDone ? "check" : icon} />
        {words[name]}
        {isDone && <span class="visually-hidden">({words.solved})</span>}
      </a>
    );
  };
  return (
    <nav class="modes" aria-label={words.modes}>
      <button type="button" class="button quiet" onClick={() => (openDialog.value = "levels")}>
        <Icon name="map" />
        {commandText.value.levels[0]}
      </button>
      {daily("daily", "calendar", records.value.daily)}
      {daily("puzzle", "key", records.value.puzzles)}
      <button type="button" class="button quiet" onClick={() => (openDialog.value = "free")}>
        <Icon name="pencil" />
        {words.free}
      </button>
      <button type="button" class="button quiet" onClick={() => (openDialog.value = "help")}>
        <Icon name="settings" />
        {commandText.value.help[0]}
      </button>
    </nav>
  );
}
