// Walls as lines. A cell takes a piece of four characters on each of two lines:
//
//     +---      the post at its top left, and its north wall
//     | S       its west wall, and what it holds
//
// One more column of pieces, a character wide, closes the maze on the right.

import { ABSENT } from "../../maze/rows.ts";
import { DOWN, EAST, hasSide, NORTH, SOUTH, UP, WEST, type Sides } from "../../maze/sides.ts";
import { byRow, type Floor } from "../tile-rows.ts";
import { DOWN_SIGN, GOAL, STAIRS_LEGEND, START, UP_SIGN } from "./signs.ts";
import { Pieces, writePage, type Line } from "./page.ts";

export interface LineStyle {
  /** By the set of walls that meet there. */
  post(arms: Sides): string;
  readonly across: string;
  readonly down: string;
  readonly way: string;
  readonly shade: string;
}

// The bits of a piece's number. On a line of posts, the low four are the post's arms.
const HAS_POST = 1 << 4;
const WAY_ACROSS = 1 << 5;
const LAST = 1 << 7;
// On a line of cells.
const WEST_WALL = 1 << 0;
const HOLDS_WAY = 1 << 1;
const HOLDS_START = 1 << 2;
const HOLDS_GOAL = 1 << 3;
const HOLDS_UP = 1 << 4;
const HOLDS_DOWN = 1 << 6;
/** A pair that is otherwise unused, since an end never shows the way. */
const SHADED = HOLDS_WAY | HOLDS_START;

function postPiece(style: LineStyle, piece: number): string {
  const post = piece & HAS_POST ? style.post(piece & 0b1111) : " ";
  if (piece & LAST) return post;
  return post + (hasSide(piece, EAST) ? style.across.repeat(3) : piece & WAY_ACROSS ? ` ${style.way} ` : "   ");
}

function cellPiece(style: LineStyle, piece: number): string {
  const wall = piece & WEST_WALL ? style.down : piece & WAY_ACROSS ? style.way : " ";
  if (piece & LAST) return wall;
  if ((piece & SHADED) === SHADED) return wall + style.shade;
  const sign = (bit: number, text: string): string => (piece & bit ? text : "");
  const signs =
    sign(HOLDS_START, START) + sign(HOLDS_GOAL, GOAL) + sign(HOLDS_UP, UP_SIGN) + sign(HOLDS_DOWN, DOWN_SIGN) ||
    sign(HOLDS_WAY, style.way);
  return wall + (signs.length === 1 ? ` ${signs} ` : signs.padEnd(3).slice(0, 3));
}

export function writeLines(floors: readonly Floor[], style: LineStyle): Iterable<Uint8Array> {
  const table = (piece: typeof postPiece): Pieces => new Pieces(Array.from({ length: 256 }, (_, n) => piece(style, n)));
  const [posts, cells] = [table(postPiece), table(cellPiece)];
  const panels = floors.map((floor) => ({ width: 4 * floor.rows.cols + 1, lines: linesOf(floor, posts, cells) }));
  return writePage(panels, STAIRS_LEGEND);
}

/** Here a row of cells holds their walls, with `HAS_POST` for a cell that exists, between two empty places. */
const WALLS = Uint8Array.from({ length: 256 }, (_, sides) => (sides & ABSENT ? 0 : (sides ^ 0b1111) | HAS_POST));

function* linesOf(floor: Floor, postPieces: Pieces, cellPieces: Pieces): Iterable<Line> {
  const { rows, cols, start, goals } = floor.rows;
  let [above, walls, below] = [0, 1, 2].map(() => new Uint8Array(cols + 2));
  const posts = { pieces: postPieces, numbers: new Uint8Array(cols + 1) };
  const cells = { pieces: cellPieces, numbers: new Uint8Array(cols + 1) };
  const ends = byRow(
    [start, ...goals].map((end, index) => ({ ...end, bit: index === 0 ? HOLDS_START : HOLDS_GOAL })),
    floor.level,
  );
  // Shading looks at the row below, so drawing runs a row behind.
  const source = floor.rows.eachRow()[Symbol.iterator]();
  // Where a shape stops short of its grid's edge, posts at the grid's corners keep each cell's row and column.
  const beyond = new Uint8Array(cols + 2);
  beyond[0] = beyond[cols + 1] = floor.hasMargin ? HAS_POST : 0;
  walls.set(beyond);
  let hasGaps = readWalls(source, below, beyond);
  for (let row = 0; row <= rows; row++) {
    const needsShade = hasGaps;
    [above, walls, below] = [walls, below, above];
    hasGaps = readWalls(source, below, beyond);
    const way = row < rows ? floor.way?.(row) : undefined;

    layPosts(posts.numbers, above, walls);
    const clear = row < rows ? floor.clear?.(row) : undefined;
    for (let col = 0; clear && col < cols; col++) if (clear[col] === 1) posts.numbers[col] &= ~HAS_POST;
    for (let col = 0; way && col < cols; col++) if (hasSide(way[col], NORTH)) posts.numbers[col] |= WAY_ACROSS;
    yield posts;
    if (row === rows) return;

    layCells(cells.numbers, walls);
    for (let col = 0; way && col < cols; col++) {
      if (way[col] !== 0) cells.numbers[col] |= HOLDS_WAY | (hasSide(way[col], WEST) ? WAY_ACROSS : 0);
    }
    for (const { col, bit } of ends.get(row) ?? []) cells.numbers[col] = (cells.numbers[col] | bit) & ~HOLDS_WAY;
    if (needsShade) shade(cells.numbers, above, walls, below);
    yield cells;
  }
}

/** Past the last row comes `beyond`. Returns whether any cell is absent. */
function readWalls(source: Iterator<Uint8Array>, walls: Uint8Array, beyond: Uint8Array): boolean {
  const { done, value: sides } = source.next();
  let all = 0;
  walls[0] = walls[walls.length - 1] = 0;
  if (done) walls.set(beyond);
  else for (let col = 0; col < sides.length; col++) all |= (walls[col + 1] = WALLS[sides[col]]) ^ HAS_POST;
  return (all & HAS_POST) !== 0;
}

function layPosts(numbers: Uint8Array, above: Uint8Array, below: Uint8Array): void {
  for (let col = 0; col < numbers.length; col++) {
    const topLeft = above[col];
    const topRight = above[col + 1];
    const left = below[col];
    const right = below[col + 1];
    numbers[col] =
      ((((topLeft >> EAST) | (topRight >> WEST)) & 1) << NORTH) |
      ((((topRight >> SOUTH) | (right >> NORTH)) & 1) << EAST) |
      ((((left >> EAST) | (right >> WEST)) & 1) << SOUTH) |
      ((((topLeft >> SOUTH) | (left >> NORTH)) & 1) << WEST) |
      ((topLeft | topRight | left | right) & HAS_POST);
  }
  numbers[numbers.length - 1] |= LAST;
}

function layCells(numbers: Uint8Array, walls: Uint8Array): void {
  for (let col = 0; col < numbers.length; col++) {
    const here = walls[col + 1];
    numbers[col] =
      (((walls[col] >> EAST) | (here >> WEST)) & WEST_WALL) |
      (((here >> UP) & 1) * HOLDS_UP) |
      (((here >> DOWN) & 1) * HOLDS_DOWN);
  }
  numbers[numbers.length - 1] |= LAST;
}

function shade(numbers: Uint8Array, above: Uint8Array, walls: Uint8Array, below: Uint8Array): void {
  for (let col = 1; col < numbers.length; col++) {
    if (walls[col] !== 0) continue;
    const corner = (other: Uint8Array, beside: number): number => other[col] | other[beside] | walls[beside];
    const all = corner(above, col - 1) & corner(above, col + 1) & corner(below, col - 1) & corner(below, col + 1);
    if (all & HAS_POST) numbers[col - 1] |= SHADED;
  }
}
