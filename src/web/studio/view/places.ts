// Between points of a drawing and the cells and walls that lie there.

import type { Layout } from "../../../draw/layout.ts";
import { tunnelUnder } from "../../../maze/crossings.ts";
import { doorOf, locate } from "../../../maze/geometry.ts";
import { NO_CELL, type Cell, type Grid } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import { distance } from "../../../maze/points.ts";
import type { Position } from "../../../maze/position.ts";
import { listSides, NO_SIDE, STAIRS, type Side } from "../../../maze/sides.ts";
import type { Edit } from "../design/edits.ts";

/** The middle of a place in the drawing, whether or not a cell is there. */
export function pointOf(grid: Grid, layout: Layout, { row, col, floor = 0 }: Position): Point {
  const { x, y } = grid.geometryOn(floor).center(row, col);
  const { origin } = layout.floors[floor];
  return { x: origin.x + x * layout.scale, y: origin.y + y * layout.scale };
}

/** The place under a point of the drawing, and that point in lattice units. */
export function placeUnder(grid: Grid, layout: Layout, point: Point): { at: Position; local: Point } | undefined {
  for (const { floor, origin } of layout.floors) {
    const local = { x: (point.x - origin.x) / layout.scale, y: (point.y - origin.y) / layout.scale };
    const { row, col } = locate(grid, local.x, local.y, floor);
    if (row < 0 || row >= grid.rows || col < 0 || col >= grid.lattice.rowLength(row)) continue;
    return { at: grid.floors > 1 ? { row, col, floor } : { row, col }, local };
  }
  return undefined;
}

/** The sides of a cell whose walls may come and go: not the outer wall, stairs, or the sides of a crossing. */
export function changeableSides(grid: Grid, cell: Cell): Side[] {
  const isCrossing = (slot: Cell): boolean => tunnelUnder(grid, slot) !== NO_SIDE;
  if (cell === NO_CELL || isCrossing(cell)) return [];
  return listSides(grid.sides[cell] & ~STAIRS).filter((side) => !isCrossing(cell + grid.offsets[side]));
}

/** A wall is named from the earlier of its two cells, so that two flips of it cancel. */
export function wallEdit(grid: Grid, cell: Cell, side: Side): Edit {
  const next = grid.neighbor(cell, side);
  if (next < cell) return wallEdit(grid, next, grid.back(cell, side));
  return { kind: "wall", at: grid.positionOf(cell), side };
}

/** What a click on this point would flip: the nearest wall of the cell there, or the tile. */
export function editUnder({ grid, unit }: Maze, layout: Layout, point: Point): Edit | undefined {
  const place = placeUnder(grid, layout, point);
  if (!place) return undefined;
  if (unit === "tile") return { kind: "tile", at: place.at };
  const cell = grid.cellAt(place.at);
  const reach = (side: Side): number => distance(place.local, doorOf(grid, cell, side));
  const nearest = listSides(grid.facesOf(cell)).sort((a, b) => reach(a) - reach(b))[0];
  return changeableSides(grid, cell).includes(nearest) ? wallEdit(grid, cell, nearest) : undefined;
}
