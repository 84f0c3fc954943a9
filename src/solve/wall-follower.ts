// Keep one hand on the wall and walk. It needs no memory, and in a maze without loops it passes every cell.
// With loops, the wall in hand may never touch the goal.

import { USING } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import { firstSide, type Side, type Sides } from "../maze/sides.ts";
import { bfs } from "./bfs.ts";
import { Breadcrumbs, type Finding, type Search } from "./search.ts";

export function wallFollower(search: Search): Finding {
  const { grid, open, start, goals, log } = search;
  // Only to report the way without its detours: the walk itself never looks at them.
  const crumbs = new Breadcrumbs(grid, start);
  const firstExit = firstSide(open[start]);
  let visited = 1;
  let cell = start;
  let side = firstExit;
  log?.add("visit", cell);

  while (!goals.has(cell)) {
    if (open[cell] === 0) return { cells: null, visited };
    const back = grid.back(cell, side);
    cell = grid.neighbor(cell, side);
    if (!crumbs.has(cell)) {
      crumbs.drop(cell, back);
      visited++;
    }
    log?.add("visit", cell);
    side = nextClockwise(open[cell], back);
    if (cell === start && side === firstExit) return giveUp(search, visited);
  }
  return { cells: crumbs.wayTo(cell), visited };
}

function nextClockwise(exits: Sides, after: Side): Side {
  const later = exits & (-2 << after);
  return firstSide(later === 0 ? exits : later);
}

/** Having come full circle proves nothing, so "no way" is left to a solver that can know. */
function giveUp(search: Search, visited: number): Finding {
  if (!bfs({ ...search, log: undefined }).cells) return { cells: null, visited };
  throw new MazeError(USING.wallFollowerLoops, "unsupported");
}
