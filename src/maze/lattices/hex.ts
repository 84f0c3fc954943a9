// Flat-topped hexagons, with odd columns half a cell lower.
//
//     __    __           0
//    /0 \__/2 \       5 ⬡ 1      A row keeps its even columns in the first half of its slots and
//    \__/1 \__/       4   2      its odd ones in the second. Then each neighbor is the same
//       \__/            3        distance away in memory from every cell.

import type { Side, Sides } from "../sides.ts";
import { gridKind, type GridKind } from "./kind.ts";
import type { Edge, Lattice, Place, Point, Rule } from "./lattice.ts";

export const HEX_NORTH = 0;
export const HEX_NORTHEAST = 1;
export const HEX_SOUTHEAST = 2;
export const HEX_SOUTH = 3;
export const HEX_SOUTHWEST = 4;
export const HEX_NORTHWEST = 5;

/** Half a side, for hexagons one unit high. Corners lie on multiples of it. */
const HALF = 0.28867513459481287;
const CORNER_X = [1, 3, 4, 3, 1, 0, 1];
const CORNER_Y = [0, 0, 1, 2, 2, 1, 0];

export const HEX: GridKind = gridKind({
  lattice: (rows, cols) => new HexLattice(rows, cols),
  sampleSize: { rows: 3, cols: 4 },
  keyCount: 6,
});

class HexLattice implements Lattice {
  readonly rows: number;
  readonly cols: number;
  readonly cellCount: number;
  readonly sideCount = 6;
  readonly stride: number;
  readonly rule: Rule;
  readonly entranceSides = [0, 5, 1, 4, 2, 3];
  readonly exitSides = [3, 2, 4, 1, 5, 0];
  readonly width: number;
  readonly height: number;
  readonly inradius = 0.5;
  /** At half a cell, the tips of two hexagons would meet across a gap in the shape. */
  readonly thickestWall = 0.45;
  readonly wallPeriod = 3;
  private readonly firstOddSlot: number;

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.cellCount = rows * cols;
    const stride = (cols + 1) | 1;
    const half = (stride + 1) >> 1;
    this.stride = stride;
    this.firstOddSlot = half;
    this.rule = { offsets: [-stride, 1 - half, half, stride, half - 1, -half], backs: [3, 4, 5, 0, 1, 2] };
    this.width = (3 * cols + 1) * HALF;
    this.height = rows + (cols > 1 ? 0.5 : 0);
  }

  rowLength(_row: number): number {
    return this.cols;
  }

  slotOf(_row: number, col: number): number {
    return (col >> 1) + (col & 1) * this.firstOddSlot;
  }

  colOf(_row: number, slot: number): number {
    return slot < this.firstOddSlot ? 2 * slot : 2 * (slot - this.firstOddSlot) + 1;
  }

  repeats(row: number): boolean {
    return row > 2 && row < this.rows - 1;
  }

  faces(_row: number, _col: number): Sides {
    return 0b111111;
  }

  innerSides(row: number, col: number): Sides {
    const isLow = (col & 1) === 1;
    let outer = 0;
    if (row === 0) outer |= (1 << HEX_NORTH) | (isLow ? 0 : (1 << HEX_NORTHEAST) | (1 << HEX_NORTHWEST));
    if (row === this.rows - 1) outer |= (1 << HEX_SOUTH) | (isLow ? (1 << HEX_SOUTHEAST) | (1 << HEX_SOUTHWEST) : 0);
    if (col === 0) outer |= (1 << HEX_NORTHWEST) | (1 << HEX_SOUTHWEST);
    if (col === this.cols - 1) outer |= (1 << HEX_NORTHEAST) | (1 << HEX_SOUTHEAST);
    return 0b111111 & ~outer;
  }

  fewestSteps(rowA: number, colA: number, rowB: number, colB: number): number {
    const across = Math.abs(colA - colB);
    const halfRows = Math.abs(2 * (rowA - rowB) + (colA & 1) - (colB & 1));
    // Each step across gains half a row for free.
    return across + Math.max(0, (halfRows - across) >> 1);
  }

  center(row: number, col: number): Point {
    return { x: (3 * col + 2) * HALF, y: row + 0.5 + (col & 1) / 2 };
  }

  edge(row: number, col: number, side: Side): Edge {
    const corner = (index: number): Point => ({
      x: (3 * col + CORNER_X[index]) * HALF,
      y: row + ((col & 1) + CORNER_Y[index]) / 2,
    });
    return { from: corner(side), to: corner(side + 1) };
  }

  locate(x: number, y: number): Place {
    const inColumn = (col: number): { row: number; col: number; distance: number } => {
      const row = Math.floor(y - (col & 1) / 2);
      const center = this.center(row, col);
      return { row, col, distance: Math.hypot(center.x - x, center.y - y) };
    };
    const leftCol = Math.floor((x / HALF - 2) / 3);
    const left = inColumn(leftCol);
    const right = inColumn(leftCol + 1);
    const { row, col } = left.distance <= right.distance ? left : right;
    return { row, col };
  }
}
