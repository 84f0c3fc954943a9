// Jump point search (Harabor and Grastien). Of the many equal ways across open floor it tries only the one that goes
// diagonally first, and it stops only at jump points. A sweep goes along a diagonal, and looks down both of its sides:
//
//           ↑ ↑
//         ↑ ↗ → →
//       ↑ ↗ → → J
//       S → → █

import type { Cell } from "../../../maze/grid.ts";
import { dropFirstSide, firstSide, type Side } from "../../../maze/sides.ts";
import { NO_HEADING, type Frontier } from "./frontier.ts";
import { FIRST_DIAGONAL, type Move, type Moves } from "./moves.ts";
import { TO_JUMP_POINT, type Runs } from "./runs.ts";

/** Reaches the jump points that follow a cell, and the goal if it is in sight. */
export function jumpFrom(cell: Cell, frontier: Frontier, moves: Moves, runs: Runs): void {
  const { table } = runs;
  const { allowed, offsets, grid } = moves;
  const soFar = frontier.spent[cell];
  const down = frontier.goalRow - grid.rowOf(cell);
  const across = frontier.goalCol - (cell % grid.stride);

  for (let rest = onwardMoves(cell, frontier.headingAt(cell), moves); rest !== 0; rest = dropFirstSide(rest)) {
    const move = firstSide(rest);
    const left = move & 3;
    const right = (move + 1) & 3;
    // How far the goal lies toward each of the two sides.
    const toLeft = toward(left, down, across);
    const toRight = toward(right, down, across);
    if (move < FIRST_DIAGONAL) {
      const run = table[4 * cell + move];
      if (toRight === 0 && toLeft > 0 && toLeft <= run >> 1) frontier.reach(frontier.goal, soFar + toLeft, cell, move);
      else if (run & TO_JUMP_POINT) frontier.reach(cell + (run >> 1) * offsets[move], soFar + (run >> 1), cell, move);
      continue;
    }
    const inLine = Math.min(toLeft, toRight);
    const offset = offsets[move];
    for (let at = cell, steps = 1; (allowed[at] >> move) & 1; steps++) {
      at += offset;
      const leftRun = table[4 * at + left];
      const rightRun = table[4 * at + right];
      if (steps === inLine && toLeft - steps <= leftRun >> 1 && toRight - steps <= rightRun >> 1) {
        frontier.reach(frontier.goal, soFar + steps * Math.SQRT2 + Math.abs(toLeft - toRight), cell, move);
        return;
      }
      if (leftRun & TO_JUMP_POINT) {
        frontier.reach(at + (leftRun >> 1) * offsets[left], soFar + steps * Math.SQRT2 + (leftRun >> 1), cell, left);
      }
      if (rightRun & TO_JUMP_POINT) {
        frontier.reach(at + (rightRun >> 1) * offsets[right], soFar + steps * Math.SQRT2 + (rightRun >> 1), cell, right);
      }
    }
  }
}

/** Straight on, and round the end of a wall that has just been passed. */
function onwardMoves(cell: Cell, heading: Move, { allowed, offsets }: Moves): number {
  if (heading === NO_HEADING) return allowed[cell];
  const left = (heading + 3) & 3;
  const right = (heading + 1) & 3;
  const shutBefore = ~allowed[cell - offsets[heading]];
  const toLeft = (shutBefore >> left) & 1 ? (1 << left) | (1 << (FIRST_DIAGONAL + left)) : 0;
  const toRight = (shutBefore >> right) & 1 ? (1 << right) | (1 << (FIRST_DIAGONAL + heading)) : 0;
  return allowed[cell] & ((1 << heading) | toLeft | toRight);
}

function toward(side: Side, down: number, across: number): number {
  return side & 1 ? (side & 2 ? 0 - across : across) : side & 2 ? down : 0 - down;
}
