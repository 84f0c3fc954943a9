// Binary tree: from every cell, carve north or east, by the toss of a coin. It needs no memory at all.
// Two edges are unbroken corridors, and all passages drift toward the corner where those meet.

import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.ts";
import type { Carving } from "./carving.ts";

export function binaryTree({ grid, open, random, log }: Carving): void {
  const { rows, cols, stride } = grid;
  for (let row = 0; row < rows; row++) {
    const first = grid.slotAt(row, 0);
    const last = first + cols - 1;
    // The top right cell can go neither way.
    const end = row === 0 ? last : last + 1;
    let west = 0;
    for (let cell = first; cell < end; cell++) {
      // 1 or 0. Used as a number, a coin costs no branch for the processor to mispredict.
      const coin = random.coin();
      const east = row === 0 ? 1 : cell === last ? 0 : coin;
      const north = 1 - east;
      open[cell] = (north << NORTH) | (east << EAST) | (west << WEST);
      open[cell - stride] |= north << SOUTH;
      west = east;
      log?.add("carve", cell, east === 1 ? EAST : NORTH);
    }
    open[last] |= west << WEST;
  }
}
