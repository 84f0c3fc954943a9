// The moves among tiles, numbered so that the first four are the sides of a square:
//
//     7 0 4
//     3 · 1      8 is up the stairs, and 9 down.
//     6 2 5
//
// A diagonal needs both of the tiles that it passes between, so it cuts no corner.

import type { Cell, Grid } from "../../../maze/grid.ts";
import { dropFirstSide, firstSide, STAIRS, UP } from "../../../maze/sides.ts";

export type Move = number;

export const FIRST_DIAGONAL = 4;
const FIRST_STAIRS = 8;
export const MOVE_LENGTHS = /* @__PURE__ */ Float64Array.from({ length: 10 }, (_, move) =>
  move >= FIRST_DIAGONAL && move < FIRST_STAIRS ? Math.SQRT2 : 1,
);

export class Moves {
  readonly grid: Grid;
  readonly hasDiagonals: boolean;
  /** Per move: how many slots it goes. */
  readonly offsets: Int32Array;
  /** Per slot: 1 for floor that is not blocked. */
  readonly free: Uint8Array;
  /** Per tile: the moves from it, one bit each. */
  readonly allowed: Uint16Array;

  constructor(grid: Grid, hasDiagonals: boolean) {
    const { stride, floorSize, size } = grid;
    this.grid = grid;
    this.hasDiagonals = hasDiagonals;
    this.offsets = Int32Array.of(
      -stride,
      1,
      stride,
      -1,
      1 - stride,
      1 + stride,
      stride - 1,
      -1 - stride,
      floorSize,
      -floorSize,
    );
    this.free = new Uint8Array(size);
    this.allowed = new Uint16Array(size);
    for (let slot = 0; slot < size; slot++) if (grid.has(slot)) this.free[slot] = 1;
    for (let slot = 0; slot < size; slot++) if (grid.sides[slot] !== 0) this.update(slot);
  }

  setBlocked(cell: Cell, isBlocked: boolean): void {
    const { sides } = this.grid;
    this.free[cell] = isBlocked ? 0 : 1;
    for (const offset of this.offsets) if (sides[cell + offset] > 0) this.update(cell + offset);
  }

  private update(cell: Cell): void {
    const { free, offsets } = this;
    const stairs = (this.grid.sides[cell] & STAIRS) << (FIRST_STAIRS - UP);
    let allowed = 0;
    for (let side = 0; side < 4; side++) allowed |= free[cell + offsets[side]] << side;
    const between = this.hasDiagonals ? allowed & ((allowed >> 1) | (allowed << 3)) : 0;
    for (let rest = (between << FIRST_DIAGONAL) | stairs; rest !== 0; rest = dropFirstSide(rest)) {
      const move = firstSide(rest);
      allowed |= free[cell + offsets[move]] << move;
    }
    this.allowed[cell] = allowed;
  }
}
