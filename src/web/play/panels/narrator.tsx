// The game in words, for a screen reader.

import type { VNode } from "preact";
import { gameName } from "../../../game/status.ts";
import { exitsOf, keyLabel, type Direction, type Exit } from "../../../game/steering.ts";
import type { Cell } from "../../../maze/grid.ts";
import { UP } from "../../../maze/sides.ts";
import { language, messages } from "../../i18n.ts";
import { angleBetween, headingOf } from "../../render3d/heading.ts";
import type { Session } from "../session.ts";

const text = messages({
  en: {
    directions: {
      up: "up",
      upRight: "up-right",
      right: "right",
      downRight: "down-right",
      down: "down",
      downLeft: "down-left",
      left: "left",
      upLeft: "up-left",
      upstairs: "upstairs",
      downstairs: "downstairs",
    } satisfies Record<Direction, string>,
    bearings: ["ahead", "right", "behind", "left"],
    exits: (list: string[]) => `Exits: ${list.join(", ")}.`,
    exit: (way: string, notes: string[]) => (notes.length > 0 ? `${way} (${notes.join(", ")})` : way),
    place: (row: number, col: number) => `Row ${row}, column ${col}.`,
    ringPlace: (ring: number, col: number) => `Ring ${ring}, cell ${col}.`,
    floor: (floor: number) => `Floor ${floor}.`,
    goalAt: "Goal:",
    goal: "goal",
    mud: "mud",
    thread: "your thread",
    wall: "Wall.",
    hint: (way: string) => `Hint: go ${way}.`,
    paused: "Paused. Any move goes on.",
  },
  zh: {
    directions: {
      up: "上",
      upRight: "右上",
      right: "右",
      downRight: "右下",
      down: "下",
      downLeft: "左下",
      left: "左",
      upLeft: "左上",
      upstairs: "楼上",
      downstairs: "楼下",
    },
    bearings: ["前", "右", "后", "左"],
    exits: (list) => `出口：${list.join("、")}。`,
    exit: (way, notes) => (notes.length > 0 ? `${way}（${notes.join("，")}）` : way),
    place: (row, col) => `第 ${row} 行，第 ${col} 列。`,
    ringPlace: (ring, col) => `第 ${ring} 圈，第 ${col} 格。`,
    floor: (floor) => `第 ${floor} 层。`,
    goalAt: "终点：",
    goal: "终点",
    mud: "泥地",
    thread: "来路",
    wall: "撞墙了。",
    hint: (way) => `提示：往${way}走。`,
    paused: "已暂停。按方向键继续。",
  },
});

export function Narrator({ session }: { session: Session }): VNode {
  return (
    <p id="narrator" class="visually-hidden" aria-live="polite" aria-atomic="true">
      {narrate(session)}
    </p>
  );
}

/** The exits come first, so that a quick player can cut the rest short. */
function narrate(session: Session): string {
  const { what } = session.latest.value;
  const { game } = session;
  const { maze, run, hint } = game;
  const words = text.value;
  // The win screen speaks for itself, and a run is told when it has stopped.
  if (run.isSolved || session.isRunning) return "";
  if (run.isPaused) return words.paused;

  const exits = exitsOf(maze, run.cell);
  const hinted = exits.find(({ to }) => to === hint?.cells[1]);
  const isInFull = what === "start" || what === "ask" || what === "pause";
  return [
    what === "start" && `${gameName(game, language.value)}.`,
    what === "bump" && words.wall,
    hinted && words.hint(wayOf(session, hinted)),
    words.exits(exits.map((exit) => words.exit(wayOf(session, exit), notesOn(session, exit)))),
    placeOf(session, run.cell),
    isInFull && `${words.goalAt} ${placeOf(session, maze.goalCells[0])}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function wayOf({ game: { maze, run }, view, heading }: Session, { side, direction }: Exit): string {
  if (view.value !== "3d" || side >= UP) return text.value.directions[direction];
  const quarters = Math.round(angleBetween(heading, headingOf(maze.grid, run.cell, side)) / (Math.PI / 2));
  return text.value.bearings[(quarters + 4) % 4];
}

function notesOn({ game: { maze, run }, view }: Session, exit: Exit): string[] {
  const words = text.value;
  const namesKey = exit.needsExtraKey || exit.key !== exit.direction;
  return [
    namesKey && (view.value !== "3d" || exit.side >= UP) && keyLabel(exit.key, maze.grid.name),
    exit.isGoal && words.goal,
    exit.cost > 1 && words.mud,
    exit.to === run.trail.at(-2) && words.thread,
  ].filter((note) => typeof note === "string");
}

function placeOf({ game: { maze } }: Session, cell: Cell): string {
  const { row, col, floor } = maze.grid.positionOf(cell);
  const words = text.value;
  const place = (maze.grid.name === "polar" ? words.ringPlace : words.place)(row + 1, col + 1);
  return floor === undefined ? place : `${place} ${words.floor(floor + 1)}`;
}
