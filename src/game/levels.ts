import { build } from "../generate/build.ts";
import { resolveSpec, shortSeed } from "../generate/options.ts";
import { GAME } from "../i18n/en/game.ts";
import { MazeError, quote } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { freshSeed } from "../maze/random.ts";
import { solve } from "../solve/solve.ts";
import { CAMPAIGN, type LevelPlan } from "./campaign.ts";

export interface Level extends Required<LevelPlan> {
  /** From 1. */
  readonly number: number;
}

export const LEVELS: readonly Level[] = CAMPAIGN.map((plan, index) => ({
  number: index + 1,
  hasFog: false,
  isFirstPerson: false,
  ...plan,
}));

/** Which levels a front end can show. */
export type LevelFilter = (level: Level) => boolean;

/** @throws {MazeError} If there is no such level. */
export function levelOf(number: number): Level {
  const level = LEVELS[number - 1] as Level | undefined;
  if (!level) throw new MazeError(GAME.noLevel(quote(number), LEVELS.length));
  return level;
}

const MOST_DEALS = 20_000;

/** A new maze whose cheapest way has the level's own length, so that records measure skill and not luck. */
export function dealLevel(level: Level, seed: string = freshSeed()): Maze {
  const spec = resolveSpec(level.options);
  // Lengths lie near the peak of what each level's mazes give, so about one try in a hundred fits.
  for (let tries = 0; tries < MOST_DEALS; tries++) {
    const maze = build({ ...spec, seed: shortSeed(seed + tries.toString(36)) });
    if (solve(maze)?.cost === level.length) return maze;
  }
  throw new MazeError(GAME.noDeal(level.number), "limit");
}
