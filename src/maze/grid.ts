// A grid is a lattice turned into tables, so that one algorithm serves every shape.
// A cell is an index into arrays of `size` slots. Spare slots around each floor let code look past
// any cell's edge without a test:
//
//     . . . . .      . guard
//     0 1 2 3 .      floor 0, row 0
//     0 1 2 3 .      floor 0, row 1
//     . . . . .
//     0 1 2 3 .      floor 1, row 0 …

import { GRID } from "../i18n/en/grid.ts";
import { MAZE } from "../i18n/en/maze.ts";
import type { Message } from "../i18n/message.ts";
import { crossingsOf } from "./crossings.ts";
import { MazeError, nameIn, quote } from "./error.ts";
import { digTunnels, layTables } from "./grid-tables.ts";
import { GRIDS, type GridName } from "./lattices/index.ts";
import type { GridKind, Shape } from "./lattices/kind.ts";
import type { Geometry, Lattice, Point, Settling } from "./lattices/lattice.ts";
import { checkCellCount, MAX_CELLS, MAX_FLOORS } from "./limits.ts";
import { checkPosition, describePosition, type Position } from "./position.ts";
import { DOWN, dropFirstSide, firstSide, hasSide, isZero, UP, type Side, type Sides } from "./sides.ts";

/** A cell's index in its grid's arrays. */
export type Cell = number;

/** No cell: slot 0 is always a guard. */
export const NO_CELL = 0;

/** A cell whose passage bridges a tunnel. The tunnel joins the cells on either side in one move. */
export interface Crossing {
  readonly cell: Cell;
  /** The way that the tunnel runs: `EAST` or `SOUTH`. */
  readonly tunnel: Side;
}

/** All that makes a grid, as plain data. */
export interface GridPlan {
  readonly name: GridName;
  readonly rows: number;
  /** A polar grid works out its own. */
  readonly cols: number;
  readonly floors?: number;
  /** For a grid that follows an outline, in place of the rows and columns. */
  readonly shape?: Shape;
  /** Per slot: 1 for a cell that exists, else 0. */
  readonly mask?: Uint8Array;
  /** The lower cell of each place where stairs may be. */
  readonly stairs?: readonly Cell[];
  /** As `packCrossings` gives them. */
  readonly crossings?: Int32Array;
}

/** The lattice of a plan, once its size has proved to be within the limits. */
export function checkedLattice(plan: GridPlan, maxCells: number = MAX_CELLS): Lattice {
  const { name, rows, cols, floors = 1 } = plan;
  const wrong = [rows, cols, floors].findIndex((count) => !Number.isInteger(count) || count < 1);
  if (wrong >= 0) throw new MazeError(MAZE.mustBe(["rows", "cols", "floors"][wrong], MAZE.aWholeNumber(1)));
  if (floors > MAX_FLOORS) throw new MazeError(GRID.tooManyFloors(MAX_FLOORS), "limit");
  const kind = GRIDS[nameIn(GRIDS, name, "grid")];
  checkCellCount(kind.countCells(plan) * floors, maxCells);
  checkCellCount(kind.countCells(plan), kind.maxFloorCells);
  return kind.lattice(rows, cols, plan.shape);
}

export class Grid {
  readonly plan: GridPlan;
  readonly name: GridName;
  readonly kind: GridKind;
  readonly lattice: Lattice;
  readonly rows: number;
  readonly cols: number;
  readonly floors: number;
  /** The slots from one row to the next, and from one floor to the next. */
  readonly stride: number;
  readonly floorSize: number;
  /** The length of every per-cell array. */
  readonly size: number;
  readonly cellCount: number;
  /** Per cell: the sides that have a neighbor behind them. */
  readonly sides: Uint8Array;
  /** At `8 * rule + side`: the neighbor's distance in slots, and its side that leads back. */
  readonly offsets: Int32Array;
  readonly backs: Uint8Array;
  /** Per cell: its rule. Null where rule 0 fits all cells. */
  private readonly rules: Uint8Array | null;
  /** In its place where a byte is too small. A field of its own keeps each load to one kind of array, which is faster. */
  private readonly wideRules: Uint16Array | null;
  /** At `8 * rule`: the sides whose neighbor comes later in memory. */
  private readonly forwards: Uint8Array;
  private readonly allSides: Sides;
  /** Per floor, where walls move to suit the maze: how to work out where to, or the answer. */
  private readonly settling: (Geometry | (() => Geometry))[] = [];

  /** A copy passes its `lattice` on, since some take long to make. */
  constructor(plan: GridPlan, lattice: Lattice = checkedLattice(plan)) {
    this.plan = plan;
    this.name = plan.name;
    this.kind = GRIDS[plan.name];
    this.lattice = lattice;
    this.rows = lattice.rows;
    this.cols = lattice.cols;
    this.floors = plan.floors ?? 1;
    this.stride = lattice.stride;
    this.allSides = (1 << lattice.sideCount) - 1;
    this.floorSize = (this.rows + 1) * this.stride;
    this.size = this.floors * this.floorSize + 2 * this.stride;
    const tables = layTables(this, (plan.crossings?.length ?? 0) > 0);
    this.sides = tables.sides;
    this.rules = tables.rules instanceof Uint16Array ? new Uint8Array(0) : tables.rules;
    this.wideRules = tables.rules instanceof Uint16Array ? tables.rules : null;
    this.offsets = tables.offsets;
    this.backs = tables.backs;
    this.forwards = tables.forwards;

    this.cellCount = plan.mask ? this.applyMask(plan.mask) : lattice.cellCount * this.floors;
    for (const cell of plan.stairs ?? []) {
      this.sides[cell] |= 1 << UP;
      this.sides[cell + this.floorSize] |= 1 << DOWN;
    }
    digTunnels(tables, crossingsOf(this));
  }

  /** The same grid with a mask, stairs or crossings. Cells keep their numbers. */
  with(changes: Pick<GridPlan, "mask" | "stairs" | "crossings">): Grid {
    return new Grid({ ...this.plan, ...changes }, this.lattice);
  }

  // Moving from cell to cell

  /** Where a cell's eight entries begin in `offsets` and `backs`. */
  ruleOf(cell: Cell): number {
    return this.rules === null ? 0 : this.ownRuleOf(cell, this.rules);
  }

  private ownRuleOf(cell: Cell, rules: Uint8Array): number {
    return (this.wideRules === null ? rules[cell] : this.wideRules[cell]) << 3;
  }

  /** The slot behind a side. It is a cell if `sides` says so. */
  neighbor(cell: Cell, side: Side): Cell {
    return (cell + this.offsets[this.ruleOf(cell) | side]) | 0;
  }

  /** The neighbor's side that leads back to this cell. */
  back(cell: Cell, side: Side): Side {
    return this.backs[this.ruleOf(cell) | side];
  }

  /** `sides[cell]`. Most cells have every side, and saying so lets the processor run ahead of a slow load. */
  sidesOf(cell: Cell): Sides {
    const sides = this.sides[cell];
    return sides === this.allSides ? this.allSides : sides;
  }

  /** The sides toward later cells. A loop over these meets each wall once. */
  forwardSides(cell: Cell): Sides {
    return this.sides[cell] & this.forwards[this.ruleOf(cell)];
  }

  /** The side of `from` that touches `to`, or −1. */
  sideToward(from: Cell, to: Cell): Side {
    for (let rest = this.sides[from]; rest !== 0; rest = dropFirstSide(rest)) {
      if (this.neighbor(from, firstSide(rest)) === to) return firstSide(rest);
    }
    return -1;
  }

  /** The sides whose neighbor has 0 in `marks`. The first four cost no branch. */
  unmarkedSides(cell: Cell, marks: Uint8Array): Sides {
    const { offsets } = this;
    const rule = this.ruleOf(cell);
    const sides = this.sides[cell];
    let found =
      isZero(marks[(cell + offsets[rule]) | 0]) |
      (isZero(marks[(cell + offsets[rule | 1]) | 0]) << 1) |
      (isZero(marks[(cell + offsets[rule | 2]) | 0]) << 2) |
      (isZero(marks[(cell + offsets[rule | 3]) | 0]) << 3);
    if (this.allSides > 0b1111) {
      found |= isZero(marks[(cell + offsets[rule | 4]) | 0]) << 4;
      found |= isZero(marks[(cell + offsets[rule | 5]) | 0]) << 5;
    }
    if (sides >= 1 << UP) found |= this.unmarkedStairs(cell, marks);
    return found & sides;
  }

  private unmarkedStairs(cell: Cell, marks: Uint8Array): Sides {
    const up = (this.sides[cell] >> UP) & 1 && isZero(marks[cell + this.floorSize]);
    const down = (this.sides[cell] >> DOWN) & 1 && isZero(marks[cell - this.floorSize]);
    return (up << UP) | (down << DOWN);
  }

  /** Opens a wall from both sides in `open`, and returns the cell behind it. */
  link(open: Uint8Array, cell: Cell, side: Side): Cell {
    const next = this.neighbor(cell, side);
    open[cell] |= 1 << side;
    open[next] |= 1 << this.back(cell, side);
    return next;
  }

  unlink(open: Uint8Array, cell: Cell, side: Side): void {
    open[cell] &= ~(1 << side);
    open[this.neighbor(cell, side)] &= ~(1 << this.back(cell, side));
  }

  // Cells and positions

  /** Whether a slot holds a cell, rather than a guard or a place that the mask leaves out. */
  has(slot: number): boolean {
    const { mask } = this.plan;
    if (mask) return mask[slot] === 1;
    if (this.lattice.cellCount > 1) return this.sides[slot] > 0;
    return slot % this.floorSize === this.stride && slot < this.floors * this.floorSize;
  }

  /** The slot of a position that is known to be on the grid. */
  slotAt(row: number, col: number, floor = 0): number {
    return floor * this.floorSize + (row + 1) * this.stride + this.lattice.slotOf(row, col);
  }

  /** The cell at a position, or `NO_CELL`. */
  cellAt(position: Position): Cell {
    checkPosition(position);
    if (!this.covers(position)) return NO_CELL;
    const slot = this.slotAt(position.row, position.col, position.floor);
    return this.plan.mask?.[slot] === 0 ? NO_CELL : slot;
  }

  /** The cell at a position that a user gave, or an error that calls it by `role`. */
  requireCell(position: Position, role: Message = GRID.position): Cell {
    const cell = this.cellAt(position);
    if (cell !== NO_CELL) return cell;
    const place = describePosition(position);
    if (this.covers(position)) throw new MazeError(GRID.notInMaze(role, place));
    const row = this.covers({ row: position.row, col: 0 }) ? position.row : this.rows - 1;
    const lastFloor = this.floors > 1 || position.floor ? this.floors - 1 : undefined;
    throw new MazeError(GRID.offGrid(role, place, this.rows - 1, this.lattice.rowLength(row) - 1, lastFloor));
  }

  /** Gives back a cell's number that a user's own algorithm has passed. */
  checkCell(cell: Cell): Cell {
    if (Number.isInteger(cell) && this.has(cell)) return cell;
    throw new MazeError(GRID.notACell(quote(cell)));
  }

  private covers({ row, col, floor = 0 }: Position): boolean {
    return isIndex(row, this.rows) && isIndex(col, this.lattice.rowLength(row)) && isIndex(floor, this.floors);
  }

  floorOf(cell: Cell): number {
    return this.floors === 1 ? 0 : (cell / this.floorSize) | 0;
  }

  rowOf(cell: Cell): number {
    return (((cell - this.floorOf(cell) * this.floorSize) / this.stride) | 0) - 1;
  }

  /** Passing the row, where it is known, saves a division. */
  colOf(cell: Cell, row: number = this.rowOf(cell)): number {
    return this.lattice.colOf(row, cell - this.floorOf(cell) * this.floorSize - (row + 1) * this.stride);
  }

  /** It has a `floor` only where the grid has several. */
  positionOf(cell: Cell): Position {
    const row = this.rowOf(cell);
    const col = this.colOf(cell, row);
    return this.floors === 1 ? { row, col } : { row, col, floor: this.floorOf(cell) };
  }

  /** A number that sorts cells by floor, row and column. Slots do not: a hex row has its even columns first. */
  readingOrder(cell: Cell): number {
    return cell - (cell % this.stride) + this.colOf(cell);
  }

  /** Visits every cell in reading order, floor by floor or on `only` one. Hot code loops over the slots instead. */
  forEachCell(visit: (cell: Cell, row: number, col: number, floor: number) => void, only?: number): void {
    const { mask } = this.plan;
    for (let floor = only ?? 0; floor <= (only ?? this.floors - 1); floor++) {
      for (let row = 0; row < this.rows; row++) {
        for (let col = 0, length = this.lattice.rowLength(row); col < length; col++) {
          const slot = this.slotAt(row, col, floor);
          if (!mask || mask[slot] === 1) visit(slot, row, col, floor);
        }
      }
    }
  }

  // Where cells lie on their floor

  /** This grid for one finished maze. It is another only where the lattice moves its walls, and then not until asked. */
  settled(
    open: Uint8Array,
    openings: readonly { readonly cell: Cell; readonly side: Side }[],
    what: Settling = "walls",
  ): Grid {
    const { settle } = this.lattice;
    if (!settle) return this;
    const grid = new Grid(this.plan, this.lattice);
    for (let floor = 0; floor < this.floors; floor++) {
      const isWall = (row: number, col: number, side: Side): boolean => {
        const cell = this.slotAt(row, col, floor);
        return !hasSide(open[cell], side) && !openings.some((gap) => gap.cell === cell && gap.side === side);
      };
      grid.settling.push(() => settle(isWall, what));
    }
    return grid;
  }

  /** Where a floor's cells lie as they are drawn. `lattice` has them as they were before any wall moved. */
  geometryOn(floor: number): Geometry {
    const geometry = this.settling[floor] ?? this.lattice;
    return typeof geometry === "function" ? (this.settling[floor] = geometry()) : geometry;
  }

  centerOf(cell: Cell): Point {
    return this.geometryOn(this.floorOf(cell)).center(this.rowOf(cell), this.colOf(cell));
  }

  /** Every flat side of a cell, whether or not a neighbor is behind it. */
  facesOf(cell: Cell): Sides {
    return this.lattice.faces(this.rowOf(cell), this.colOf(cell));
  }

  /** Returns how many cells are left. */
  private applyMask(mask: Uint8Array): number {
    const { sides } = this;
    let count = 0;
    for (let slot = 0; slot < this.size; slot++) {
      count += mask[slot];
      // Guards are never written to, so they take no memory.
      if (sides[slot] !== 0) sides[slot] &= mask[slot] === 0 ? 0 : ~this.unmarkedSides(slot, mask);
    }
    return count;
  }
}

function isIndex(value: number, length: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < length;
}
