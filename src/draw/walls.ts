import type { GridName } from "../maze/lattices/index.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { traceBridges } from "./bridges.ts";
import type { Pen } from "./pen.ts";
import { regionOf, type Region, type View } from "./region.ts";
import { traceHexWalls } from "./walls/hex.ts";
import { traceJoinedWalls } from "./walls/joined.ts";
import { tracePolarWalls } from "./walls/polar.ts";
import { traceSquareWalls } from "./walls/square.ts";
import { traceTriangleWalls } from "./walls/triangle.ts";

interface Formula {
  readonly trace: typeof traceJoinedWalls;
  /** Every corner lies on whole steps of this size, which are as wide as high to within a hundredth. */
  readonly step?: Point;
}

/** Any lattice's walls can be joined by search. These reach millions of cells, and a formula is over ten times as fast. */
export const BY_FORMULA: Partial<Record<GridName, Formula>> = {
  square: { trace: traceSquareWalls },
  // A wall at 60° runs 4 steps across and 7 down.
  hex: { trace: traceHexWalls, step: { x: Math.sqrt(3) / 6 / 4, y: 0.5 / 7 } },
  triangle: { trace: traceTriangleWalls, step: { x: 0.75 / 4, y: (0.75 * Math.sqrt(3)) / 7 } },
  polar: { trace: tracePolarWalls },
};

/**
 * One floor's walls in lattice units, each once, merged into long lines and arcs. Stroke them with
 * square caps on a square grid and round ones elsewhere. A crossing gets the two rails of its bridge.
 * For a tile maze this is the outline of the floor; `traceWallTiles` gives the tiles to fill.
 */
export function traceWalls(maze: Maze, pen: Pen, view: View = {}): void {
  traceWallsIn(maze, pen, regionOf(maze.grid, view));
}

/** Regions that share no cell share no wall. */
export function traceWallsIn(maze: Maze, pen: Pen, region: Region): void {
  (BY_FORMULA[maze.grid.name]?.trace ?? traceJoinedWalls)(maze, pen, region);
  traceBridges(maze, pen, region);
}
