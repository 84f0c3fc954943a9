// Two cells share each wall, but it has one address: a cell and one of that cell's `ownSides`. The
// table has a spare place all around, for the addresses of the walls along the far edges.

import type { Maze } from "../../maze/maze.ts";
import { dropFirstSide, firstSide, type Side, type Sides } from "../../maze/sides.ts";
import { openCrossings } from "../bridges.ts";
import { membership, type Region } from "../region.ts";

/** How a lattice addresses its walls. */
export interface Addressing {
  readonly ownSides: Sides;
  /** The same wall as the cell behind it sees it, whether or not there is a cell. */
  behind(row: number, col: number, side: Side): Address;
}

type Address = readonly [row: number, col: number, side: Side];

/** The walls of a region that are still to be traced. */
export class WallTable {
  /** Per place, in reading order: those of its own sides that are walls. */
  readonly walls: Uint8Array;
  readonly top: number;
  readonly left: number;
  readonly height: number;
  readonly width: number;
  private readonly addressing: Addressing;

  constructor(maze: Maze, region: Region, addressing: Addressing) {
    const { grid } = maze;
    this.addressing = addressing;
    this.top = region.firstRow - 1;
    this.left = region.firstCol - 1;
    this.height = region.endRow - this.top + 1;
    this.width = region.endCol - this.left + 1;
    this.walls = new Uint8Array(this.height * this.width);
    for (let row = region.firstRow; row < region.endRow; row++) this.addRow(maze, region, row);

    const isInRegion = membership(grid, region);
    for (const { cell, side } of maze.openings) {
      if (isInRegion(cell)) this.take(...this.addressOf(grid.rowOf(cell), grid.colOf(cell), side));
    }
    for (const { cell, tunnel } of openCrossings(maze, region)) {
      for (const side of [tunnel, grid.backs[tunnel]]) {
        this.take(...this.addressOf(grid.rowOf(cell), grid.colOf(cell), side));
      }
    }
  }

  has(row: number, col: number, side: Side): boolean {
    const down = row - this.top;
    const across = col - this.left;
    if (down < 0 || down >= this.height || across < 0 || across >= this.width) return false;
    return ((this.walls[down * this.width + across] >> side) & 1) === 1;
  }

  /** Removes a wall, and says whether it was there. */
  take(row: number, col: number, side: Side): boolean {
    if (!this.has(row, col, side)) return false;
    this.walls[(row - this.top) * this.width + col - this.left] &= ~(1 << side);
    return true;
  }

  /** A cell answers for the walls on its own sides, and for those with no cell behind them. */
  private addRow({ grid, open, unit }: Maze, { floor, firstCol, endCol }: Region, row: number): void {
    const { lattice, sides } = grid;
    const { mask } = grid.plan;
    const { walls } = this;
    const { ownSides } = this.addressing;
    const firstSlot = grid.slotAt(row, 0, floor);
    const firstPlace = (row - this.top) * this.width - this.left;
    const isTiled = unit === "tile";
    for (let col = firstCol; col < endCol; col++) {
      const cell = firstSlot + lattice.slotOf(row, col);
      if (mask !== undefined && mask[cell] === 0) continue;
      // A floor tile at the edge is a way out.
      const closed = (isTiled ? lattice.innerSides(row, col) : lattice.faces(row, col)) & ~open[cell];
      walls[firstPlace + col] |= closed & ownSides;
      for (let rest = closed & ~ownSides & ~sides[cell]; rest !== 0; rest = dropFirstSide(rest)) {
        const [otherRow, otherCol, side] = this.addressing.behind(row, col, firstSide(rest));
        walls[(otherRow - this.top) * this.width + otherCol - this.left] |= 1 << side;
      }
    }
  }

  private addressOf(row: number, col: number, side: Side): Address {
    return (this.addressing.ownSides >> side) & 1 ? [row, col, side] : this.addressing.behind(row, col, side);
  }
}
