// Seen from above: fill in every dead end, back to its fork, until none is left.
// In a perfect maze only the way remains. Loops remain too, and a search then picks among them.

import { countSides, firstSide } from "../maze/sides.ts";
import { bfs } from "./bfs.ts";
import type { Finding, Search } from "./search.ts";

export function deadEndFilling(search: Search): Finding {
  const { grid, start, goals, log } = search;
  const open = search.open.slice();
  let filled = 0;

  for (let slot = 0; slot < grid.size; slot++) {
    let cell = slot;
    while (countSides(open[cell]) === 1 && cell !== start && !goals.has(cell)) {
      const side = firstSide(open[cell]);
      grid.unlink(open, cell, side);
      log?.add("visit", cell);
      log?.add("fill", cell);
      filled++;
      cell = grid.neighbor(cell, side);
    }
  }

  const { cells, visited } = bfs({ ...search, open });
  return { cells, visited: filled + visited };
}
