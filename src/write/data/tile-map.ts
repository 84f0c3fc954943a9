// What `toTiles` and the Tiled format share: a square maze as tiles, with corridors of any width. Walls stay one
// tile thick. At a width of 2:
//
//     +---+---+      ███████
//     |       |      █     █
//     +---+   +      █     █
//                    ████  █

import type { Cell } from "../../maze/grid.ts";
import { checkCellCount } from "../../maze/limits.ts";
import type { Maze, MazeParts } from "../../maze/maze.ts";
import type { Position } from "../../maze/position.ts";
import { doorwaysOf, type Room } from "../../maze/rooms.ts";
import { cellsOfPiece, KEY_LETTERS, type Piece } from "../../maze/rules/pieces.ts";
import { hasSide, NORTH } from "../../maze/sides.ts";
import { inTiles, tileOf, tileRows, type Floor } from "../tile-rows.ts";

/** A rectangle of tiles, by its top left corner. */
export type TileArea = Room;

/** The gap in a wall, as wide as a corridor. */
export interface TileDoor extends TileArea {
  /** Whether it stands in a wall that runs north and south. */
  readonly isUpright: boolean;
  /** The place in `rooms` of the room that it leads into. A locked door may stand in a corridor, and have none. */
  readonly room?: number;
  /** The key that opens it, if it is locked. */
  readonly key?: string;
}

export interface TileKey extends Position {
  /** `a` to `d`. */
  readonly key: string;
}

export class TileLayout {
  readonly rows: number;
  readonly cols: number;
  private readonly maze: Maze;
  private readonly width: number;

  constructor(maze: Maze, corridor = 1) {
    this.maze = maze;
    this.width = corridor;
    this.rows = this.edge(inTiles(maze.unit, maze.rows));
    this.cols = this.edge(inTiles(maze.unit, maze.cols));
    if (corridor > 1) checkCellCount(this.rows * this.cols);
  }

  /** The tile at the middle of a cell. In a corridor of even width, that is the one above and left of the middle. */
  middleOf(cell: Cell): Position {
    const tile = this.narrowTile(cell);
    const half = (this.width - 1) >> 1;
    return { ...tile, row: this.edge(tile.row) + half, col: this.edge(tile.col) + half };
  }

  /** From the middle of each cell to that of the next, which must be one move away. */
  tilesAlong(cells: Iterable<Cell>): Position[] {
    const along: Position[] = [];
    for (const cell of cells) {
      const tile = this.middleOf(cell);
      let { row, col } = along.at(-1) ?? tile;
      do {
        row += Math.sign(tile.row - row);
        col += Math.sign(tile.col - col);
        along.push({ ...tile, row, col });
      } while (row !== tile.row || col !== tile.col);
    }
    return along;
  }

  /** `tileRows`, widened. */
  *tileRows(floor: Floor): Iterable<Uint8Array> {
    if (this.width === 1) return yield* tileRows(floor);
    const wide = new Uint8Array(this.cols);
    let row = 0;
    for (const kinds of tileRows(floor)) {
      kinds.forEach((kind, col) => wide.fill(kind, this.edge(col), this.edge(col + 1)));
      for (let line = this.edge(row); line < this.edge(row + 1); line++) yield wide;
      row++;
    }
  }

  /** Without their walls. Here and in `doors`, `level` picks one floor. */
  rooms(level?: number): TileArea[] {
    return (this.maze.rooms ?? [])
      .filter(isOn(level))
      .map(({ rows, cols, ...corner }) => this.areaOf(tileOf("cell", corner), 2 * rows - 1, 2 * cols - 1));
  }

  doors(level?: number): TileDoor[] {
    const { maze } = this;
    const rooms = maze.rooms?.filter(isOn(level));
    // By the cells on either side, since a lock may name its door from the other one.
    const doors = new Map<string, TileDoor>();
    const add = (piece: Piece, facts: Pick<TileDoor, "room" | "key">): void => {
      const cells = cellsOfPiece(maze.grid, piece).sort((a, b) => a - b);
      const [first, last = first] = cells.map((cell) => this.narrowTile(cell));
      const gap = { ...first, row: (first.row + last.row) / 2, col: (first.col + last.col) / 2 };
      const isUpright = cells.length > 1 ? first.row === last.row : !hasSide(maze.open[piece.cell], NORTH);
      doors.set(cells.join(), { ...this.areaOf(gap), isUpright, ...doors.get(cells.join()), ...facts });
    };
    for (const { room, cell, side } of rooms ? doorwaysOf({ ...(maze as MazeParts), rooms }) : [])
      add({ kind: "door", cell, side }, { room });
    for (const piece of maze.pieces ?? [])
      if (piece.kind === "door") add(piece, { key: KEY_LETTERS[piece.group ?? 0] });
    return [...doors.values()].filter(isOn(level));
  }

  keys(): TileKey[] {
    const keys = (this.maze.pieces ?? []).filter(({ kind }) => kind === "key");
    return keys.map(({ cell, group = 0 }) => ({ ...this.middleOf(cell), key: KEY_LETTERS[group] }));
  }

  /** Where a cell would be if corridors were one tile wide. */
  private narrowTile(cell: Cell): Position {
    return tileOf(this.maze.unit, this.maze.grid.positionOf(cell));
  }

  private areaOf(narrow: Position, rows = 1, cols = 1): TileArea {
    const [row, col] = [this.edge(narrow.row), this.edge(narrow.col)];
    return { ...narrow, row, col, rows: this.edge(narrow.row + rows) - row, cols: this.edge(narrow.col + cols) - col };
  }

  /** Where a row or column of narrow tiles begins. Between lines every other one is a corridor, and among tiles each is. */
  private edge(narrow: number): number {
    return narrow + (this.width - 1) * (this.maze.unit === "tile" ? narrow : narrow >> 1);
  }
}

/** With no level, any floor will do. */
export function isOn(level: number | undefined): (place: Position) => boolean {
  return ({ floor = 0 }) => level === undefined || floor === level;
}
