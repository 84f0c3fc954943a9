// Finds the blocks of lines that could be a maze, among titles, captions and code fences.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError } from "../../../maze/error.ts";
import { grouped } from "../../../i18n/numbers.ts";
import { hasWordsBeside, isCaption, isInLine, isProse } from "./captions.ts";
import { commonest } from "../char-grid.ts";
import { paragraphs } from "./paragraphs.ts";

export interface TextBlock {
  readonly lines: readonly string[];
  /** The number of the first line in the text, counted from 1. */
  readonly firstLine: number;
  /** Where it lies in the text, in characters. */
  readonly from: number;
  readonly to: number;
}

const MOST_LINES = 10_000_000;

export function splitLines(text: string): string[] {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    if (++count > MOST_LINES) throw new MazeError(READ.tooManyLines(grouped(MOST_LINES)), "limit");
  }
  return text.split("\n");
}

export function* findBlocks(text: string): Iterable<TextBlock> {
  const lines = splitLines(text);
  let [offset, counted] = [0, 0];
  const offsetOf = (line: number): number => {
    while (counted < line) offset += lines[counted++].length + 1;
    return offset;
  };
  for (const paragraph of paragraphs(lines)) {
    for (const numbers of withoutCaptions(paragraph, lines)) {
      const block = numbers.map((number) => lines[number]);
      if (block.length < 2 || isCommentBox(block)) continue;
      yield {
        lines: realigned(withoutComment(block)),
        firstLine: numbers[0] + 1,
        from: offsetOf(numbers[0]),
        to: offsetOf(numbers[numbers.length - 1] + 1),
      };
    }
  }
}

/** Splits a paragraph at its lines of prose, and drops the titles and rulers at either end of each part. */
function* withoutCaptions(numbers: readonly number[], lines: readonly string[]): Iterable<number[]> {
  const lineAt = (index: number): string => lines[numbers[index]] ?? "";
  const isBreak = (index: number): boolean => {
    const line = lineAt(index);
    if (!isProse(line)) return false;
    const neighbors = [lineAt(index - 1), lineAt(index + 1)];
    const isLabeledRow = neighbors.every((other) => other !== "" && hasWordsBeside(line, other));
    return !isLabeledRow && !neighbors.some((other) => isInLine(line, other));
  };
  let first = 0;
  for (let index = 0; index <= numbers.length; index++) {
    if (index < numbers.length && !isBreak(index)) continue;
    let last = index - 1;
    const middle = Math.floor((first + last) / 2);
    const row = commonestRow(
      numbers.slice(Math.max(first, middle - 4), Math.min(last, middle + 4) + 1).map((at) => lines[at]),
    );
    while (first < last && isCaption(lineAt(first), lineAt(first + 1), row)) first++;
    while (first < last && isCaption(lineAt(last), lineAt(last - 1), row)) last--;
    yield numbers.slice(first, last + 1);
    first = index + 1;
  }
}

/** A line that has the length of most others, or else the longest. */
function commonestRow(lines: readonly string[]): string {
  const longestFirst = lines.map((line) => line.trim()).sort((a, b) => b.length - a.length);
  const { value: length } = commonest(
    longestFirst.filter((line) => !/^[-\w]+(\W+\w+)?$/.test(line) || !/\W/.test(line)).map((line) => line.length),
  );
  // A caption of that very length would be the first of them, or the last.
  const alike = longestFirst.filter((line) => line.length === length);
  return alike[alike.length >> 1] ?? longestFirst[0] ?? "";
}

/** A banner of stars that opens a comment, with no walls inside: at most a few words. */
function isCommentBox(lines: readonly string[]): boolean {
  if (!/^\s*\/\*{3}/.test(lines[0]) || !lines.every((line) => /^\s*\/?\*/.test(line))) return false;
  const isBare = (line: string): boolean =>
    /^\/?\*[\p{L}\d\s]*(\*\/?)?$/u.test(line.trim()) && !/(\p{L})\1\1/u.test(line);
  return lines.length <= 3 || lines.slice(1, -1).every(isBare);
}

/** Takes off the sign that comments out every line. Where the walls are of that sign too, a whole wall must follow it. */
function withoutComment(lines: string[]): string[] {
  const [prefix, sign] = /^\s*(\/\/+|#|\*|--|%) (?=\s*\S\S| _)/.exec(lines[0].slice(0, 100)) ?? [];
  if (!prefix || !lines.every((line) => line.startsWith(prefix))) return lines;
  const rest = lines.map((line) => line.slice(prefix.length));
  const gaps = rest.filter((line) => line[0] !== sign).length;
  return rest[0].includes(sign) && (gaps > 2 || rest.length < 9) ? lines : rest;
}

/** Pasting often trims the indent of the first line alone. */
function realigned(lines: string[]): string[] {
  const others = lines.slice(1, 40);
  const indent = Math.min(...others.map((line) => line.search(/\S/)));
  const width = commonest(others.map((line) => line.trimEnd().length)).value;
  const isTrimmed = indent > 0 && /^\S/.test(lines[0]) && lines[0].trimEnd().length + indent === width;
  return isTrimmed ? lines.with(0, others[0].slice(0, indent) + lines[0]) : lines;
}
