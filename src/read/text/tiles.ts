// Mazes whose walls take a place of their own: block text and tables.

import { MazeError, quote } from "../../maze/error.ts";
import { checkCellCount } from "../../maze/limits.ts";
import { describePosition } from "../../maze/position.ts";
import type { FoundTiles } from "../found.ts";
import { isListed, type ParseOptions } from "../options.ts";
import { BLANK, census, lineOf, tooVaried, total, type Chart, type Glyph } from "./chart.ts";
import { withHalvesSplit, withoutLabels, withoutRepeats, withoutSpacing } from "./layout.ts";
import { addSign, type Signs } from "./marks.ts";
import { GROUND, isKnownMark, SOLID } from "./meanings.ts";
import { findMoreWalls, findWalls, RARE } from "./walls.ts";

export interface TileReading {
  readonly unit: "tile";
  readonly found: FoundTiles;
  readonly signs: Signs;
}

export function readBlocks(drawing: Chart, options: ParseOptions): TileReading {
  const chart = withoutSpacing(withoutLabels(withHalvesSplit(drawing)));
  const walls = findWalls(chart, options);
  const tiles = withoutRepeats(chart, tableOf(walls));
  if (options.wallChars === undefined) checkSpaces(tiles, tableOf(walls));
  return readTiles(tiles, walls, options);
}

export function readTable(table: Chart, options: ParseOptions): TileReading {
  const counts = census(table);
  if (Math.max(...counts.subarray(1)) < total(counts) / 5) throw tooVaried();
  const chart = withoutLabels(table);
  const reading = readTiles(chart, findWalls(chart, options), options);
  checkValues(chart, reading.signs, options);
  return reading;
}

/** A missing value or a spreadsheet's error would otherwise pass for floor, or for a mark. */
function checkValues(chart: Chart, signs: Signs, { floorChars, startChar, goalChar }: ParseOptions): void {
  for (const [name, [place]] of signs) {
    const isGiven = name === startChar || name === goalChar || isListed(floorChars, name);
    if (isGiven || isKnownMark(name) || GROUND.has(name) || !/^(?!-?\d+$)[ -~]{2}/.test(name)) continue;
    throw new MazeError(
      `${quote(name)} at ${describePosition(place)} is neither wall nor floor. Correct it, or pass it as --floor-chars.`,
    );
  }
  checkGaps(chart);
}

/** A table of 0 and 1 has a value in every place, though a line may end early. */
function checkGaps(chart: Chart): void {
  const counts = census(chart);
  const digits = ["0", "1"].map((digit) => chart.names.indexOf(digit));
  if (counts[BLANK] === 0 || !digits.every((digit) => counts[digit] > counts[BLANK])) return;
  for (let row = 0; row < chart.rows; row++) {
    const line = lineOf(chart, row);
    const col = line.indexOf(BLANK);
    if (col < 0) continue;
    if (!digits.some((digit) => line.includes(digit))) {
      throw new MazeError(`Row ${row} of this table has no 0 or 1. Remove it, or fill it in.`);
    }
    if (line.findLastIndex(Boolean) > col) {
      throw new MazeError(`This table has no value at ${describePosition({ row, col })}. Fill in a 0 or a 1.`);
    }
  }
}

export function readTiles(chart: Chart, mainWalls: readonly Glyph[], options: ParseOptions): TileReading {
  const { rows, cols, glyphs, names } = chart;
  checkCellCount(rows * cols);
  const floor = findFloor(chart, mainWalls);
  const walls = [...mainWalls, ...findMoreWalls(chart, mainWalls, floor, options)];
  const isWallGlyph = tableOf(walls);
  const isPlain = tableOf([...walls, floor, BLANK]);
  const isWall = new Uint8Array(glyphs.length);
  const signs: Signs = new Map();
  for (let at = 0; at < glyphs.length; at++) {
    const glyph = glyphs[at];
    isWall[at] = isWallGlyph[glyph];
    if (isPlain[glyph] === 0) addSign(signs, names[glyph], Math.floor(at / cols), at % cols);
  }
  return { unit: "tile", found: { rows, cols, isWall }, signs };
}

function tableOf(glyphs: readonly Glyph[]): Uint8Array {
  const table = new Uint8Array(256);
  for (const glyph of glyphs) table[glyph] = 1;
  return table;
}

/** The commonest glyph that is not wall, though one that looks like floor goes first and one that looks solid last. */
function findFloor(chart: Chart, walls: readonly Glyph[]): Glyph {
  const counts = census(chart);
  const weights = chart.names.map((name, glyph) => {
    if (walls.includes(glyph)) return 0;
    if (glyph === BLANK || GROUND.has(name)) return 3 * counts[glyph];
    if (counts[glyph] <= RARE || (isKnownMark(name) && counts[glyph] < chart.glyphs.length / 4)) return 0;
    return SOLID.has(name) ? counts[glyph] / 3 : counts[glyph];
  });
  return weights.indexOf(Math.max(...weights));
}

/** Web pages and chat windows eat spaces. Padding such lines would give a different maze without a word. */
function checkSpaces(chart: Chart, isWall: Uint8Array): void {
  const rows = Array.from({ length: chart.rows }, (_, row) => row);
  const short = rows.filter((row) => chart.glyphs[(row + 1) * chart.cols - 1] === BLANK);
  const hasRun = (row: number): boolean =>
    lineOf(chart, row).some(
      (glyph, col, line) => glyph !== BLANK && line[col - 1] === BLANK && line[col - 2] === BLANK,
    );
  if (short.length > Math.max(2, chart.rows / 4) && !rows.some(hasRun)) {
    throw new MazeError(
      "The lines of this maze differ in length, as if its runs of spaces had been squeezed into one. Copy it again from a file or a code block. If it is right as it is, name its wall with --wall-chars.",
    );
  }
  // Where all other lines keep their cells open, a short one with walls on them has lost a space.
  const blocksCells = (row: number): boolean =>
    row % 2 === 1 && lineOf(chart, row).some((glyph, col) => col % 2 === 1 && isWall[glyph] === 1);
  const slipped = short.slice(0, 3).filter(blocksCells);
  if (chart.rows >= 7 && slipped.length > 0 && !rows.some((row) => !slipped.includes(row) && blocksCells(row))) {
    throw new MazeError(
      `Row ${slipped[0]} of this maze is out of line with the others, as if it had lost a space. If it is right as it is, name the wall with --wall-chars.`,
    );
  }
}
