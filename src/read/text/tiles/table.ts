// Tables with a value for each tile: CSV and its kin, and the rows of an array.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import { checkCellCount } from "../../../maze/limits.ts";
import { Alphabet, checkArea, commonest, UNSEEN, type CharGrid, type Glyph } from "../char-grid.ts";
import { isKnownMark } from "../meanings.ts";

/** Stands for any run of white space. */
const SPACES = " ";
const SEPARATORS = [",", ";", "\t", "|", SPACES];
const SAMPLE_LINES = 30;
const SAMPLE_LENGTH = 100_000;
const LONGEST_VALUE = 30;
const MOST_NOTES = 4;
const NUMBER = /^["']?([+-]?\d{1,6}([.,]\d*)?(e[+-]?\d+)?|true|false)["']?$/i;

/** What parts the values of these lines, if they are a table. */
export function findSeparator(lines: readonly string[]): string | undefined {
  const sample = lines.slice(0, SAMPLE_LINES).map((line) => line.slice(0, SAMPLE_LENGTH));
  return SEPARATORS.find((separator) => isTable(sample, separator));
}

function isTable(sample: readonly string[], separator: string): boolean {
  if (separator !== SPACES && !sample.some((line) => line.includes(separator))) return false;
  const rows = sample.map((line) => (separator === SPACES ? line.trim().split(/\s+/) : line.split(separator)));
  const filled = rows.map((row) =>
    row
      .slice(0, 100)
      .map((value) => value.trim())
      .filter(Boolean),
  );
  const drawn = filled.filter((row) => row.length > 0);
  if (drawn.filter((row) => row.length > 1).length < Math.max(2, 0.6 * drawn.length)) return false;
  const values = ([] as string[]).concat(...filled);
  const isNumeric = values.filter((value) => NUMBER.test(value)).length >= 0.5 * values.length;
  const { count } = commonest(rows.map((row) => row.length));
  const isEven = count >= Math.max(2, Math.min(0.8 * rows.length, rows.length - 1));
  // Any of the separators may also be what a drawing is made of, but a drawing's runs vary in length.
  const isNarrow = (): boolean => commonest(values.map((value) => value.length)).count >= 0.9 * values.length;
  if (separator === "|") return isNumeric && isEven && !sample.some((line) => /[+_]/.test(line));
  if (separator !== SPACES) return isEven || (isNumeric && isNarrow());
  const isQuoted = values.every((value) => /^(".+"|'.+')$/.test(value));
  if (!(isNumeric || isQuoted) || !(isEven || isNarrow())) return false;
  // A maze may be drawn in one digit, with spaces for its floor.
  return !sample.some((line) => /\d\s{3,}\d/.test(line)) || new Set(values.join("").match(/\d/g)).size !== 1;
}

/** A grid of values, with the lines that were above and below it. */
export interface Table extends CharGrid {
  readonly notes: string;
}

export function tableGrid(allLines: readonly string[], separator: string): Table {
  const reader = new ValueReader(separator);
  const [body, notes] = splitNotes(allLines, reader);
  const lines = withoutIndex(body, separator);
  // The first row shows the size before any memory goes into it. A separator may stand at either end.
  checkCellCount(lines.length * (reader.count(lines[0]) - 2));
  const cols = lines.reduce((most, line) => Math.max(most, reader.count(line)), 0);
  checkArea(lines, cols);
  const glyphs = new Uint8Array(lines.length * cols);
  lines.forEach((line, row) => reader.read(line, glyphs, row * cols));
  return { rows: lines.length, cols, glyphs, names: reader.alphabet.names, notes: notes.join("\n") };
}

/** Drops empty rows and a Markdown ruler, and sets apart the lines at either end that name the columns or give a size. */
function splitNotes(allLines: readonly string[], reader: ValueReader): string[][] {
  const isEmpty = (line: string): boolean => !/[^\s,;"]/.test(line) || (line.includes("---") && !/[^\s|:-]/.test(line));
  const lines = allLines.filter((line) => !isEmpty(line));
  if (lines.length === 0) throw new MazeError(READ.emptyTable);
  const width = commonest(lines.slice(0, SAMPLE_LINES).map((line) => reader.count(line))).value;
  const isHeader = (line: string): boolean => {
    const values = reader.firstValues(line, 8);
    const areDifferent = values.length > 2 && new Set(values).size === values.length;
    // A narrow row of tiles can have four different values too: wall, floor and both ends.
    const couldBeTiles =
      values.length <= 4 && values.join() !== "0,1,2,3" && values.some((value) => /^[01#.]$/.test(value));
    return areDifferent && !couldBeTiles;
  };
  // Names or units over a table of numbers. A row of tiles would share a value with the rows near the middle.
  const body = lines.slice(Math.max(0, (lines.length >> 1) - 1)).slice(0, SAMPLE_LINES);
  const isWording = (values: string[]): boolean => {
    const rowsWith = (passes: (value: string) => boolean): number =>
      body.filter((line) => reader.firstValues(line, 100).some(passes)).length;
    const isWord = (value: string): boolean => !NUMBER.test(value) && !isKnownMark(value);
    return (
      values.every(isWord) &&
      rowsWith((value) => NUMBER.test(value)) > 1 &&
      rowsWith((value) => values.includes(value)) < 2
    );
  };
  const isNote = (line: string): boolean => {
    const values = reader.firstValues(line, 8);
    const isSize =
      reader.count(line) < width &&
      values.length <= 4 &&
      (2 * values.length <= width || values.some((value) => Number(value) > 1));
    return isSize || isWording(values) || (isHeader(line) && !isHeader(lines[lines.length >> 1]));
  };
  let [first, last] = [0, lines.length - 1];
  while (first < Math.min(last, MOST_NOTES) && isNote(lines[first])) first++;
  while (last > Math.max(first, lines.length - 1 - MOST_NOTES) && isNote(lines[last])) last--;
  return [lines.slice(first, last + 1), [...lines.slice(0, first), ...lines.slice(last + 1)]];
}

/** Drops a first column that counts the rows, as a data frame saves it: by numbers, or by letters from A. */
function withoutIndex(lines: readonly string[], separator: string): readonly string[] {
  const index = new RegExp(
    `^[\\s|]*"?(?:[a-z]*(\\d+)|([a-z]))"?${separator === SPACES ? "\\s" : ` *[${separator}]`}`,
    "i",
  );
  const numbers = lines.slice(0, 26).map((line) => {
    const [, digits, letter] = index.exec(line) ?? [];
    return letter ? parseInt(letter, 36) - 10 : Number(digits);
  });
  const isCounting =
    numbers.length > 2 && numbers[0] <= 1 && numbers.every((number, row) => number === numbers[0] + row);
  return isCounting ? lines.map((line) => line.replace(index, "")) : lines;
}

const ASCII = 128;
const SPACE = 32;
const MOST_SPELLINGS = 10_000;

class ValueReader {
  readonly alphabet = new Alphabet();
  private readonly separator: string;
  private readonly byChar = new Uint8Array(ASCII).fill(UNSEEN);
  private readonly byText = new Map<string, Glyph>();

  constructor(separator: string) {
    this.separator = separator;
  }

  firstValues(line: string, most: number): string[] {
    return this.tidy(line)
      .split(this.separator, most)
      .flatMap((value) => value.trim() || []);
  }

  count(line: string): number {
    const text = this.tidy(line);
    const separator = this.separator.charCodeAt(0);
    let count = 1;
    for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) === separator) count++;
    return count;
  }

  read(line: string, out: Uint8Array, at: number): void {
    const { byChar } = this;
    const text = this.tidy(line);
    const separator = this.separator.charCodeAt(0);
    for (let i = 0, from = 0; i <= text.length; i++) {
      if (i < text.length && text.charCodeAt(i) !== separator) continue;
      if (i - from === 2 && text.charCodeAt(from) === SPACE) from++;
      const code = i - from === 1 ? text.charCodeAt(from) : ASCII;
      if (code < ASCII && byChar[code] === UNSEEN) byChar[code] = this.glyphOf(text[from]);
      out[at++] = code < ASCII ? byChar[code] : this.glyphOf(text.slice(from, i));
      from = i + 1;
    }
  }

  private tidy(line: string): string {
    if (this.separator !== SPACES) return line;
    const text = line.trim();
    return /\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, SPACES) : text;
  }

  private glyphOf(text: string): Glyph {
    let glyph = this.byText.get(text);
    if (glyph === undefined) {
      glyph = this.alphabet.glyphOf(nameOfValue(text));
      if (this.byText.size < MOST_SPELLINGS) this.byText.set(text, glyph);
    }
    return glyph;
  }
}

/** `1`, `"1"`, `1.0` and `TRUE` are one value. */
export function nameOfValue(text: string): string {
  const value = text
    .normalize("NFKC")
    .replace(/[\p{Cf}\ufe0f]/gu, "")
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/su, "$1")
    .trim();
  if (value.length > LONGEST_VALUE) throw new MazeError(READ.noTile(quote(value)));
  if (!NUMBER.test(value)) return value.length > 2 ? value.toLowerCase() : value;
  return String(Number(/^[tf]/i.test(value) ? /^t/i.test(value) : value.replace(",", ".")));
}
