// From cells to the lines between them, and from points back to cells. Ask a maze's own grid: it knows where that
// maze's walls have moved to.

import { NO_CELL, type Cell, type Grid } from "./grid.ts";
import type { Door, Edge, Place, Point } from "./lattices/lattice.ts";
import { along, between, distance, toward } from "./points.ts";
import { hasSide, listSides, UP, type Side, type Sides } from "./sides.ts";

export type { Door };

export function edgeOf(grid: Grid, cell: Cell, side: Side): Edge {
  const row = grid.rowOf(cell);
  return grid.geometryOn(grid.floorOf(cell)).edge(row, grid.colOf(cell, row), side);
}

export function doorOf(grid: Grid, cell: Cell, side: Side): Door {
  const { from, to, arc, via, door } = edgeOf(grid, cell, side);
  if (door) return door;
  const { x, y } = arc
    ? pointAt(arc.center, arc.radius, (arc.fromAngle + arc.toAngle) / 2)
    : via
      ? along([from, ...via, to], 0.5)
      : between(from, to);
  const length = distance(from, to);
  return { x, y, outX: (to.y - from.y) / length, outY: (from.x - to.x) / length };
}

/** The way that an edge sets out from its start (0) or back from its end (1). */
export function directionFrom({ from, to, arc, via }: Edge, end: number): Point {
  if (!arc) return end === 0 ? toward(from, via?.at(0) ?? to) : toward(to, via?.at(-1) ?? from);
  const outward = toward(arc.center, end === 0 ? from : to);
  return arc.toAngle > arc.fromAngle === (end === 0)
    ? { x: -outward.y, y: outward.x }
    : { x: outward.y, y: -outward.x };
}

export function pointAt(center: Point, radius: number, angle: number): Point {
  return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
}

/** All the way round a cell, clockwise: its flat sides, and any permanent walls between them. */
export function outlineSides(grid: Grid, cell: Cell): readonly Side[] {
  return grid.lattice.outline?.(grid.rowOf(cell), grid.colOf(cell)) ?? listSides(grid.facesOf(cell));
}

/** The points of a cell's outline, clockwise. An arc gives only its ends. */
export function cornersOf(grid: Grid, cell: Cell): Point[] {
  return outlineSides(grid, cell)
    .map((side) => edgeOf(grid, cell, side))
    .flatMap(({ from, via = [] }) => [from, ...via]);
}

/** `hasSide` for a part of an outline, which may be a permanent wall. */
export function isAmong(sides: Sides, side: Side): boolean {
  return side < UP && hasSide(sides, side);
}

/** The cell that lies against a part of a cell's outline, or `NO_CELL`. */
export function cellAcross(grid: Grid, cell: Cell, side: Side): Cell {
  const { lattice } = grid;
  if (!lattice.across) return hasSide(grid.sides[cell], side) ? grid.neighbor(cell, side) : NO_CELL;
  const place = lattice.across(grid.rowOf(cell), grid.colOf(cell), side);
  return place ? grid.cellAt({ row: place.row, col: place.col, floor: grid.floorOf(cell) }) : NO_CELL;
}

/** Whether a way through a side leaves the picture here, and comes back somewhere else. */
export function isSeam(grid: Grid, cell: Cell, side: Side): boolean {
  return isAmong(grid.sides[cell], side) && cellAcross(grid, cell, side) === NO_CELL;
}

/** Where someone is who has gone `share` of the way from one cell's center to the next one's, through the door. */
export function pointOnStep(grid: Grid, from: Cell, to: Cell, share: number): Point {
  const side = grid.sideToward(from, to);
  const [start, end] = [grid.centerOf(from), grid.centerOf(to)];
  if (side < 0 || side >= UP) return between(start, end, share);
  const door = doorOf(grid, from, side);
  if (!isSeam(grid, from, side)) return along([start, door, end], share);
  return share < 0.5
    ? between(start, door, 2 * share)
    : between(doorOf(grid, to, grid.back(from, side)), end, 2 * share - 1);
}

/** The row and column under a point, which may lie off the grid. */
export function locate(grid: Grid, x: number, y: number, floor = 0): Place {
  return grid.geometryOn(floor).locate(x, y);
}

/** The cell under a point, or `NO_CELL`. */
export function cellUnder(grid: Grid, { x, y }: Point, floor = 0): Cell {
  return grid.cellAt({ ...locate(grid, x, y, floor), floor });
}
