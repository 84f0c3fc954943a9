// Analyses as a table, as JSON or as rows for a spreadsheet.

import { toCode } from "../code/code.ts";
import { analysis as english, COMMAND } from "../i18n/en/command.ts";
import { wordsIn } from "../i18n/languages.ts";
import type { Message } from "../i18n/message.ts";
import { hasCols } from "../maze/lattices/kind.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition, positionArray } from "../maze/position.ts";
import { labelOfChoice } from "../options/words.ts";
import { analyze, type Analysis } from "../solve/analyze.ts";
import { entriesIn, type Block, type LazyMaze } from "./read-batch.ts";
import { padEnd } from "./text-width.ts";
import { catalog, inWords } from "./voice.ts";

/** With their extensions. */
export const REPORTS = { table: ".txt", json: ".json", csv: ".csv" };

export type ReportName = keyof typeof REPORTS;

export interface Report {
  readonly text: string;
  readonly total: number;
  readonly unsolved: number;
}

/** A part of a batch, as it goes to another thread. */
export interface ReportJob {
  readonly name: ReportName;
  readonly block: Block;
  readonly isFirst: boolean;
}

export async function reportOnBlock({ name, block, isFirst }: ReportJob): Promise<Report> {
  return reportOn(await entriesIn(block), name, isFirst);
}

export async function reportOn(entries: readonly LazyMaze[], name: ReportName, isFirst: boolean): Promise<Report> {
  const csv = name === "csv" ? await import("./csv.ts") : undefined;
  let [text, unsolved] = [isFirst && csv ? csv.CSV_HEADER : "", 0];
  for (const entry of entries) {
    const maze = entry();
    const analysis = analyze(maze);
    if (analysis.steps === null) unsolved++;
    if (csv) text += csv.csvRow(maze, analysis);
    else if (name === "json") text += `${asJson(maze, analysis)}\n`;
    else text += `${isFirst && text === "" ? "" : "\n"}${asTable(maze, analysis)}\n`;
  }
  return { text, total: entries.length, unsolved };
}

function asJson(maze: Maze, analysis: Analysis): string {
  const { rows, cols, floors, unit, endsFrom } = maze;
  const ends = { start: positionArray(maze.start), goal: positionArray(maze.goal), endsFrom };
  return JSON.stringify({ grid: maze.grid.name, rows, cols, floors, unit, ...ends, ...analysis, code: toCode(maze) });
}

export function describeSize({ grid, rows, cols, floors, unit }: Maze): Message {
  return COMMAND.size(rows, hasCols(grid.kind) ? cols : undefined, unit, floors);
}

function asTable(maze: Maze, analysis: Analysis): string {
  const words = wordsIn(catalog, "analysis", english);
  const { cells, deadEnds, difficulty, difficultyScore, rules, walkingSteps = null, lostPositions } = analysis;
  const values: Readonly<Record<string, string | number | null>> = {
    ...analysis,
    size: words.size(inWords(describeSize(maze)), maze.grid.name),
    ends: words.ends(describePosition(maze.start), describePosition(maze.goal), maze.endsFrom),
    deadEnds: `${deadEnds} (${((100 * deadEnds) / cells).toFixed(1)}%)`,
    perfect: analysis.perfect ? words.yes : words.no,
    steps: analysis.steps ?? words.noWay,
    rules: rules ? labelOfChoice(catalog, "rules", rules) : null,
    walkingSteps: walkingSteps === null ? null : words.walkingSteps(walkingSteps),
    lostPositions: lostPositions === undefined ? null : words.lostPositions(lostPositions),
    // A puzzle's steps are its turns, so this word would mislead.
    turns: rules ? null : analysis.turns,
    cost: maze.costs ? analysis.cost : null,
    difficulty: difficulty && words.difficulty(labelOfChoice(catalog, "difficulty", difficulty), difficultyScore ?? 0),
  };
  return Object.entries(words.labels)
    .flatMap(([name, label]) => (values[name] === null ? [] : padEnd(label, 12) + values[name]))
    .join("\n");
}
