import type { Cell, Crossing, Grid } from "./grid.ts";
import { EAST, NO_SIDE, SOUTH, type Side } from "./sides.ts";

/** One number each, `4 * cell + tunnel`: a large weave has millions. */
export function packCrossings(crossings: Iterable<Crossing>): Int32Array {
  return Int32Array.from(numbered(crossings));
}

function* numbered(crossings: Iterable<Crossing>): Iterable<number> {
  for (const { cell, tunnel } of crossings) yield 4 * cell + tunnel;
}

export function* crossingsOf({ plan }: Pick<Grid, "plan">): Iterable<Crossing> {
  for (const number of plan.crossings ?? []) yield { cell: number >> 2, tunnel: number & 3 };
}

/** Whether a move through this side passes under the next cell, to the one beyond. */
export function isTunnel(grid: Grid, cell: Cell, side: Side): boolean {
  return grid.kind.supports.weave && grid.neighbor(cell, side) !== cell + grid.offsets[side];
}

/** The way that the tunnel under a cell runs, or `NO_SIDE` where the cell is no crossing. */
export function tunnelUnder(grid: Grid, cell: Cell): Side {
  if (isTunnel(grid, cell - 1, EAST)) return EAST;
  return isTunnel(grid, cell - grid.stride, SOUTH) ? SOUTH : NO_SIDE;
}
