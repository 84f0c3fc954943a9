// The layers that the game's board shares with a picture: mud and stairs.

import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { DOWN, hasSide, STAIRS, UP } from "../maze/sides.ts";
import { mix } from "./color.ts";
import type { Layout } from "./layout.ts";
import { traceLabel } from "./lettering.ts";
import { traceRipples, traceSquare, traceStairs } from "./marks.ts";
import type { Palette } from "./options.ts";
import { traceCircle, type Pen } from "./pen.ts";
import { forEachCellIn } from "./region.ts";
import { filled, stroked, type FloorLayer, type Style } from "./sketch.ts";

/** In passages of fewer pixels, a disc, a star or a ripple would be a faint smudge. */
const LEAST_ROOM_FOR_MARKS = 5;
const LEAST_ROOM_FOR_RIPPLES = 8;

/** Whether the marks fill their cells, in place of having shapes. */
export function hasSolidMarks(layout: Layout): boolean {
  return isNarrowerThan(layout, LEAST_ROOM_FOR_MARKS);
}

export function isNarrowerThan({ passage, scale, wall }: Layout, pixels: number): boolean {
  // Thin walls on tiny cells are a drawing in other units than pixels, and it will be scaled.
  return passage < pixels && !(wall > 0 && wall < 1 && scale > 4 * wall);
}

export function terrainLayers(
  maze: Maze,
  layout: Layout,
  style: Style,
  palette: Palette,
  isOnHeat: boolean,
): FloorLayer[] {
  const { grid, costs } = maze;
  if (!costs) return [];
  const isRough = (cell: Cell): boolean => costs[cell] > 1;
  const tint = style.tint("terrain", palette.terrain, isRough);
  if (isNarrowerThan(layout, LEAST_ROOM_FOR_RIPPLES)) return [tint];
  const room = style.passage / 2 / layout.scale;
  const onRough = (trace: typeof traceRipples): FloorLayer["trace"] => {
    return (pen, region) =>
      forEachCellIn(grid, region, (cell) => isRough(cell) && trace(pen, style.middleOf(cell), room));
  };
  // A disc leaves the heat to be seen around it.
  const discs = filled(
    "terrain",
    palette.terrain,
    onRough((pen, middle) => traceCircle(pen, middle, 0.8 * room)),
  );
  const ink = mix(palette.terrain, palette.wall, 0.45);
  return [isOnHeat ? discs : tint, stroked("ripples", ink, style.passage / 20, "round", onRough(traceRipples))];
}

export function stairLayers(maze: Maze, layout: Layout, palette: Palette): FloorLayer[] {
  const { scale, passage } = layout;
  const { grid, open, floors } = maze;
  if (floors === 1) return [];
  const room = passage / 2 / scale;
  const onStairs = (trace: typeof traceStairs): FloorLayer["trace"] => {
    return (pen, region) =>
      forEachCellIn(grid, region, (cell) => (open[cell] & STAIRS) !== 0 && trace(maze, cell, pen, room));
  };
  const isSolid = grid.kind.hasSquareCells && hasSolidMarks(layout);
  const traceSolid: typeof traceStairs = (_, cell, pen) => traceSquare(pen, grid.centerOf(cell), room);
  return [
    filled("stairs", palette.stairs, onStairs(isSolid ? traceSolid : traceStairs)),
    ...(isSolid
      ? []
      : [stroked("stair-labels", palette.background, passage / 14, "round", onStairs(traceStairsLabel))]),
  ];
}

/** The number of the floor that the stairs lead to, counted from 1 as in the captions. */
function traceStairsLabel({ grid, open }: Maze, cell: Cell, pen: Pen, room: number): void {
  const { x, y } = grid.centerOf(cell);
  const rises = [hasSide(open[cell], UP) ? 1 : 0, hasSide(open[cell], DOWN) ? -1 : 0].filter(Boolean);
  // One number sits in the plaque's stem; two take a point each.
  const [drop, tallest] = rises.length === 1 ? [0.15, 0.84] : [-0.33, 0.48];
  for (const rise of rises) {
    const text = String(grid.floorOf(cell) + 1 + rise);
    traceLabel(pen, text, { x, y: y + drop * rise * room }, room * Math.min(tallest, 1.1 / text.length));
  }
}
