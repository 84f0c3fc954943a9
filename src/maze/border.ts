import type { Cell, Grid } from "./grid.ts";
import { dropFirstSide, firstSide, hasSide, type Side, type Sides } from "./sides.ts";

/** The outer wall of one floor, or of its mask. The holes in a shape, such as that of an O, are not outside. */
export class Border {
  private readonly grid: Grid;
  /** How far this floor's cells lie from those of the first. */
  private readonly shift: number;
  private readonly mask: Uint8Array | undefined;
  /** The slots from the first row that has a cell to the end of the last. All beyond are outside. */
  private readonly rowsInUse: readonly [first: number, end: number];
  /** Per slot: 1 outside the mask, but not in its holes. Worked out only when needed. */
  private outside: Uint8Array | undefined;

  constructor(grid: Grid, floor: number) {
    const { stride, floorSize } = grid;
    const rowStart = (slot = 0): number => slot - (slot % stride);
    this.grid = grid;
    this.shift = floor * floorSize;
    const mask = (this.mask = grid.plan.mask?.subarray(this.shift, this.shift + floorSize));
    this.rowsInUse = [grid.kind.isRound ? 0 : rowStart(mask?.indexOf(1)), rowStart(mask?.lastIndexOf(1)) + stride];
  }

  /** Whether a cell has this side, and the outside lies behind it. */
  facesOutside(cell: Cell, side: Side): boolean {
    const { grid, mask } = this;
    const slot = cell - this.shift;
    if (!hasSide(mask ? this.unmaskedSides(slot) : grid.sides[slot], side)) return hasSide(grid.facesOf(slot), side);
    const behind = grid.neighbor(cell, side) - this.shift;
    if (!mask || mask[behind] === 1) return false;
    const [first, end] = this.rowsInUse;
    return behind < first || behind >= end || (this.outside ??= this.floodOutside(mask))[behind] === 1;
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

  private unmaskedSides(slot: number): Sides {
    const { grid } = this;
    const row = grid.rowOf(slot);
    return grid.lattice.innerSides(row, grid.colOf(slot, row));
  }

  private floodOutside(mask: Uint8Array): Uint8Array {
    const { grid, shift } = this;
    const outside = new Uint8Array(mask.length);
    const stack = new Int32Array(grid.lattice.cellCount);
    let depth = 0;
    const reach = (slot: number): void => {
      if (mask[slot] === 1 || outside[slot] === 1) return;
      outside[slot] = 1;
      stack[depth++] = slot;
    };
    this.frame(0).forEach(reach);
    while (depth > 0) {
      const slot = stack[--depth];
      for (let rest = this.unmaskedSides(slot); rest !== 0; rest = dropFirstSide(rest)) {
        reach(grid.neighbor(slot + shift, firstSide(rest)) - shift);
      }
    }
    return outside;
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
