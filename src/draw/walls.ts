import type { GridName } from "../maze/lattices/index.ts";
import type { Maze } from "../maze/maze.ts";
import { traceBridges } from "./bridges.ts";
import type { Pen } from "./pen.ts";
import { regionOf, type Region, type View } from "./region.ts";
import { traceHexWalls } from "./walls/hex.ts";
import { traceJoinedWalls } from "./walls/joined.ts";
import { tracePolarWalls } from "./walls/polar.ts";
import { traceSquareWalls } from "./walls/square.ts";
import { traceTriangleWalls } from "./walls/triangle.ts";

/** Any lattice's walls can be joined by search. These reach millions of cells, and a formula is over ten times as fast. */
const BY_FORMULA: Partial<Record<GridName, typeof traceJoinedWalls>> = {
  square: traceSquareWalls,
  hex: traceHexWalls,
  triangle: traceTriangleWalls,
  polar: tracePolarWalls,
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
  (BY_FORMULA[maze.grid.name] ?? traceJoinedWalls)(maze, pen, region);
  traceBridges(maze, pen, region);
}
