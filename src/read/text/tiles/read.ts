// Mazes whose walls take a place of their own: block text and tables.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import { checkCellCount } from "../../../maze/limits.ts";
import { describePosition } from "../../../maze/position.ts";
import type { FoundTiles } from "../../found.ts";
import type { TileReading } from "../reading.ts";
import type { Table } from "./table.ts";
import { isListed, type ParseOptions } from "../../options.ts";
import { BLANK, countGlyphs, lineOf, tooVaried, total, trimmed, type CharGrid, type Glyph } from "../char-grid.ts";
import { withHalvesSplit, withoutLabels, withoutRepeats, withoutSpacing } from "./layout.ts";
import { addSign, type Signs } from "../marks.ts";
import { DOT, GROUND, isKnownMark, SOLID } from "../meanings.ts";
import { findMoreWalls, findWalls, RARE, type WallChoice } from "./walls.ts";

export function readTileDrawing(drawing: CharGrid, options: ParseOptions): TileReading {
  const whole = withHalvesSplit(drawing);
  // At the edge of a puzzle with no outer wall, rocks and pieces would pass for labels.
  const hasLabels = !options.rules || (options.wallChars === undefined && !whole.names.some((name) => DOT.has(name)));
  const grid = withoutSpacing(hasLabels ? withoutLabels(whole) : trimmed(whole));
  const choice = findWalls(grid, options);
  const tiles = withoutRepeats(grid, tableOf(choice.walls));
  if (options.wallChars === undefined) checkSpaces(tiles, tableOf(choice.walls));
  return readTiles(tiles, choice, options);
}

export function readTable(table: Table, options: ParseOptions): TileReading {
  const counts = countGlyphs(table);
  if (Math.max(...counts.subarray(1)) < total(counts) / 5) throw tooVaried();
  const grid = withoutLabels(table);
  const reading = readTiles(grid, findWalls(grid, options), options);
  checkValues(grid, reading.signs, options);
  return { ...reading, notes: table.notes };
}

/** A missing value or a spreadsheet's error would otherwise pass for floor, or for a mark. */
function checkValues(grid: CharGrid, signs: Signs, { floorChars, startChar, goalChar }: ParseOptions): void {
  for (const [name, [place]] of signs) {
    const isGiven = name === startChar || name === goalChar || isListed(floorChars, name);
    if (isGiven || isKnownMark(name) || GROUND.has(name) || !/^(?!-?\d+$)[ -~]{2}/.test(name)) continue;
    throw new MazeError(READ.oddValue(quote(name), describePosition(place)));
  }
  checkGaps(grid);
}

/** A table of 0 and 1 has a value in every place, though a line other than the last may end early. */
function checkGaps(grid: CharGrid): void {
  const counts = countGlyphs(grid);
  const digits = ["0", "1"].map((digit) => grid.names.indexOf(digit));
  if (counts[BLANK] === 0 || !digits.every((digit) => counts[digit] > counts[BLANK])) return;
  for (let row = 0; row < grid.rows; row++) {
    const line = lineOf(grid, row);
    const col = line.indexOf(BLANK);
    if (col < 0) continue;
    if (!digits.some((digit) => line.includes(digit))) {
      throw new MazeError(READ.rowWithoutDigits(row));
    }
    if (line.findLastIndex(Boolean) > col || row === grid.rows - 1) {
      throw new MazeError(READ.valueMissing(describePosition({ row, col })));
    }
  }
}

export function readTiles(grid: CharGrid, { walls: mainWalls, other }: WallChoice, options: ParseOptions): TileReading {
  const { rows, cols, glyphs, names } = grid;
  checkCellCount(rows * cols);
  if (Math.min(rows, cols) < 2) throw new MazeError(READ.oneRow);
  const floor = other ?? findFloor(grid, mainWalls);
  const walls = [...mainWalls, ...findMoreWalls(grid, mainWalls, floor, options)];
  const isWallGlyph = tableOf(walls);
  const isPlain = tableOf([...walls, floor, BLANK]);
  const isWall = new Uint8Array(glyphs.length);
  const signs: Signs = new Map();
  for (let at = 0; at < glyphs.length; at++) {
    const glyph = glyphs[at];
    isWall[at] = isWallGlyph[glyph];
    if (isPlain[glyph] === 0) addSign(signs, names[glyph], Math.floor(at / cols), at % cols);
  }
  const swapped = (): FoundTiles => {
    const isOtherWall = tableOf([floor, ...walls.slice(1)]);
    const isOther = new Uint8Array(glyphs.length);
    for (let at = 0; at < glyphs.length; at++) isOther[at] = isOtherWall[glyphs[at]];
    return { rows, cols, isWall: isOther };
  };
  const either = other === undefined ? undefined : { names: [names[walls[0]], names[other]] as const, swapped };
  return { unit: "tile", found: { rows, cols, isWall }, signs, either, hasDottedFloor: DOT.has(names[floor]) };
}

function tableOf(glyphs: readonly Glyph[]): Uint8Array {
  const table = new Uint8Array(256);
  for (const glyph of glyphs) table[glyph] = 1;
  return table;
}

/** The commonest glyph that is not wall, though one that looks like floor goes first and one that looks solid last. */
function findFloor(grid: CharGrid, walls: readonly Glyph[]): Glyph {
  const counts = countGlyphs(grid);
  const weights = grid.names.map((name, glyph) => {
    if (walls.includes(glyph)) return 0;
    if (glyph === BLANK || GROUND.has(name)) return 3 * counts[glyph];
    if (counts[glyph] <= RARE || (isKnownMark(name) && counts[glyph] < grid.glyphs.length / 4)) return 0;
    return SOLID.has(name) ? counts[glyph] / 3 : counts[glyph];
  });
  return weights.indexOf(Math.max(...weights));
}

/** Web pages and chat windows eat spaces. Padding such lines would give a different maze without a word. */
function checkSpaces(grid: CharGrid, isWall: Uint8Array): void {
  const rows = Array.from({ length: grid.rows }, (_, row) => row);
  const short = rows.filter((row) => grid.glyphs[(row + 1) * grid.cols - 1] === BLANK);
  const hasRun = (row: number): boolean =>
    lineOf(grid, row).some((glyph, col, line) => glyph !== BLANK && line[col - 1] === BLANK && line[col - 2] === BLANK);
  if (short.length > Math.max(2, grid.rows / 4) && !rows.some(hasRun)) {
    throw new MazeError(READ.squeezed);
  }
  // Where all other lines keep their cells open, a short one with walls on them has lost a space.
  const blocksCells = (row: number): boolean =>
    row % 2 === 1 && lineOf(grid, row).some((glyph, col) => col % 2 === 1 && isWall[glyph] === 1);
  const slipped = short.slice(0, 3).filter(blocksCells);
  if (grid.rows >= 7 && slipped.length > 0 && !rows.some((row) => !slipped.includes(row) && blocksCells(row))) {
    throw new MazeError(READ.rowSlipped(slipped[0]));
  }
}
