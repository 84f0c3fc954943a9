// Which glyphs of a grid draw lines, and whether those lines are its walls.

import type { Sides } from "../../../maze/sides.ts";
import {
  BLANK,
  boundsOf,
  countGlyphs,
  glyphsIn,
  isInk,
  total,
  wholeOf,
  type CharGrid,
  type Glyph,
} from "../char-grid.ts";
import { ACROSS, armsOf, isBoxDrawing, MIXED_LINES, SOLID, THIN_LINES, UPRIGHT } from "../meanings.ts";

/** These are upright walls in a drawing that has no `|`, the likeliest first. */
const STAND_INS = ["I", "!", ":", "l"];

/** By glyph: the arms that it draws in this grid. */
export function armsIn(grid: CharGrid): Uint8Array {
  const { names, glyphs } = grid;
  const counts = countGlyphs(grid);
  const arms = Uint8Array.from(names, (name, glyph) => (counts[glyph] > 0 ? armsOf(name) : 0));
  if (!arms.includes(UPRIGHT)) {
    const standIn = STAND_INS.map((name) => names.indexOf(name)).find((glyph) => counts[glyph] >= grid.rows / 2);
    if (standIn) arms[standIn] = UPRIGHT;
  }
  // Where the walls are heavy or double all through, thin lines are a solution.
  const isHeavy = (glyph: Glyph): boolean => isBoxDrawing(names[glyph]) && !THIN_LINES.has(names[glyph]);
  const corner = arms.some(Boolean) && glyphs.find((glyph) => arms[glyph] > 0);
  if (corner && isHeavy(corner) && !names.some((name) => MIXED_LINES.has(name)) && countInside(grid, isHeavy) > 0) {
    for (const glyph of glyphsIn(counts)) if (THIN_LINES.has(names[glyph])) arms[glyph] = 0;
  }
  return arms;
}

export function hasLineWalls(grid: CharGrid, arms: Uint8Array): boolean {
  const { names, rows, cols } = grid;
  const counts = countGlyphs(grid);
  const strokes = glyphsIn(counts).filter((glyph) => arms[glyph] > 0);
  const hasUpright = strokes.some((glyph) => arms[glyph] === UPRIGHT || isBoxDrawing(names[glyph]));
  if (!hasUpright || strokes.every((glyph) => arms[glyph] === arms[strokes[0]])) return false;
  const isStroke = (glyph: Glyph): boolean => arms[glyph] > 0;
  if (total(counts, isStroke) < total(counts) / 10) return false;

  // A frame of lines may hold a maze of blocks.
  const solids = total(counts, (glyph) => SOLID.has(names[glyph]));
  if (solids > (rows * cols) / 20 && countInside(grid, isStroke) < solids / 4) return false;

  // Block text may use the same characters, but then has one of them along a side that it could not draw as a line.
  const left = grid.glyphs.findIndex(isInk) % cols;
  const isSolid = (side: Uint32Array, wrongWay: Sides): boolean =>
    strokes.some((glyph) => arms[glyph] & wrongWay && side[glyph] > Math.max(3, 0.75 * (total(side) + side[BLANK])));
  const topLine = countGlyphs(grid, { ...wholeOf(grid), bottom: 1, left });
  const leftColumn = countGlyphs(grid, { ...wholeOf(grid), left, right: left + 1 });
  const isRuledOnLeft = names[grid.glyphs[left]] !== "_" && isSolid(leftColumn, ACROSS) && strokes.length === 2;
  const bars = total(topLine, (glyph) => arms[glyph] === UPRIGHT);
  return bars < Math.max(4, 0.45 * (cols - left)) && !isSolid(topLine, UPRIGHT) && !isRuledOnLeft;
}

/** How many of the glyphs that pass a test are not on the frame that they make. */
function countInside(grid: CharGrid, passes: (glyph: Glyph) => boolean): number {
  const { top, left, bottom, right } = boundsOf(grid, passes);
  return total(countGlyphs(grid, { top: top + 1, left: left + 1, bottom: bottom - 1, right: right - 1 }), passes);
}
