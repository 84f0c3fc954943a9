// Cells' walls in lines of values: a value for each cell, or a line for each.
//
//     BB9553        11, 11, 9        NEW,NW,NS        0 0 0 1 1 1
//     AC457A        10, 12, 4        EW,SW,N          0 1 1 0 0 1

import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import { countOpenings } from "../outer-wall.ts";
import { splitLines, type TextBlock } from "../text/find/blocks.ts";
import type { LineReading } from "../text/reading.ts";
import { flagsOfSides, gather, readCellWalls, type CellFlags } from "./walls.ts";

const GLANCE = 200;
const SHORT_LINE = 32;
const WORDS = /[\p{L}\d_]+|""|''/gu;
const AXES_HEADER = /^\W*(x|y|row|col)\w*\W+(x|y|row|col)/i;
const MAY_BE_CELLS = /^([\s,;|"'():]|\d|0x|[a-fnswtrlu])+$/i;
/** The ways to write a cell's four flags as one value. Each gives undefined for what it cannot read. */
const NOTATIONS: readonly { areNamed?: boolean; read(value: string): number | undefined }[] = [
  { read: (value) => (/^[01]{4}$/.test(value) ? parseInt(value, 2) : undefined) },
  { read: (value) => (/^(\d\d?|0x[\da-f]+|0b[01]+)$/i.test(value) ? Number(value) : undefined) },
  { read: (value) => (/^0?[\da-f]$/i.test(value) ? parseInt(value, 16) : undefined) },
  { read: (value) => (value === "0" ? 0 : flagsOfSides(value)), areNamed: true },
];

/** A line that is one word has a character for each cell. */
function valuesOf(line: string): string[] {
  const words: string[] = line.match(WORDS) ?? [];
  return words.length === 1 ? Array.from(words[0]) : words;
}

/** Whether a line's start allows for cells. A long one of nothing but 0 and 1 is tiles, and not worth splitting. */
function mayBeCells(line: string): boolean {
  const start = line.slice(0, GLANCE);
  return MAY_BE_CELLS.test(start) && (line.length < SHORT_LINE || /[2-9a-z]|\b[01]{2,4}\b/i.test(start));
}

function isOneWord(line: string): boolean {
  return !/\w\W+\w/.test(line.slice(0, GLANCE));
}

/** Runs of lines that have equally many values, each with its header, and with a last line that was cut short. */
export function* findCellRows(text: string): Iterable<TextBlock> {
  const lines = splitLines(text);
  const countOf = (line = ""): number => (mayBeCells(line) ? valuesOf(line).length : 0);
  // Two values are more likely a place.
  const isCutShort = (count: number, line = ""): boolean =>
    countOf(line) > (isOneWord(line) ? 0 : 2) && countOf(line) < count;
  for (let first = 0, from = 0, end = 1; first < lines.length; first = end++) {
    const count = countOf(lines[first]);
    const isAlike = (line = ""): boolean => isOneWord(line) === isOneWord(lines[first]);
    while (count > 1 && countOf(lines[end]) === count && isAlike(lines[end])) end++;
    if (end - first > 1 && isCutShort(count, lines[end]) && isAlike(lines[end])) end++;
    const run = lines.slice(first, end);
    const to = run.reduce((offset, line) => offset + line.length + 1, from);
    const above = lines[first - 1] ?? "";
    if (run.length > 1 && AXES_HEADER.test(above))
      yield { lines: [above, ...run], firstLine: first, from: from - above.length - 1, to };
    else if (run.length > 1) yield { lines: run, firstLine: first + 1, from, to };
    from = to;
  }
}

export function readCellRows({ lines }: TextBlock): LineReading | undefined {
  if (!mayBeCells(lines[1])) return undefined;
  const header = AXES_HEADER.test(lines[0]) ? lines[0] : "";
  const all = lines.slice(header ? 1 : 0).map(valuesOf);
  const rows = all.filter((row) => row.length === all[0].length);
  const listed = listedCells(rows, header);
  const masks = listed ? undefined : flagsOfValues(rows.flat());
  const mayBeNotes = rows[0].length < 3 && rows.length < 5;
  const cells =
    listed ?? (masks && !mayBeNotes ? { ...masks, countA: rows.length, countB: rows[0].length } : undefined);
  const reading = cells && rows.length > 1 ? readCellWalls(cells) : undefined;
  if (reading && rows.length < all.length) throw new MazeError(READ.cellsUneven);
  // Files of hex digits give their entry and exit as x,y.
  return reading && masks ? { ...reading, list: { isXFirst: isOneWord(lines[1]) } } : reading;
}

function flagsOfValues(values: readonly string[]): Pick<CellFlags, "flags" | "areNamed"> | undefined {
  const different = [...new Set(values)];
  for (const notation of different.length > 64 ? [] : NOTATIONS) {
    const meanings = new Map(different.map((value) => [value, notation.read(value) ?? 16]));
    // Tiles with a mark or two leave some bit unused.
    if ([...meanings.values()].reduce((all, flags) => all | flags, 0) !== 15) continue;
    if (notation.areNamed && !different.some((value) => value.length > 1)) continue;
    return { flags: Uint8Array.from(values, (value) => meanings.get(value) ?? 0), areNamed: notation.areNamed };
  }
  return undefined;
}

/** Each row has two coordinates, and then four flags or one value for them all. */
function listedCells(rows: readonly string[][], header: string): CellFlags | undefined {
  const width = rows[0].length;
  if ((width !== 6 && width !== 3) || rows.length < 2) return undefined;
  const flagsOf = (row: string[]): number =>
    row.slice(2).reduce((flags, value, at) => flags + ((/^[01]$/.test(value) ? Number(value) : 16) << at), 0);
  const { flags, areNamed = false } =
    (width === 6 ? { flags: rows.map(flagsOf) } : flagsOfValues(rows.map((row) => row[2]))) ?? {};
  if (!flags?.every((own) => own < 16) || (!areNamed && rows.length < 4)) return undefined;
  const isXFirst = /^\W*(x|col)/i.test(header);
  const cells = rows.map(([first, second], at) => {
    const [a, b] = isXFirst ? [second, first] : [first, second];
    return { a: Number(a), b: Number(b), flags: flags[at] };
  });
  return gather(cells, areNamed, isXFirst ? "x,y" : header ? "row,col" : undefined);
}

/** A `.maz` file is a byte for each cell, column after column. Its bytes are below 16, and so survive as text. */
export function readMaz(text: string): LineReading | undefined {
  if (text.length < 4 || /\P{Cc}/u.test(text) || /^[\s\0]*$/.test(text)) return undefined;
  const flags = Uint8Array.from(text, (char) => char.charCodeAt(0));
  if (flags.some((own) => own > 15)) return undefined;
  // The file does not give its size. A square is likeliest, and at a wrong size the cells disagree.
  const heights = Array.from({ length: Math.min(flags.length, 10_000) }, (_, at) => at + 1)
    .filter((height) => flags.length % height === 0 && height > 1 && height < flags.length)
    .sort((a, b) => Math.abs(Math.log((a * a) / flags.length)) - Math.abs(Math.log((b * b) / flags.length)));
  let refusal: unknown;
  for (const countB of heights) {
    try {
      const reading = readCellWalls({
        countA: flags.length / countB,
        countB,
        flags,
        origin: { a: 0, b: 0 },
        axes: "micromouse",
      });
      const isClosed = reading && countOpenings(reading.found) === 0;
      if (reading && (isClosed || countB ** 2 === flags.length)) return reading;
    } catch (error) {
      refusal ??= error;
    }
  }
  throw refusal ?? new MazeError(READ.cellsOfNoSize(flags.length));
}
