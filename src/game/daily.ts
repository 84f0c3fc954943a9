// The daily maze. Everyone must get the same one, so it is square, which a terminal can show too.

import { generate } from "../generate/generate.ts";
import { GAME } from "../i18n/en/game.ts";
import { MazeError, quote } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { GenerateOptions } from "../options/maze.ts";

const DAY = 86_400_000;

/** From Sunday. */
const WEEK: readonly GenerateOptions[] = [
  { size: "25x25", algorithm: "wilson" },
  { size: "15x15" },
  { size: "17x17", algorithm: "kruskal" },
  { size: "17x17", braid: 1, terrain: 0.25 },
  { size: "19x19", algorithm: "growing-tree" },
  { size: "17x17", weave: 0.7 },
  { size: "13x13", floors: 2 },
];

/** The calendar date where the player is, as `YYYY-MM-DD`. */
export function dateOf(moment: Date): string {
  return dateOfDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY);
}

export function dayBefore(date: string): string {
  return dateOfDay(dayOf(date) - 1);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayOf(text)) && dateOfDay(dayOf(text)) === text;
}

export function dailyMaze(date: string): Maze {
  return generate({ ...WEEK[weekdayOf(date)], ends: "farthest", seed: `daily ${date}` });
}

/** From 0, for Sunday. */
export function weekdayOf(date: string): number {
  if (!isDate(date)) throw new MazeError(GAME.notADate(quote(date)));
  return new Date(date).getUTCDay();
}

/** The days in a row whose maze was solved, up to today; or up to yesterday, while today's is still open. */
export function streakOn(today: string, solved: Readonly<Record<string, unknown>>): number {
  const last = dayOf(today) - (today in solved ? 0 : 1);
  let streak = 0;
  while (dateOfDay(last - streak) in solved) streak++;
  return streak;
}

function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

function dateOfDay(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}
