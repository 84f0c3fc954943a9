// What the JSON and graph formats both say about a maze, apart from its cells and passages.

import { toCode } from "../../code/code.ts";
import { isWoven } from "../../draw/layout.ts";
import { crossingsOf } from "../../maze/crossings.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { positionArray } from "../../maze/position.ts";
import { EAST } from "../../maze/sides.ts";
import { eachAs, jsonList, members } from "./json-text.ts";

export const FORMAT = "mazewright";
/** The latest. A file states the first version that holds all of its maze, so an older release refuses or reads it. */
export const VERSION = 2;
const VERSION_WITHOUT_RULES = 1;

/** A cell's open sides as one character: side n is bit n. */
export const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
export const NO_CELL_SIGN = ".";

/** Members of an object, in chunks. `name` gives the form in which a format refers to a cell. */
export function* describeMaze(maze: Maze, name: (cell: Cell) => unknown): Iterable<string> {
  const { grid } = maze;
  const at = (cell: Cell): number[] => positionArray(grid.positionOf(cell));
  yield members({
    format: FORMAT,
    version: maze.rules ? VERSION : VERSION_WITHOUT_RULES,
    code: toCode(maze) ?? undefined,
    grid: grid.name,
    rows: grid.rows,
    cols: grid.cols,
    floors: grid.floors,
    shape: grid.plan.shape,
    unit: maze.unit,
    start: name(maze.startCell),
    goal: name(maze.goalCells[0]),
    goals: maze.goalCells.length > 1 ? maze.goalCells.map(name) : undefined,
    startArt: maze.startArt,
    goalArt: maze.goalArt,
    endsFrom: maze.endsFrom,
    rules: maze.rules,
    openings: maze.openings.map(({ cell, side }) => ({ at: at(cell), side })),
    rooms: maze.rooms?.map(({ rows, cols, ...corner }) => ({ at: positionArray(corner), rows, cols })),
  });
  if (!isWoven(maze)) return;
  yield `,"crossings":`;
  yield* jsonList(
    eachAs(crossingsOf(grid), ({ cell, tunnel }) =>
      JSON.stringify({ at: at(cell), tunnel: tunnel === EAST ? "across" : "down" }),
    ),
  );
}
