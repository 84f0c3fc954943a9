// Keys and doors: a door opens for its key, which is kept for good. The state is the cell, and a bit for each key held.

import type { MazeParts } from "../maze.ts";
import { bar } from "./pieces.ts";
import type { RuleKind, Rules } from "./rules.ts";

export const KEYS: RuleKind = {
  pieces: ["key", "door"],
  needsSquares: false,
  usualCells: 144,
  cellsATurn: 1,
  par: 4,
};

export function keys({ grid, open, startCell, goalCells, pieces = [] }: MazeParts): Rules {
  const groups = pieces.reduce((count, { group = 0 }) => Math.max(count, group + 1), 0);
  const keysAt = new Uint8Array(grid.size);
  const exitsWithout = Array.from({ length: groups }, () => open.slice());
  for (const piece of pieces) {
    if (piece.kind === "key") keysAt[piece.cell] |= 1 << (piece.group ?? 0);
    else bar(grid, exitsWithout[piece.group ?? 0], piece);
  }
  const allKeys = (1 << groups) - 1;
  const holds = (state: number, group = 0): boolean => ((state >> group) & 1) === 1;
  return {
    start: (startCell << groups) | keysAt[startCell],
    stateCount: grid.size * 2 ** groups,
    cellOf: (state) => state >> groups,
    turns(state) {
      const cell = state >> groups;
      let exits = open[cell];
      for (let group = 0; group < groups; group++) if (!holds(state, group)) exits &= exitsWithout[group][cell];
      return exits;
    },
    after(state, side) {
      const cell = grid.neighbor(state >> groups, side);
      return (cell << groups) | (state & allKeys) | keysAt[cell];
    },
    isWon: (state) => goalCells.includes(state >> groups),
    piecesIn: (state) =>
      pieces.flatMap((piece) => {
        if (!holds(state, piece.group)) return piece;
        return piece.kind === "key" ? [] : { ...piece, isOpen: true };
      }),
  };
}
