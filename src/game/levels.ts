import { fromCode } from "../code/code.ts";
import { build } from "../generate/build.ts";
import { resolveSpec, shortSeed } from "../generate/options.ts";
import { GAME } from "../i18n/en/game.ts";
import { MazeError, quote } from "../maze/error.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import type { Maze } from "../maze/maze.ts";
import { freshSeed } from "../maze/random.ts";
import { bestWay } from "../solve/states.ts";
import { CAMPAIGN, type LevelPlan } from "./campaign.ts";
import type { SetLevel } from "./set-levels.ts";
import { setLevels, WORLDS, type WorldName } from "./worlds.ts";

export interface Level {
  /** From 1. */
  readonly number: number;
  readonly world: WorldName;
  /** What its mazes are dealt from. A set level has none. */
  readonly plan?: LevelPlan;
}

export const LEVELS: readonly Level[] = Object.entries(WORLDS)
  .flatMap(([world, count]) => Array<WorldName>(count).fill(world as WorldName))
  .map((world, index) => ({ number: index + 1, world, plan: CAMPAIGN.at(index) }));

/** Which levels a front end can show. */
export type LevelFilter = (level: Level) => boolean;

/** @throws {MazeError} If there is no such level. */
export function levelOf(number: number): Level {
  const level = LEVELS[number - 1] as Level | undefined;
  if (!level) throw new MazeError(GAME.noLevel(quote(number), LEVELS.length));
  return level;
}

const MOST_DEALS = 20_000;

/** By level number. An organic one takes long enough to grow that a player would notice. */
const setMazes: (Maze | undefined)[] = [];

/** The one maze of a set level, and its words' key. */
export function setLevelOf(number: number): SetLevel {
  return setLevels().SET_LEVELS[number - 1 - CAMPAIGN.length];
}

/**
 * A new maze whose cheapest way has the level's own length, so that records measure skill and not luck. For a tall
 * screen, a wide rectangle of squares is dealt upright: the same maze to walk, in larger cells.
 */
export function dealLevel({ number, plan }: Level, seed: string = freshSeed(), isTall = false): Maze {
  if (!plan) return (setMazes[number] ??= fromCode(setLevelOf(number).code));
  const usual = resolveSpec(plan.options);
  const standsUp = isTall && usual.cols > usual.rows && GRIDS[usual.grid].hasSquareCells && !plan.options.outline;
  const spec = standsUp ? { ...usual, rows: usual.cols, cols: usual.rows } : usual;
  // Lengths lie near the peak of what each level's mazes give, so about one try in a hundred fits.
  for (let tries = 0; tries < MOST_DEALS; tries++) {
    const maze = build({ ...spec, seed: shortSeed(seed + tries.toString(36)) });
    if (bestWay(maze)?.cost === plan.length) return maze;
  }
  throw new MazeError(GAME.noDeal(number), "limit");
}
