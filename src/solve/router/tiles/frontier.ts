// The bookkeeping of A* among tiles, whichever way the search finds a tile's successors.

import FlatQueue from "flatqueue";
import { NO_CELL, type Cell, type Grid } from "../../../maze/grid.ts";
import type { Landmarks } from "./landmarks.ts";
import type { Move, Moves } from "./moves.ts";

/** The heading of the start, which may be left in any direction. */
export const NO_HEADING = 15;
/** Of ways that promise the same, the one that is farther along goes first. This is far too little to pick a longer one. */
const EAGERNESS = 1 + 1e-11;
const SETTLED = -1;
const ROUND = 16;

export class Frontier {
  goal: Cell = NO_CELL;
  goalRow = 0;
  goalCol = 0;
  /** Per reached cell: the cheapest way to it so far, until it is settled, and the cell that this comes from. */
  readonly spent: Float64Array;
  readonly parents: Int32Array;
  /** Per cell: the last search to reach it, which saves clearing the others, plus the move by which it came. */
  private readonly marks: Int32Array;
  private round = 0;
  private readonly queue = new FlatQueue<Cell>();
  private readonly grid: Grid;
  private readonly landmarks: Landmarks;
  /** What a diagonal step saves over two straight ones. */
  private readonly shortcut: number;

  constructor({ grid, hasDiagonals }: Moves, landmarks: Landmarks) {
    this.shortcut = hasDiagonals ? 2 - Math.SQRT2 : 0;
    this.grid = grid;
    this.landmarks = landmarks;
    this.spent = new Float64Array(grid.size);
    this.parents = new Int32Array(grid.size);
    this.marks = new Int32Array(grid.size);
  }

  restart(start: Cell, goal: Cell): void {
    if (this.round >= 2 ** 30 - 2 * ROUND) this.marks.fill((this.round = 0));
    this.round += ROUND;
    this.goal = goal;
    this.goalRow = this.grid.rowOf(goal);
    this.goalCol = goal % this.grid.stride;
    this.landmarks.aimAt(goal);
    this.queue.clear();
    this.reach(start, 0, NO_CELL, NO_HEADING);
  }

  reach(cell: Cell, cost: number, parent: Cell, heading: Move): void {
    if (this.marks[cell] >= this.round && cost >= this.spent[cell]) return;
    this.marks[cell] = this.round + heading;
    this.spent[cell] = cost;
    this.parents[cell] = parent;
    const down = Math.abs(this.grid.rowOf(cell) - this.goalRow);
    const across = Math.abs((cell % this.grid.stride) - this.goalCol);
    const withNoWalls = down + across - this.shortcut * Math.min(down, across);
    const byLandmarks = this.landmarks.estimate(cell);
    this.queue.push(cell, cost + EAGERNESS * (byLandmarks > withNoWalls ? byLandmarks : withNoWalls));
  }

  /** The most promising cell that is not settled, or `NO_CELL`. */
  next(): Cell {
    while (this.queue.length > 0) {
      const cell = this.queue.pop() as Cell;
      if (this.spent[cell] !== SETTLED) return cell;
    }
    return NO_CELL;
  }

  settle(cell: Cell): void {
    this.spent[cell] = SETTLED;
  }

  headingAt(cell: Cell): Move {
    return this.marks[cell] - this.round;
  }
}
