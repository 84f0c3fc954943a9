// From cells to the lines between them, and from points back to cells.

import type { Cell, Grid } from "./grid.ts";
import type { Edge, Point } from "./lattices/lattice.ts";
import type { Side } from "./sides.ts";

export function edgeAt({ lattice }: Grid, row: number, col: number, side: Side): Edge {
  return lattice.edge(row, col, side);
}

export function edgeOf(grid: Grid, cell: Cell, side: Side): Edge {
  const row = grid.rowOf(cell);
  return edgeAt(grid, row, grid.colOf(cell, row), side);
}

/** The row and column under a point, which may lie off the grid. */
export function locate({ lattice }: Grid, x: number, y: number): { row: number; col: number } {
  return lattice.locate(x, y);
}

/** The cell under a point, or `NO_CELL`. */
export function cellUnder(grid: Grid, { x, y }: Point, floor = 0): Cell {
  return grid.cellAt({ ...locate(grid, x, y), floor });
}
