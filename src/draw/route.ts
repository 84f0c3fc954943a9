import { isTunnel } from "../maze/crossings.ts";
import { tileBeside } from "../maze/diagonal.ts";
import { doorOf, isSeam } from "../maze/geometry.ts";
import type { Cell, Grid } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { NO_SIDE, UP, type Side } from "../maze/sides.ts";
import { toRightOf } from "./bends.ts";
import type { Pen } from "./pen.ts";
import { membership, regionOf, type Region, type View } from "./region.ts";
import { WayTracer, type Gate } from "./way-tracer.ts";

export interface RouteShape {
  /** How far the line runs out through an opening at either end, in lattice units. By default it stops at the center. */
  readonly overhang?: number;
  /** Corners in place of curves, for cells of a few pixels. */
  readonly isAngular?: boolean;
  /** For each step: how far to the right of the passage's middle the line runs. */
  readonly shifts?: readonly number[];
}

/** How far a line runs into a crossing before it passes under the bridge. */
const INTO_TUNNEL = 0.04;

/**
 * A smooth line through a list of cells, in lattice units, from the center of the first to that of the last.
 * It breaks off where it takes stairs to another floor, passes under a bridge, or crosses a seam.
 */
export function traceRoute(maze: Maze, cells: ArrayLike<Cell>, pen: Pen, view: View & RouteShape = {}): void {
  traceRouteIn(maze, cells, pen, regionOf(maze.grid, view), view);
}

export function traceRouteIn(maze: Maze, cells: ArrayLike<Cell>, pen: Pen, region: Region, shape: RouteShape): void {
  const { grid } = maze;
  const { overhang, isAngular = false, shifts } = shape;
  const isInRegion = membership(grid, region);
  const last = cells.length - 1;
  if (hasDiagonal(maze, cells)) return traceThroughCenters(grid, cells, pen, isInRegion);
  const line = new WayTracer(grid, pen, isAngular);

  /** Where the line crosses from the cell at `own` to the one at `other` in the list. */
  const gate = (own: number, other: number): Gate | undefined => {
    const cell = cells[own];
    if (other < 0 || other > last) {
      const side = overhang === undefined ? NO_SIDE : openingOf(maze, cell, other < 0);
      return side === NO_SIDE ? undefined : { door: doorOf(grid, cell, side), past: overhang };
    }
    const side = grid.sideToward(cell, cells[other]);
    if (side === NO_SIDE || side >= UP) return undefined;
    const goesOn = isInRegion(cells[other]) && !isSeam(grid, cell, side);
    const past = isTunnel(grid, cell, side) ? INTO_TUNNEL : goesOn ? undefined : 0;
    const door = doorOf(grid, cell, side);
    // The door that the line comes in by faces back.
    return { door: shifts ? toRightOf(door, other > own ? shifts[own] : -shifts[other]) : door, past };
  };

  for (let i = 0; i <= last; i++) {
    if (isInRegion(cells[i])) line.cross(cells[i], gate(i, i - 1), gate(i, i + 1));
  }
}

function hasDiagonal(maze: Maze, cells: ArrayLike<Cell>): boolean {
  for (let i = 1; maze.unit === "tile" && i < cells.length; i++)
    if (tileBeside(maze, cells[i - 1], cells[i])) return true;
  return false;
}

/** A diagonal step crosses no door, so such a way is drawn in straight pieces. */
function traceThroughCenters(grid: Grid, cells: ArrayLike<Cell>, pen: Pen, isInRegion: (cell: Cell) => boolean): void {
  const isDrawn = (i: number): boolean =>
    i > 0 &&
    i < cells.length &&
    grid.floorOf(cells[i - 1]) === grid.floorOf(cells[i]) &&
    (isInRegion(cells[i - 1]) || isInRegion(cells[i]));
  for (let i = 0; i < cells.length; i++) {
    const [isReached, goesOn] = [isDrawn(i), isDrawn(i + 1)];
    const isCorner = isReached && goesOn ? cells[i + 1] - cells[i] !== cells[i] - cells[i - 1] : isReached || goesOn;
    if (!isCorner) continue;
    const { x, y } = grid.centerOf(cells[i]);
    if (isReached) pen.lineTo(x, y);
    else pen.moveTo(x, y);
  }
}

/** A maze of one cell has both its openings there, the entrance first. */
function openingOf({ openings, startCell, goalCells }: Maze, cell: Cell, isFirst: boolean): Side {
  if (isFirst ? cell !== startCell : !goalCells.includes(cell)) return NO_SIDE;
  return openings.filter((opening) => opening.cell === cell).at(isFirst ? 0 : -1)?.side ?? NO_SIDE;
}
