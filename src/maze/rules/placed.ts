// Pieces as users give and get them: by position, in place of the grid's own numbers.

import { MAZE, USING } from "../../i18n/en/maze.ts";
import { MazeError } from "../error.ts";
import type { Grid } from "../grid.ts";
import { checkMaze, type Maze } from "../maze.ts";
import { describePosition, type Position } from "../position.ts";
import { checkPuzzle } from "./check.ts";
import type { RuleName } from "./index.ts";
import type { Piece, PieceKind } from "./pieces.ts";

export interface PlacedPiece {
  readonly kind: PieceKind;
  readonly at: Position;
  /** For what stands in a passage: the cell on its other side. A one-way door leads from `at` to here. */
  readonly to?: Position;
  /** 0 to 3 for a key and its doors. For a gate, 0 where it begins open and 1 where it begins shut. */
  readonly group?: number;
}

/** The keys, doors and other pieces of a puzzle, as they lie at its start. */
export function piecesOf(maze: Maze): PlacedPiece[] {
  const { grid, pieces = [] } = checkMaze(maze);
  return pieces.map(({ kind, cell, side, group }) => ({
    kind,
    at: grid.positionOf(cell),
    ...(side !== undefined && { to: grid.positionOf(grid.neighbor(cell, side)) }),
    ...(group !== undefined && { group }),
  }));
}

/**
 * The same walls and ends under a rule, with these pieces or else with those that it has. With no rule, a plain maze.
 *
 * @throws {MazeError} If the rule does not suit the grid or the pieces, or a piece has no room.
 * @example withRules(maze, "minotaur", [{ kind: "pursuer", at: { row: 0, col: 4 } }])
 */
export function withRules(maze: Maze, rules: RuleName | undefined, pieces?: readonly PlacedPiece[]): Maze {
  const { grid } = checkMaze(maze);
  if (rules === maze.rules && !pieces) return maze;
  if (pieces && !Array.isArray(pieces)) throw new MazeError(MAZE.mustBe("pieces", USING.anArray));
  const own = pieces?.map((piece) => inCells(grid, piece)) ?? (rules && maze.pieces);
  return checkPuzzle(maze.with({ rules, pieces: own }));
}

function inCells(grid: Grid, piece: PlacedPiece): Piece {
  const cell = grid.requireCell(piece?.at);
  const { kind, at, to, group } = piece;
  const side = to && grid.sideToward(cell, grid.requireCell(to));
  if (to && side === -1) throw new MazeError(MAZE.notNeighbors(describePosition(at), describePosition(to)));
  return { kind, cell, ...(to && { side }), ...(group !== undefined && { group }) };
}
