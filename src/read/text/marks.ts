// Which of the characters that stand in a maze mark its ends.

import { READ } from "../../i18n/en/read.ts";
import { MazeError, quote } from "../../maze/error.ts";
import { describePosition, type Position } from "../../maze/position.ts";
import type { Marks } from "../found.ts";
import { isListed, type ParseOptions } from "../options.ts";
import { START_AND_GOAL } from "../../write/text/signs.ts";
import { tooVaried } from "./char-grid.ts";
import { ARROWS, GOALS, PLAYERS, STARTS, TRAIL, TREASURES } from "./meanings.ts";

/** More places than this are not kept for one character, which is then no mark. */
const MOST_PLACES = 100_000;
/** More different characters than this are writing. */
const MOST_SIGNS = 12;

/** Where each character stands that is neither wall nor plain floor. */
export type Signs = Map<string, Position[]>;

/** Call it in reading order. */
export function addSign(signs: Signs, name: string, row: number, col: number): void {
  const places = signs.get(name);
  if (!places) signs.set(name, [{ row, col }]);
  else if (places.length < MOST_PLACES) {
    const last = places[places.length - 1];
    if (last.row !== row || last.col !== col) places.push({ row, col });
  }
}

/** Known letters go by their meaning, and unknown ones by reading order. */
export function chooseMarks(signs: Signs, { floorChars, startChar, goalChar }: ParseOptions): Marks {
  const both = signs.get(START_AND_GOAL);
  const isPlain = [...signs.keys()].every((name) => name === START_AND_GOAL || GOALS[0] === name);
  if (both?.length === 1 && isPlain) return { start: both[0], goals: [...signs.values()].flat() };

  let names = [...signs.keys()].filter((name) => !isListed(floorChars, name));
  // Cells that are numbered, as by their distance, go on from 9 to a.
  if (names.filter((name) => /^\d+$/.test(name)).length > 2) names = names.filter((name) => !/^[\da-z]+$/.test(name));
  if (names.length > MOST_SIGNS && !(startChar && goalChar)) throw tooVaried();

  const find = (given: string | undefined, known: readonly string[], taken?: string): string | undefined => {
    if (given === undefined) return known.find((name) => name !== taken && names.includes(name));
    if (!signs.has(given)) throw new MazeError(READ.noSuchMark(quote(given)));
    return given;
  };
  const startName = find(startChar, STARTS, goalChar);
  const goalName = find(goalChar, GOALS, startName);
  const placesOf = (name: string | undefined): Position[] => (name !== undefined && signs.get(name)) || [];
  const [starts, goals] = [placesOf(startName), placesOf(goalName)];
  if (starts.length > 1) {
    const [first, second] = starts.slice(0, 2).map(describePosition);
    throw new MazeError(READ.twoStarts(quote(startName), first, second));
  }
  if (goals.length === MOST_PLACES) throw new MazeError(READ.tooManyGoals(quote(goalName)));
  const missing = Number(starts.length === 0) + Number(goals.length === 0);
  if (missing === 0) return { start: starts[0], goals };

  const countOf = (name: string): number => (ARROWS.has(name) ? [...ARROWS].flatMap(placesOf) : placesOf(name)).length;
  const isTrail = (name: string): boolean => countOf(name) > (TRAIL.has(name) ? missing : 2);
  const unknown = names.filter((name) => name !== startName && name !== goalName && !isTrail(name));
  const orElse = (): Marks => {
    const spare = unknown.flatMap(placesOf).sort((a, b) => a.row - b.row || a.col - b.col);
    const isAlone = missing === 2 && spare.length === 1;
    if (isAlone && TREASURES.has(unknown[0])) return { goals: spare };
    if (spare.length > missing || (isAlone && !PLAYERS.has(unknown[0])))
      throw new MazeError(READ.unknownMarks(unknown.map(quote)));
    return { start: starts.at(0) ?? spare.shift(), goals: goals.length > 0 ? goals : spare };
  };
  return { start: starts.at(0), goals, orElse };
}
