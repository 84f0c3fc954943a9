import type { Side, Sides } from "../sides.ts";

/** A place on a floor. One unit is about the width of a cell; x runs right and y down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Angles are in radians, as on a canvas: 0 points right and they grow clockwise. */
export interface Arc {
  readonly center: Point;
  readonly radius: number;
  readonly fromAngle: number;
  readonly toAngle: number;
}

/** Where one side of a cell lies, running clockwise around the cell. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly arc?: Arc;
}

/** Per side: how far away in memory the neighbor is, and which of its sides leads back. */
export interface Rule {
  readonly offsets: readonly number[];
  readonly backs: readonly Side[];
}

/**
 * One floor's tiling at one size: which cell touches which, and where each lies.
 * It holds nothing per cell, so it is cheap to make at any size. `Grid` turns it into tables.
 */
export interface Lattice extends Geometry {
  readonly rows: number;
  /** The length of the longest row. */
  readonly cols: number;
  readonly cellCount: number;
  /** Sides are numbered below this, clockwise. */
  readonly sideCount: number;
  /** The slots that a row takes in memory, with at least one to spare as a guard. */
  readonly stride: number;
  /** The one rule that fits every cell, or a function where neighbors vary. */
  readonly rule: Rule | ((row: number, col: number) => Rule);
  /** The sides that an opening prefers for a start; a goal uses `exitSides`. */
  readonly entranceSides: readonly Side[];
  readonly exitSides: readonly Side[];

  rowLength(row: number): number;
  /** A cell's slot within its row, and the reverse. */
  slotOf(row: number, col: number): number;
  colOf(row: number, slot: number): number;
  /** Whether this row's sides and rules are those of the row two above, so that they can be copied. */
  repeats(row: number): boolean;
  /** Every side that the cell has. */
  faces(row: number, col: number): Sides;
  /** Those of its sides that have a cell behind them. */
  innerSides(row: number, col: number): Sides;
  /** A distance that never exceeds the moves between two cells. */
  fewestSteps(rowA: number, colA: number, rowB: number, colB: number): number;

  readonly width: number;
  readonly height: number;
  /** The radius of a disc that fits in any cell. */
  readonly inradius: number;
}

/** Where the cells of a floor lie. */
export interface Geometry {
  center(row: number, col: number): Point;
  edge(row: number, col: number, side: Side): Edge;
  /** The row and column under a point, which may lie off the grid. */
  locate(x: number, y: number): { row: number; col: number };
}
