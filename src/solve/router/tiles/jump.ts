// Jump point search (Harabor and Grastien). Of the many equal ways across open floor it tries only the one that goes
// diagonally first, and it stops only at jump points. A sweep goes along a diagonal, and looks down both of its sides:
//
//         ↑ ↑                  ← ← ↑ → → J
//       ↑ ↑ ↗ → → J              ← ↑ → █         With no diagonals, a sweep goes north or south.
//       ↑ ↗ → → █              ← ← S → →
//       S → → → →

import type { Cell } from "../../../maze/grid.ts";
import { dropFirstSide, EAST, firstSide, WEST, type Side } from "../../../maze/sides.ts";
import { NO_HEADING, type Frontier } from "./frontier.ts";
import { FIRST_DIAGONAL, MOVE_LENGTHS, type Move, type Moves } from "./moves.ts";
import { TO_JUMP_POINT, type Runs } from "./runs.ts";

/** Reaches the jump points that follow a cell, and the goal if it is in sight. */
export function jumpFrom(cell: Cell, frontier: Frontier, moves: Moves, runs: Runs): void {
  const { table } = runs;
  const { allowed, offsets, grid, hasDiagonals } = moves;
  const soFar = frontier.spent[cell];
  const down = frontier.goalRow - grid.rowOf(cell);
  const across = frontier.goalCol - (cell % grid.stride);

  for (let rest = onwardMoves(cell, frontier.headingAt(cell), moves); rest !== 0; rest = dropFirstSide(rest)) {
    const move = firstSide(rest);
    if (hasDiagonals ? move < FIRST_DIAGONAL : move === EAST || move === WEST) {
      const run = table[4 * cell + move];
      const ahead = toward(move, down, across);
      const isGoalInSight = ahead > 0 && ahead <= run >> 1 && toward((move + 1) & 3, down, across) === 0;
      if (isGoalInSight) return frontier.reach(frontier.goal, soFar + ahead, cell, move);
      if (run & TO_JUMP_POINT) frontier.reach(cell + (run >> 1) * offsets[move], soFar + (run >> 1), cell, move);
      continue;
    }

    const left = hasDiagonals ? move & 3 : WEST;
    const right = hasDiagonals ? (move + 1) & 3 : EAST;
    let toLeft = toward(left, down, across);
    let toRight = toward(right, down, across);
    // After so many steps the goal is in line with the sweep's tile, and so far to its left and right.
    const inLine = hasDiagonals ? Math.min(toLeft, toRight) : toward(move, down, across);
    if (hasDiagonals) [toLeft, toRight] = [toLeft - inLine, toRight - inLine];
    const offset = offsets[move];
    const length = MOVE_LENGTHS[move];
    for (let at = cell, steps = 1; (allowed[at] >> move) & 1; steps++) {
      at += offset;
      const leftRun = table[4 * at + left];
      const rightRun = table[4 * at + right];
      if (steps === inLine && toLeft <= leftRun >> 1 && toRight <= rightRun >> 1) {
        return frontier.reach(frontier.goal, soFar + steps * length + Math.max(toLeft, toRight), cell, move);
      }
      if (leftRun & TO_JUMP_POINT) {
        frontier.reach(at + (leftRun >> 1) * offsets[left], soFar + steps * length + (leftRun >> 1), cell, left);
      }
      if (rightRun & TO_JUMP_POINT) {
        frontier.reach(at + (rightRun >> 1) * offsets[right], soFar + steps * length + (rightRun >> 1), cell, right);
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
