// A puzzle's pieces as things to pick up and put down.

import type { Drawing, DrawOptions } from "../../../draw/drawing.ts";
import type { Layout } from "../../../draw/layout.ts";
import { paletteOf } from "../../../draw/options.ts";
import { partsOf } from "../../../draw/pieces/shapes.ts";
import { fillOf, frameOf, tracePart, type Frame } from "../../../draw/pieces/trace.ts";
import { doorOf } from "../../../maze/geometry.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import { distance } from "../../../maze/points.ts";
import { cellsOfPiece, PIECES, type Piece } from "../../../maze/rules/pieces.ts";
import { hasSide, type Side } from "../../../maze/sides.ts";
import { pieceAfter, type Edit, type NewPiece, type PieceEdit } from "../design/edits.ts";
import { changeableSides, placeUnder } from "./places.ts";

/** What a click does: flips a wall, removes a piece, or adds this one. */
export type Tool = "wall" | "remove" | NewPiece;

export function removalOf({ grid, pieces }: Maze, index: number | undefined): Edit | undefined {
  const piece = pieces?.[index ?? -1];
  return piece && { kind: "removal", piece: pieces.indexOf(piece), at: grid.positionOf(piece.cell) };
}

/** Where a piece lies, in the drawing's pixels. */
export function frameInDrawing(maze: Maze, piece: Piece, { scale, passage, wall, floors }: Layout): Frame {
  const { origin } = floors[maze.grid.floorOf(piece.cell)];
  const { x, y, room, span = room, ...direction } = frameOf(maze, piece, passage / 2 / scale, wall / scale);
  return { ...direction, x: origin.x + x * scale, y: origin.y + y * scale, room: room * scale, span: span * scale };
}

export function paintPiece(context: CanvasRenderingContext2D, piece: Piece, frame: Frame, look: DrawOptions): void {
  const { floor, background, wall } = paletteOf(look);
  for (const part of partsOf(piece)) {
    context.beginPath();
    tracePart(context, part, frame);
    context.fillStyle = fillOf(piece, part, { floor: floor ?? background, wall });
    context.fill();
  }
}

/** The edit that drops a piece on a point. What stands in a passage goes to the nearest one, and faces out by it. */
export function dropUnder(
  maze: Maze,
  { layout }: Drawing,
  piece: PieceEdit["piece"],
  point: Point,
): PieceEdit | undefined {
  const place = placeUnder(maze.grid, layout, point);
  if (!place || !maze.has(place.at)) return undefined;
  const cell = maze.grid.cellAt(place.at);
  const reach = (side: Side): number => distance(place.local, doorOf(maze.grid, cell, side));
  const passages = changeableSides(maze.grid, cell).filter((side) => hasSide(maze.open[cell], side));
  return dropAt(maze, piece, cell, passages.sort((a, b) => reach(a) - reach(b)).at(0));
}

/** Undefined where the piece has no room: in a wall, on an end or on another piece. */
export function dropAt(
  maze: Maze,
  piece: PieceEdit["piece"],
  cell: Cell,
  passage: Side | undefined,
): PieceEdit | undefined {
  const { grid, open, pieces = [], startCell, goalCells } = maze;
  // Among tiles, a new door or gate fills one.
  const needsPassage =
    typeof piece === "number"
      ? pieces[piece].side !== undefined
      : piece.kind === "one-way" || (PIECES[piece.kind].isBarrier && maze.unit === "cell");
  if (!grid.has(cell) || (needsPassage && (passage === undefined || !hasSide(open[cell], passage)))) return undefined;
  const edit: PieceEdit = { kind: "piece", piece, at: grid.positionOf(cell), side: needsPassage ? passage : undefined };
  const placeOf = (one: Piece): string => String(cellsOfPiece(grid, one).sort((a, b) => a - b));
  const taken = [
    ...pieces.filter((_, index) => index !== piece).map(placeOf),
    ...[startCell, ...goalCells].map(String),
  ];
  return taken.includes(placeOf(pieceAfter(maze, edit))) ? undefined : edit;
}

/** The number of the piece in a cell, or else of the one in the passage on that side of it. −1 where there is none. */
export function pieceAt({ grid, pieces = [] }: Maze, cell: Cell, side: Side | undefined): number {
  const place = side === undefined ? [cell] : [cell, grid.neighbor(cell, side)];
  const isThere = (piece: Piece): boolean => cellsOfPiece(grid, piece).every((own) => place.includes(own));
  const inCell = pieces.findIndex((piece) => piece.cell === cell && piece.side === undefined);
  return inCell >= 0 ? inCell : pieces.findIndex((piece) => piece.side !== undefined && isThere(piece));
}
