// Finds the tiles in a grid: without the labels around them, the spaces between them or their repeats.

import {
  BLANK,
  boundsOf,
  countGlyphs,
  cut,
  gcd,
  glyphsIn,
  isInk,
  total,
  wholeOf,
  type CharBox,
  type CharGrid,
  type Glyph,
} from "../char-grid.ts";
import { armsOf, BRICK, DOT, isKnownMark, TRAIL } from "../meanings.ts";

const DIGIT = /^\d$/;
const MOST_SPACING = 4;
/** In rows or columns, on each side. */
const MOST_LABELS = 100;
/** A character belongs to the maze if it makes up this share of the rest of the grid, or this share of all of it. */
const OWN_SHARE = 0.04;
const MAIN_SHARE = 0.15;

/** Peels off the outer rows and columns that hold only blanks, or mostly characters that the rest lacks. */
export function withoutLabels(grid: CharGrid): CharGrid {
  let { top, left, bottom, right } = boundsOf(grid, isInk);
  const isWalled = hasInkAllAround(grid);
  const row = (at: number): CharBox => ({ top: at, bottom: at + 1, left, right });
  const col = (at: number): CharBox => ({ top, bottom, left: at, right: at + 1 });
  const peel = (strip: (at: number) => CharBox, first: number, last: number, step: number): number => {
    let at = first;
    while (
      (last - at) * step > 0 &&
      (at - first) * step < MOST_LABELS &&
      isLabel(grid, strip(at), strip(at + step), isWalled)
    )
      at += step;
    return at;
  };
  top = peel(row, top, bottom - 1, 1);
  bottom = peel(row, bottom - 1, top, -1) + 1;
  ({ left, right } = boundsOf(cut(grid, { ...wholeOf(grid), top, bottom }), isInk));
  left = peel(col, left, right - 1, 1);
  right = peel(col, right - 1, left, -1) + 1;
  return cut(grid, { top, left, bottom, right });
}

/** Whether the commonest character has a border with few blanks in it. */
function hasInkAllAround(grid: CharGrid): boolean {
  const counts = countGlyphs(grid);
  const commonest = counts.indexOf(Math.max(...counts.subarray(1)), 1);
  const box = boundsOf(grid, (glyph) => glyph === commonest);
  const sides = [{ bottom: box.top + 1 }, { top: box.bottom - 1 }, { right: box.left + 1 }, { left: box.right - 1 }];
  return sides
    .map((side) => countGlyphs(grid, { ...box, ...side }))
    .every((side) => side[BLANK] <= Math.max(2, total(side) / 3));
}

/** `inner` is the next row or column toward the middle. */
function isLabel(grid: CharGrid, strip: CharBox, inner: CharBox, isWalled: boolean): boolean {
  const { names } = grid;
  const [counts, here] = [countGlyphs(grid), countGlyphs(grid, strip)];
  const ink = total(counts);
  const hasBits = total(counts, (glyph) => /^[01]$/.test(names[glyph])) > ink / 2;
  // Labels count, so they bring more than two digits in all.
  const digits = glyphsIn(counts).filter((glyph) => DIGIT.test(names[glyph]));
  const isOwn = (glyph: Glyph): boolean => {
    const name = names[glyph];
    const elsewhere = counts[glyph] - here[glyph];
    if (hasBits && (/^[01]$/.test(name) || (digits.length === 2 && digits.includes(glyph)))) return true;
    if (DOT.has(name) || BRICK.has(name) || (elsewhere > 0 && counts[glyph] > MAIN_SHARE * ink)) return true;
    return elsewhere > (armsOf(name) > 0 ? 2 : Math.max(4, OWN_SHARE * ink));
  };
  const own = total(here, isOwn);
  const foreign = total(here, (glyph) => !isOwn(glyph) && !isKnownMark(names[glyph]) && !TRAIL.has(names[glyph]));
  if (own > 0) return foreign > Math.max(2, 2 * own);
  if (total(here) === 0) return true;
  // A mark is a label only outside a whole outer wall.
  const isMarks = total(here, (glyph) => isKnownMark(names[glyph])) === total(here) && total(here) <= 2;
  if ((foreign === 0 && here[BLANK] === 0) || (isMarks && !isWalled)) return false;

  const next = countGlyphs(grid, inner);
  const length = total(next) + next[BLANK];
  const isSolid = (side: Uint32Array): boolean => length > 4 && Math.max(...side.subarray(1)) > 0.7 * length;
  // A whole side of one character is a wall. Marks alone are outside the maze unless its floor comes next.
  return isSolid(next) || total(next, isOwn) === 0 || (foreign > 0 && length > 2 && !isSolid(here));
}

/** `▀` and `▄` draw two rows of tiles on one line. */
export function withHalvesSplit(grid: CharGrid): CharGrid {
  const { rows, cols, names } = grid;
  const [upper, lower, full] = ["▀", "▄", "█"].map((name) => names.indexOf(name));
  if (full < 0 || (upper < 0 && lower < 0)) return grid;
  const glyphs = new Uint8Array(2 * rows * cols);
  grid.glyphs.forEach((glyph, at) => {
    const to = at + Math.floor(at / cols) * cols;
    glyphs[to] = glyph === upper ? full : glyph === lower ? BLANK : glyph;
    glyphs[to + cols] = glyph === lower || glyph === full ? full : BLANK;
  });
  return { rows: 2 * rows, cols, glyphs, names };
}

/** Removes blank columns that come at even steps, as in `# # #`. */
export function withoutSpacing(grid: CharGrid): CharGrid {
  const { rows, cols, glyphs } = grid;
  const isBlankColumn = (col: number): boolean => {
    for (let at = col; at < glyphs.length; at += cols) if (glyphs[at] !== BLANK) return false;
    return true;
  };
  for (let step = 2; step <= MOST_SPACING && 2 * step < cols; step++) {
    let col = step - 1;
    while (col < cols && isBlankColumn(col)) col += step;
    if (col < cols) continue;
    const kept = new Uint8Array(rows * (cols - Math.floor(cols / step)));
    for (let row = 0, to = 0; row < rows; row++) {
      for (col = 0; col < cols; col++) if (col % step !== step - 1) kept[to++] = glyphs[row * cols + col];
    }
    return withoutSpacing({ ...grid, cols: kept.length / rows, glyphs: kept });
  }
  return grid;
}

/** The characters across and down that make one tile: every change between wall and floor falls on such a step. */
function findPitch({ rows, cols, glyphs, names }: CharGrid, isWall: Uint8Array): { across: number; down: number } {
  let [across, down, changes] = [0, 0, 0];
  for (let row = 0, at = 0; row < rows && across !== 1; row++) {
    for (let col = 0; col < cols; col++, at++) {
      if (col > 0 && isWall[glyphs[at]] !== isWall[glyphs[at - 1]]) {
        if (across === 0 || col % across !== 0) across = gcd(col, across);
        changes++;
      }
      if (row > 0 && down !== 1 && isWall[glyphs[at]] !== isWall[glyphs[at - cols]]) down = gcd(row, down);
    }
  }
  // In a very small maze with no outer wall, even steps can be chance. Nobody doubles the digits of one.
  const isWalled = isWall[glyphs[0]] === 1 && isWall[glyphs[glyphs.length - 1]] === 1 && cols % across === 0;
  const isMeant = changes > 12 || (isWalled && !DIGIT.test(names[glyphs[0]]));
  if (across < 2 || cols < 3 * across || !isMeant) return { across: 1, down: 1 };
  return { across, down: down > 1 && down <= across && rows % down === 0 && rows >= 3 * down ? down : 1 };
}

/** One glyph for each tile: its rarest, so that a mark survives. */
export function withoutRepeats(grid: CharGrid, isWall: Uint8Array): CharGrid {
  const { across, down } = findPitch(grid, isWall);
  if (across === 1) return grid;
  const counts = countGlyphs(grid);
  const rows = grid.rows / down;
  const cols = Math.ceil(grid.cols / across);
  const glyphs = new Uint8Array(rows * cols);
  for (let row = 0, at = 0; row < grid.rows; row++) {
    for (let col = 0, first = Math.floor(row / down) * cols; col < grid.cols; col++, at++) {
      const to = first + ((col / across) | 0);
      const glyph = grid.glyphs[at];
      if (glyph !== BLANK && (glyphs[to] === BLANK || counts[glyph] < counts[glyphs[to]])) glyphs[to] = glyph;
    }
  }
  return { ...grid, rows, cols, glyphs };
}
