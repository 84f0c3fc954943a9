import { directionOfKey } from "../../../game/steering.ts";
import { canWait } from "../../../game/travel.ts";
import { isDialogOpen } from "../../shell/dialog.tsx";
import { COMMANDS } from "../commands.ts";
import type { Session } from "../session.ts";
import { stride } from "../settings.ts";
import { goOn } from "../stage.ts";
import { Held } from "./held.ts";

/** Plays by keyboard wherever the focus is, but for dialogs. Returns a function that stops listening. */
export function attachKeyboard(session: Session): () => void {
  const held = new Held(session);
  const followShift = ({ shiftKey }: KeyboardEvent): void => {
    held.runs = shiftKey !== (stride.current.peek() === "run");
  };

  const press = (event: KeyboardEvent): void => {
    if (isDialogOpen()) return held.releaseAll();
    followShift(event);
    if (act(event)) event.preventDefault();
  };

  /** Returns whether the key is the game's. */
  const act = (event: KeyboardEvent): boolean => {
    const key = latinKey(event);
    const { maze, run } = session.game;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      // While Command is down, a Mac reports no key's release.
      held.releaseAll();
      if (key !== "z" || event.altKey || event.shiftKey) return false;
      COMMANDS.undo.run(session);
      return true;
    }
    const direction = directionOfKey(key, maze.grid.name);
    if (direction) {
      if (!event.repeat) held.press(event.code || key, direction);
      return true;
    }
    if (key === "enter" || key === " ") {
      if (event.target instanceof Element && event.target.closest("button, a")) return false;
      if (event.repeat) return true;
      if (run.isSolved) goOn(session);
      else if (key === " " && canWait(maze) && !run.isPaused) COMMANDS.wait.run(session);
      else if (run.isPaused || key === " ") COMMANDS.pause.run(session);
      return true;
    }
    const command = Object.values(COMMANDS).find(({ keys }) => keys.some((own) => own.toLowerCase() === key));
    if (!event.repeat || command === COMMANDS.undo) command?.run(session);
    return command !== undefined;
  };

  const release = (event: KeyboardEvent): void => {
    followShift(event);
    held.release(event.code || latinKey(event));
  };

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", release, { signal });
  addEventListener("blur", () => held.releaseAll(), { signal });
  return () => {
    listening.abort();
    held.releaseAll();
  };
}

/** In lower case. On a layout with other letters, or under an input method, a key goes by its place. */
function latinKey({ key, code }: KeyboardEvent): string {
  const isForeign = key === "Process" || key.charCodeAt(0) > 127;
  return (isForeign && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
