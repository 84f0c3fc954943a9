// A way among tiles may take diagonal steps, which no side stands for.

import { NO_CELL, type Cell } from "./grid.ts";
import type { MazeParts } from "./maze.ts";

/** One of the two tiles that a diagonal step passes between. `NO_CELL` for any other step, or one that cuts a corner. */
export function tileBeside({ grid, unit }: MazeParts, from: Cell, to: Cell): Cell {
  const down = to > from ? grid.stride : -grid.stride;
  const across = to - from - down;
  const isDiagonal = unit === "tile" && Math.abs(across) === 1;
  return isDiagonal && [from + down, from + across, to].every((slot) => grid.has(slot)) ? from + down : NO_CELL;
}
