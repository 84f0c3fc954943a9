// One piece, traced with a pen. Pictures and the game both draw pieces with these.

import { doorOf, edgeOf } from "../../maze/geometry.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { MazeParts } from "../../maze/maze.ts";
import { distance } from "../../maze/points.ts";
import { PIECES, type Piece } from "../../maze/rules/pieces.ts";
import { NORTH, SOUTH } from "../../maze/sides.ts";
import { mix, toRgb } from "../color.ts";
import { strokesOf } from "../lettering.ts";
import type { Pen } from "../pen.ts";
import { colorOf, type Part } from "./shapes.ts";

/** Where a piece is drawn. */
export interface Frame extends Point {
  /** The radius of the clear space for it. */
  readonly room: number;
  /** For a barrier: the direction through it, one unit long, and half of its width from wall to wall. */
  readonly outX?: number;
  readonly outY?: number;
  readonly span?: number;
}

const BOX = 10;
/** Groups are told apart by their emblems, so a door's is never smaller than this share of a cell's clear space. */
const NARROWEST = 0.8;

/** In lattice units. `room` is the radius of the clear space in a cell, and `wall` a wall's thickness. */
export function frameOf({ grid, open }: MazeParts, { kind, cell, side }: Piece, room: number, wall = 0): Frame {
  if (side !== undefined) {
    const { from, to } = edgeOf(grid, cell, side);
    const span = Math.min((distance(from, to) - wall) / 2, 2.4 * room);
    return { ...doorOf(grid, cell, side), span, room: Math.max(NARROWEST * room, Math.min(room, span)) };
  }
  return { ...grid.centerOf(cell), room, ...(PIECES[kind].isBarrier && acrossCorridor(grid, open, cell)) };
}

/** A barrier that fills a cell lies across the corridor there. */
function acrossCorridor(grid: Grid, open: Uint8Array, cell: Cell): Pick<Frame, "outX" | "outY"> {
  const isUpright = grid.kind.hasSquareCells && (open[cell] & ((1 << NORTH) | (1 << SOUTH))) === 0;
  return isUpright ? { outX: 1, outY: 0 } : {};
}

/** Fill it by the nonzero rule. */
export function tracePart(pen: Pen, { path, spans }: Part, frame: Frame): void {
  const { outX = 0, outY = -1, span = frame.room } = spans ? frame : {};
  const room = Math.min(frame.room, span);
  const size = room / BOX;
  const place = (x: number, y: number): [number, number] => {
    // A wide passage stretches a barrier's middle, and leaves its posts their shape.
    const across = x * size + (span - room) * Math.max(-1, Math.min(1, x / (BOX / 2)));
    return [frame.x - outY * across - outX * y * size, frame.y + outX * across - outY * y * size];
  };
  strokesOf(path).forEach(({ command, numbers: [x, y, endX, endY] }, index) => {
    if (command === "M" && index > 0) pen.closePath();
    if (command === "M") pen.moveTo(...place(x, y));
    else if (command === "L") pen.lineTo(...place(x, y));
    else pen.quadraticCurveTo(...place(x, y), ...place(endX, endY));
  });
  pen.closePath();
}

/** The color of a part, among the floor's and the walls' as `#rrggbb`. */
export function fillOf(piece: Piece, { paint }: Part, colors: { floor: string; wall: string }): string {
  const [floor, wall] = [colors.floor, colors.wall].map((color) => toRgb(color).reduce((sum, light) => sum + light));
  const own = colorOf(piece, floor < wall);
  return { ...colors, own, pale: mix(own, "#fff6e8", 0.85) }[paint];
}
