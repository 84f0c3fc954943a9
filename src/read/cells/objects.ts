// Cells' walls as a program's objects, in rows, in one list, or under their coordinates:
//
//     {"x": 0, "y": 0, "top": true, …}      {walls: [1, 0, 1, 1]}      (1, 1): {'E': 1, 'W': 0, …}      ["N", "W"]

import JSON5 from "json5";
import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import { isFields } from "../data/fields.ts";
import type { TextBlock } from "../text/find/blocks.ts";
import type { LineReading } from "../text/reading.ts";
import { flagsOfSides, gather, readCellWalls, sideNamed, type CellFlags } from "./walls.ts";

/** A key for a side or for walls, or a row of cells that are lists. */
const HINT =
  /(top|north|\bup|\b[ntu]|walls?)\w{0,12}["']?\s*:\s*([01[{]|true|false)|\[\s*\[\s*\[|\[\s*\[?["'](n|north|top|up)["']/i;
const PAIR = /^\W*\d+\W+\d+\W*$/;
const WALLS_KEY = /wall|side|open|passage|exit|door|link/i;
const MARK_KEYS = { S: /^(is_?)?(start|entrance|entry)$/i, G: /^(is_?)?(goal|end|exit|finish|target)$/i };

interface Cell {
  readonly flags: number;
  readonly areNamed: boolean;
}

/** Each outermost pair of brackets that may hold such cells, as one line. */
export function* findCellObjects(text: string): Iterable<TextBlock> {
  if (!/[[{]/.test(text) || !HINT.test(text)) return;
  let [depth, from] = [0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[[\]{}]/g)) {
    if ("[{".includes(bracket)) from = depth++ === 0 ? index : from;
    else if (depth > 0 && --depth === 0) {
      const literal = text.slice(from, index + 1);
      if (HINT.test(literal)) yield { lines: [literal], firstLine: 1, from, to: index + 1 };
    }
  }
}

export function readCellObjects({ lines: [literal] }: TextBlock): LineReading | undefined {
  let data: unknown;
  try {
    // Python spells its truth values and tuples differently.
    data = JSON5.parse(
      literal
        .replace(/\((\d+), *(\d+)\) *:/g, '"$1,$2":')
        .replace(
          /\b(True|False|None)\b|[()]/g,
          (word) => ({ "(": "[", ")": "]", None: "null" })[word] ?? word.toLowerCase(),
        ),
    );
  } catch {
    return undefined;
  }
  const search = (value: unknown, width: number, depth: number): LineReading | undefined => {
    if (typeof value !== "object" || value === null || depth > 4) return undefined;
    const cells = cellsIn(value, width);
    const reading = cells && readCellWalls(cells);
    if (reading) return { ...reading, notes: JSON.stringify(data, (_, part: unknown) => (part === value ? [] : part)) };
    const ownWidth = Number(fieldOf(value, /^(width|cols|columns)$/i) ?? width);
    const readings = Object.values(value).flatMap((part) => search(part, ownWidth, depth + 1) ?? []);
    if (readings.length > 1) throw new MazeError(READ.cellsOfSeveral(readings.length));
    return readings.at(0);
  };
  return search(data, NaN, 0);
}

function fieldOf(value: unknown, key: RegExp): unknown {
  return isFields(value) ? Object.entries(value).find(([name]) => key.test(name))?.[1] : undefined;
}

/** `width` lays out a plain list whose cells have no coordinates. */
export function cellsIn(collection: object, width = NaN): CellFlags | undefined {
  const entries: [string, unknown][] = Object.entries(collection);
  const isRow = (value: unknown): value is unknown[] => Array.isArray(value) && cellOf(value[0]) !== undefined;
  const items = entries.flatMap(([key, value], at) => {
    if (isRow(value)) return value.map((item, b) => ({ item, place: [at, b] }));
    // The coordinates may be its key, or one of its values: "(1, 1)".
    const pair = [key, ...(isFields(value) ? Object.values(value) : [])].find(
      (text) => typeof text === "string" && PAIR.test(text),
    );
    return [
      {
        item: value,
        place: typeof pair === "string" ? pair.match(/\d+/g)?.map(Number) : [Math.floor(at / width), at % width],
      },
    ];
  });
  let areNamed = false;
  const cells = [];
  for (const { item, place = [] } of items) {
    const cell = cellOf(item);
    if (!cell) return undefined;
    const [y, x] = [/^(y|row|r|i)$/i, /^(x|col|column|c|j)$/i].map((key) => fieldOf(item, key));
    const [a, b] = Number.isInteger(y) && Number.isInteger(x) ? [Number(y), Number(x)] : place;
    const isMarked = (key: RegExp): boolean =>
      Number(fieldOf(item, key)) === 1 || key.test(String(fieldOf(item, /^(type|kind)$/) as string));
    areNamed ||= cell.areNamed;
    cells.push({ a, b, flags: cell.flags, mark: Object.entries(MARK_KEYS).find(([, key]) => isMarked(key))?.[0] });
  }
  const axes = fieldOf(items[0]?.item, /^x$/i) === undefined ? "row,col" : "x,y";
  return cells.length > 1 ? gather(cells, areNamed, axes) : undefined;
}

export function cellOf(value: unknown): Cell | undefined {
  const isFlag = (flag: unknown): boolean => flag === 0 || flag === 1 || typeof flag === "boolean";
  if (Array.isArray(value)) {
    if (value.length === 4 && value.every(isFlag))
      return { flags: value.reduce((flags: number, flag, bit) => flags | (Number(flag) << bit), 0), areNamed: false };
    const flags = value.every((side) => typeof side === "string") ? flagsOfSides(value.join()) : undefined;
    return flags === undefined ? undefined : { flags, areNamed: value.length > 0 };
  }
  if (!isFields(value)) return undefined;
  // Beside `c`, `r` is the row.
  const isSide = (key: string): boolean => sideNamed(key) >= 0 && !(key === "r" && "c" in value);
  const sides = Object.entries(value).filter(([key, flag]) => isSide(key) && isFlag(flag));
  if (new Set(sides.map(([key]) => sideNamed(key))).size === 4)
    return { flags: sides.reduce((flags, [key, flag]) => flags | (Number(flag) << sideNamed(key)), 0), areNamed: true };
  const walls = fieldOf(value, WALLS_KEY);
  if (typeof walls === "number") return walls >= 0 && walls < 16 ? { flags: walls, areNamed: false } : undefined;
  return cellOf(typeof walls === "string" ? [walls] : walls);
}
