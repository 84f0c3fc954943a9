// Switches: entering one swaps which gates are open. Some doors let one through in one direction only.
// The state is the cell, and a bit for the group of gates that is open.

import type { MazeParts } from "../maze.ts";
import { bar } from "./pieces.ts";
import type { RuleKind, Rules } from "./rules.ts";

export const SWITCHES: RuleKind = {
  pieces: ["switch", "gate", "one-way"],
  needsSquares: false,
  usualCells: 100,
  cellsATurn: 1.2,
  par: 4,
};

export function switches({ grid, open, startCell, goalCells, pieces = [] }: MazeParts): Rules {
  const isSwitch = new Uint8Array(grid.size);
  const exitsWhileOpen = [open.slice(), open.slice()];
  for (const piece of pieces) {
    if (piece.kind === "switch") isSwitch[piece.cell] = 1;
    else exitsWhileOpen.forEach((exits, group) => group !== piece.group && bar(grid, exits, piece));
  }
  return {
    start: startCell << 1,
    stateCount: 2 * grid.size,
    cellOf: (state) => state >> 1,
    turns: (state) => exitsWhileOpen[state & 1][state >> 1],
    after(state, side) {
      const cell = grid.neighbor(state >> 1, side);
      return (cell << 1) | ((state & 1) ^ isSwitch[cell]);
    },
    isWon: (state) => goalCells.includes(state >> 1),
    piecesIn: (state) =>
      pieces.map((piece) =>
        piece.kind === "switch" ? { ...piece, group: state & 1 } : { ...piece, isOpen: piece.group === (state & 1) },
      ),
  };
}
