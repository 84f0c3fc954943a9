// The game in words, for a screen reader.

import type { VNode } from "preact";
import { exitsOf, keyLabel, type Exit } from "../../../game/steering.ts";
import type { Cell } from "../../../maze/grid.ts";
import { hasSide, UP } from "../../../maze/sides.ts";
import { angleBetween, headingOf } from "../../render3d/heading.ts";
import { extras } from "../extras/loading.ts";
import type { Session } from "../session.ts";
import { gameText, section } from "../words.ts";

const text = section("narrator");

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

  const exits = exitsOf(maze, run.cell).filter(({ side }) => hasSide(run.rules.turns(run.state), side));
  const hinted = exits.find(({ to }) => to === hint?.cells[1]);
  const isInFull = what === "start" || what === "ask" || what === "pause";
  const puzzle = maze.rules && extras.value?.narratePuzzle(game, isInFull, (cell) => placeOf(session, cell));
  return [
    what === "start" && `${game.mode.label(gameText.value)}.`,
    puzzle?.news ?? (what === "bump" && words.wall),
    hinted && words.hint(wayOf(session, hinted)),
    exits.length > 0 && words.exits(exits.map((exit) => words.exit(wayOf(session, exit), notesOn(session, exit)))),
    placeOf(session, run.cell),
    puzzle?.pieces,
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
  const place = (maze.grid.kind.hasRings ? words.ringPlace : words.place)(row + 1, col + 1);
  return floor === undefined ? place : `${place} ${words.floor(floor + 1)}`;
}
