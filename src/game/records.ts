// Best results, as the same JSON on disk and in a browser. Merging keeps the better of each figure, so it gives
// the same in any order and any number of times: to save, read what is stored, merge, and write it back.

import * as v from "valibot";
import { GAME } from "../i18n/en/game.ts";
import { isDate } from "./daily.ts";
import { LEVELS, type Level, type LevelFilter } from "./levels.ts";
import type { Stars } from "./stars.ts";
import { parseStored, wholeNumber, type StoredKind } from "./stored.ts";
import type { WorldName } from "./worlds.ts";

/** Each figure is the best of its kind, perhaps from different runs. A win with help leaves one star and no figures. */
export interface Best {
  readonly stars: Stars;
  /** In milliseconds. */
  readonly time?: number;
  readonly steps?: number;
}

export type Bests = Readonly<Record<string, Best | undefined>>;

export interface Records {
  /** By level number. */
  readonly levels: Bests;
  /** By date, as `YYYY-MM-DD`. */
  readonly daily: Bests;
  readonly puzzles: Bests;
}

export const NO_RECORDS: Records = { levels: {}, daily: {}, puzzles: {} };

export const bestSchema = v.object({
  stars: v.picklist([1, 2, 3]),
  time: v.optional(wholeNumber),
  steps: v.optional(wholeNumber),
});

const byDate = v.record(v.pipe(v.string(), v.check(isDate)), bestSchema);

const RECORDS: StoredKind<Records> = {
  format: "mazewright-records",
  name: GAME.recordsFile,
  version: 2,
  schema: v.object({
    levels: v.record(v.pipe(v.string(), v.regex(/^[1-9]\d{0,3}$/)), bestSchema),
    daily: byDate,
    puzzles: v.optional(byDate, {}),
  }),
};

/** @throws {MazeError} If the text is damaged, or (with the kind `version`) from a newer Mazewright. */
export function parseRecords(text: string): Records {
  return parseStored(text, RECORDS);
}

/** The text to store or export. To import, `mergeRecords(mine, parseRecords(text))`. */
export function formatRecords({ levels, daily, puzzles }: Records): string {
  // A game that knows only version 1 would drop the daily puzzles. Until there is one, it may share the file.
  const tables =
    Object.keys(puzzles).length > 0
      ? { version: RECORDS.version, levels, daily, puzzles }
      : { version: 1, levels, daily };
  return `${JSON.stringify({ format: RECORDS.format, ...tables }, null, 2)}\n`;
}

export function mergeRecords(a: Records, b: Records): Records {
  return {
    levels: mergeBests(a.levels, b.levels),
    daily: mergeBests(a.daily, b.daily),
    puzzles: mergeBests(a.puzzles, b.puzzles),
  };
}

function mergeBests(a: Bests, b: Bests): Bests {
  const keys = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(keys.map((key) => [key, better(a[key], b[key])]));
}

function better(a: Best | undefined, b: Best | undefined): Best | undefined {
  if (!a || !b) return a ?? b;
  const least = (x?: number, y?: number): number | undefined => (x === undefined ? y : Math.min(x, y ?? x));
  return { stars: a.stars > b.stars ? a.stars : b.stars, time: least(a.time, b.time), steps: least(a.steps, b.steps) };
}

/** Where to open the game: the first level not yet won, from one world on if it has any, or the last if all are won. */
export function levelToPlay(records: Records, canShow: LevelFilter = () => true, from?: WorldName): Level {
  const levels = LEVELS.filter(canShow);
  const left = levels.filter(({ number }) => !records.levels[number]);
  const first = LEVELS.find(({ world }) => world === from)?.number ?? 1;
  return left.find(({ number }) => number >= first) ?? left.at(0) ?? levels[levels.length - 1];
}

/** The stars so far, out of three a level. */
export function totalStars(records: Records): number {
  return LEVELS.reduce((sum, { number }) => sum + (records.levels[number]?.stars ?? 0), 0);
}
