// A spiral staircase stands in a corner of its cell, clear of the ways through. From below it is a
// tower that shows over the walls; from above, a railed well.

import { pointAt } from "../../maze/geometry.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { DOWN, hasSide, UP } from "../../maze/sides.ts";
import { circle, type Line } from "./lines.ts";
import type { WorldColors } from "./palette.ts";
import { STORY } from "./scale.ts";
import { bar, raised, type ProfilePoint, type Shapes } from "./shapes.ts";
import { cornerSpotOf, type FloorPart } from "./floor-part.ts";
import type { Builders } from "./materials.ts";

export const WELL_RADIUS = 0.175;

const STEPS_A_TURN = 12;
const TURN_HEIGHT = STORY / 2;
const RAIL_HEIGHT = 0.17;
const RAIL = bar(0.005, RAIL_HEIGHT, RAIL_HEIGHT + 0.012);

/** Where the stairs up from a cell stand. Those of the next floor take another corner. */
export function wellOf(maze: Maze, lower: Cell): Point {
  return cornerSpotOf(maze, lower, maze.grid.floorOf(lower));
}

export function buildStairs(builders: Builders, { maze, cells }: FloorPart): void {
  const { grid, open } = maze;
  for (const cell of cells) {
    for (const side of [UP, DOWN]) {
      if (!hasSide(open[cell], side)) continue;
      const well = wellOf(maze, side === UP ? cell : cell - grid.floorSize);
      const center = grid.centerOf(cell);
      const door = Math.atan2(center.y - well.y, center.x - well.x);
      buildSpiral(builders.plain, builders.palette, { well, door, bottom: side === UP ? 0 : -STORY, height: STORY });
      if (side === DOWN) buildWell(builders, well, door);
      buildArrow(builders, well, side === UP ? STORY + 0.3 : 0.42, side === UP ? 1 : -1);
    }
  }
}

export interface Spiral {
  readonly well: Point;
  /** The angle at which one steps on and off. */
  readonly door: number;
  readonly bottom: number;
  readonly height: number;
  /** How many times larger than life. */
  readonly size?: number;
}

/** Whole turns of steps around a post, with a handrail. */
export function buildSpiral(
  shapes: Shapes,
  palette: WorldColors,
  { well, door, bottom, height, size = 1 }: Spiral,
): void {
  const steps = STEPS_A_TURN * Math.max(1, Math.round(height / size / TURN_HEIGHT));
  const rise = height / steps;
  const radius = (WELL_RADIUS - 0.01) * size;
  const edge = (step: number): Point => pointAt(well, radius, door + (2 * Math.PI * (step - 0.5)) / STEPS_A_TURN);
  const railHeight = RAIL_HEIGHT * size;
  shapes.prism(circle(well, 0.016 * size, 8), bottom, bottom + height + railHeight, palette.trim);
  for (let step = 0; step < steps; step++) {
    const top = bottom + (step + 1) * rise;
    const [lip, underside] = [top - 0.008 * size, top - 0.028 * size];
    const tread = [well, edge(step), edge(step + 0.55), edge(step + 1.1), well];
    shapes.prism(tread, underside, lip, palette.stairs);
    shapes.prism(tread, lip, top, palette.wall);
    shapes.cone(tread.slice(1, 4), underside, raised(well, underside - 0.001), palette.stairs);
    if (step > 0) shapes.prism(circle(edge(step + 0.5), 0.004 * size, 4), top, top + railHeight, palette.trim);
  }
  const rail = Array.from({ length: 2 * steps - 3 }, (_, i) => edge(1.5 + i / 2));
  const profile = RAIL.map(([right, up]): ProfilePoint => [right * size, up * size]);
  shapes.sweep(rail, profile, palette.stairs, (_, i) => bottom + (2 + i / 2) * rise);
}

function buildWell({ plain, palette }: Builders, well: Point, door: number): void {
  const ring = (radius: number): Line => circle(well, radius, 24, door);
  const shaft: ProfilePoint[] = [
    [0, -STORY],
    [0, 0],
  ];
  plain.sweep(ring(WELL_RADIUS), shaft, palette.joint);
  plain.fill(ring(WELL_RADIUS), well, -STORY, palette.trim);
  plain.band(ring(WELL_RADIUS + 0.025), ring(WELL_RADIUS - 0.004), 0.008, palette.stairs);
  const rail = ring(WELL_RADIUS + 0.01).slice(3, -3);
  plain.sweep(rail, RAIL, palette.stairs);
  for (let i = 0; i < rail.length; i += 2) plain.prism(circle(rail[i], 0.004, 4), 0, RAIL_HEIGHT, palette.trim);
}

/** An arrow that floats above the post and points the way that the stairs lead. */
function buildArrow({ bright, palette }: Builders, well: Point, height: number, way: number): void {
  const head = circle(well, 0.045, 8);
  const tail = height - 0.07 * way;
  bright.cone(head, height, raised(well, height + 0.07 * way), palette.stairs);
  bright.cone(head, height, raised(well, height - 0.001 * way), palette.stairs);
  bright.prism(circle(well, 0.017, 8), Math.min(height, tail), Math.max(height, tail), palette.stairs);
}
