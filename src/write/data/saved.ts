// What the JSON and graph formats both say about a maze, apart from its cells and passages.

import { toCode } from "../../code/code.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { positionArray } from "../../maze/position.ts";
import { EAST } from "../../maze/sides.ts";

export const FORMAT = "mazewright";
export const VERSION = 1;

/** A cell's open sides as one character: side n is bit n. */
export const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
export const NO_CELL_SIGN = ".";

export interface DataOptions {
  /** Adds this way through the maze. */
  readonly solution?: Path;
}

/** `name` gives the form in which a format refers to a cell. */
export function describeMaze(maze: Maze, name: (cell: Cell) => unknown): object {
  const { grid } = maze;
  const at = (cell: Cell): number[] => positionArray(grid.positionOf(cell));
  return {
    format: FORMAT,
    version: VERSION,
    code: toCode(maze) ?? undefined,
    grid: grid.name,
    rows: grid.rows,
    cols: grid.cols,
    floors: grid.floors,
    unit: maze.unit,
    start: name(maze.startCell),
    goal: name(maze.goalCells[0]),
    goals: maze.goalCells.length > 1 ? maze.goalCells.map(name) : undefined,
    endsFrom: maze.endsFrom,
    openings: maze.openings.map(({ cell, side }) => ({ at: at(cell), side })),
    crossings: grid.plan.crossings?.length
      ? grid.plan.crossings.map(({ cell, tunnel }) => ({ at: at(cell), tunnel: tunnel === EAST ? "across" : "down" }))
      : undefined,
  };
}
