// A gamepad with the standard layout. It has no events for its buttons, so they are read once a frame.

import { stairsAt, type Direction } from "../../../game/steering.ts";
import { NO_SIDE } from "../../../maze/sides.ts";
import { COMMANDS, openDialog, type CommandName } from "../commands.ts";
import { Held } from "../input/held.ts";
import type { Session } from "../session.ts";
import { stride } from "../settings.ts";
import { goOn } from "../stage.ts";

/** By their places in the standard layout. */
const BUTTONS = "a b x y lb rb lt rt select start leftStick rightStick up down left right".split(" ");
const COMMAND_OF: Readonly<Record<string, CommandName | undefined>> = {
  b: "undo",
  x: "hint",
  y: "retry",
  lb: "floor",
  select: "levels",
  start: "pause",
};

/** Clockwise from the right, as angles go on a screen. */
const STICK: readonly Direction[] = ["right", "downRight", "down", "downLeft", "left", "upLeft", "up", "upRight"];
/** A stick counts once it is pushed this far, and until it is back within the second. Between them it cannot chatter. */
const PUSHED = 0.6;
const LET_GO = 0.35;

/** It outlasts a session, so that the press which ends one does nothing in the next. */
let down = new Set<string>();
let stick: Direction | undefined;

/** Returns a function that stops listening. */
export function attachGamepad(session: Session): () => void {
  const held = new Held(session);
  let frame = requestAnimationFrame(function poll() {
    frame = requestAnimationFrame(poll);
    const before = down;
    down = readPads(session.game.maze.grid.kind.keyCount > 4);
    held.runs = (down.has("rb") || down.has("rt")) !== (stride.current.peek() === "run");
    for (const name of before) if (!down.has(name)) held.release(name);
    for (const name of down) if (!before.has(name)) press(name, session, held);
  });
  return () => {
    cancelAnimationFrame(frame);
    held.releaseAll();
  };
}

function readPads(hasDiagonals: boolean): Set<string> {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const pressed = new Set(BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons.at(index)?.pressed)));
  const [x, y] = [0, 1].map((axis) => pads.reduce((sum, { axes }) => sum + (axes.at(axis) ?? 0), 0));
  const ways = STICK.filter((_, index) => hasDiagonals || index % 2 === 0);
  const turn = (Math.atan2(y, x) / (2 * Math.PI)) * ways.length;
  const isClear = Math.abs(turn - Math.round(turn)) < 0.4;
  if (Math.hypot(x, y) < LET_GO) stick = undefined;
  else if (Math.hypot(x, y) > PUSHED && isClear) stick = ways.at(Math.round(turn));
  return stick ? pressed.add(stick) : pressed;
}

function press(name: string, session: Session, held: Held): void {
  const { maze, run } = session.game;
  const direction = STICK.find((way) => way === name);
  const command = COMMAND_OF[name];
  const dialog = document.querySelector("dialog[open]");
  if (dialog) pressInDialog(name, dialog);
  else if (direction) held.press(name, direction);
  else if (command) COMMANDS[command].run(session);
  else if (name !== "a") return;
  else if (run.isSolved) goOn(session);
  else if (run.isPaused) session.setPaused(false);
  else if (stairsAt(maze, run.cell) === NO_SIDE) COMMANDS.wait.run(session);
  else session.move(stairsAt(maze, run.cell));
}

/** Directions move the focus, A presses, and B closes. */
function pressInDialog(name: string, dialog: Element): void {
  const controls = [...dialog.querySelectorAll<HTMLElement>("button, input:not([hidden])")];
  const index = controls.indexOf(document.activeElement as HTMLElement);
  if (name === "b" || name === "select") openDialog.value = null;
  else if (name === "a") controls[index]?.click();
  else if (name === "up" || name === "left") controls.at(index - 1)?.focus();
  else if (name === "down" || name === "right") controls[(index + 1) % controls.length].focus();
}
