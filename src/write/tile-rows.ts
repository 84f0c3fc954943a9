// A square maze as tiles. Where walls are lines, each wall and each post becomes a tile of its own:
//
//     +---+---+      █████
//     |       |      █   █      cell (row, col) is tile (2·row + 1, 2·col + 1)
//     +---+   +      ███ █

import type { Maze, Unit } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import type { Position } from "../maze/position.ts";
import { clearCorners } from "../maze/rooms.ts";
import { ABSENT, rowsOf, type MazeRows } from "../maze/rows.ts";
import { DOWN, hasSide, NORTH, SOUTH, STAIRS, UP, WEST, EAST } from "../maze/sides.ts";

export const WALL = 0;
export const FLOOR = 1;
/** Floor that the solution crosses. */
export const WAY = 2;
export const STAIRS_UP = 3;
const STAIRS_DOWN = 4;
export const STAIRS_BOTH = 5;

/** In a row of `Floor.way`: the solution enters this cell. The low bits are the sides that it takes. */
const ON_WAY = 1 << 4;

/** One floor, ready to be written a row at a time. */
export interface Floor {
  readonly level: number;
  readonly unit: Unit;
  readonly rows: MazeRows;
  /** Whether a whole side of the grid has no cell on it. */
  readonly hasMargin?: boolean;
  /** The solution's part in one row. */
  readonly way?: (row: number) => Uint8Array;
  /** For one row of cells: 1 where a room leaves out the post at the cell's top left. */
  readonly clear?: (row: number) => Uint8Array;
}

/** For a square grid with no crossings. */
export function floorsOf(maze: Maze, solution?: Path): Floor[] {
  const { grid, unit } = maze;
  const way = solution && sidesTaken(maze, solution);
  const clear = maze.rooms && clearCorners(maze);
  const rowOf =
    (values: Uint8Array, level: number) =>
    (row: number): Uint8Array =>
      values.subarray(grid.slotAt(row, 0, level), grid.slotAt(row, grid.cols, level));
  return Array.from({ length: grid.floors }, (_, level) => ({
    level,
    unit,
    rows: rowsOf(maze, level),
    hasMargin: hasMargin(maze, level),
    way: way && rowOf(way, level),
    clear: clear && rowOf(clear, level),
  }));
}

/** A maze that is made as it is written has its ends in the corners, with openings for both or for neither. */
export function hasOpenings(rows: MazeRows): boolean {
  const [top] = rows.eachRow();
  return hasSide(top[rows.start.col], NORTH);
}

function hasMargin({ grid, rows, cols }: Maze, level: number): boolean {
  const isEmpty = (first: number, step: number, count: number): boolean => {
    for (let i = 0; i < count; i++) if (grid.has(first + i * step)) return false;
    return true;
  };
  return (
    [0, rows - 1].some((row) => isEmpty(grid.slotAt(row, 0, level), 1, cols)) ||
    [0, cols - 1].some((col) => isEmpty(grid.slotAt(0, col, level), grid.stride, rows))
  );
}

function sidesTaken({ grid, unit }: Maze, { cells }: Path): Uint8Array {
  const way = new Uint8Array(grid.size);
  for (let i = 0; i < cells.length; i++) {
    way[cells[i]] |= ON_WAY;
    if (i > 0 && unit === "cell") grid.link(way, cells[i], grid.sideToward(cells[i], cells[i - 1]));
  }
  return way;
}

/** How many tiles a run of cells takes, or where the cell with that index lies. */
export function inTiles(unit: Unit, cells: number): number {
  return unit === "tile" ? cells : 2 * cells + 1;
}

export function tileOf(unit: Unit, position: Position): Position {
  return { ...position, row: inTiles(unit, position.row), col: inTiles(unit, position.col) };
}

/** The places that are on one floor, by their row. One with `rows` is listed under each that it covers. */
export function byRow<Place extends Position & { readonly rows?: number }>(
  places: readonly Place[],
  level: number,
): Map<number, Place[]> {
  const lists = new Map<number, Place[]>();
  for (const place of places) {
    const { row: first, rows = 1, floor = 0 } = place;
    for (let row = first; floor === level && row < first + rows; row++) {
      const list = lists.get(row) ?? [];
      list.push(place);
      lists.set(row, list);
    }
  }
  return lists;
}

/** By a cell's byte in `MazeRows`. */
const CELL_TILES = Uint8Array.from({ length: 256 }, (_, sides) => {
  if (sides & ABSENT) return WALL;
  if ((sides & STAIRS) === STAIRS) return STAIRS_BOTH;
  return sides & (1 << UP) ? STAIRS_UP : sides & (1 << DOWN) ? STAIRS_DOWN : FLOOR;
});

/** Each row of tiles in turn, in one array that is used again. */
export function* tileRows({ unit, rows, way, clear }: Floor): Iterable<Uint8Array> {
  const { cols } = rows;
  const tiles = new Uint8Array(inTiles(unit, cols));
  const above = new Uint8Array(cols);
  let row = 0;
  for (const sides of rows.eachRow()) {
    const taken = way?.(row);
    if (unit === "cell") {
      layWalls(tiles, above, sides, taken);
      const posts = clear?.(row);
      for (let col = 0; posts && col < cols; col++) if (posts[col] === 1) tiles[2 * col] = FLOOR;
      yield tiles;
      above.set(sides);
      laySides(tiles, sides, taken);
    }
    layCells(tiles, sides, taken, unit === "cell" ? 1 : 0);
    yield tiles;
    row++;
  }
  if (unit === "tile") return;
  layWalls(tiles, above, new Uint8Array(cols), undefined);
  yield tiles;
}

/** The row of posts and walls between two rows of cells. An opening shows on one side of it only. */
function layWalls(tiles: Uint8Array, above: Uint8Array, below: Uint8Array, taken: Uint8Array | undefined): void {
  tiles.fill(WALL);
  for (let col = 0; col < below.length; col++) {
    tiles[2 * col + 1] = ((above[col] >> SOUTH) | (below[col] >> NORTH)) & FLOOR;
  }
  for (let col = 0; taken && col < below.length; col++) if (taken[col] & (1 << NORTH)) tiles[2 * col + 1] = WAY;
}

function laySides(tiles: Uint8Array, sides: Uint8Array, taken: Uint8Array | undefined): void {
  let before = 0;
  for (let col = 0; col < sides.length; col++) {
    tiles[2 * col] = ((before >> EAST) | (sides[col] >> WEST)) & FLOOR;
    before = sides[col];
  }
  tiles[2 * sides.length] = (before >> EAST) & FLOOR;
  for (let col = 0; taken && col < sides.length; col++) if (taken[col] & (1 << WEST)) tiles[2 * col] = WAY;
}

/** `gap` is the tiles before each cell. */
function layCells(tiles: Uint8Array, sides: Uint8Array, taken: Uint8Array | undefined, gap: number): void {
  for (let col = 0; col < sides.length; col++) tiles[(col << gap) + gap] = CELL_TILES[sides[col]];
  for (let col = 0; taken && col < sides.length; col++) {
    if (taken[col] !== 0 && tiles[(col << gap) + gap] === FLOOR) tiles[(col << gap) + gap] = WAY;
  }
}
