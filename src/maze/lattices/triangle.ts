// A triangle grid is a square grid in which each cell lacks its north or its south side.
//
//     /\‾‾/\‾‾/      row + col even: points up, and has no north
//    /__\/__\/       row + col odd: points down, and has no south

import { GRID } from "../../i18n/en/grid.ts";
import { MazeError } from "../error.ts";
import { EAST, NORTH, SOUTH, WEST, type Side, type Sides } from "../sides.ts";
import { gridKind, type GridKind } from "./kind.ts";
import type { Edge, Place, Point } from "./lattice.ts";
import { SquareLattice } from "./square.ts";

/** Half a side. Sides of 1.5 give a triangle about the area of a unit square. */
const HALF = 0.75;
const HEIGHT = HALF * 1.7320508075688772;

function pointsUp(row: number, col: number): boolean {
  return ((row + col) & 1) === 0;
}

export const TRIANGLE: GridKind = gridKind({
  lattice(rows, cols) {
    if (cols === 1 && rows > 2) throw new MazeError(GRID.oneColumnOfTriangles, "unsupported");
    return new TriangleLattice(rows, cols);
  },
  sampleSize: { rows: 4, cols: 7 },
});

class TriangleLattice extends SquareLattice {
  readonly wallPeriod = 1;

  override faces(row: number, col: number): Sides {
    return (1 << EAST) | (1 << WEST) | (1 << (pointsUp(row, col) ? SOUTH : NORTH));
  }

  override get width(): number {
    return (this.cols + 1) * HALF;
  }

  override get height(): number {
    return this.rows * HEIGHT;
  }

  override get inradius(): number {
    return HEIGHT / 3;
  }

  override center(row: number, col: number): Point {
    return { x: (col + 1) * HALF, y: (row + (pointsUp(row, col) ? 2 : 1) / 3) * HEIGHT };
  }

  override edge(row: number, col: number, side: Side): Edge {
    const up = pointsUp(row, col);
    const baseY = (up ? row + 1 : row) * HEIGHT;
    const tip = { x: (col + 1) * HALF, y: (up ? row : row + 1) * HEIGHT };
    const left = { x: col * HALF, y: baseY };
    const right = { x: (col + 2) * HALF, y: baseY };
    if (side === EAST) return up ? { from: tip, to: right } : { from: right, to: tip };
    if (side === WEST) return up ? { from: left, to: tip } : { from: tip, to: left };
    return up ? { from: right, to: left } : { from: left, to: right };
  }

  override locate(x: number, y: number): Place {
    const row = Math.floor(y / HEIGHT);
    const strip = Math.floor(x / HALF);
    const across = x / HALF - strip;
    const down = y / HEIGHT - row;
    // The west side of cell `strip` cuts this strip from corner to corner.
    const isPastSide = pointsUp(row, strip) ? across > 1 - down : across > down;
    return { row, col: isPastSide ? strip : strip - 1 };
  }
}
