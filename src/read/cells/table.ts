// A table with a row for each cell, under a header that names the sides. Its columns may come in any order.
//
//     cell,E,W,N,S          id  x  y  top   right  bottom  left
//     "(1, 1)",1,0,0,0      0   0  0  true  false  true    true

import { splitLines, type TextBlock } from "../text/find/blocks.ts";
import type { LineReading } from "../text/reading.ts";
import { nameOfValue } from "../text/tiles/table.ts";
import { cellOf, cellsIn } from "./objects.ts";
import { readCellWalls, sideNamed } from "./walls.ts";

const GLANCE = 2000;
const FOUR_WORDS = /^(\P{L}*\p{L}+(?!\p{L})){4}/u;
const FIELD = /"[^"]*"|\([^)]*\)|[^,;\s|]+/g;

const fieldsOf = (line: string): string[] => line.match(FIELD) ?? [];

export function* findCellTable(text: string): Iterable<TextBlock> {
  const isHeader = (line: string): boolean =>
    FOUR_WORDS.test(line) && !/[:={]/.test(line) && new Set([-1, ...fieldsOf(line).map(sideNamed)]).size === 5;
  const header = text.slice(0, GLANCE).split("\n").find(isHeader);
  if (header === undefined) return;
  const from = text.indexOf(header);
  const rest = splitLines(text.slice(from));
  const end = rest.findLastIndex((line) => /\d/.test(line) && fieldsOf(line).length >= 5) + 1;
  if (end > 2) yield { lines: rest.slice(0, end), firstLine: 1, from, to: from + rest.slice(0, end).join().length };
}

export function readCellTable({ lines }: TextBlock): LineReading | undefined {
  const [names, ...rows] = lines.filter((line) => /\w/.test(line)).map(fieldsOf);
  const records = rows.map((row) => {
    const values = row.map(nameOfValue).map((value) => (/^-?\d+$/.test(value) ? Number(value) : value));
    // A data frame gives its first column no name.
    return Object.fromEntries(names.map((name, at) => [name.replace(/\W/g, ""), values.at(at - names.length)]));
  });
  const cells = cellsIn(records.filter((record) => cellOf(record)));
  return cells && readCellWalls(cells);
}
