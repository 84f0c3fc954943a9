import { MAZE } from "../../i18n/en/maze.ts";
import { PUZZLE } from "../../i18n/en/puzzle.ts";
import type { Message } from "../../i18n/message.ts";
import { MazeError, nameIn } from "../error.ts";
import type { MazeParts } from "../maze.ts";
import { describePosition } from "../position.ts";
import { hasSide, UP } from "../sides.ts";
import { RULES } from "./index.ts";
import { PIECES, type Piece, type PieceKind } from "./pieces.ts";

export function nameOfPiece(kind: PieceKind): Message {
  const { pieceKey: key, pieceDoor: door, pieceGate: gate, piecePursuer: pursuer } = PUZZLE;
  return { key, door, switch: PUZZLE.pieceSwitch, gate, "one-way": PUZZLE.pieceOneWay, pursuer }[kind];
}

/** Rules trust their maze, so what comes from a user, a file or a code is checked here first. Gives the maze back. */
export function checkPuzzle<Parts extends MazeParts>(maze: Parts): Parts {
  const { grid, rules, pieces = [] } = maze;
  if (rules === undefined) {
    if (pieces.length > 0) throw new MazeError(PUZZLE.piecesNeedRules);
    return maze;
  }
  const kind = RULES[nameIn(RULES, rules, "rules")];
  if (kind.needsSquares && (!grid.kind.hasSquareCells || grid.floors > 1 || grid.plan.crossings?.length)) {
    throw new MazeError(MAZE.needsFlatSquares(rules), "unsupported");
  }
  for (const piece of pieces) {
    const name = nameOfPiece(nameIn(PIECES, piece.kind, "kind"));
    if (!kind.pieces.includes(piece.kind)) throw new MazeError(PUZZLE.noUseFor(rules, name), "unsupported");
    const { groups } = PIECES[piece.kind];
    const { group = -1 } = piece;
    const isInGroup = groups > 0 ? Number.isInteger(group) && group >= 0 && group < groups : group === -1;
    if (!isInGroup) throw new MazeError(PUZZLE.badGroup(name, groups));
    if (!hasRoom(maze, piece))
      throw new MazeError(PUZZLE.misplaced(name, describePosition(grid.positionOf(piece.cell))));
  }
  if (kind.pieces.includes("pursuer") && pieces.length !== 1) throw new MazeError(PUZZLE.onePursuer(pieces.length));
  return maze;
}

function hasRoom({ grid, open }: MazeParts, { kind, cell, side }: Piece): boolean {
  if (!grid.has(cell)) return false;
  if (side === undefined) return kind !== "one-way";
  return PIECES[kind].isBarrier && side >= 0 && side < UP && hasSide(open[cell], side);
}
