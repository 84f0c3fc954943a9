// Picks the maze out of all that a text holds, and keeps the rest as its notes.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { findCellObjects, readCellObjects } from "../../cells/objects.ts";
import { findCellRows, readCellRows } from "../../cells/rows.ts";
import { findCellTable, readCellTable } from "../../cells/table.ts";
import type { Marks } from "../../found.ts";
import { chosenIndex, type ParseOptions } from "../../options.ts";
import { countOpenings } from "../../outer-wall.ts";
import { readArray, readBlock } from "../block.ts";
import { withPiecesAsFloor, withTheseus, withTypedPieces } from "../puzzle.ts";
import { findArrays, findStrings } from "./literals.ts";
import { chooseMarks } from "../marks.ts";
import { readStatements } from "../settle/notes.ts";
import { findBlocks, type TextBlock } from "./blocks.ts";
import type { TextReading } from "../reading.ts";
import { settle } from "../settle/settle.ts";

interface Source {
  find(text: string): Iterable<TextBlock>;
  /** Undefined where the block turns out to be of another kind. */
  read(block: TextBlock, options: ParseOptions): TextReading | undefined;
}

interface Find {
  readonly block: TextBlock;
  readonly reading: TextReading;
  readonly marks: Marks;
}

/** An array is also a run of lines, so the narrower kinds go first. */
const SOURCES: readonly Source[] = [
  { find: findCellObjects, read: readCellObjects },
  { find: findCellTable, read: readCellTable },
  { find: findArrays, read: (block, options) => readCellRows(block) ?? readArray(block, options) },
  { find: findStrings, read: (block, options) => readCellRows(block) ?? readBlock(block, options) },
  { find: findCellRows, read: readCellRows },
  { find: findBlocks, read: readBlock },
];
const MOST_BLOCKS = 5000;
/** A block longer than this, or than a third of the text, was meant as a maze, so its own fault is reported. */
const MEANT_SIZE = 300;
const NAMED_AS_MAZE = /(maze|grid|map|board|level|tiles|labyrinth)\w*["']?(\[\w*\])*\s*[:=][\s\w.([{-]*$/i;

const sizeOf = ({ from, to }: TextBlock): number => to - from;

export function searchText(text: string, options: ParseOptions): Maze {
  const finds = findAll(text, withPiecesAsFloor(options));
  // The text before each maze, and after the last.
  const gaps = [...finds, undefined].map((find, at) => text.slice(finds[at - 1]?.block.to ?? 0, find?.block.from));
  // A maze is often followed by its own solution.
  const isOne = options.nth === undefined && finds.every(({ reading }) => haveSameWalls(reading, finds[0].reading));
  const marked = finds.findIndex(({ marks }) => marks.start && marks.goals?.length);
  const index = isOne ? Math.max(0, marked) : chosenIndex(finds.length, options);
  const { reading, marks } = finds[index];
  const [before, after] = isOne || finds.length === 1 ? [gaps[0], gaps.slice(1).join("\n")] : notesAround(gaps, index);
  if (/[[{]\s*$/.test(gaps[0].slice(-80)) && !/[\]}]/.test(gaps[finds.length])) throw new MazeError(READ.unclosed);
  const maze = settle(reading, marks, [before, reading.notes ?? "", after].join("\n"), options);
  return withTypedPieces(maze, reading, options);
}

/** At least one, in the order of the text. */
function findAll(text: string, options: ParseOptions): Find[] {
  const finds: Find[] = [];
  let refusal = { error: new MazeError(READ.noMaze), size: Math.min(text.length / 3, MEANT_SIZE) / 1.5 };
  let count = 0;
  const length = text.trim().length;
  for (const source of SOURCES) {
    for (const block of source.find(text)) {
      if (++count > MOST_BLOCKS) throw new MazeError(READ.tooManyBlocks);
      if (finds.some((other) => other.block.from < block.to && block.from < other.block.to)) continue;
      try {
        const reading = source.read(block, options);
        if (!reading) continue;
        const isList = reading.unit === "cell" && reading.list;
        const marks = chooseMarks(reading.signs, isList ? {} : withTheseus(reading.signs, options));
        const isNamed = NAMED_AS_MAZE.test(text.slice(Math.max(0, block.from - 80), block.from));
        if (isConvincing(reading, Math.max(sizeOf(block) / length, isNamed ? 0.5 : 0)))
          finds.push({ block, reading, marks });
      } catch (error) {
        // A list of cells that is faulty must not be read as something else.
        if (!(error instanceof MazeError) || error.kind === "limit" || error.reason.key.startsWith("read.cells"))
          throw error;
        if (sizeOf(block) > 1.5 * refusal.size) refusal = { error, size: sizeOf(block) };
      }
    }
  }
  // A scrap that happens to read does not stand in for a much larger maze that is damaged.
  if (finds.every(({ block }) => options.nth === undefined && 4 * sizeOf(block) < refusal.size)) throw refusal.error;
  return finds.sort((a, b) => a.block.from - b.block.from);
}

/** The smaller its share of the text, the more like a maze it has to be. Code is full of small arrays and ruled boxes. */
function isConvincing({ found, unit, signs }: TextReading, share: number): boolean {
  const { rows, cols } = found;
  const side = Math.min(rows, cols);
  const gaps = countOpenings(found);
  // One cell is only a box, unless it is alone and shows its ends.
  if (unit === "cell") return side > 1 || (rows * cols > 1 ? share > 1 / 3 : share > 0.8 && signs.size + gaps > 0);
  const isWalled = gaps <= (rows + cols) / 2;
  return (side >= 5 && isWalled) || (side >= 4 && share > 1 / 10) || (side >= 3 && share > 1 / 3) || share > 0.8;
}

function haveSameWalls({ found: a }: TextReading, { found: b }: TextReading): boolean {
  const wallsOf = (found: typeof a): Uint8Array[] =>
    "isWall" in found ? [found.isWall] : [found.northWalls, found.westWalls];
  const isSame = (walls: Uint8Array, other?: Uint8Array): boolean =>
    walls.length === other?.length && walls.every((wall, at) => wall === other[at]);
  return a === b || (a.cols === b.cols && wallsOf(a).every((walls, at) => isSame(walls, wallsOf(b)[at])));
}

/** Among several mazes, notes stay within their braces. Otherwise each maze has them on the side that the first has. */
function notesAround(gaps: readonly string[], index: number): [string, string] {
  const areAbove = readStatements(gaps[0]).some(({ role }) => role !== "other");
  const split = (at: number): number => {
    if (at === 0 || at === gaps.length - 1) return at === 0 ? 0 : Infinity;
    const border = gaps[at].search(/(?<=\})[\s,]*("[^"]*": *)?\{|\n\s*\n(?=\s*\S)(?<=\S\s*)/);
    return border >= 0 ? border : areAbove ? 0 : Infinity;
  };
  return [gaps[index].slice(split(index)), gaps[index + 1].slice(0, split(index + 1))];
}
