import { NO_CELL, type Cell, type Grid } from "../../maze/grid.ts";
import { countSides, dropFirstSide, firstSide, type Side } from "../../maze/sides.ts";

/** Where a corridor led. */
export interface CorridorEnd {
  readonly cell: Cell;
  /** The side of that cell by which the corridor came in. */
  readonly back: Side;
  readonly length: number;
}

/**
 * A maze's core with each corridor shrunk to one edge. Junctions are numbered from 0.
 * A move's length is the cost of both its cells, which ranks ways as their costs do and is the same in both directions.
 */
export class JunctionGraph {
  readonly count: number;
  /** Per junction: its cell. */
  readonly cells: Int32Array;
  /** The edges of junction j are `firstEdges[j]` up to `firstEdges[j + 1]`. */
  readonly firstEdges: Int32Array;
  /** Per edge: the junction that it leads to, its length, and the side by which it leaves. */
  readonly targets: Int32Array;
  readonly lengths: Int32Array;
  readonly sides: Uint8Array;
  /** Per cell: 1 + its number as a junction, or 0. */
  private readonly numbers: Int32Array;
  private readonly grid: Grid;
  private readonly core: Uint8Array;
  private readonly costs: Uint8Array | undefined;

  constructor(grid: Grid, core: Uint8Array, costs: Uint8Array | undefined) {
    this.grid = grid;
    this.core = core;
    this.costs = costs;
    this.numbers = new Int32Array(grid.size);
    let count = 0;
    let edgeCount = 0;
    for (let cell = 0; cell < grid.size; cell++) {
      if (countSides(core[cell]) < 3) continue;
      this.numbers[cell] = ++count;
      edgeCount += countSides(core[cell]);
    }
    this.count = count;
    this.cells = new Int32Array(count);
    this.firstEdges = new Int32Array(count + 1);
    this.targets = new Int32Array(edgeCount);
    this.lengths = new Int32Array(edgeCount);
    this.sides = new Uint8Array(edgeCount);
    if (count > 0) this.measureCorridors();
  }

  /** The junction at a cell, or −1. */
  junctionAt(cell: Cell): number {
    return this.numbers[cell] - 1;
  }

  /** Walks a corridor to the next junction, to `stop`, or round a ring and back. It adds each cell to `way`. */
  follow(from: Cell, firstStep: Side, stop: Cell, way?: { push(cell: Cell): void }): CorridorEnd {
    const { grid, core, costs } = this;
    let cell = from;
    let side = firstStep;
    let length = 0;
    for (;;) {
      const back = grid.back(cell, side);
      const next = grid.neighbor(cell, side);
      length += costs === undefined ? 2 : costs[cell] + costs[next];
      cell = next;
      way?.push(cell);
      const onward = core[cell] & ~(1 << back);
      if (dropFirstSide(onward) !== 0 || cell === stop || cell === from) return { cell, back, length };
      side = firstSide(onward);
    }
  }

  /** A shut edge leads back to its own junction, so the search passes over it with no test of its own. */
  setShut(cell: Cell, side: Side, isShut: boolean): void {
    const junction = this.junctionAt(cell);
    const edge = this.sides.indexOf(side, this.firstEdges[junction]);
    this.targets[edge] = isShut ? junction : this.junctionAt(this.follow(cell, side, NO_CELL).cell);
  }

  private measureCorridors(): void {
    let edge = 0;
    for (let cell = 0; cell < this.grid.size; cell++) {
      const junction = this.junctionAt(cell);
      if (junction < 0) continue;
      this.cells[junction] = cell;
      for (let rest = this.core[cell]; rest !== 0; rest = dropFirstSide(rest), edge++) {
        const end = this.follow(cell, firstSide(rest), NO_CELL);
        this.targets[edge] = this.junctionAt(end.cell);
        this.lengths[edge] = end.length;
        this.sides[edge] = firstSide(rest);
      }
      this.firstEdges[junction + 1] = edge;
    }
  }
}
