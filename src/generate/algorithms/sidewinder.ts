// Sidewinder: along each row, carve east for a run of random length, then north from one cell of the run.
// The top row is one corridor, and the way up never has to turn back down.

import type { Cell } from "../../maze/grid.ts";
import type { Recording } from "../../maze/recording.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.ts";
import type { Carving } from "./carving.ts";

export function sidewinder({ grid, open, random, log }: Carving): void {
  const { rows, cols, stride } = grid;
  for (let row = 0; row < rows; row++) {
    const end = grid.slotAt(row, 0) + cols;
    // It is quicker to open the whole row, and shut the two ends of each run.
    open.fill((1 << EAST) | (1 << WEST), end - cols, end);
    for (let first = end - cols, last = first; first < end; first = ++last) {
      while (last + 1 < end && (row === 0 || random.coin() === 1)) last++;
      open[first] ^= 1 << WEST;
      open[last] ^= 1 << EAST;
      if (log) recordRun(log, first, last);
      if (row > 0) {
        const chosen = first + random.below(last - first + 1);
        open[chosen] |= 1 << NORTH;
        open[chosen - stride] |= 1 << SOUTH;
        log?.add("carve", chosen, NORTH);
      }
      for (let done = first; log && done <= last; done++) log.add("leave", done);
    }
  }
}

function recordRun(log: Recording, first: Cell, last: Cell): void {
  for (let cell = first; cell <= last; cell++) {
    log.add("enter", cell);
    if (cell < last) log.add("carve", cell, EAST);
  }
}
