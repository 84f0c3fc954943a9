// Depth-first search follows one passage as far as it goes, and backs up to the last fork when stuck.
// It finds a way if there is one. Where there are loops, that is seldom the shortest.

import { firstSide } from "../maze/sides.ts";
import { Breadcrumbs, type Finding, type Search } from "./search.ts";

export function dfs({ grid, open, start, goals, log }: Search): Finding {
  const crumbs = new Breadcrumbs(grid, start);
  let visited = 1;
  let cell = start;
  log?.add("visit", cell);

  while (!goals.has(cell)) {
    const untried = open[cell] & grid.unmarkedSides(cell, crumbs.marks);
    if (untried !== 0) {
      const side = firstSide(untried);
      const next = grid.neighbor(cell, side);
      crumbs.drop(next, grid.back(cell, side));
      cell = next;
      visited++;
      log?.add("visit", cell);
    } else if (cell === start) {
      return { cells: null, visited };
    } else {
      cell = crumbs.previous(cell);
    }
  }
  return { cells: crumbs.wayTo(cell), visited };
}
