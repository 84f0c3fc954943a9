import type { Cell, Grid } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { Path } from "../maze/path.ts";
import type { Recording } from "../maze/recording.ts";
import type { Side, Sides } from "../maze/sides.ts";

/** What every solver is given. */
export interface Search {
  readonly grid: Grid;
  readonly open: Uint8Array;
  readonly costs: Uint8Array | undefined;
  readonly start: Cell;
  readonly goals: Goals;
  readonly log: Recording | undefined;
}

/** What every solver returns. */
export interface Finding {
  /** From the start to a goal, or null where there is no way. */
  readonly cells: Int32Array | null;
  /** In a puzzle, as on a `Path`. */
  readonly stops?: Int32Array;
  readonly visited: number;
}

/** A way from a start to a goal. */
export interface Solution {
  /** The number of moves, or of turns in a puzzle: one fewer than the path has positions. */
  readonly steps: number;
  /** What the cells entered cost together. The same as `steps` where there is no terrain and no diagonal. */
  readonly cost: number;
  /** How many cells, or positions of a puzzle, the solver looked at. */
  readonly visited: number;
  readonly path: Path;
}

export function solutionOf({ grid, costs }: Maze, { cells, stops, visited }: Finding): Solution | null {
  if (!cells) return null;
  const path = new Path(grid, cells, stops);
  const steps = path.length - 1;
  let cost = costs ? 0 : steps;
  for (let i = 1; costs && i <= steps; i++) cost += costs[path.stands[i]];
  return { steps, cost, visited, path };
}

/** The cells at which a search may stop. Nearly always there is one, which needs no lookup. */
export class Goals {
  readonly cells: readonly Cell[];
  private readonly first: Cell;
  private readonly all: ReadonlySet<Cell> | null;

  constructor(cells: readonly Cell[]) {
    this.cells = cells;
    this.first = cells[0];
    this.all = cells.length > 1 ? new Set(cells) : null;
  }

  has(cell: Cell): boolean {
    return cell === this.first || (this.all !== null && this.all.has(cell));
  }
}

const AT_START = 9;

/** For each cell that a search has reached, the side that leads back toward the start. */
export class Breadcrumbs {
  /** 0 for a cell not reached, else 1 + the side. */
  readonly marks: Uint8Array;
  private readonly grid: Grid;

  constructor(grid: Grid, start: Cell) {
    this.grid = grid;
    this.marks = new Uint8Array(grid.size);
    this.marks[start] = AT_START;
  }

  has(cell: Cell): boolean {
    return this.marks[cell] !== 0;
  }

  drop(cell: Cell, back: Side): void {
    this.marks[cell] = back + 1;
  }

  /** `sides` without the one by which the search came in. */
  onward(cell: Cell, sides: Sides): Sides {
    return sides & ~(1 << (this.marks[cell] - 1));
  }

  /** The cell before a reached cell that is not the start. */
  previous(cell: Cell): Cell {
    return this.grid.neighbor(cell, this.marks[cell] - 1);
  }

  /** The way from the start to `goal`. It is laid out in `scratch`, which must hold it, from the end. */
  wayTo(goal: Cell, scratch: Int32Array = new Int32Array(this.grid.cellCount)): Int32Array {
    let first = scratch.length;
    let cell = goal;
    for (; this.marks[cell] !== AT_START; cell = this.previous(cell)) scratch[--first] = cell;
    scratch[--first] = cell;
    return scratch.slice(first);
  }
}
