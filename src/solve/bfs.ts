// Breadth-first search spreads from the start like water, one step further each round.
// So the first way to reach a goal has the fewest steps. It is blind to terrain.

import { dropFirstSide, firstSide } from "../maze/sides.ts";
import { Breadcrumbs, type Finding, type Search } from "./search.ts";

export function bfs({ grid, open, start, goals, log }: Search): Finding {
  const crumbs = new Breadcrumbs(grid, start);
  const queue = new Int32Array(grid.cellCount);
  // Beside each cell in the queue: its exits, less the way back. The processor then knows early how many there are.
  const exitsOf = new Uint8Array(grid.cellCount);
  let head = 0;
  let tail = 0;
  exitsOf[tail] = open[start];
  queue[tail++] = start;

  for (; head < tail; head++) {
    const cell = queue[head];
    log?.add("visit", cell);
    if (goals.has(cell)) return { cells: crumbs.wayTo(cell, queue), visited: head + 1 };
    for (let exits = exitsOf[head]; exits !== 0; exits = dropFirstSide(exits)) {
      const side = firstSide(exits);
      const next = grid.neighbor(cell, side);
      if (crumbs.has(next)) continue;
      const back = grid.back(cell, side);
      crumbs.drop(next, back);
      exitsOf[tail] = open[next] & ~(1 << back);
      queue[tail++] = next;
      log?.add("enter", next);
    }
  }
  return { cells: null, visited: head };
}
