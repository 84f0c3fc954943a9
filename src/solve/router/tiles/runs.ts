// Where all tiles cost the same, a cheapest way turns only just past the end of a wall. Such a tile is a jump point:
//
//     ████
//     → · · J · ·      Going east, J is the first tile from which one can go north.
//
// This table tells, for each tile and side, how far the next jump point or wall is.

import type { Cell } from "../../../maze/grid.ts";
import type { Side } from "../../../maze/sides.ts";
import type { Moves } from "./moves.ts";

const ONE_STEP = 2;
/** The low bit of a run. Without it, the run ends before a wall. */
export const TO_JUMP_POINT = 1;
const LONGEST = 0xffff;

export class Runs {
  /** At `4 * cell + side`: twice the steps, and `TO_JUMP_POINT`. */
  readonly table: Uint16Array;
  private readonly moves: Moves;

  constructor(moves: Moves) {
    const { free, offsets } = moves;
    this.moves = moves;
    this.table = new Uint16Array(4 * free.length);
    // A run follows from that of the tile ahead, so that one goes first.
    for (let side = 0; side < 4; side++) {
      const step = offsets[side] < 0 ? 1 : -1;
      for (let slot = step > 0 ? 0 : free.length - 1; slot >= 0 && slot < free.length; slot += step) {
        if (free[slot] === 1) this.table[4 * slot + side] = this.measure(slot, side);
      }
    }
  }

  /** After a tile is blocked or freed. Only runs through it, or along it, can change. */
  update(cell: Cell): void {
    const { table } = this;
    const { grid, offsets } = this.moves;
    for (let side = 0; side < 4; side++) {
      for (let lane = -1; lane <= 1; lane++) {
        let slot = cell + lane * offsets[(side + 1) & 3];
        // The first two of a lane touch the tile. Those behind them change only if the one ahead did.
        for (let behind = 0; slot > 0 && slot < grid.size; behind++, slot -= offsets[side]) {
          const run = grid.sides[slot] === 0 ? 0 : this.measure(slot, side);
          if (behind > 1 && run === table[4 * slot + side]) break;
          table[4 * slot + side] = run;
        }
      }
    }
  }

  private measure(cell: Cell, side: Side): number {
    const { free, offsets } = this.moves;
    const next = cell + offsets[side];
    if (free[next] === 0) return 0;
    const across = offsets[(side + 1) & 3];
    const isPastWall = free[next + across] > free[cell + across] || free[next - across] > free[cell - across];
    const run = this.table[4 * next + side] + ONE_STEP;
    // A needless jump point does no harm, so one breaks up a run that is too long to store.
    return isPastWall || run > LONGEST ? ONE_STEP | TO_JUMP_POINT : run;
  }
}
