import { GRID } from "../i18n/en/grid.ts";
import { PUZZLE } from "../i18n/en/puzzle.ts";
import { MazeError } from "../maze/error.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import { rulesOf } from "../maze/rules/index.ts";
import { cellsAlong } from "../maze/rules/rules.ts";
import { checkOptions } from "../options/option.ts";
import { SOLVE_OPTIONS, type SolveOptions } from "../options/solve.ts";
import { solveWith } from "./own-solver.ts";
import { Goals, solutionOf, type Finding, type Solution } from "./search.ts";
import { SOLVERS, type SolverName } from "./solvers.ts";
import { StateSearch } from "./state-search.ts";

export function defaultSolver(maze: Maze): SolverName {
  return maze.costs ? "dijkstra" : "bfs";
}

/** Like `solve`, but it tells how many cells were visited even where there is no way. */
export function runSolver(maze: Maze, options: SolveOptions = {}): Finding {
  const { grid, open, costs } = checkMaze(maze);
  const { solver = defaultSolver(maze) } = checkOptions(SOLVE_OPTIONS, options);
  const start = options.start ? grid.requireCell(options.start, GRID.start) : maze.startCell;
  const goals = new Goals(options.goal ? [grid.requireCell(options.goal, GRID.goal)] : maze.goalCells);
  if (maze.rules) return solvePuzzle(maze.with({ startCell: start, goalCells: goals.cells }), options);
  const search = { grid, open, costs, start, goals, log: options.recording };
  return typeof solver === "function" ? solveWith(solver, search) : SOLVERS[solver](search);
}

function solvePuzzle(maze: Maze, { solver, recording }: SolveOptions): Finding {
  const unusable = recording ? "recording" : solver && solver !== defaultSolver(maze) && "solver";
  if (unusable) throw new MazeError(PUZZLE.hasOneSolver(unusable), "unsupported");
  const rules = rulesOf(maze);
  const search = new StateSearch();
  const way = search.bestWay(rules, rules.start, maze.costs);
  const stops = [0];
  const cells = way && cellsAlong(rules, way.states, stops);
  return { cells, stops: new Int32Array(stops), visited: search.count };
}

/**
 * Finds the way from the start to the nearest goal, by the maze's rules if it has any, or null where there is none.
 * For many routes in one maze, `createRouter` is far faster.
 *
 * @throws {MazeError} If an end is off the grid or in a wall, or the chosen solver cannot finish.
 */
export function solve(maze: Maze, options: SolveOptions = {}): Solution | null {
  return solutionOf(maze, runSolver(maze, options));
}
