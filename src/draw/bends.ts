// A way through a cell runs from the middle of one side to the middle of another. It crosses each
// side at a right angle, so the ways through one cell after another join up smoothly.

import { cornersOf, type Door } from "../maze/geometry.ts";
import type { Cell, Grid } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { between, distance, distanceToSegment, isInside } from "../maze/points.ts";
import { FULL_TURN, followCurve, type Pen } from "./pen.ts";

/** The point at some distance outside a door, or inside it if that is negative. */
export function beyond({ x, y, outX, outY }: Door, reach: number): Point {
  return { x: x + outX * reach, y: y + outY * reach };
}

/** A door moved along its wall, to the right of one who goes out by it. */
export function toRightOf(door: Door, shift: number): Door {
  return { ...door, x: door.x - door.outY * shift, y: door.y + door.outX * shift };
}

const TINY = 1e-6;
const CLEARANCE = 0.15;
/** How far a settled way may cut inside a cell's center. */
const LONG_WAY_ROUND = 0.3;

/** Whether a point lies straight behind a door. */
function isInLine(door: Door, { x, y }: Point): boolean {
  return Math.abs((door.x - x) * door.outY - (door.y - y) * door.outX) < TINY;
}

/** Whether two doors face each other squarely. */
export function isStraight(entry: Door, exit: Door): boolean {
  return Math.abs(entry.outX + exit.outX) + Math.abs(entry.outY + exit.outY) < TINY && isInLine(exit, entry);
}

/** Continues from one door of a cell to another. */
export function followBend(grid: Grid, cell: Cell, pen: Pen, entry: Door, exit: Door): void {
  if (isStraight(entry, exit)) return pen.lineTo(exit.x, exit.y);
  if (grid.kind.isRound) {
    const hub = grid.lattice.center(0, 0);
    const radius = distance(grid.centerOf(cell), hub);
    const isOnRing = (door: Door): boolean => Math.abs(distance(door, hub) - radius) < TINY;
    if (isOnRing(entry) && isOnRing(exit)) return followRing(pen, hub, entry, exit);
  }
  followCurve(pen, controlsOf(grid, cell, entry, exit), exit);
}

/** The middle of the way from one door to another, which at a bend is off the cell's center. */
export function middleOfBend(grid: Grid, cell: Cell, entry: Door, exit: Door): Point {
  const center = grid.centerOf(cell);
  const controls = controlsOf(grid, cell, entry, exit);
  if (controls.length < 3 || isStraight(entry, exit)) return between(center, between(entry, exit));
  return between(center, between(controls[0], controls[2]), 0.25);
}

/** The points that pull on the way between two doors. */
function controlsOf(grid: Grid, cell: Cell, entry: Door, exit: Door): Point[] {
  const center = grid.centerOf(cell);
  if (entry.outX === exit.outX && entry.outY === exit.outY && distance(entry, exit) < distance(entry, center)) {
    // The line turns back in the middle of the cell, and leaves by the passage that it came in by.
    return [entry, exit].map((door) => beyond(door, -distance(between(entry, exit), center)));
  }
  if (isInLine(entry, center) && isInLine(exit, center)) return [center];
  const reach = -Math.min(0.36, Math.max(0.2, 0.3 * distance(entry, exit)));
  const [first, second] = [beyond(entry, reach), beyond(exit, reach)];
  // Where ways have settled, the doors point along them, and only a long cell needs its center too.
  if (grid.lattice.settle) {
    const aside = distanceToSegment(center, first, second);
    return aside < LONG_WAY_ROUND
      ? [first, second]
      : [first, between(center, between(first, second), LONG_WAY_ROUND / aside), second];
  }
  if (!grid.lattice.outline || isClear(cornersOf(grid, cell), first, second)) return [first, second];
  // A listed cell may have any shape, but all of it can be seen from its center.
  return [inside(entry, center), center, inside(exit, center)];
}

/** Whether a straight line stays inside an outline, and away from its corners. */
function isClear(corners: readonly Point[], from: Point, to: Point): boolean {
  const isAway = corners.every((corner) => distanceToSegment(corner, from, to) > CLEARANCE);
  return isAway && [from, between(from, to), to].every((point) => isInside(point, corners));
}

/** A little way in from a door, on the way to the center. */
function inside(door: Door, center: Point): Point {
  return beyond(door, -Math.min(0.3, 0.7 * ((door.x - center.x) * door.outX + (door.y - center.y) * door.outY)));
}

/** Continues from a cell's center to one of its doors, or the other way. */
export function followSpur(pen: Pen, door: Door, center: Point, end: Point): void {
  followCurve(pen, isInLine(door, center) ? [] : [inside(door, center)], end);
}

function followRing(pen: Pen, hub: Point, from: Point, to: Point): void {
  const fromAngle = Math.atan2(from.y - hub.y, from.x - hub.x);
  const turn = Math.atan2(to.y - hub.y, to.x - hub.x) - fromAngle;
  const shortTurn = turn - FULL_TURN * Math.round(turn / FULL_TURN);
  pen.arc(hub.x, hub.y, distance(from, hub), fromAngle, fromAngle + shortTurn, shortTurn < 0);
}
