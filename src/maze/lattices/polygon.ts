// A lattice that lists its cells and the walls between them, in place of a formula.
//
//        +-------+-------+       A wall runs from one junction to the next, straight or through several points.
//        |   0   :   1   |       It is listed once, clockwise around its `cell`.
//        +---+...+...+---+       Those that can open (:) are a cell's sides, numbered clockwise.
//            |   2   |           The others are permanent.
//            +-------+

import type { Outline } from "../outline.ts";
import { distance, distanceToSegment } from "../points.ts";
import { PERMANENT, UP, type Side, type Sides } from "../sides.ts";
import { gridKind, type GridKind } from "./kind.ts";
import type { Geometry, Lattice, Place, Point, Rule, Settling } from "./lattice.ts";
import { PolygonGeometry, type Placement, type Polygon } from "./polygon-geometry.ts";

/** In place of a cell, behind an outer wall. */
export const OUTSIDE = -1;

/** Each cell has a rule of its own, and a rule's number has 16 bits. */
const MAX_POLYGONS = 60_000;

export interface PlannedWall {
  /** Indexes into the plan's points. */
  readonly points: readonly number[];
  /** Indexes into the plan's cells. */
  readonly cell: number;
  readonly behind: number;
  readonly canOpen: boolean;
  /** For two outer walls that lead to each other, as round a cylinder: the index of the other. */
  readonly twin?: number;
}

/**
 * One floor. Its cells are about one unit wide, and no coordinate is negative. The walls of a cell make one loop, and
 * one more for each island in it. At most six can open, and no two to the same cell. All cells can be joined.
 */
export interface FloorPlan {
  readonly points: readonly Point[];
  /** A cell's column is its place among those of its row. No row is empty. */
  readonly cells: readonly { readonly row: number; readonly center: Point }[];
  readonly walls: readonly PlannedWall[];
  /** Half the width of the narrowest passage. By default, the least distance from a center to a wall. */
  readonly inradius?: number;
  readonly isSmooth?: boolean;
  /** Moves the points and the centers to suit a finished floor, given which of the walls stand. */
  settle?(stands: readonly boolean[], what: Settling): Placement;
  readonly parts?: Outline;
  /** The cells that suit a start and a goal. */
  readonly ends?: readonly number[];
  readonly middle?: number;
}

/** A kind of grid whose lattice is a plan. */
export function polygonKind(planOf: (rows: number, cols: number) => FloorPlan, own?: Partial<GridKind>): GridKind {
  // One maze asks for the same lattice several times.
  let last: { size: string; lattice: Lattice } | undefined;
  const lattice = (rows: number, cols: number): Lattice => {
    const size = `${rows}x${cols}`;
    if (last?.size !== size) last = { size, lattice: new PolygonLattice(planOf(rows, cols)) };
    return last.lattice;
  };
  return gridKind({ lattice, maxFloorCells: MAX_POLYGONS, ...own });
}

export class PolygonLattice extends PolygonGeometry implements Lattice {
  readonly rows: number;
  readonly cols: number;
  readonly cellCount: number;
  readonly sideCount = UP;
  readonly stride: number;
  readonly hasOwnRules = true;
  readonly entranceSides = [0, 1, 2, 3, 4, 5];
  readonly exitSides = [5, 4, 3, 2, 1, 0];
  readonly width: number;
  readonly height: number;
  readonly inradius: number;
  readonly isSmooth: boolean | undefined;
  readonly settle: Lattice["settle"];
  readonly parts: Outline | undefined;
  readonly ends: readonly Place[] | undefined;
  readonly middle: Place | undefined;
  private readonly plan: FloorPlan;
  private readonly polygons: readonly Polygon[];
  /** Per cell. Every maze on the lattice asks for them, several times. */
  private readonly links: readonly (Rule & { readonly sides: Sides })[];
  private readonly longestStep: number = 0;

  constructor(plan: FloorPlan) {
    const { points, cells, walls } = plan;
    const { polygons, byRow } = polygonsOf(plan);
    super(byRow, { points, centers: cells.map(({ center }) => center) });
    this.plan = plan;
    this.polygons = polygons;
    this.rows = byRow.length;
    this.cols = byRow.reduce((most, { length }) => Math.max(most, length), 0);
    this.cellCount = cells.length;
    this.stride = this.cols + 1;
    this.width = points.reduce((most, { x }) => Math.max(most, x), 0);
    this.height = points.reduce((most, { y }) => Math.max(most, y), 0);
    this.inradius = plan.inradius ?? leastRoom(plan);
    this.isSmooth = plan.isSmooth;
    this.settle = plan.settle && ((isWall, what) => this.settled(isWall, what));
    this.parts = plan.parts;
    this.ends = plan.ends?.map((cell) => polygons[cell]);
    this.middle = plan.middle === undefined ? undefined : polygons[plan.middle];
    this.links = polygons.map((polygon) => this.linksOf(polygon));
    for (const wall of walls) {
      const other = cells[wall.twin === undefined ? wall.behind : walls[wall.twin].cell];
      if (wall.canOpen && other)
        this.longestStep = Math.max(this.longestStep, distance(cells[wall.cell].center, other.center));
    }
  }

  readonly rule = (row: number, col: number): Rule => this.links[this.byRow[row][col].index];

  rowLength(row: number): number {
    return this.byRow[row]?.length ?? 0;
  }

  slotOf(_row: number, col: number): number {
    return col;
  }

  colOf(_row: number, slot: number): number {
    return slot;
  }

  repeats(_row: number): boolean {
    return false;
  }

  faces(row: number, col: number): Sides {
    return (1 << this.sidesOf(row, col).length) - 1;
  }

  innerSides(row: number, col: number): Sides {
    return this.links[this.byRow[row][col].index].sides;
  }

  fewestSteps(rowA: number, colA: number, rowB: number, colB: number): number {
    // A hair over the longest step, so that rounding never makes one step count as two.
    return Math.floor(distance(this.center(rowA, colA), this.center(rowB, colB)) / (this.longestStep + 1e-6));
  }

  outline(row: number, col: number): readonly Side[] {
    return this.byRow[row][col].outline;
  }

  across(row: number, col: number, side: Side): Polygon | undefined {
    const { index, walls } = this.byRow[row][col];
    const { cell, behind } = this.plan.walls[walls[side].index];
    return this.polygons[cell === index ? behind : cell];
  }

  private sidesOf(row: number, col: number): Side[] {
    return this.byRow[row][col].sides;
  }

  /** Where each side of a cell leads, and the set of those that lead to another cell. */
  private linksOf({ row, col, sides, walls }: Polygon): Rule & { sides: Sides } {
    const links = { offsets: sides.map(() => 0), backs: sides.map(() => 0), sides: 0 };
    for (const side of sides) {
      const { index } = walls[side];
      const { twin } = this.plan.walls[index];
      const next = twin === undefined ? this.across(row, col, side) : this.polygons[this.plan.walls[twin].cell];
      if (!next) continue;
      links.offsets[side] = (next.row - row) * this.stride + next.col - col;
      links.backs[side] = next.sides.findIndex((back) => next.walls[back].index === (twin ?? index));
      links.sides |= 1 << side;
    }
    return links;
  }

  private settled(isWall: (row: number, col: number, side: Side) => boolean, what: Settling): Geometry {
    const stands = this.plan.walls.map(() => true);
    for (const { row, col, walls } of this.polygons) {
      for (const side of this.sidesOf(row, col)) if (!isWall(row, col, side)) stands[walls[side].index] = false;
    }
    return new PolygonGeometry(this.byRow, this.plan.settle?.(stands, what) ?? this.placement);
  }
}

/** Puts each cell's walls in order, and numbers them. */
function polygonsOf({ cells, walls }: FloorPlan): { polygons: Polygon[]; byRow: Polygon[][] } {
  const around = cells.map((): Polygon["walls"] => []);
  walls.forEach(({ points, cell, behind }, index) => {
    around[cell].push({ index, points, way: 1 });
    around[behind]?.push({ index, points: points.toReversed(), way: -1 });
  });
  const byRow: Polygon[][] = [];
  const polygons = cells.map(({ row }, index) => {
    const polygon: Polygon = { index, row, col: (byRow[row] ??= []).length, outline: [], sides: [], walls: [] };
    byRow[row].push(polygon);
    const rest = around[index];
    for (let sides = 0, permanent = PERMANENT, next = 0; rest.length > 0;) {
      // Where no wall goes on from the last, another loop begins: the rim of an island.
      const [wall] = rest.splice(Math.max(0, next), 1);
      const side = walls[wall.index].canOpen ? sides++ : permanent++;
      if (sides > UP) throw new RangeError(`Cell ${index} has over ${UP} walls that can open.`);
      polygon.outline.push(side);
      if (side < PERMANENT) polygon.sides.push(side);
      polygon.walls[side] = wall;
      next = rest.findIndex(({ points }) => points[0] === wall.points.at(-1));
    }
    return polygon;
  });
  return { polygons, byRow };
}

function leastRoom({ points, cells, walls }: FloorPlan): number {
  let least = Infinity;
  for (const wall of walls) {
    for (const cell of wall.behind === OUTSIDE ? [wall.cell] : [wall.cell, wall.behind]) {
      for (let i = 1; i < wall.points.length; i++) {
        least = Math.min(
          least,
          distanceToSegment(cells[cell].center, points[wall.points[i - 1]], points[wall.points[i]]),
        );
      }
    }
  }
  return least;
}
