// A block of text as a rectangle of small numbers, one for each different character or table value.

import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import { checkCellCount, MAX_TEXT_BYTES } from "../../maze/limits.ts";

/** A number in `CharGrid.glyphs`, and an index into `CharGrid.names`. */
export type Glyph = number;

/** Any kind of space, and the padding of a short line. */
export const BLANK: Glyph = 0;
/** No glyph has this number, so a cache can use it for what it has not met. */
export const UNSEEN = 255;

export interface CharGrid {
  readonly rows: number;
  readonly cols: number;
  /** In reading order. */
  readonly glyphs: Uint8Array;
  readonly names: readonly string[];
}

/** `bottom` and `right` are just past the end. */
export interface CharBox {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export class Alphabet {
  readonly names: string[] = [" "];

  glyphOf(name: string): Glyph {
    if (/^[\s\u2800]*$/.test(name)) return BLANK;
    const known = this.names.indexOf(name);
    if (known >= 0) return known;
    if (this.names.length === UNSEEN) throw tooVaried();
    return this.names.push(name) - 1;
  }
}

export function tooVaried(): MazeError {
  return new MazeError(READ.tooVaried);
}

/** Refuses a rectangle that padding would make far larger than the text that it comes from. */
export function checkArea(lines: readonly string[], cols: number): void {
  const length = lines.reduce((sum, line) => sum + line.length + 1, 0);
  if (lines.length * cols > Math.max(1e6, 16 * length)) {
    throw new MazeError(READ.longLine);
  }
  if (lines.length * cols > 2 * MAX_TEXT_BYTES) checkCellCount(lines.length * cols);
}

export function lineOf({ glyphs, cols }: CharGrid, row: number): Uint8Array {
  return glyphs.subarray(row * cols, (row + 1) * cols);
}

export function wholeOf({ rows, cols }: CharGrid): CharBox {
  return { top: 0, left: 0, bottom: rows, right: cols };
}

export function isInk(glyph: Glyph): boolean {
  return glyph !== BLANK;
}

/** The smallest box around the glyphs that pass a test. It is empty if none does. */
export function boundsOf(grid: CharGrid, passes: (glyph: Glyph) => boolean): CharBox {
  const box = { top: grid.rows, left: grid.cols, bottom: 0, right: 0 };
  for (let row = 0; row < grid.rows; row++) {
    const line = lineOf(grid, row);
    const first = line.findIndex(passes);
    if (first < 0) continue;
    box.top = Math.min(box.top, row);
    box.left = Math.min(box.left, first);
    box.bottom = row + 1;
    box.right = Math.max(box.right, line.findLastIndex(passes) + 1);
  }
  return box;
}

const wholeCounts = new WeakMap<CharGrid, Uint32Array>();

/** How often each glyph occurs. Many rules ask this of the whole grid, which is counted once. */
export function countGlyphs(grid: CharGrid, box?: CharBox): Uint32Array {
  if (!box) {
    const whole = wholeCounts.get(grid) ?? countGlyphs(grid, wholeOf(grid));
    wholeCounts.set(grid, whole);
    return whole;
  }
  const { glyphs, cols } = grid;
  const counts = new Uint32Array(grid.names.length);
  for (let row = box.top; row < box.bottom; row++) {
    for (let at = row * cols + box.left, end = row * cols + box.right; at < end; at++) counts[glyphs[at]]++;
  }
  return counts;
}

/** The sum of the counts of the glyphs that pass a test. Blanks never count. */
export function total(counts: Uint32Array, passes: (glyph: Glyph) => boolean = () => true): number {
  return counts.reduce((sum, count, glyph) => (glyph !== BLANK && passes(glyph) ? sum + count : sum), 0);
}

/** The glyphs that occur, blanks aside. */
export function glyphsIn(counts: Uint32Array): Glyph[] {
  return [...counts.keys()].filter((glyph) => glyph !== BLANK && counts[glyph] > 0);
}

export function cut(grid: CharGrid, { top, left, bottom, right }: CharBox): CharGrid {
  const rows = Math.max(0, bottom - top);
  const cols = Math.max(0, right - left);
  if (rows === grid.rows && cols === grid.cols) return grid;
  if (cols === grid.cols) return { ...grid, rows, glyphs: grid.glyphs.subarray(top * cols, (top + rows) * cols) };
  const glyphs = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) glyphs.set(lineOf(grid, top + row).subarray(left, right), row * cols);
  return { ...grid, rows, cols, glyphs };
}

/** Without the blank rows and columns around it. */
export function trimmed(grid: CharGrid): CharGrid {
  return cut(grid, boundsOf(grid, isInk));
}

export function commonest<Value>(values: readonly Value[]): { value: Value; count: number } {
  const counts = new Map<Value, number>();
  let best = { value: values[0], count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}
