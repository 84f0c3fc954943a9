import { traceCell } from "../../draw/cells.ts";
import { forEachCellIn, regionOf, type Area, type Region } from "../../draw/region.ts";
import { edgeOf, isAmong, outlineSides } from "../../maze/geometry.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { between, distance, toward } from "../../maze/points.ts";
import type { Sides } from "../../maze/sides.ts";
import { collect, offset, type Line } from "./lines.ts";

/** A part of one floor. It is also a `View` for src/draw. */
export interface FloorPart {
  readonly maze: Maze;
  readonly floor: number;
  readonly area: Area;
  readonly region: Region;
  readonly cells: readonly Cell[];
}

/** Its cells include a few around the area. */
export function floorPartOf(maze: Maze, floor: number, area: Area): FloorPart {
  const region = regionOf(maze.grid, { floor, area });
  const cells: Cell[] = [];
  forEachCellIn(maze.grid, region, (cell) => cells.push(cell));
  return { maze, floor, area, region, cells };
}

/** All within `reach` of a point. Near an edge it lies further in, so a small maze has one part only. */
export function floorPartAround(maze: Maze, floor: number, center: Point, reach: number): FloorPart {
  const { grid } = maze;
  const start = (middle: number, length: number): number => Math.max(0, Math.min(middle - reach, length - 2 * reach));
  const left = start(center.x, grid.lattice.width);
  const top = start(center.y, grid.lattice.height);
  return floorPartOf(maze, floor, { left, top, right: left + 2 * reach, bottom: top + 2 * reach });
}

/** The middle of as much of a part as the maze takes up. */
export function middleOf({ maze, area }: FloorPart): Point {
  const { width, height } = maze.grid.lattice;
  return { x: (area.left + Math.min(area.right, width)) / 2, y: (area.top + Math.min(area.bottom, height)) / 2 };
}

/** Whether a part has all of its floor that lies within `reach` of a point. */
export function covers({ maze, area }: FloorPart, { x, y }: Point, reach: number): boolean {
  const { width, height } = maze.grid.lattice;
  const coversAcross = area.left <= Math.max(0, x - reach) && area.right >= Math.min(width, x + reach);
  return coversAcross && area.top <= Math.max(0, y - reach) && area.bottom >= Math.min(height, y + reach);
}

export function isMud({ costs }: Maze, cell: Cell): boolean {
  return costs !== undefined && costs[cell] > 1;
}

/** The sides of a cell that lead out of the maze, with no wall on them: an opening, or the edge of a map of tiles. */
export function gatesOf({ grid, openings, unit }: Maze, cell: Cell): Sides {
  if (unit === "tile") return grid.facesOf(cell) & ~grid.lattice.innerSides(grid.rowOf(cell), grid.colOf(cell));
  return openings.reduce((sides, opening) => (opening.cell === cell ? sides | (1 << opening.side) : sides), 0);
}

export function outlineOf(grid: Grid, cell: Cell): Line {
  return collect((pen) => traceCell(grid, cell, pen))[0];
}

/** An outline drawn in toward a cell's center. */
export function shrunk(outline: Line, center: Point, share: number): Line {
  return outline.map((point) => between(center, point, share));
}

/**
 * A place for something that stands in a cell: toward a corner, clear of the ways through it and in view of them.
 * Places of different `parity` never coincide.
 */
export function cornerSpotOf({ grid, open }: Maze, cell: Cell, parity = 0): Point {
  const center = grid.centerOf(cell);
  const sides = outlineSides(grid, cell);
  const all = sides.map((side, i) => ({
    point: edgeOf(grid, cell, side).from,
    exits: Number(isAmong(open[cell], side)) + Number(isAmong(open[cell], sides.at(i - 1) ?? side)),
  }));
  // Where a side is split in two, the second begins at no corner, and is nearer.
  const far = all.filter(({ point }) => distance(center, point) > 0.55);
  const corners = (far.length > 1 ? far : all).filter((_, i) => i % 2 === parity % 2);
  const { point } = corners.reduce((best, corner) => (corner.exits < best.exits ? corner : best));
  return offset(center, toward(center, point), 0.47 * Math.min(0.8, distance(center, point)));
}
