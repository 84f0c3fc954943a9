// A solver of the user's own: a plain function, which is given a few tools and whose result is checked.

import { USING } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import type { Cell } from "../maze/grid.ts";
import { describePosition, type Position } from "../maze/position.ts";
import { hasSide, listSides } from "../maze/sides.ts";
import { bfs } from "./bfs.ts";
import type { Finding, Search } from "./search.ts";

/** A cell is a number that stands for itself: keep cells in arrays, sets and maps, and do no sums with them. */
export interface SolverTools {
  readonly start: Cell;
  /** One or more. Reaching any of them solves the maze. */
  readonly goals: Cell[];
  /** The cells that one move reaches. A cell whose exits are asked for counts as visited. */
  readonly exits: (cell: Cell) => Cell[];
  /** What it costs to enter a cell. */
  readonly costOf: (cell: Cell) => number;
  readonly positionOf: (cell: Cell) => Position;
}

/** Gives the cells from the start to a goal, or nothing where there is no way. */
export type Solver = (tools: SolverTools) => Iterable<Cell> | null | undefined;

export function solveWith(solver: Solver, search: Search): Finding {
  const { grid, open, costs, start, goals, log } = search;
  const visited = new Set<Cell>();
  const positionOf = (cell: Cell): Position => grid.positionOf(grid.checkCell(cell));
  const named = (cell: Cell): string => describePosition(positionOf(cell));
  const found = solver({
    start,
    goals: [...goals.cells],
    exits(cell) {
      visited.add(grid.checkCell(cell));
      log?.add("visit", cell);
      return listSides(open[cell]).map((side) => grid.neighbor(cell, side));
    },
    costOf: (cell) => costs?.[grid.checkCell(cell)] ?? 1,
    positionOf,
  });

  const way = Array.from(found ?? [], (cell) => grid.checkCell(cell));
  if (way.length === 0) {
    if (bfs({ ...search, log: undefined }).cells) throw new MazeError(USING.missedWay);
    return { cells: null, visited: visited.size };
  }
  const last = way[way.length - 1];
  if (way[0] !== start || !goals.has(last)) throw new MazeError(USING.wrongEnds(named(way[0]), named(last)));
  for (let i = 1; i < way.length; i++) {
    const side = grid.sideToward(way[i - 1], way[i]);
    if (side < 0 || !hasSide(open[way[i - 1]], side)) {
      throw new MazeError(USING.steppedThroughWall(named(way[i - 1]), named(way[i])));
    }
  }
  return { cells: Int32Array.from(way), visited: visited.add(last).size };
}
