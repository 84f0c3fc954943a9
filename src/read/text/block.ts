// One block of text, read as whichever kind of maze it is.

import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import { checkCellCount, MAX_CELLS } from "../../maze/limits.ts";
import type { ParseOptions } from "../options.ts";
import { countGlyphs, total, type CharGrid } from "./char-grid.ts";
import { charGridOf } from "./columns.ts";
import { readLines } from "./lines/read.ts";
import type { TextReading } from "./reading.ts";
import type { TextBlock } from "./find/blocks.ts";
import { armsIn, hasLineWalls } from "./lines/strokes.ts";
import { findSeparator, tableGrid } from "./tiles/table.ts";
import { readTileDrawing, readTable } from "./tiles/read.ts";

const SAMPLE_LINES = 12;

export function readBlock({ lines, firstLine }: TextBlock, options: ParseOptions): TextReading {
  const separator = findSeparator(lines);
  if (separator !== undefined) return readTable(tableGrid(lines, separator), options);
  if (lines.length === 2 && lines[0].trim() === lines[1].trim()) throw new MazeError(READ.oneLineTwice);
  checkSize(lines);
  return readDrawing(charGridOf(lines), firstLine, options);
}

export function readArray({ lines }: TextBlock, options: ParseOptions): TextReading {
  return readTable(tableGrid(lines, lines[0].includes(",") ? "," : " "), options);
}

function readDrawing(grid: CharGrid, firstLine: number, options: ParseOptions): TextReading {
  const counts = countGlyphs(grid);
  const countOf = (chars: string): number => total(counts, (glyph) => chars.includes(grid.names[glyph]));
  if (countOf("\ufffd") > 0) {
    throw new MazeError(READ.notUtf8);
  }
  if (options.wallChars !== undefined) return readTileDrawing(grid, options);
  if (Math.min(countOf("/╱"), countOf("\\╲")) > Math.max(2, total(counts) / 25)) {
    throw new MazeError(READ.slanted, "unsupported");
  }
  const arms = armsIn(grid);
  return hasLineWalls(grid, arms) ? readLines(grid, arms, firstLine, options) : readTileDrawing(grid, options);
}

/** Refuses a drawing past the limit by its first lines, before any memory goes into the rest. */
function checkSize(lines: readonly string[]): void {
  if (lines.length <= SAMPLE_LINES || lines.length * lines[1].length <= MAX_CELLS) return;
  const sample = charGridOf(lines.slice(0, SAMPLE_LINES));
  if (hasLineWalls(sample, armsIn(sample))) {
    // No other style fits so many cells into a text.
    if (/\|[_ ]\|/.test(lines[1]) && lines[0].includes("_")) checkCellCount((lines.length - 1) * (sample.cols >> 1));
    return;
  }
  const { rows, cols } = readTileDrawing(sample, { wallChars: sample.names[1] }).found;
  checkCellCount(Math.floor((lines.length * rows) / SAMPLE_LINES) * cols);
}
