// A puzzle in words, for a screen reader.

import type { Game } from "../../../game/game.ts";
import { isSeen, sayNews } from "../../../game/news.ts";
import { directionOf, exitsOf } from "../../../game/steering.ts";
import type { Cell } from "../../../maze/grid.ts";
import { cellsOfPiece, type Piece } from "../../../maze/rules/pieces.ts";
import { NO_SIDE, type Side } from "../../../maze/sides.ts";
import { gameText, section } from "../words.ts";

const text = section("narrator");

/** The news, and the pieces that matter here: the pursuer, and what is within a step. `isInFull` tells them all. */
export function narratePuzzle(
  game: Game,
  isInFull: boolean,
  placeOf: (cell: Cell) => string,
): { news?: string; pieces: string } {
  const { maze, run } = game;
  const { rules, state, cell: here } = run;
  const words = gameText.value.worlds();
  const wayOf = (cell: Cell, side: Side): string => text.value.directions[directionOf(maze, cell, side)];
  const isNear = (piece: Piece): boolean =>
    cellsOfPiece(maze.grid, piece).includes(here) ||
    (piece.side === undefined && exitsOf(maze, here).some(({ to }) => to === piece.cell));
  const describe = ({ kind, cell, side, group = 0, isOpen }: Piece): string => {
    const name = words.pieces[kind](words.signs[group]);
    const piece = isOpen ? words.open(name) : name;
    return words.at(side === undefined ? piece : words.onSide(piece, wayOf(cell, side)), placeOf(cell));
  };
  const told =
    rules
      .piecesIn?.(state)
      .filter((piece) => isSeen(game, piece) && (isInFull || piece.kind === "pursuer" || isNear(piece))) ?? [];
  const heading = rules.headingIn?.(state) ?? NO_SIDE;
  return {
    news: sayNews(game, gameText.value),
    pieces: [...(heading === NO_SIDE ? [] : [words.facing(wayOf(here, heading))]), ...told.map(describe)].join(" "),
  };
}
