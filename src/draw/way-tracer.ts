import type { Door } from "../maze/geometry.ts";
import type { Cell, Grid } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { beyond, followBend, followSpur, isStraight } from "./bends.ts";
import type { Pen } from "./pen.ts";

/** Where a line enters or leaves a cell. */
export interface Gate {
  readonly door: Door;
  /** How far past the door the line ends, or undefined where it goes on through the next cell. */
  readonly past: number | undefined;
}

/** Traces lines a cell at a time. It holds straight stretches back until they end, so that each is one piece. */
export class WayTracer {
  private readonly grid: Grid;
  private readonly pen: Pen;
  private readonly isAngular: boolean;
  private hasPendingLine = false;

  constructor(grid: Grid, pen: Pen, isAngular = false) {
    this.grid = grid;
    this.pen = pen;
    this.isAngular = isAngular;
  }

  /** With no entry the line begins at the cell's center, and with no exit it ends there. */
  cross(cell: Cell, entry: Gate | undefined, exit: Gate | undefined): void {
    const { grid, pen } = this;
    if (!entry && !exit) return;
    if (!entry || entry.past !== undefined) {
      const from = entry ? beyond(entry.door, entry.past ?? 0) : grid.centerOf(cell);
      pen.moveTo(from.x, from.y);
      this.hasPendingLine = Boolean(entry?.past);
    }
    if (entry && exit && isStraight(entry.door, exit.door)) this.hasPendingLine = true;
    else if (this.isAngular) this.turnCorner(cell, entry, exit);
    else this.curve(cell, entry?.door, exit?.door);
    if (exit?.past !== undefined && (exit.past > 0 || this.hasPendingLine)) this.lineTo(beyond(exit.door, exit.past));
  }

  private turnCorner(cell: Cell, entry: Gate | undefined, exit: Gate | undefined): void {
    if (entry) this.lineTo(this.grid.centerOf(cell));
    this.hasPendingLine = exit !== undefined;
  }

  private curve(cell: Cell, entry: Door | undefined, exit: Door | undefined): void {
    const { grid, pen } = this;
    if (entry && this.hasPendingLine) this.lineTo(entry);
    if (entry && exit) followBend(grid, cell, pen, entry, exit);
    else if (entry) followSpur(pen, entry, grid.centerOf(cell), grid.centerOf(cell));
    else if (exit) followSpur(pen, exit, grid.centerOf(cell), exit);
  }

  private lineTo({ x, y }: Point): void {
    this.pen.lineTo(x, y);
    this.hasPendingLine = false;
  }
}
