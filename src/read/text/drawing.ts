// One passage of text, read as whichever kind of maze it is.

import { MazeError } from "../../maze/error.ts";
import { checkCellCount, MAX_CELLS } from "../../maze/limits.ts";
import type { Maze } from "../../maze/maze.ts";
import { lineMaze, tileMaze } from "../found.ts";
import type { ParseOptions } from "../options.ts";
import { census, total, type Chart } from "./chart.ts";
import { chartOf } from "./columns.ts";
import { readLines, type LineReading } from "./lines.ts";
import { chooseMarks } from "./marks.ts";
import type { Passage } from "./passages.ts";
import { armsIn, hasLineWalls } from "./strokes.ts";
import { findSeparator, separatorOfArray, tableChart } from "./table.ts";
import { readBlocks, readTable, type TileReading } from "./tiles.ts";

export type Reading = LineReading | TileReading;

const SAMPLE_LINES = 12;

export function readPassage({ lines, firstLine }: Passage, options: ParseOptions): Maze {
  const separator = findSeparator(lines);
  if (separator !== undefined) return mazeOf(readTable(tableChart(lines, separator), options), options);
  if (lines.length === 2 && lines[0].trim() === lines[1].trim()) {
    throw new MazeError("This is not a maze: it is one line twice, with no side walls between.");
  }
  checkSize(lines);
  return mazeOf(readDrawing(chartOf(lines), firstLine, options), options);
}

export function readArray({ lines }: Passage, options: ParseOptions): Maze {
  return mazeOf(readTable(tableChart(lines, separatorOfArray(lines[0])), options), options);
}

function mazeOf(reading: Reading, options: ParseOptions): Maze {
  const marks = chooseMarks(reading.signs, options);
  if (reading.unit === "cell") return lineMaze({ ...reading.found, marks });
  const { rows, cols } = reading.found;
  if (Math.min(rows, cols) < 2) throw new MazeError("This is not a maze: it has only one row or column.");
  return tileMaze({ ...reading.found, marks });
}

function readDrawing(chart: Chart, firstLine: number, options: ParseOptions): Reading {
  const counts = census(chart);
  const countOf = (chars: string): number => total(counts, (glyph) => chars.includes(chart.names[glyph]));
  if (countOf("\ufffd") > 0) {
    throw new MazeError(
      "Some characters of this maze cannot be read, since the file is not in UTF-8. Save it again as UTF-8.",
    );
  }
  if (options.wallChars !== undefined) return readBlocks(chart, options);
  if (Math.min(countOf("/╱"), countOf("\\╲")) > Math.max(2, total(counts) / 25)) {
    throw new MazeError(
      "This drawing has slanted walls, as a hex or triangle maze does. Only square mazes can be read from text.",
      "unsupported",
    );
  }
  const arms = armsIn(chart);
  return hasLineWalls(chart, arms) ? readLines(chart, arms, firstLine, options) : readBlocks(chart, options);
}

/** Refuses a drawing past the limit by its first lines, before any memory goes into the rest. */
function checkSize(lines: readonly string[]): void {
  if (lines.length <= SAMPLE_LINES || lines.length * lines[1].length <= MAX_CELLS) return;
  const sample = chartOf(lines.slice(0, SAMPLE_LINES));
  if (hasLineWalls(sample, armsIn(sample))) {
    // No other style fits so many cells into a text.
    if (/\|[_ ]\|/.test(lines[1]) && lines[0].includes("_")) checkCellCount((lines.length - 1) * (sample.cols >> 1));
    return;
  }
  const { rows, cols } = readBlocks(sample, { wallChars: sample.names[1] }).found;
  checkCellCount(Math.floor((lines.length * rows) / SAMPLE_LINES) * cols);
}
