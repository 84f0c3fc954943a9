// Best results, as the same JSON on disk and in a browser. Merging keeps the better of each figure, so it gives
// the same in any order and any number of times: to save, read what is stored, merge, and write it back.

import * as v from "valibot";
import { GAME } from "../i18n/en/game.ts";
import { isDate } from "./daily.ts";
import { LEVELS, type Level, type LevelFilter } from "./levels.ts";
import type { Stars } from "./stars.ts";
import { parseStored, wholeNumber, type StoredKind } from "./stored.ts";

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
}

export const NO_RECORDS: Records = { levels: {}, daily: {} };

export const bestSchema = v.object({
  stars: v.picklist([1, 2, 3]),
  time: v.optional(wholeNumber),
  steps: v.optional(wholeNumber),
});

const RECORDS: StoredKind<Records> = {
  format: "mazewright-records",
  name: GAME.recordsFile,
  version: 1,
  schema: v.object({
    levels: v.record(v.pipe(v.string(), v.regex(/^[1-9]\d{0,3}$/)), bestSchema),
    daily: v.record(v.pipe(v.string(), v.check(isDate)), bestSchema),
  }),
};

/** @throws {MazeError} If the text is damaged, or (with the kind `version`) from a newer Mazewright. */
export function parseRecords(text: string): Records {
  return parseStored(text, RECORDS);
}

/** The text to store or export. To import, `mergeRecords(mine, parseRecords(text))`. */
export function formatRecords({ levels, daily }: Records): string {
  return `${JSON.stringify({ format: RECORDS.format, version: RECORDS.version, levels, daily }, null, 2)}\n`;
}

export function mergeRecords(a: Records, b: Records): Records {
  return { levels: mergeBests(a.levels, b.levels), daily: mergeBests(a.daily, b.daily) };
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

/** Where to open the game: the first level not yet won, or the last if all are. No level is ever locked. */
export function levelToPlay(records: Records, canShow: LevelFilter = () => true): Level {
  const levels = LEVELS.filter(canShow);
  return levels.find(({ number }) => !records.levels[number]) ?? levels[levels.length - 1];
}

/** The campaign's stars so far, out of three a level. */
export function totalStars(records: Records): number {
  return LEVELS.reduce((sum, { number }) => sum + (records.levels[number]?.stars ?? 0), 0);
}
