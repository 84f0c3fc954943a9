// The leaning walker's one habit: at a fork it takes the turn nearest its goal, as the crow flies, four times in five.
// Graded mazes are made with this, so codes depend on it: all is in whole numbers.

import type { Cell, Grid } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";

/** Chances are counted in tenths. */
export const CERTAIN = 10;
export const LEAN = 8;

/** Steps to a cell's width. Rounding to these keeps the last bits of a sine from settling a tie. */
const STEPS = 16;
/** Being on the right floor counts for more than any distance on it. */
const FLOOR_DISTANCE = 2 ** 64;

/** A cell's center, in whole steps. Walls that only the drawing moves are not counted. */
export function placeOf(grid: Grid, cell: Cell): Point {
  const row = grid.rowOf(cell);
  const { x, y } = grid.lattice.center(row, grid.colOf(cell, row));
  return { x: Math.round(STEPS * x), y: Math.round(STEPS * y) };
}

/** What a walker heads for: the middle of some cells. */
export class Target {
  private readonly grid: Grid;
  private readonly floor: number;
  private readonly x: number;
  private readonly y: number;

  constructor(grid: Grid, cells: readonly Cell[]) {
    const places = cells.map((cell) => placeOf(grid, cell));
    this.grid = grid;
    this.floor = grid.floorOf(cells[0]);
    this.x = places.reduce((sum, { x }) => sum + x, 0) / cells.length;
    this.y = places.reduce((sum, { y }) => sum + y, 0) / cells.length;
  }

  /** Only good for comparing: it is not the distance itself. */
  distanceFrom(cell: Cell): number {
    const { x, y } = placeOf(this.grid, cell);
    const flat = (x - this.x) * (x - this.x) + (y - this.y) * (y - this.y);
    const floors = Math.abs(this.grid.floorOf(cell) - this.floor);
    return floors === 0 ? flat : FLOOR_DISTANCE * (floors + flat / 2 ** 40);
  }

  /** Above 0 where the step from one cell to another goes to the right of the target, and below 0 to its left. */
  veer(from: Cell, to: Cell): number {
    const [a, b] = [placeOf(this.grid, from), placeOf(this.grid, to)];
    return (this.x - a.x) * (b.y - a.y) - (this.y - a.y) * (b.x - a.x);
  }
}

/** The chance that a wrong turn is tried before the right one, from how far each lies from the target. */
export function chanceOfWrongTurn(wrong: number, right: number): number {
  return wrong < right ? LEAN : wrong > right ? CERTAIN - LEAN : CERTAIN / 2;
}
