// The parts that both kinds of code are made of. Each writer has its reader just below it.

import { CODES } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import { checkedLattice, type Grid, type GridPlan } from "../maze/grid.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import { hasCols, type Shape } from "../maze/lattices/kind.ts";
import { PART_KINDS, plainShape, type PartKind } from "../maze/outline.ts";
import type { Position } from "../maze/position.ts";
import { drawingOfOutline, OUTLINES, type OutlineName } from "../shapes/outlines.ts";
import { splitOutline } from "../shapes/recognize.ts";
import type { BitReader, BitWriter } from "./bits.ts";

/** Past this many characters there is no code, and the JSON file serves. */
export const LONGEST_CODE = 2000;

/** The steps of an outline are seldom tiny, so their lowest bits are stored as they are. */
const LOW_BITS = 4;

/** Lets a writer stop early on a large maze. */
export function isFull(bits: BitWriter): boolean {
  return bits.length > LONGEST_CODE;
}

export function writeName(bits: BitWriter, table: object, name: string): void {
  bits.number(Object.keys(table).indexOf(name));
}

export function readName<Table extends object>(bits: BitReader, table: Table): keyof Table {
  const name = Object.keys(table).at(bits.number());
  if (name === undefined) throw newerVersion();
  return name as keyof Table;
}

export function newerVersion(): MazeError {
  return new MazeError(CODES.newerCode, "version");
}

export function writeSize(bits: BitWriter, { name, rows, cols, floors = 1, shape }: GridPlan): void {
  writeName(bits, GRIDS, name);
  if (GRIDS[name].followsOutline) writeShape(bits, shape ?? plainShape(rows, cols));
  else bits.number(rows - 1);
  if (hasCols(GRIDS[name])) bits.number(cols - 1);
  bits.number(floors - 1);
}

export function readSize(bits: BitReader, maxCells: number | undefined): GridPlan & { floors: number } {
  const name = readName(bits, GRIDS);
  const plan = {
    name,
    ...(GRIDS[name].followsOutline ? { rows: 1, shape: readShape(bits) } : { rows: bits.number() + 1 }),
    cols: hasCols(GRIDS[name]) ? bits.number() + 1 : 1,
    floors: bits.number() + 1,
  };
  const { rows, cols } = checkedLattice(plan, maxCells);
  return { ...plan, rows, cols };
}

/** A built-in outline goes by its place in the table. Any other part is its kind and its numbers. */
function writeShape(bits: BitWriter, { outline, cells }: Shape): void {
  const { name = "", parts } = splitOutline(outline);
  const index = Object.keys(OUTLINES).indexOf(name);
  for (const number of [cells, index + 1, parts.length]) bits.number(number);
  for (const [kind, ...numbers] of parts.map((part) => part.split(" "))) {
    bits.number(PART_KINDS.indexOf(kind as PartKind));
    bits.number(numbers.length);
    for (const number of numbers.map(Number)) {
      bits.flag(number < 0);
      bits.number(Math.abs(number) >> LOW_BITS);
      bits.fixed(Math.abs(number), LOW_BITS);
    }
  }
}

function readShape(bits: BitReader): Shape {
  const [cells, index] = [bits.number(), bits.number() - 1];
  const names = Object.keys(OUTLINES) as OutlineName[];
  if (index >= names.length) throw newerVersion();
  const parts = index < 0 ? [] : [drawingOfOutline(names[index])];
  for (let count = bits.number(); count > 0; count--) {
    const words: (string | number)[] = [PART_KINDS[bits.number()]];
    for (let numbers = bits.number(); numbers > 0; numbers--) {
      words.push((bits.flag() ? -1 : 1) * ((bits.number() << LOW_BITS) + bits.fixed(LOW_BITS)));
    }
    parts.push(words.join(" "));
  }
  return { outline: parts.join("; "), cells };
}

/** Text made only of these takes 6 bits a character; any other, 16. */
const PLAIN_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPRSTUVWXY-. _";

export function writeText(bits: BitWriter, text: string): void {
  const units = text.split("");
  const isPlain = units.every((unit) => PLAIN_LETTERS.includes(unit));
  bits.number(text.length);
  bits.flag(isPlain);
  for (const unit of units) bits.fixed(isPlain ? PLAIN_LETTERS.indexOf(unit) : unit.charCodeAt(0), isPlain ? 6 : 16);
}

export function readText(bits: BitReader, longest: number): string {
  const length = bits.number();
  bits.check(length <= longest);
  const isPlain = bits.flag();
  return Array.from({ length }, () =>
    isPlain ? PLAIN_LETTERS[bits.fixed(6)] : String.fromCharCode(bits.fixed(16)),
  ).join("");
}

export function writePosition(bits: BitWriter, { row, col, floor = 0 }: Position): void {
  for (const number of [row, col, floor]) bits.number(number);
}

export function readPosition(bits: BitReader): Position {
  const [row, col, floor] = [bits.number(), bits.number(), bits.number()];
  return floor === 0 ? { row, col } : { row, col, floor };
}

/** Visits the slots of a bare grid in reading order, each with the slot that it most likely equals. */
function forEachSlot(bare: Grid, visit: (slot: number, like: number) => void): void {
  let before = 0;
  bare.forEachCell((slot, row, col) => {
    // The row above, or the ring inside, where it has a cell in line with this one.
    const hasAbove = row > 0 && bare.lattice.rowLength(row - 1) === bare.lattice.rowLength(row);
    visit(slot, hasAbove ? slot - bare.stride : col > 0 ? before : 0);
    before = slot;
  });
}

/** A shape is mostly like the row above, so it is stored as the gaps between the cells that differ. */
export function writeMask(bits: BitWriter, bare: Grid, mask: Uint8Array): void {
  let gap = 0;
  forEachSlot(bare, (slot, like) => {
    if (mask[slot] === mask[like] || isFull(bits)) gap++;
    else {
      bits.number(gap);
      gap = 0;
    }
  });
  bits.number(gap);
}

export function readMask(bits: BitReader, bare: Grid): Uint8Array {
  const mask = new Uint8Array(bare.size);
  let gap = bits.number();
  forEachSlot(bare, (slot, like) => {
    const differs = gap-- === 0;
    mask[slot] = mask[like] ^ Number(differs);
    if (differs) gap = bits.number();
  });
  bits.check(gap === 0 && mask.includes(1));
  return mask;
}
