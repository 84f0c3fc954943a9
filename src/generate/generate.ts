import { MazeError, nameIn } from "../maze/error.ts";
import { grouped } from "../i18n/numbers.ts";
import type { Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import { difficultyScore, gradeOf, GRADES, type Grade } from "../solve/difficulty.ts";
import { build } from "./build.ts";
import { resolveSpec, shortSeed, type GenerateOptions } from "./options.ts";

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

/** Makes a maze. */
export function generate(options: GenerateOptions = {}): Maze {
  const spec = resolveSpec(options);
  if (options.difficulty === undefined) return build(spec, options.recording);
  const maze = findMaze(spec, options.difficulty);
  return options.recording && maze.spec ? build(maze.spec, options.recording) : maze;
}

/** Tries the spec's seed, then seeds that follow from it, until a maze has the grade and is new. */
export function findMaze(spec: Spec, grade: Grade | undefined, isNew: (maze: Maze) => boolean = () => true): Maze {
  if (grade !== undefined) nameIn(GRADES, grade, "difficulty");
  const gradesSeen = new Set<Grade>();
  let runnerUp: { maze: Maze; miss: number } | undefined;
  let tries = 0;
  for (let cells = 0; tries < FEWEST_TRIES || (tries < MOST_TRIES && cells < CELL_BUDGET); tries++) {
    if (runnerUp && (tries > TRIES_FOR_TYPICAL || cells > CELL_BUDGET)) break;
    const maze = build(tries === 0 ? spec : { ...spec, seed: shortSeed(`${spec.seed}.${tries}`) });
    cells += maze.grid.cellCount;
    if (grade === undefined) {
      if (isNew(maze)) return maze;
      continue;
    }
    const score = difficultyScore(maze) ?? 0;
    gradesSeen.add(gradeOf(score));
    if (gradeOf(score) !== grade || !isNew(maze)) continue;
    const [least, most] = TYPICAL_SCORES[grade];
    const miss = Math.max(least - score, score - most);
    if (miss <= 0) return maze;
    if (!runnerUp || miss < runnerUp.miss) runnerUp = { maze, miss };
  }
  if (runnerUp) return runnerUp.maze;

  const search = `in ${grouped(tries)} tries`;
  if (grade === undefined || gradesSeen.has(grade)) {
    const kind = grade ? `${grade} mazes` : "mazes";
    throw new MazeError(
      `This size has too few different ${kind}: no new one turned up ${search}. Ask for fewer, or for a larger size.`,
      "limit",
    );
  }
  const seen = Object.keys(GRADES).filter((name) => gradesSeen.has(name as Grade));
  throw new MazeError(
    `No ${grade} maze turned up ${search}: with these options they came out ${seen.join(" or ")}. Try another size, algorithm or ends.`,
    "unsupported",
  );
}
