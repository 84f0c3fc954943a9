import { EAST, NORTH, SOUTH, WEST, type Side, type Sides } from "../sides.ts";
import { gridKind, type GridKind } from "./kind.ts";
import type { Edge, Lattice, Place, Point, Rule } from "./lattice.ts";

// The corner where each side begins, going clockwise.
const CORNER_X = [0, 1, 1, 0, 0];
const CORNER_Y = [0, 0, 1, 1, 0];

export const SQUARE: GridKind = gridKind({
  lattice: (rows, cols) => new SquareLattice(rows, cols),
  supports: { weave: true, tiles: true, rowAlgorithms: true },
  hasSquareCells: true,
  keyCount: 4,
});

export class SquareLattice implements Lattice {
  readonly rows: number;
  readonly cols: number;
  readonly cellCount: number;
  readonly sideCount: number = 4;
  readonly stride: number;
  readonly rule: Rule;
  readonly entranceSides = [NORTH, WEST, EAST, SOUTH];
  readonly exitSides = [SOUTH, EAST, WEST, NORTH];

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.cellCount = rows * cols;
    this.stride = cols + 1;
    this.rule = { offsets: [-this.stride, 1, this.stride, -1], backs: [SOUTH, WEST, NORTH, EAST] };
  }

  rowLength(_row: number): number {
    return this.cols;
  }

  slotOf(_row: number, col: number): number {
    return col;
  }

  colOf(_row: number, slot: number): number {
    return slot;
  }

  repeats(row: number): boolean {
    return row > 2 && row < this.rows - 1;
  }

  faces(_row: number, _col: number): Sides {
    return 0b1111;
  }

  innerSides(row: number, col: number): Sides {
    let sides = this.faces(row, col);
    if (row === 0) sides &= ~(1 << NORTH);
    if (row === this.rows - 1) sides &= ~(1 << SOUTH);
    if (col === 0) sides &= ~(1 << WEST);
    if (col === this.cols - 1) sides &= ~(1 << EAST);
    return sides;
  }

  fewestSteps(rowA: number, colA: number, rowB: number, colB: number): number {
    return Math.abs(rowA - rowB) + Math.abs(colA - colB);
  }

  get width(): number {
    return this.cols;
  }

  get height(): number {
    return this.rows;
  }

  get inradius(): number {
    return 0.5;
  }

  center(row: number, col: number): Point {
    return { x: col + 0.5, y: row + 0.5 };
  }

  edge(row: number, col: number, side: Side): Edge {
    return {
      from: { x: col + CORNER_X[side], y: row + CORNER_Y[side] },
      to: { x: col + CORNER_X[side + 1], y: row + CORNER_Y[side + 1] },
    };
  }

  locate(x: number, y: number): Place {
    return { row: Math.floor(y), col: Math.floor(x) };
  }
}
