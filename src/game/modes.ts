// The kinds of game. All that differs between them is here, so a new one is a line in this table.

import type { Maze } from "../maze/maze.ts";
import { dailyMaze } from "./daily.ts";
import { dealLevel, levelOf, LEVELS, setLevelOf, type LevelFilter } from "./levels.ts";
import type { Records } from "./records.ts";
import type { GameWords } from "./words.ts";
import { setLevels, type WorldName } from "./worlds.ts";

/** One game to choose: a level, a day's maze or puzzle, free play or a race. `MODES[name](id)` makes it again. */
export interface Mode {
  readonly name: ModeName;
  /** Which of its kind: a level's number, or a date. */
  readonly id: string;
  /** Such as `Level 3`. */
  readonly label: (words: GameWords) => string;
  /** Such as `Look ahead`. */
  readonly title?: (words: GameWords) => string;
  readonly idea?: (words: GameWords) => string;
  /** Makes its maze. Without this, the player brings one. */
  readonly deal?: (seed?: string, isTall?: boolean) => Maze;
  /** What the cheapest way costs in every deal. */
  readonly length?: number;
  /** The table of records in which a win is entered under `id`. */
  readonly records?: keyof Records;
  /** Its `id` is a date, which has one maze: only the first win counts, and wins make a streak. */
  readonly isDaily?: boolean;
  /** It is always the same maze, to be worked out and bettered, so a second try counts like the first. */
  readonly isSet?: boolean;
  readonly hasFog?: boolean;
  /** A look from above forfeits the record. */
  readonly isFirstPerson?: boolean;
  /** The milliseconds counted down before the start. */
  readonly countdown?: number;
  /** What follows a win, if anything does. */
  readonly next?: (canShow?: LevelFilter) => Mode | undefined;
}

export type ModeName = "level" | "daily" | "puzzle" | "free" | "race";

/** @throws {MazeError} If there is no such level. */
function level(id: string | number): Mode {
  const chosen = levelOf(Number(id));
  const { number, plan } = chosen;
  const wordsOf = (words: GameWords): readonly string[] =>
    plan ? words.levels[plan.key] : words.worlds().levels[setLevelOf(number).key];
  return {
    name: "level",
    id: String(number),
    label: (words) => words.level(number),
    title: (words) => wordsOf(words)[0],
    idea: (words) => wordsOf(words)[1],
    deal: (seed, isTall) => dealLevel(chosen, seed, isTall),
    length: plan?.length,
    records: "levels",
    isSet: !plan,
    hasFog: plan?.hasFog,
    isFirstPerson: plan?.isFirstPerson,
    next(canShow = () => true) {
      const next = LEVELS.slice(number).find(canShow);
      return next && level(next.number);
    },
  };
}

export const MODES = {
  level,
  daily: (date: string): Mode => ({
    name: "daily",
    id: date,
    label: (words) => words.daily(date),
    idea: (words) => words.sameForAll,
    deal: () => dailyMaze(date),
    records: "daily",
    isDaily: true,
  }),
  puzzle: (date: string): Mode => ({
    name: "puzzle",
    id: date,
    label: (words) => words.puzzle(date),
    deal: () => setLevels().dailyPuzzle(date),
    records: "puzzles",
    isDaily: true,
  }),
  free: (): Mode => ({ name: "free", id: "", label: (words) => words.free }),
  race: (): Mode => ({ name: "race", id: "", label: (words) => words.race, countdown: 3000 }),
} satisfies Record<ModeName, (id: string) => Mode>;

export function worldOf({ name, id }: Mode): WorldName | undefined {
  return name === "level" ? levelOf(Number(id)).world : undefined;
}

/** Whether each try is a new maze. */
export function dealsAnew({ deal, isDaily, isSet }: Mode): boolean {
  return deal !== undefined && !isDaily && !isSet;
}
