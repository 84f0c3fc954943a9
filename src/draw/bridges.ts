// Where a weave crosses, the upper passage narrows between two rails, like a bridge on a map.
//
//     ──╮     ╭──
//       │     │       The tunnel runs from left to right, under the rails.
//     ──╯     ╰──

import { tunnelUnder } from "../maze/crossings.ts";
import type { Crossing } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { EAST, hasSide, NO_SIDE } from "../maze/sides.ts";
import { traceLine, type Pen } from "./pen.ts";
import { forEachCellIn, type Region } from "./region.ts";

/** From the middle of a bridge to each rail. */
const RAIL_OFFSET = 0.3;

/** The crossings of a region, but for those whose tunnel was walled up. */
export function openCrossings({ grid, open }: Maze, region: Region): Crossing[] {
  const crossings: Crossing[] = [];
  if (!grid.plan.crossings?.length) return crossings;
  forEachCellIn(grid, region, (cell) => {
    const tunnel = tunnelUnder(grid, cell);
    if (tunnel !== NO_SIDE && hasSide(open[cell - grid.offsets[tunnel]], tunnel)) crossings.push({ cell, tunnel });
  });
  return crossings;
}

/** Traces a shape on both sides of each bridge. In `shape`, x runs along the tunnel and y along the bridge. */
export function traceBesideBridges(maze: Maze, pen: Pen, region: Region, shape: readonly Point[]): void {
  for (const { cell, tunnel } of openCrossings(maze, region)) {
    const center = maze.grid.centerOf(cell);
    for (const sign of [-1, 1]) {
      const placed = shape.map(({ x, y }) =>
        tunnel === EAST
          ? { x: center.x + sign * x, y: center.y + sign * y }
          : { x: center.x - sign * y, y: center.y + sign * x },
      );
      traceLine(pen, placed);
    }
  }
}

const RAIL = [
  { x: 0.5, y: -0.5 },
  { x: RAIL_OFFSET, y: -RAIL_OFFSET },
  { x: RAIL_OFFSET, y: RAIL_OFFSET },
  { x: 0.5, y: 0.5 },
];

export function traceBridges(maze: Maze, pen: Pen, region: Region): void {
  traceBesideBridges(maze, pen, region, RAIL);
}

/** The space between each rail and the next cell, to be filled with a shadow. */
export function traceTunnelMouths(maze: Maze, pen: Pen, region: Region): void {
  traceBesideBridges(maze, pen, region, [...RAIL, RAIL[0]]);
}
