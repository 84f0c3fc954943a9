// An analysis as a row for a spreadsheet.

import { stringify } from "csv-stringify/sync";
import { toCode } from "../code/code.ts";
import type { Maze } from "../maze/maze.ts";
import type { Analysis } from "../solve/analyze.ts";

const FIGURES = [
  "cells",
  "passages",
  "deadEnds",
  "junctions",
  "loops",
  "regions",
  "perfect",
  "steps",
  "cost",
  "turns",
  "decisions",
  "effort",
  "difficulty",
  "difficultyScore",
  "rules",
] as const satisfies readonly (keyof Analysis)[];

/** Text that a spreadsheet leaves as it is. Any other it may take for a number, a date, a truth or a formula. */
const PLAIN_TEXT = /^(?!(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d)\p{L}/iu;

export const CSV_HEADER = stringify([["grid", "rows", "cols", "floors", "algorithm", "seed", ...FIGURES, "code"]]);

export function csvRow(maze: Maze, analysis: Analysis): string {
  const { grid, rows, cols, floors, spec } = maze;
  const seed = spec && (PLAIN_TEXT.test(spec.seed) ? spec.seed : `'${spec.seed}`);
  const figures = FIGURES.map((name) => analysis[name]?.toString());
  return stringify([[grid.name, rows, cols, floors, spec?.algorithm, seed, ...figures, toCode(maze)]]);
}
