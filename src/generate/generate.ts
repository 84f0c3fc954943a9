import { MAZE } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { difficultyScore, gradeOf, GRADES, type Grade } from "../solve/difficulty.ts";
import { build } from "./build.ts";
import { resolveSpec, shortSeed } from "./options.ts";

/** A search aims well inside its grade, so that mazes of two grades do not feel alike. */
const TYPICAL_SCORES: Readonly<Record<Grade, readonly [least: number, most: number]>> = {
  easy: [0, 29],
  medium: [44, 49],
  hard: [61, 69],
  expert: [104, Infinity],
};

const MOST_TRIES = 3000;
const FEWEST_TRIES = 40;
/** After this many, the most typical so far will do. */
const TRIES_FOR_TYPICAL = 80;
/** A search gives up once its mazes add up to about this many cells. */
const CELL_BUDGET = 1_500_000;

/**
 * Makes a maze: 15×17 with a fresh seed, unless the options say otherwise.
 *
 * @throws {MazeError} If an option is wrong, or the options cannot go together.
 * @example generate({ rows: 15, cols: 17, algorithm: "prim", seed: "owl" })
 */
export function generate(options: GenerateOptions = {}): Maze {
  return makeMaze(resolveSpec(options), options);
}

/** The mazes that a batch has dealt already. */
export interface Dealt {
  readonly size: number;
  has(maze: Maze): boolean;
}

/** `generate`, for options that are resolved. */
export function makeMaze(spec: Spec, { difficulty, recording }: GenerateOptions, dealt?: Dealt): Maze {
  if (difficulty === undefined && !dealt) return build(spec, recording);
  const maze = findMaze(spec, difficulty, dealt);
  return recording ? build(maze.spec as Spec, recording) : maze;
}

/** Tries the spec's seed, then seeds that follow from it, until a maze has the grade and is new. */
export function findMaze(spec: Spec, grade: Grade | undefined, dealt?: Dealt): Maze {
  const gradesSeen = new Set<Grade>();
  let runnerUp: { maze: Maze; miss: number } | undefined;
  let tries = 0;
  for (let cells = 0; tries < FEWEST_TRIES || (tries < MOST_TRIES && cells < CELL_BUDGET); tries++) {
    if (runnerUp && (tries > TRIES_FOR_TYPICAL || cells > CELL_BUDGET)) break;
    const maze = build(tries === 0 ? spec : { ...spec, seed: shortSeed(`${spec.seed}.${tries}`) });
    cells += maze.grid.cellCount;
    if (grade === undefined) {
      if (!dealt?.has(maze)) return maze;
      continue;
    }
    const score = difficultyScore(maze) ?? 0;
    gradesSeen.add(gradeOf(score));
    if (gradeOf(score) !== grade || dealt?.has(maze)) continue;
    const [least, most] = TYPICAL_SCORES[grade];
    const miss = Math.max(least - score, score - most);
    if (miss <= 0) return maze;
    if (!runnerUp || miss < runnerUp.miss) runnerUp = { maze, miss };
  }
  if (runnerUp) return runnerUp.maze;

  if (grade === undefined || gradesSeen.has(grade)) {
    throw new MazeError(MAZE.tooFewMazes(dealt?.size ?? 0, tries), "limit");
  }
  const seen = Object.keys(GRADES).filter((name) => gradesSeen.has(name as Grade));
  throw new MazeError(MAZE.gradeOutOfReach(grade, tries, seen), "unsupported");
}
