// The runs that Watch plays. Its mazes have a few thousand cells at most, so recording one takes a moment.

import type { Replay } from "../../../draw/animation/frame.ts";
import { carvesInPieces } from "../../../generate/algorithms/index.ts";
import { generate } from "../../../generate/generate.ts";
import { MazeError } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { Recording } from "../../../maze/recording.ts";
import type { AlgorithmName } from "../../../maze/spec.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../../../options/maze.ts";
import { amendOptions } from "../../../options/option.ts";
import type { Solution } from "../../../solve/search.ts";
import { solve } from "../../../solve/solve.ts";
import type { SolverName } from "../../../solve/solvers.ts";
import { labelOf } from "../words.ts";
import { mazeThatFoolsBfs } from "./mud.ts";
import { Playback } from "../../../draw/animation/playback.ts";
import { COURSES, mazeOptions, type Settings } from "./settings.ts";

export interface Building extends Replay {
  readonly algorithm: AlgorithmName;
}

export interface Solving extends Replay {
  readonly solver: SolverName;
  /** Null where the solver gave up. */
  readonly solution: Solution | null;
}

export type Run = Building | Solving;

export function nameOf(run: Run): string {
  return "solver" in run ? labelOf("solver", run.solver) : labelOf("algorithm", run.algorithm);
}

export function recordRuns(settings: Settings): Run[] {
  if (settings.mode === "build") return [recordBuilding(settings.algorithm, settings)];
  if (settings.mode === "compare")
    return settings.algorithms.map((name) => recordBuilding(name, { ...settings, pick: "mixed" }));
  const maze = courseOf(settings);
  return settings.solvers.map((solver) => recordSolving(solver, maze));
}

function courseOf(settings: Settings): Maze {
  const options = { ...mazeOptions(settings), ...COURSES[settings.course] };
  return settings.course === "mud" ? mazeThatFoolsBfs(options) : generate(options);
}

function recordBuilding(algorithm: AlgorithmName, settings: Settings): Building {
  const recording = new Recording();
  const options = { ...mazeOptions(settings), pick: settings.pick, recording };
  const maze = generate(amendOptions<GenerateOptions>(MAZE_OPTIONS, options, { algorithm }));
  const hasPieces = carvesInPieces(algorithm, recording);
  return { algorithm, hasPieces, maze, playback: new Playback(maze.grid, recording) };
}

function recordSolving(solver: SolverName, maze: Maze): Solving {
  const recording = new Recording();
  let solution: Solution | null = null;
  try {
    solution = solve(maze, { solver, recording });
  } catch (error) {
    // A solver that a loop defeats is still worth watching.
    if (!(error instanceof MazeError)) throw error;
  }
  return { solver, maze, solution, way: solution?.path, playback: new Playback(maze.grid, recording, maze.open) };
}
