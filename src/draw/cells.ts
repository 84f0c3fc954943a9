import { cellAcross, edgeOf, outlineSides } from "../maze/geometry.ts";
import { NO_CELL, type Cell, type Grid } from "../maze/grid.ts";
import type { Edge } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { distance, keyOf } from "../maze/points.ts";
import { clearCorners } from "../maze/rooms.ts";
import { EAST, NORTH, SOUTH, WEST } from "../maze/sides.ts";
import { followEdge, traceRectangle, type Pen } from "./pen.ts";
import { forEachCellIn, forEachStretch, regionOf, type Region, type View } from "./region.ts";
import { filled, type Style } from "./sketch.ts";

/** A cell's outline in lattice units, closed and clockwise. */
export function traceCell(grid: Grid, cell: Cell, pen: Pen): void {
  const edges = outlineSides(grid, cell).map((side) => edgeOf(grid, cell, side));
  pen.moveTo(edges[0].from.x, edges[0].from.y);
  edges.forEach((edge, i) => {
    // The rim of an island is a loop of its own.
    if (i > 0 && distance(edges[i - 1].to, edge.from) > 1e-6) pen.moveTo(edge.from.x, edge.from.y);
    followEdge(pen, edge);
  });
  pen.closePath();
}

/** The parts of a cell's outline with no cell behind them. */
export function rimOf(grid: Grid, cell: Cell): Edge[] {
  const faces = grid.facesOf(cell);
  if (!grid.lattice.across && (grid.sides[cell] & faces) === faces) return [];
  const outer = outlineSides(grid, cell).filter((side) => cellAcross(grid, cell, side) === NO_CELL);
  return outer.map((side) => edgeOf(grid, cell, side));
}

/** A whole floor, to be filled: a loop around its cells, and one around each hole. */
export function traceRimLoops(grid: Grid, floor: number, pen: Pen): void {
  const { height } = grid.lattice;
  const leaving = new Map<number, Edge[]>();
  grid.forEachCell((cell) => {
    for (const edge of rimOf(grid, cell)) {
      const key = keyOf(edge.from, height);
      leaving.set(key, [...(leaving.get(key) ?? []), edge]);
    }
  }, floor);
  for (const edges of leaving.values()) {
    while (edges.length > 0) {
      let edge = edges.pop();
      if (edge) pen.moveTo(edge.from.x, edge.from.y);
      for (; edge; edge = leaving.get(keyOf(edge.to, height))?.pop()) followEdge(pen, edge);
      pen.closePath();
    }
  }
}

/** The cells of a region that pass a test, to be filled. */
export function traceCellsIn(grid: Grid, pen: Pen, region: Region, isWanted: (cell: Cell) => boolean): void {
  const { mask } = grid.plan;
  if (grid.kind.hasSquareCells) traceSquares(grid, pen, region, (slot) => isWanted(slot) && mask?.[slot] !== 0);
  else forEachCellIn(grid, region, (cell) => isWanted(cell) && traceCell(grid, cell, pen));
}

/** Makes layers that color cells from wall to wall. */
export function tintOfCells(grid: Grid): Style["tint"] {
  return (id, color, isWanted) => filled(id, color, (pen, region) => traceCellsIn(grid, pen, region, isWanted));
}

/** The wall tiles of a tile maze in lattice units, to be filled. */
export function traceWallTiles(maze: Maze, pen: Pen, view: View = {}): void {
  traceWallTilesIn(maze, pen, regionOf(maze.grid, view));
}

export function traceWallTilesIn({ grid }: Maze, pen: Pen, region: Region): void {
  const { mask } = grid.plan;
  if (mask) traceSquares(grid, pen, region, (slot) => mask[slot] === 0);
}

/** A square at each corner of a square grid that no wall touches, but in a room, to be filled. */
export function traceLonePostsIn(maze: Maze, pen: Pen, region: Region, size: number): void {
  const { grid, open } = maze;
  const clear = maze.rooms && clearCorners(maze);
  forEachCellIn(grid, region, (cell, row, col) => {
    if (clear?.[cell + grid.stride + 1]) return;
    const opposite = open[cell + grid.stride + 1];
    if (((open[cell] >> EAST) & (open[cell] >> SOUTH) & (opposite >> NORTH) & (opposite >> WEST) & 1) === 0) return;
    traceRectangle(pen, col + 1 - size / 2, row + 1 - size / 2, col + 1 + size / 2, row + 1 + size / 2);
  });
}

/** Neighbors in a row become one rectangle. */
function traceSquares(grid: Grid, pen: Pen, region: Region, isWanted: (slot: number) => boolean): void {
  forEachStretch(grid, region, (row, firstCol, endCol) => {
    const firstSlot = grid.slotAt(row, 0, region.floor);
    for (let col = firstCol; col < endCol; col++) {
      const left = col;
      while (col < endCol && isWanted(firstSlot + col)) col++;
      if (col > left) traceRectangle(pen, left, row, col, row + 1);
    }
  });
}
