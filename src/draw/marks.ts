// The signs on a maze, in lattice units. Each differs in shape as well as color, for print in black and white.

import { pointAt } from "../maze/geometry.ts";
import type { Cell } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { DOWN, hasSide, UP } from "../maze/sides.ts";
import { FULL_TURN, traceCircle, tracePolygon, traceRectangle, type Pen } from "./pen.ts";

/** A disc. `room` is the radius of the clear space in a cell. */
export function traceStart(pen: Pen, center: Point, room: number): void {
  traceCircle(pen, center, 0.66 * room);
}

/** A star. */
export function traceGoal(pen: Pen, { x, y }: Point, room: number): void {
  const middle = { x, y: y + 0.07 * room };
  const corners = Array.from({ length: 10 }, (_, i) =>
    pointAt(middle, room * (i % 2 === 0 ? 0.9 : 0.48), (i / 10 - 0.25) * FULL_TURN),
  );
  tracePolygon(pen, corners);
}

/** All the clear space, where that is too small for a shape to show. */
export function traceSquare(pen: Pen, { x, y }: Point, room: number): void {
  traceRectangle(pen, x - room, y - room, x + room, y + room);
}

/** A plaque that points up, down or both ways. */
export function traceStairs({ grid, open }: Maze, cell: Cell, pen: Pen, room: number): void {
  const { x, y } = grid.centerOf(cell);
  const [isUp, isDown] = [hasSide(open[cell], UP), hasSide(open[cell], DOWN)];
  const half = (isPointed: boolean): number[] =>
    isPointed ? [-0.54, 0.22, -0.82, 0.22, 0, 0.96, 0.82, 0.22, 0.54, 0.22] : [-0.54, 0.8, 0.54, 0.8];
  const corners = (numbers: number[], sign: number): Point[] =>
    numbers.flatMap((across, i) => (i % 2 ? [] : { x: x + sign * across * room, y: y - sign * numbers[i + 1] * room }));
  tracePolygon(pen, [...corners(half(isUp), 1), ...corners(half(isDown), -1)]);
}

/** Two ripples, which show terrain where there is no color. */
export function traceRipples(pen: Pen, { x, y }: Point, room: number): void {
  const half = 0.5 * room;
  for (const level of [y - 0.26 * room, y + 0.26 * room]) {
    pen.moveTo(x - half, level);
    pen.quadraticCurveTo(x - half / 2, level - 0.6 * half, x, level);
    pen.quadraticCurveTo(x + half / 2, level + 0.6 * half, x + half, level);
  }
}
