// The Minotaur, by Robert Abbott's rules. The player steps or waits, and he then takes two steps: each across if that
// is open and brings him closer, else up or down if that does, else none. To share a cell with him loses, and he still
// moves after the player has reached the goal. The state is both cells.

import type { Cell } from "../grid.ts";
import type { MazeParts } from "../maze.ts";
import { EAST, hasSide, NORTH, SOUTH, WEST } from "../sides.ts";
import { WAIT, type RuleKind, type Rules } from "./rules.ts";

export const MINOTAUR: RuleKind = {
  pieces: ["pursuer"],
  needsSquares: true,
  usualCells: 64,
  cellsATurn: 2,
  par: 6,
};

export function minotaur({ grid, open, startCell, goalCells, pieces = [] }: MazeParts): Rules {
  const { size, stride } = grid;
  const yours = (state: number): Cell => state % size;
  const his = (state: number): Cell => (state / size) | 0;
  const isCaught = (state: number): boolean => yours(state) === his(state);
  const chase = (him: Cell, you: Cell): Cell => {
    const across = (you % stride) - (him % stride);
    if (across !== 0 && hasSide(open[him], across > 0 ? EAST : WEST)) return him + Math.sign(across);
    const down = you - him - across;
    return down !== 0 && hasSide(open[him], down > 0 ? SOUTH : NORTH) ? him + Math.sign(down) * stride : him;
  };
  return {
    start: pieces[0].cell * size + startCell,
    stateCount: size * size,
    cellOf: yours,
    turns: (state) => (isCaught(state) ? 0 : open[yours(state)] | (1 << WAIT)),
    after(state, turn, passed) {
      const you = turn === WAIT ? yours(state) : grid.neighbor(yours(state), turn);
      const halfway = chase(his(state), you);
      passed?.push(his(state) * size + you, halfway * size + you);
      return chase(halfway, you) * size + you;
    },
    isWon: (state) => goalCells.includes(yours(state)) && !isCaught(state),
    piecesIn: (state) => [{ kind: "pursuer", cell: his(state) }],
  };
}
