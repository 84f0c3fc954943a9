// Walls that are given for each cell, as four flags. Files differ in the order of the flags, in whether a flag means
// wall or open, and in where their coordinates begin. Two neighbors both tell of the wall between them, and only the
// right reading makes them all agree. The outer wall then shows what a flag means.

import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import { checkCellCount } from "../../maze/limits.ts";
import { describePosition, type Position } from "../../maze/position.ts";
import { EAST, isZero, NORTH, SOUTH, WEST, type Side } from "../../maze/sides.ts";
import type { FoundLines } from "../found.ts";
import { countOpenings, gapsIn, isBroken, outerWall, shortSide } from "../outer-wall.ts";
import type { Signs } from "../text/marks.ts";
import type { LineReading } from "../text/reading.ts";

/** Four bits for each cell, under two coordinates that count from 0: the cell `a`, `b` is at `a * countB + b`. */
export interface CellFlags {
  readonly countA: number;
  readonly countB: number;
  readonly flags: Uint8Array;
  /** Whether the file names the sides, so that the bits are known to be north, east, south and west. */
  readonly areNamed?: boolean;
  /** The lowest coordinates, where the file gives any. Otherwise the cells lie as they are written. */
  readonly origin?: { readonly a: number; readonly b: number };
  readonly axes?: Axes;
  readonly marks?: readonly { readonly name: string; readonly a: number; readonly b: number }[];
}

/** What is known of the coordinates. Where they are named, `a` is the row or y, whichever the file gives first. */
export type Axes = "row,col" | "x,y" | "micromouse";

/** One cell of a list. */
export interface CellRecord {
  readonly a: number;
  readonly b: number;
  readonly flags: number;
  readonly mark?: string;
}

interface Layout {
  /** Whether `a` is the column. */
  readonly isTurned: boolean;
  readonly isBottomUp: boolean;
  /** By side: its bit. */
  readonly bits: readonly number[];
}

const CLOCKWISE = [NORTH, EAST, SOUTH, WEST];
const SIDE_NAMES = [
  /^(n|north|t|top|u|up|上)$/,
  /^(e|east|r|right|右)$/,
  /^(s|south|b|bottom|d|down|下)$/,
  /^(w|west|l|left|左)$/,
];
const MICROMOUSE: Layout = { isTurned: true, isBottomUp: true, bits: CLOCKWISE };
const AS_WRITTEN: Layout = { isTurned: false, isBottomUp: false, bits: CLOCKWISE };
const ORIGINS = [MICROMOUSE, AS_WRITTEN, { ...AS_WRITTEN, isTurned: true }, { ...AS_WRITTEN, isBottomUp: true }];
const BIT_ORDERS = orders(CLOCKWISE).map((bits) => ({ ...AS_WRITTEN, bits }));

function orders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

/** The side that `top`, `N`, `wallLeft` or `has_east_wall` names, or −1. */
export function sideNamed(name: string): Side {
  const word = name.toLowerCase().replace(/^(has|is|can_?go)|walls?|open|passage|[^\p{L}]/gu, "");
  return SIDE_NAMES.findIndex((names) => names.test(word));
}

/** The flags of a list of sides, such as `NE` or `top left`. Undefined where it is something else. */
export function flagsOfSides(text: string): number | undefined {
  const sides = (text.match(/north|east|south|west|top|right|bottom|left|up|down|[^\s,|+"'-]/gi) ?? []).map(sideNamed);
  const flags = sides.reduce((all, side) => all | (1 << side), 0);
  return sides.includes(-1) || new Set(sides).size < sides.length ? undefined : flags;
}

/** Undefined unless the cells fill a rectangle, or nearly so. */
export function gather(cells: readonly CellRecord[], areNamed: boolean, axes?: Axes): CellFlags | undefined {
  const [[a, countA], [b, countB]] = (["a", "b"] as const).map((axis) => {
    const least = cells.reduce((low, cell) => Math.min(low, cell[axis]), Infinity);
    return [least, 1 + cells.reduce((high, cell) => Math.max(high, cell[axis]), -Infinity) - least];
  });
  if (!(countA * countB <= 2 * cells.length)) return undefined;
  const flags = new Uint8Array(countA * countB).fill(255);
  for (const cell of cells) {
    const at = (cell.a - a) * countB + cell.b - b;
    if (flags[at] !== 255) return undefined;
    flags[at] = cell.flags;
  }
  if (cells.length < flags.length) {
    if (areNamed || cells.length > 4) throw new MazeError(READ.cellsMissing(cells.length, flags.length));
    return undefined;
  }
  const marks = cells.flatMap((cell) => (cell.mark ? [{ name: cell.mark, a: cell.a - a, b: cell.b - b }] : []));
  return { countA, countB, flags, areNamed, origin: { a, b }, axes, marks };
}

/** Undefined where no reading comes near to making the cells agree: the numbers are then about something else. */
export function readCellWalls(cells: CellFlags): LineReading | undefined {
  const { flags, areNamed, origin, axes } = cells;
  checkCellCount(flags.length);
  // A few slips are a damaged maze. Tiles that are nearly all alike agree too, but they have few different values.
  const isLikely = areNamed || (origin && flags.length > 4) || new Set(flags.subarray(0, 10_000)).size > 6;
  let best: Attempt | undefined;
  for (const layout of layoutsFor(cells)) {
    const mostSlips = best?.slips.length ?? (areNamed ? Infinity : isLikely ? flags.length / 8 : 0);
    const attempt = tryLayout(cells, layout, mostSlips);
    if (attempt && (!best || attempt.slips.length < best.slips.length || attempt.flaws < best.flaws)) best = attempt;
  }
  if (best?.slips.length) throw new MazeError(READ.cellsDisagree(describePosition(best.slips[0])));
  // Four rows of tiles may begin with 00, 01, 10 and 11 by chance, so such a list has to be a flawless maze.
  if (!best || (origin && !axes && !isLikely && best.flaws > 0)) return undefined;
  const wall = outerWall(best.found);
  if (shortSide(wall, "cell") || Object.values(wall).some(isBroken)) {
    if (isLikely) throw new MazeError(READ.cellsUnwalled);
    return undefined;
  }

  const { layout, found } = best;
  const place = (a: number, b: number): Position => {
    const [row, col] = layout.isTurned ? [b, a] : [a, b];
    return { row: layout.isBottomUp ? found.rows - 1 - row : row, col };
  };
  const signs: Signs = new Map();
  for (const { name, a, b } of cells.marks ?? []) signs.set(name, [...(signs.get(name) ?? []), place(a, b)]);
  const locate = origin && ((a: number, b: number): Position => place(a - origin.a, b - origin.b));
  const isContest = layout === MICROMOUSE && !areNamed;
  return { unit: "cell", found, signs, list: { isContest, isXFirst: axes === "x,y", locate } };
}

/** The likeliest first. Flags without names fit a mirror image too, if they are taken in another order. */
function layoutsFor({ areNamed, origin, axes }: CellFlags): Layout[] {
  if (axes === "micromouse") return [MICROMOUSE];
  if (areNamed) return [AS_WRITTEN, ...ORIGINS];
  return origin && !axes ? [...ORIGINS, ...BIT_ORDERS] : BIT_ORDERS;
}

interface Attempt {
  readonly layout: Layout;
  readonly found: FoundLines;
  /** The cells that disagree with a neighbor. */
  readonly slips: readonly Position[];
  /** Decides between readings of a tiny maze: its gaps in the outer wall, and more if it cannot be in one piece. */
  readonly flaws: number;
}

/** Gives up after `mostSlips`. */
function tryLayout({ countA, countB, flags }: CellFlags, layout: Layout, mostSlips: number): Attempt | undefined {
  const { isTurned, isBottomUp, bits } = layout;
  const [rows, cols] = isTurned ? [countB, countA] : [countA, countB];
  const northWalls = new Uint8Array((rows + 1) * cols);
  const westWalls = new Uint8Array(rows * (cols + 1));
  const slips: Position[] = [];
  for (let row = 0; row < rows; row++) {
    const y = isBottomUp ? rows - 1 - row : row;
    for (let col = 0; col < cols; col++) {
      const own = flags[isTurned ? col * countB + y : y * countB + col];
      const [north, west] = [row * cols + col, row * (cols + 1) + col];
      const [hasNorth, hasWest] = [(own >> bits[NORTH]) & 1, (own >> bits[WEST]) & 1];
      const isSlip = (row > 0 && northWalls[north] !== hasNorth) || (col > 0 && westWalls[west] !== hasWest);
      if (isSlip && slips.push({ row, col }) > mostSlips) return undefined;
      northWalls[north] = hasNorth;
      westWalls[west] = hasWest;
      northWalls[north + cols] = (own >> bits[SOUTH]) & 1;
      westWalls[west + 1] = (own >> bits[EAST]) & 1;
    }
  }
  const flagged = { rows, cols, northWalls, westWalls };
  const meansWall = countOpenings(flagged) <= rows + cols;
  const found = meansWall
    ? flagged
    : { rows, cols, northWalls: northWalls.map(isZero), westWalls: westWalls.map(isZero) };
  const passages = gapsIn(found.northWalls) + gapsIn(found.westWalls) - countOpenings(found);
  return { layout, found, slips, flaws: countOpenings(found) + (passages < rows * cols - 1 ? 3 : 0) };
}
