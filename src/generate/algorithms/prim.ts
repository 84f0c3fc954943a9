// Prim's algorithm: pick a random cell on the frontier of the maze, and join it to a random neighbor
// that is already in. It grows like a crystal, with many short dead ends and a direct way through.

import { dropFirstSide, firstSide, isZero } from "../../maze/sides.ts";
import type { Carving } from "./carving.ts";

export function prim({ grid, open, random, origin, log }: Carving): void {
  // Per cell: its sides toward the maze. With the first of them, it joins the frontier.
  const toMaze = new Uint8Array(grid.size);
  const frontier = new Int32Array(grid.cellCount);
  let count = 0;
  let cell = origin;

  for (;;) {
    for (let outward = grid.sidesOf(cell) & ~toMaze[cell]; outward !== 0; outward = dropFirstSide(outward)) {
      const side = firstSide(outward);
      const next = grid.neighbor(cell, side);
      const known = toMaze[next];
      toMaze[next] = known | (1 << grid.back(cell, side));
      // It is always written, but counted only if it is new: a branch here would be a coin toss.
      frontier[count] = next;
      count += isZero(known);
      if (log && known === 0) log.add("enter", next);
    }
    if (count === 0) return;

    const index = random.below(count);
    cell = frontier[index];
    frontier[index] = frontier[--count];
    const side = random.side(toMaze[cell]);
    grid.link(open, cell, side);
    log?.add("leave", cell);
    log?.add("carve", cell, side);
  }
}
