import type { Maze } from "../maze/maze.ts";
import { rulesOf } from "../maze/rules/index.ts";
import type { State } from "../maze/rules/rules.ts";
import { bfs } from "./bfs.ts";
import { dijkstra } from "./dijkstra.ts";
import { Goals, solutionOf } from "./search.ts";
import { StateSearch, type Way } from "./state-search.ts";

export type { Way };

/** The cheapest way to win by the maze's rules, from its start or from another state. Null where there is none. */
export function bestWay(maze: Maze, from: State = rulesOf(maze).start): Way | null {
  if (maze.rules) return new StateSearch().bestWay(rulesOf(maze), from, maze.costs);
  // In plain walking a state is a cell, so the fast solvers serve.
  const { grid, open, costs, goalCells } = maze;
  const search = { grid, open, costs, start: from, goals: new Goals(goalCells), log: undefined };
  const solution = solutionOf(maze, (costs ? dijkstra : bfs)(search));
  return solution && { states: solution.path.cells, cost: solution.cost };
}
