// Mazes written as a program's data: arrays of arrays, or lists of strings, in whatever language.

import { splitLines, type TextBlock } from "./blocks.ts";

interface Item {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

const GLANCE = 200;
const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g;
const STRING = /"([^"\n]*)"|'([^'\n]*)'/g;
const WIDTH = /\b(?:width|cols|columns)["']?\s*[:=]\s*(\d+)/i;
const COMMENT = /(\/\/|#|--).*|\/\*.*\*\//g;
/** Punctuation, or the start of a statement that adds the next row: `maze.append(` or `maze[1] =`. */
const BETWEEN_ROWS = /^([\s,;]*(- +)?|\)?;?\s+\w+(\.(append|push|push_back|add)\(|\[\d+\] *= *)|, ?"\w*\d": ?)$/;
const MOST_ITEMS = 1_000_000;

/** Each line of these blocks is the inside of one row's brackets. */
export function* findArrays(text: string): Iterable<TextBlock> {
  if (!["[", "{", "("].some((bracket) => text.includes(bracket))) return;
  const valuesIn = (inside: string): number => inside.slice(0, GLANCE).match(/[^\s,]+/g)?.length ?? 0;
  const isList = (inside: string): boolean => valuesIn(inside) > 1;
  const isGap = (gap: string): boolean => BETWEEN_ROWS.test(gap.replace(COMMENT, ""));
  const length = text.trim().length;
  let width: number | undefined;
  for (const run of runsOf(text, INNERMOST_BRACKETS, isList, isGap)) {
    const [first] = run;
    // One pair of brackets may hold all the rows, as in MATLAB or a flat C array.
    const isFlat = run.length === 1 && /^[\d\s,;]+$/.test(first.text.slice(0, GLANCE));
    const lines = isFlat ? splitLines(first.text.replaceAll(";", "\n")).filter(isList) : run.map((item) => item.text);
    const rows = isFlat && lines.length < 2 ? inRows(first.text, (width ??= Number(WIDTH.exec(text)?.[1]))) : lines;
    const block = blockOf(run, rows);
    // Pairs are more likely coordinates than a maze two tiles wide, unless there is nothing else.
    if (rows.length > 1 && (valuesIn(rows[0]) > 2 || block.to - block.from > length - 8)) yield block;
  }
}

export function* findStrings(text: string): Iterable<TextBlock> {
  if (!text.includes('"') && !text.includes("'")) return;
  const isGap = (gap: string): boolean => (gap.includes("\n") ? /^[\w\s,;+=<.()[\]-]*$/ : /^\s*[,+]\s*$/).test(gap);
  for (const run of runsOf(text, STRING, (inside) => inside.length > 2, isGap)) {
    // A quoted table has several strings on each of several lines.
    const breaks = run.filter((item, i) => i > 0 && text.slice(run[i - 1].to, item.from).includes("\n")).length;
    if (breaks > 0 && breaks < run.length - 1) continue;
    const rows = run.flatMap((item) => item.text.replace(/\\n$/, "").split("\\n", MOST_ITEMS));
    if (rows.length > 1) yield blockOf(run, rows);
  }
}

/** Cuts one long list by the width that the text gives. */
function inRows(list: string, width: number): string[] {
  const values = width > 2 ? (list.match(/\d+/g) ?? []) : [];
  const rows = values.length % width === 0 ? values.length / width : 0;
  return Array.from({ length: rows }, (_, row) => values.slice(row * width, (row + 1) * width).join());
}

function* runsOf(
  text: string,
  pattern: RegExp,
  isItem: (inside: string) => boolean,
  isGap: (between: string) => boolean,
): Iterable<Item[]> {
  let run: Item[] = [];
  for (const match of text.matchAll(pattern)) {
    const item = { text: match[1] ?? match[2], from: match.index, to: match.index + match[0].length };
    // A colon follows a key.
    if (!isItem(item.text) || text[item.to] === ":") continue;
    const last = run.at(-1);
    if (last && !(item.from - last.to < GLANCE && isGap(text.slice(last.to, item.from)))) {
      yield run;
      run = [];
    }
    // So many are the values of a table, not its rows.
    if (run.push(item) > MOST_ITEMS) return;
  }
  if (run.length > 0) yield run;
}

/** Messages count its rows from 1, since they need not be lines of the text. */
function blockOf(run: readonly Item[], lines: string[]): TextBlock {
  return { lines, firstLine: 1, from: run[0].from, to: run[run.length - 1].to };
}
