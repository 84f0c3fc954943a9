// No left turn: go straight on or to the right, and turn back only where neither is open. The first move may go any
// way. The state is the cell, and the side that the player faces.

import type { MazeParts } from "../maze.ts";
import { NO_SIDE } from "../sides.ts";
import type { RuleKind, Rules } from "./rules.ts";

export const NO_LEFT_TURN: RuleKind = {
  pieces: [],
  needsSquares: true,
  usualCells: 64,
  cellsATurn: 1.3,
  par: 3,
};

/** The heading before the first move. The others are the four sides, clockwise. */
const ANY_WAY = 4;
const HEADINGS = 5;

export function noLeftTurn({ grid, open, startCell, goalCells }: MazeParts): Rules {
  const cellOf = (state: number): number => (state / HEADINGS) | 0;
  return {
    start: startCell * HEADINGS + ANY_WAY,
    stateCount: grid.size * HEADINGS,
    cellOf,
    turns(state) {
      const exits = open[cellOf(state)];
      const ahead = state % HEADINGS;
      if (ahead === ANY_WAY) return exits;
      return exits & ((1 << ahead) | (1 << ((ahead + 1) & 3))) || 1 << ((ahead + 2) & 3);
    },
    after: (state, side) => grid.neighbor(cellOf(state), side) * HEADINGS + side,
    isWon: (state) => goalCells.includes(cellOf(state)),
    headingIn: (state) => (state % HEADINGS === ANY_WAY ? NO_SIDE : state % HEADINGS),
  };
}
