// What signs have to keep clear of. Lengths are in cells, from the top left corner of the first floor that is shown.

import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { distance } from "../../maze/points.ts";
import { rimOf } from "../cells.ts";
import type { Disc } from "../figures.ts";
import { originOf, type Layout } from "../layout.ts";
import { followEdge, ScaledPen, traceLine, traceRectangle, type Pen } from "../pen.ts";
import { forEachCellIn, regionOf, type Region } from "../region.ts";
import type { Style } from "../sketch.ts";
import { Obstacles } from "./obstacles.ts";

/** Obstacles are followed in this many steps along a side of the maze. */
const STEPS = 300;
/** The outer wall reaches this many of a wall's widths from its line, and so does a way that ends in an opening. */
const OUTER_WALL = 0.9;
const LEAST_REACH = 0.16;
/** Half the width of a floor's caption, in heights of its letters. */
const CAPTION_REACH = 3.2;
/** Inside the maze: how far art may move from the middle of its cell, in steps of what length, and how large it gets. */
const SHIFT_STEPS = 8;
const SHIFT_STEP = 0.125;
const LARGEST_INSIDE = 2;

export function offsetOf(layout: Layout, floor: number): Point {
  const { floors, scale } = layout;
  const [first, origin] = [floors[0].origin, originOf(layout, floor)];
  return { x: (origin.x - first.x) / scale, y: (origin.y - first.y) / scale };
}

/** The rim of each floor, with its openings shut, and all that is drawn beside it. */
export function outerObstacles({ maze, under }: Style, layout: Layout): Obstacles {
  const { grid } = maze;
  const { width, height } = grid.lattice;
  const obstacles = new Obstacles((width + height) / 2 / STEPS);
  for (const { floor } of layout.floors) {
    const pen = new ScaledPen(obstacles, 1, offsetOf(layout, floor));
    const region = regionOf(grid, { floor });
    obstacles.reach = maze.unit === "tile" ? 0 : Math.max(LEAST_REACH, (OUTER_WALL * layout.wall) / layout.scale);
    traceRims(maze, pen, region);

    for (const layer of under.filter(({ id }) => id !== "floor" && id !== "walls")) {
      obstacles.reach = layer.lineWidth / 2 / layout.scale;
      layer.trace(pen, region);
    }
    const letter = layout.caption / layout.scale;
    if (letter === 0) continue;
    const y = height + layout.wall / 2 / layout.scale + 1.2 * letter;
    obstacles.reach = 0.75 * letter;
    traceLine(
      pen,
      [-1, 1].map((side) => ({ x: width / 2 + side * CAPTION_REACH * letter, y })),
    );
  }
  return obstacles;
}

/** Among tiles, the edge of the map. */
function traceRims({ grid, unit }: Maze, pen: Pen, region: Region): void {
  if (unit === "tile") return traceRectangle(pen, 0, 0, grid.cols, grid.rows);
  forEachCellIn(grid, region, (cell) => {
    for (const edge of rimOf(grid, cell)) {
      pen.moveTo(edge.from.x, edge.from.y);
      followEdge(pen, edge);
    }
  });
}

/** The largest disc over a cell's middle that touches no wall, in its floor's own units. It may fill a room of cells. */
export function discInside(style: Style, { scale }: Layout, cell: Cell): Disc {
  const { grid } = style.maze;
  const middle = style.middleOf(cell);
  const obstacles = new Obstacles(0.04);
  const far = SHIFT_STEPS * SHIFT_STEP + LARGEST_INSIDE;
  const area = { left: middle.x - far, top: middle.y - far, right: middle.x + far, bottom: middle.y + far };
  const region = regionOf(grid, { floor: grid.floorOf(cell), area });
  // A corridor is its middle line, stroked.
  const corridor = style.under.find(({ id, stroke }) => id === "floor" && stroke);
  if (corridor) {
    corridor.trace(obstacles, region);
    return { ...obstacles.nearest(middle), radius: corridor.lineWidth / 2 / scale };
  }
  for (const layer of style.over) {
    // A square end reaches farthest at its corners.
    obstacles.reach = ((layer.cap === "square" ? Math.SQRT2 : 1) * layer.lineWidth) / 2 / scale;
    layer.trace(obstacles, region);
  }
  obstacles.reach = 0;
  traceRims(style.maze, obstacles, region);

  let [best, most] = [{ ...middle, radius: 0 }, 0];
  for (let down = -SHIFT_STEPS; down <= SHIFT_STEPS; down++) {
    for (let across = -SHIFT_STEPS; across <= SHIFT_STEPS; across++) {
      const at = { x: middle.x + across * SHIFT_STEP, y: middle.y + down * SHIFT_STEP };
      const [radius, shift] = [Math.min(LARGEST_INSIDE, obstacles.clearance(at)), distance(at, middle)];
      if (shift <= 0.8 * radius && radius - shift / 2 > most) [best, most] = [{ ...at, radius }, radius - shift / 2];
    }
  }
  return best;
}
