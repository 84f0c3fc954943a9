// A puzzle as text: its pieces' letters on the plain drawing, and its rule in a line below.

import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import type { Piece } from "../../maze/rules/pieces.ts";
import { STEP_X, STEP_Y } from "../../maze/sides.ts";
import { textOf } from "../chunks.ts";
import { movesOf } from "../moves.ts";
import { PIECE_SIGNS, RULES_LABEL, TURNS_LABEL } from "./signs.ts";

/** The characters from one cell to the next. With 1, each cell is a tile. */
export interface Pitch {
  readonly across: number;
  readonly down: number;
}

const TURNS_IN_A_GROUP = 5;

export function* writePuzzle(
  maze: Maze,
  drawing: Iterable<Uint8Array>,
  pitch: Pitch,
  way?: Path,
): Iterable<Uint8Array> {
  const lines = textOf(drawing)
    .split("\n")
    .map((line) => line.split(""));
  for (const piece of maze.pieces ?? []) {
    const { row, col } = maze.grid.positionOf(piece.cell);
    const { side } = piece;
    // Among tiles there is no place between two cells, so a one-way door stands on the tile that it leads out of.
    const [right, below] = side !== undefined && pitch.across > 1 ? [STEP_X[side], STEP_Y[side]] : [0, 0];
    const [x, y] = [pitch.across * (col + (1 + right) / 2), pitch.down * (row + (1 + below) / 2)];
    lines[Math.floor(y)][Math.floor(x)] = signOf(piece);
  }
  const notes = [`${RULES_LABEL}: ${maze.rules}`, ...(way ? [`${TURNS_LABEL}: ${turnsOf(maze, way)}`] : [])];
  yield new TextEncoder().encode([...lines.map((line) => line.join("")), ...notes, ""].join("\n"));
}

function signOf({ kind, side = 0, group = 0 }: Piece): string {
  return PIECE_SIGNS[kind][kind === "one-way" ? side : group];
}

/** The dots of a way that doubles back do not show its order, so its turns are spelled out. */
function turnsOf(maze: Maze, way: Path): string {
  return (movesOf(maze, way) ?? "").replace(new RegExp(`.{${TURNS_IN_A_GROUP}}(?=.)`, "g"), "$& ");
}
