import { GRID } from "../i18n/en/grid.ts";
import { checkWalkable, type Maze } from "../maze/maze.ts";
import { checkOptions } from "../options/option.ts";
import { SOLVE_OPTIONS, type SolveOptions } from "../options/solve.ts";
import { Goals, solutionOf, type Finding, type Solution } from "./search.ts";
import { SOLVERS, type SolverName } from "./solvers.ts";

export function defaultSolver(maze: Maze): SolverName {
  return maze.costs ? "dijkstra" : "bfs";
}

/** Like `solve`, but it tells how many cells were visited even where there is no way. */
export function runSolver(maze: Maze, options: SolveOptions = {}): Finding {
  const { grid, open, costs } = checkWalkable(maze);
  const run = SOLVERS[checkOptions(SOLVE_OPTIONS, options).solver ?? defaultSolver(maze)];
  const start = options.start ? grid.requireCell(options.start, GRID.start) : maze.startCell;
  const goals = new Goals(options.goal ? [grid.requireCell(options.goal, GRID.goal)] : maze.goalCells);
  return run({ grid, open, costs, start, goals, log: options.recording });
}

/**
 * Finds the way from the start to the nearest goal, or null where there is none.
 * For many routes in one maze, `createRouter` is far faster.
 *
 * @throws {MazeError} If an end is off the grid or in a wall, or the chosen solver cannot finish.
 */
export function solve(maze: Maze, options: SolveOptions = {}): Solution | null {
  return solutionOf(maze, runSolver(maze, options));
}
