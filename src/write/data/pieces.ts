// A puzzle's pieces as a graph has them: as members of its nodes and edges.

import type { Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { cellsOfPiece, KEY_LETTERS, type Piece } from "../../maze/rules/pieces.ts";
import { listSides } from "../../maze/sides.ts";
import { members } from "./json-text.ts";

/** By group. */
export const GATE_STATES = ["open", "shut"];

/** Gives the further members, each after a comma, of the node at one cell or of the edge between two in order. */
export function membersOfPieces({ grid, open, pieces = [] }: Maze, ids: Int32Array): (...cells: Cell[]) => string {
  const places = new Map<string, object>();
  const add = (cells: Cell[], piece: Piece): void => {
    const place = cells.sort((a, b) => a - b).join();
    places.set(place, { ...places.get(place), ...describe(piece, ids) });
  };
  // A door or gate that fills a cell is also on each edge into that cell.
  for (const piece of pieces.filter(({ kind, side }) => side === undefined && (kind === "door" || kind === "gate"))) {
    for (const side of listSides(open[piece.cell])) add(cellsOfPiece(grid, { ...piece, side }), piece);
  }
  for (const piece of pieces) if (piece.kind !== "pursuer") add(cellsOfPiece(grid, piece), piece);
  if (places.size === 0) return () => "";
  return (...cells) => {
    const found = places.get(cells.join());
    return found ? `,${members(found)}` : "";
  };
}

function describe({ kind, cell, group = 0 }: Piece, ids: Int32Array): object {
  if (kind === "one-way") return { onlyFrom: ids[cell] };
  return { [kind]: kind === "switch" ? true : (kind === "gate" ? GATE_STATES : KEY_LETTERS)[group] };
}
