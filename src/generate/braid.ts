import type { Cell, Grid } from "../maze/grid.ts";
import type { Random } from "../maze/random.ts";
import { countSides } from "../maze/sides.ts";

/**
 * Opens a share of the dead ends into loops. One at the tip of a shape has no other neighbor, and stays.
 * Where it can, it opens one of a cell's `preferred` sides.
 */
export function braid(grid: Grid, open: Uint8Array, share: number, random: Random, preferred = grid.sides): void {
  const canOpen = (cell: Cell): boolean => countSides(open[cell]) === 1 && grid.sides[cell] !== open[cell];
  let ahead = 0;
  for (let cell = 0; cell < grid.size; cell++) if (canOpen(cell)) ahead++;

  // Taking each with the chance wanted / ahead spreads exactly the wanted number evenly, in one pass.
  let wanted = Math.round(share * ahead);
  for (let cell = 0; wanted > 0 && cell < grid.size; cell++) {
    if (!canOpen(cell) || random.below(ahead--) >= wanted) continue;
    const side = random.side(preferred[cell] & ~open[cell] || grid.sides[cell] & ~open[cell]);
    const next = grid.neighbor(cell, side);
    const opensBoth = canOpen(next);
    wanted -= opensBoth ? 2 : 1;
    if (opensBoth && next > cell) ahead--;
    grid.link(open, cell, side);
  }
}
