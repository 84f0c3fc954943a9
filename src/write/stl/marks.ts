// The start and the goal, sunk into a model's floor in the shapes that they have in a picture.

import { traceGoal, traceStart } from "../../draw/marks.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { distanceToSegment } from "../../maze/points.ts";
import { DOWN, hasSide } from "../../maze/sides.ts";
import { polylinesOf } from "../polylines.ts";
import { GOAL, START, type Level } from "./levels.ts";

/** In cells. */
const WIDEST_ROOM = 0.45;

/** The level of the mark in each cell that has one. */
export type Marks = ReadonlyMap<Cell, Level>;

export function marksOf({ grid, open, startCell, goalCells }: Maze): Marks {
  // Over stairs there is a hole, so the mark lies where a ball would land, and shows through it.
  const landing = (cell: Cell): Cell => (hasSide(open[cell], DOWN) ? landing(grid.neighbor(cell, DOWN)) : cell);
  return new Map([[landing(startCell), START], ...goalCells.map((cell) => [landing(cell), GOAL] as const)]);
}

/** A mark's clockwise outline, which keeps clear of some loops. */
export function outlineOfMark(mark: Level, center: Point, loops: readonly (readonly Point[])[]): Point[] {
  let room = WIDEST_ROOM;
  for (const loop of loops) {
    for (const [i, to] of loop.entries())
      room = Math.min(room, distanceToSegment(center, loop[(i || loop.length) - 1], to));
  }
  return polylinesOf((pen) => (mark === START ? traceStart : traceGoal)(pen, center, room), room / 200)[0].points;
}
