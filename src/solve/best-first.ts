// Always go on from the cell that promises the cheapest whole way: its cost so far, plus an estimate
// of the rest. If the estimate never overshoots, the first way to reach a goal is the cheapest.

import type { Cell } from "../maze/grid.ts";
import { MAX_COST } from "../maze/limits.ts";
import { dropFirstSide, firstSide } from "../maze/sides.ts";
import { BucketQueue } from "../maze/bucket-queue.ts";
import { Breadcrumbs, type Finding, type Search } from "./search.ts";

const SETTLED = -1;

/** `estimate` gives whole numbers, and changes by at most 1 with any move. */
export function bestFirst(
  { grid, open, costs, start, goals, log }: Search,
  estimate?: (cell: Cell) => number,
): Finding {
  const crumbs = new Breadcrumbs(grid, start);
  // Per reached cell: the cheapest way to it so far, until it is settled.
  const spent = new Int32Array(grid.size);
  const queue = new BucketQueue(MAX_COST + 1);
  queue.restart(estimate?.(start) ?? 0);
  queue.push(start, queue.key);
  let visited = 0;

  while (queue.size > 0) {
    const cell = queue.pop();
    const soFar = spent[cell];
    if (soFar === SETTLED) continue;
    spent[cell] = SETTLED;
    visited++;
    log?.add("visit", cell);
    if (goals.has(cell)) return { cells: crumbs.wayTo(cell, spent), visited };

    for (let exits = crumbs.onward(cell, open[cell]); exits !== 0; exits = dropFirstSide(exits)) {
      const side = firstSide(exits);
      const next = grid.neighbor(cell, side);
      const cost = soFar + (costs === undefined ? 1 : costs[next]);
      if (crumbs.has(next) && cost >= spent[next]) continue;
      spent[next] = cost;
      crumbs.drop(next, grid.back(cell, side));
      queue.push(next, estimate === undefined ? cost : cost + estimate(next));
      log?.add("enter", next);
    }
  }
  return { cells: null, visited };
}
