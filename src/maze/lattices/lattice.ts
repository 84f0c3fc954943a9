import type { Outline } from "../outline.ts";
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

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Where a way crosses a side, and the direction that leads out through it, one unit long. */
export interface Door extends Point {
  readonly outX: number;
  readonly outY: number;
}

/** Where one side of a cell lies, running clockwise around the cell. It is straight unless it has an `arc` or a `via`. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly arc?: Arc;
  /** The points that it passes on the way. */
  readonly via?: readonly Point[];
  /** Where that is not squarely through its middle. */
  readonly door?: Door;
}

/** Per side: how far away in memory the neighbor is, and which of its sides leads back. */
export interface Rule {
  readonly offsets: readonly number[];
  readonly backs: readonly Side[];
}

/**
 * One floor's tiling at one size: which cell touches which, and where each lies. `Grid` turns it into tables.
 * A lattice with a formula holds nothing per cell, so it is cheap at any size. `PolygonLattice` needs no formula.
 */
export interface Lattice extends Geometry {
  readonly rows: number;
  /** The length of the longest row. Codes and files store it, so asking for this many must give the same lattice. */
  readonly cols: number;
  readonly cellCount: number;
  /** Sides are numbered below this, clockwise. */
  readonly sideCount: number;
  /** The slots that a row takes in memory, with at least one to spare as a guard. */
  readonly stride: number;
  /** The one rule that fits every cell, or a function where neighbors vary. */
  readonly rule: Rule | ((row: number, col: number) => Rule);
  /** Whether each cell has a rule of its own. Otherwise at most 256 differ. */
  readonly hasOwnRules?: boolean;
  /** The sides that an opening prefers for a start; a goal uses `exitSides`. */
  readonly entranceSides: readonly Side[];
  readonly exitSides: readonly Side[];

  rowLength(row: number): number;
  /** A cell's slot within its row, and the reverse. */
  slotOf(row: number, col: number): number;
  colOf(row: number, slot: number): number;
  /** Whether this row's sides and rules are those of the row two above, so that they can be copied. */
  repeats(row: number): boolean;
  /** Whether a cell's rule is that of the cell two before it in its row. */
  repeatsInRow?(row: number, col: number): boolean;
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
  /** The thickest wall of a solid model, where that is less than `inradius`. */
  readonly thickestWall?: number;
  /** Where walls are of one length and run at 0°, 60° and 120°: from one to the next in line with it, in those lengths. */
  readonly wallPeriod?: number;
  /** Whether walls are drawn as curves, but for their sharp corners. */
  readonly isSmooth?: boolean;

  /** All the way round a cell, clockwise: its sides and its permanent walls, which are numbered from `PERMANENT`. */
  outline?(row: number, col: number): readonly Side[];
  /** The cell that lies against a side or a permanent wall. A side that leads elsewhere, as round a cylinder, has none. */
  across?(row: number, col: number, side: Side): Place | undefined;
  /** Where everything lies once walls have moved to suit a finished floor. */
  readonly settle?: (isWall: (row: number, col: number, side: Side) => boolean, what: Settling) => Geometry;
  /** The outline that it follows, as curves in its own units. */
  readonly parts?: Outline;
  /** The start and the goal that its shape suggests. */
  readonly ends?: readonly Place[];
  /** The cell that counts as its center, where rows and columns do not tell. */
  readonly middle?: Place;
}

/** What is drawn, and so what is made even: the walls, or the middle lines of the passages. */
export type Settling = "walls" | "roads";

export interface Place {
  readonly row: number;
  readonly col: number;
}

/** Where the cells of a floor lie. */
export interface Geometry {
  center(row: number, col: number): Point;
  edge(row: number, col: number, side: Side): Edge;
  /** The row and column under a point, which may lie off the grid. */
  locate(x: number, y: number): Place;
  /** Where cells may be large: no part of one is farther than this from its center. */
  readonly outradius?: number;
  /** Where rows do not run across nor columns down: the first row with a center in an area, and the first past it. */
  rowsIn?(area: Area): readonly [first: number, end: number];
  /** With `rowsIn`: visits the runs of a row's cells whose centers lie in the area. */
  colsIn?(row: number, area: Area, visit: (firstCol: number, endCol: number) => void): void;
}
