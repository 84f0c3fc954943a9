import { flood } from "./flood.ts";
import type { Cell, Grid } from "./grid.ts";
import { dropFirstSide, firstSide, hasSide, type Side } from "./sides.ts";

/** The outer wall of one floor, or of its mask. The holes in a shape, such as that of an O, are not outside. */
export class Border {
  private readonly grid: Grid;
  /** How far this floor's cells lie from the slots of `bare`. */
  private readonly shift: number;
  /** One floor, with no mask. */
  private readonly bare: Grid;
  private readonly mask: Uint8Array | undefined;
  /** The slots from the first row that has a cell to the end of the last. All beyond are outside. */
  private readonly rowsInUse: readonly [first: number, end: number];
  /** Per slot: 0 in a hole. Worked out only when needed. */
  private solid: Uint8Array | undefined;

  constructor(grid: Grid, floor: number) {
    const { stride, floorSize } = grid;
    const rowStart = (slot = 0): number => slot - (slot % stride);
    this.grid = grid;
    this.shift = floor * floorSize;
    const mask = (this.mask = grid.plan.mask?.subarray(this.shift, this.shift + floorSize));
    this.bare = mask ? grid.bareFloor() : grid;
    this.rowsInUse = [grid.kind.isRound ? 0 : rowStart(mask?.indexOf(1)), rowStart(mask?.lastIndexOf(1)) + stride];
  }

  /** Whether a cell has this side, and the outside lies behind it. */
  facesOutside(cell: Cell, side: Side): boolean {
    const { bare, mask } = this;
    const slot = cell - this.shift;
    if (!hasSide(bare.sides[slot], side)) return hasSide(bare.facesOf(slot), side);
    const behind = bare.neighbor(slot, side);
    if (!mask || mask[behind] === 1) return false;
    const [first, end] = this.rowsInUse;
    return behind < first || behind >= end || (this.solid ??= this.floodOutside(mask))[behind] === 1;
  }

  /** The cells that touch the outside, in reading order. */
  cells(): Int32Array {
    const { grid, mask, shift } = this;
    if (!mask) return this.frame(shift);
    return cellsWhere(grid, shift / grid.floorSize, (cell, row, col) => {
      let sides = grid.lattice.faces(row, col) & ~grid.sides[cell];
      while (sides !== 0 && !this.facesOutside(cell, firstSide(sides))) sides = dropFirstSide(sides);
      return sides !== 0;
    });
  }

  /** The slots along the edge of the lattice itself, in reading order, each moved by `shift`. */
  private frame(shift: number): Int32Array {
    const { grid } = this;
    const { lattice, stride } = grid;
    const slots = new Int32Array(lattice.cellCount);
    let count = 0;
    for (let row = 0, twoAbove = 0, above = 0; row < grid.rows; row++) {
      const first = count;
      if (lattice.repeats(row)) for (let i = twoAbove; i < above; i++) slots[count++] = slots[i] + 2 * stride;
      else {
        for (let col = 0, length = lattice.rowLength(row); col < length; col++) {
          if (lattice.innerSides(row, col) !== lattice.faces(row, col)) slots[count++] = shift + grid.slotAt(row, col);
        }
      }
      twoAbove = above;
      above = first;
    }
    return slots.subarray(0, count);
  }

  private floodOutside(mask: Uint8Array): Uint8Array {
    const { bare } = this;
    const marks = new Uint8Array(bare.size);
    marks.set(mask);
    const scratch = new Int32Array(bare.cellCount);
    for (const slot of this.frame(0)) if (marks[slot] === 0) flood(bare, marks, slot, scratch, 0);
    return marks;
  }
}

/** The cells of one floor that pass a test, in reading order. */
export function cellsWhere(
  grid: Grid,
  floor: number,
  isWanted: (cell: Cell, row: number, col: number) => boolean,
): Int32Array {
  // The part of this that is never written to takes no memory.
  const cells = new Int32Array(grid.lattice.cellCount);
  let count = 0;
  grid.forEachCell((cell, row, col) => {
    if (isWanted(cell, row, col)) cells[count++] = cell;
  }, floor);
  return cells.subarray(0, count);
}
