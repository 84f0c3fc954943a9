// Editing by keyboard: a cursor stands on a cell and points at one of its walls.

import type { Maze } from "../../../maze/maze.ts";
import type { Position } from "../../../maze/position.ts";
import { nameOfPiece } from "../../../maze/rules/check.ts";
import { hasSide, type Side } from "../../../maze/sides.ts";
import { inWords } from "../../shell/explain.ts";
import type { Edit } from "../design/edits.ts";
import { text } from "../words.ts";
import { pieceAt } from "./pieces.ts";
import { changeableSides, wallEdit } from "./places.ts";

export interface Cursor {
  readonly at: Position;
  /** Counts around the cell's walls. */
  readonly turn: number;
}

const MOVES: Readonly<Record<string, readonly [rows: number, cols: number, floors: number]>> = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [0, 0, 1],
  PageDown: [0, 0, -1],
};

/** The cursor after a key, or undefined if the key is not one of its own. */
export function moveCursor({ grid }: Maze, { at, turn }: Cursor, key: string): Cursor | undefined {
  if (key === " ") return { at, turn: turn + 1 };
  if (!Object.hasOwn(MOVES, key)) return undefined;
  const [rows, cols, floors] = MOVES[key];
  const within = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
  const row = within(at.row + rows, grid.rows);
  const length = grid.lattice.rowLength(row);
  // Rings differ in length, so the cursor keeps its angle, and goes all the way round.
  const ahead = Math.floor((at.col * length) / grid.lattice.rowLength(at.row)) + cols;
  const col = grid.kind.hasRings ? (ahead + length) % length : within(ahead, length);
  return {
    at: at.floor === undefined ? { row, col } : { row, col, floor: within(at.floor + floors, grid.floors) },
    turn,
  };
}

/** The wall or tile that the cursor points at. */
export function editAt(maze: Maze, cursor: Cursor): Edit | undefined {
  if (maze.unit === "tile") return { kind: "tile", at: cursor.at };
  const side = sideAt(maze, cursor);
  return side === undefined ? undefined : wallEdit(maze.grid, maze.grid.cellAt(cursor.at), side);
}

export function sideAt({ grid }: Maze, { at, turn }: Cursor): Side | undefined {
  const sides = changeableSides(grid, grid.cellAt(at));
  return sides[turn % sides.length];
}

export function describeCursor(maze: Maze, cursor: Cursor): string {
  const words = text.value;
  const { grid } = maze;
  const place = ({ row, col, floor }: Position): string => words.place(row, col, floor);
  const piece = maze.pieces?.[pieceAt(maze, grid.cellAt(cursor.at), sideAt(maze, cursor))];
  const here = `${place(cursor.at)}. ${piece ? words.pieceHere(inWords(nameOfPiece(piece.kind)), piece.group) : ""}`;
  const edit = editAt(maze, cursor);
  if (edit?.kind !== "wall") return here + (maze.has(cursor.at) ? words.floorTile : words.wallTile);
  const cell = grid.cellAt(edit.at);
  const other = cell === grid.cellAt(cursor.at) ? grid.neighbor(cell, edit.side) : cell;
  return here + words[hasSide(maze.open[cell], edit.side) ? "passage" : "wall"](place(grid.positionOf(other)));
}
