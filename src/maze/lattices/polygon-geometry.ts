// Where listed cells lie. The same cells get another geometry when a finished maze moves their points.

import { areaAround, distance, isIn, isInside } from "../points.ts";
import type { Side } from "../sides.ts";
import type { Area, Door, Edge, Geometry, Place, Point } from "./lattice.ts";

/** A cell, with its walls by side. */
export interface Polygon extends Place {
  readonly index: number;
  /** Its sides and permanent walls, clockwise. */
  readonly outline: Side[];
  readonly sides: Side[];
  /** By side: the wall's index in the plan, its points clockwise around this cell, and −1 if that is backward. */
  readonly walls: { readonly index: number; readonly points: readonly number[]; readonly way: number }[];
}

export interface Placement {
  readonly points: readonly Point[];
  /** Per cell, in the plan's order. */
  readonly centers: readonly Point[];
  /** Per wall that is open: the way through it, out of its own cell. */
  readonly doors?: readonly (Door | undefined)[];
}

const NOWHERE: Place = { row: -1, col: -1 };

export class PolygonGeometry implements Geometry {
  protected readonly byRow: readonly (readonly Polygon[])[];
  protected readonly placement: Placement;
  /** By unit square: the cells that may reach into it. Worked out only when needed. */
  private squares: Map<number, Polygon[]> | undefined;
  private farthest: number | undefined;

  constructor(byRow: readonly (readonly Polygon[])[], placement: Placement) {
    this.byRow = byRow;
    this.placement = placement;
  }

  get outradius(): number {
    return (this.farthest ??= this.byRow.flat().reduce((most, polygon) => {
      const center = this.placement.centers[polygon.index];
      return this.cornersOf(polygon).reduce((far, corner) => Math.max(far, distance(center, corner)), most);
    }, 0));
  }

  center(row: number, col: number): Point {
    return this.placement.centers[this.byRow[row][col].index];
  }

  edge(row: number, col: number, side: Side): Edge {
    const { index, points, way } = this.byRow[row][col].walls[side];
    const line = points.map((point) => this.placement.points[point]);
    const door = this.placement.doors?.[index];
    return {
      from: line[0],
      to: line[line.length - 1],
      via: line.length > 2 ? line.slice(1, -1) : undefined,
      door: door && { x: door.x, y: door.y, outX: way * door.outX, outY: way * door.outY },
    };
  }

  locate(x: number, y: number): Place {
    const nearby = (this.squares ??= this.sortIntoSquares()).get(squareAt(x, y));
    const { row, col } = nearby?.find((polygon) => isInside({ x, y }, this.cornersOf(polygon))) ?? NOWHERE;
    return { row, col };
  }

  rowsIn(_area: Area): [number, number] {
    return [0, this.byRow.length];
  }

  colsIn(row: number, area: Area, visit: (firstCol: number, endCol: number) => void): void {
    for (let col = 0, { length } = this.byRow[row]; col < length; col++) {
      const firstCol = col;
      while (col < length && isIn(area, this.center(row, col))) col++;
      if (col > firstCol) visit(firstCol, col);
    }
  }

  /** Each wall gives both its ends, so the way out to an island is the way back, and encloses nothing. */
  private cornersOf({ outline, walls }: Polygon): Point[] {
    const corners: Point[] = [];
    for (const side of outline) for (const index of walls[side].points) corners.push(this.placement.points[index]);
    return corners;
  }

  private sortIntoSquares(): Map<number, Polygon[]> {
    const squares = new Map<number, Polygon[]>();
    for (const polygon of this.byRow.flat()) {
      const { left, top, right, bottom } = areaAround(this.cornersOf(polygon));
      for (let y = Math.floor(top); y <= bottom; y++) {
        for (let x = Math.floor(left); x <= right; x++) {
          const known = squares.get(squareAt(x, y));
          if (known) known.push(polygon);
          else squares.set(squareAt(x, y), [polygon]);
        }
      }
    }
    return squares;
  }
}

/** Two squares with one number only make a longer list to search. */
function squareAt(x: number, y: number): number {
  return (Math.floor(y) << 15) ^ Math.floor(x);
}
