import { MAZE } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { gradeOfCells, GRADES, gradesNear, type Grade } from "../solve/difficulty.ts";
import { build } from "./build.ts";
import { resolveSpec, shortSeed } from "./options.ts";
import type { Carver } from "./own-carver.ts";

const MOST_TRIES = 3000;
/** A graded maze nearly always comes out right at once, and each try takes much longer. */
const MOST_GRADED_TRIES = 300;
/** A grade that an age suggests is given up sooner, since another will do. */
const MOST_SUGGESTED_TRIES = 20;
const FEWEST_TRIES = 4;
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

/** `generate`, for options that are resolved. A grade that comes of an age is only a suggestion, unless they name it too. */
export function makeMaze(spec: Spec, { recording, algorithm, difficulty }: GenerateOptions, dealt?: Dealt): Maze {
  const own = typeof algorithm === "function" ? algorithm : undefined;
  const find = spec.age && !difficulty ? findNearGrade : findMaze;
  const found = (spec.difficulty || dealt) && find(spec, dealt, own);
  const maze = found && !recording ? found : build(found?.spec ?? spec, recording, own);
  // No spec can make it again, so its code holds its walls.
  return own ? maze.with({}) : maze;
}

/** Where the spec's grade is out of reach the nearest stands in, or at last none. */
function findNearGrade(spec: Spec, dealt?: Dealt, own?: Carver): Maze {
  for (const difficulty of spec.difficulty ? gradesNear(spec.difficulty) : []) {
    try {
      return findMaze({ ...spec, difficulty }, dealt, own, MOST_SUGGESTED_TRIES);
    } catch (error) {
      // A refusal that has nothing to do with the grade comes again below.
      if (!(error instanceof MazeError)) throw error;
    }
  }
  return findMaze({ ...spec, difficulty: undefined }, dealt, own);
}

/** Tries the spec's seed, then seeds that follow from it, until a maze has its grade and is new. */
function findMaze(
  spec: Spec,
  dealt?: Dealt,
  own?: Carver,
  mostTries = spec.difficulty || spec.rules ? MOST_GRADED_TRIES : MOST_TRIES,
): Maze {
  // A puzzle is built to its grade, or not at all.
  const grade = spec.rules ? undefined : spec.difficulty;
  const gradesSeen = new Set<Grade | undefined>();
  let tries = 0;
  for (let cells = 0; tries < FEWEST_TRIES || (tries < mostTries && cells < CELL_BUDGET); tries++) {
    const maze = build(tries === 0 ? spec : { ...spec, seed: shortSeed(`${spec.seed}.${tries}`) }, undefined, own);
    const reached = grade && gradeOfCells(maze);
    if (reached === grade && !dealt?.has(maze)) return maze;
    gradesSeen.add(reached);
    cells += maze.grid.cellCount;
  }
  if (!grade || gradesSeen.has(grade)) throw new MazeError(MAZE.tooFewMazes(dealt?.size ?? 0, tries), "limit");
  const seen = Object.keys(GRADES).filter((name) => gradesSeen.has(name as Grade));
  throw new MazeError(MAZE.gradeOutOfReach(grade, tries, seen), "unsupported");
}
