// A dungeon is drawn as any maze is, on a ground that tells rock, rooms and doorways apart.

import { doorOf } from "../maze/geometry.ts";
import { doorwaysOf, roomNumbers } from "../maze/rooms.ts";
import { traceCellsIn } from "./cells.ts";
import { mix } from "./color.ts";
import type { Layout } from "./layout.ts";
import type { Palette } from "./options.ts";
import { traceRectangle } from "./pen.ts";
import { forEachCellIn } from "./region.ts";
import { eachOf, filled, stroked, type FloorLayer, type Style } from "./sketch.ts";

const ROOM_TINT = "#e0a030";
/** In cells. */
const DOOR_THICKNESS = 0.24;

/** Under all else: the cells that were filled in. What lies outside a shape is not rock. */
export function rockLayers(style: Style, { wall, passage }: Layout, palette: Palette): FloorLayer[] {
  const { grid, spec, rooms } = style.maze;
  // Corridors stand out against the paper as they are.
  if (!grid.plan.mask || style.passage < passage || !(spec ? spec.sparse : rooms)) return [];
  const whole = grid.with({ mask: undefined });
  const isRock = (slot: number): boolean => !grid.has(slot) && spec?.mask?.[slot % grid.floorSize] !== 0;
  const color = wall >= passage ? palette.wall : mix(palette.background, palette.wall, 0.14);
  const trace: FloorLayer["trace"] = (pen, region) => traceCellsIn(whole, pen, region, isRock);
  // The edge brings it level with the outer wall.
  return [filled("rock", color, trace), stroked("rock-edge", color, wall, "square", trace)];
}

/** Over the floor. Where walls are as thick as passages, the picture is a map of tiles, and keeps to two colors. */
export function roomLayers(style: Style, { scale, wall, passage }: Layout, palette: Palette): FloorLayer[] {
  const { maze } = style;
  const { grid } = maze;
  if (!maze.rooms || wall >= passage) return [];
  const ground = palette.floor ?? palette.background;
  const color = mix(ground, ROOM_TINT, 0.16);
  const numbers = roomNumbers(maze);
  const [along, across] = [style.passage / scale / 2, DOOR_THICKNESS / 2];
  const doorways = eachOf(grid, doorwaysOf(maze), (pen, { cell, side }) => {
    const { x, y, outX } = doorOf(grid, cell, side);
    const [width, height] = outX === 0 ? [along, across] : [across, along];
    traceRectangle(pen, x - width, y - height, x + width, y + height);
  });
  return [
    style.tint("rooms", color, (cell) => numbers[cell] > 0),
    // Corridors would leave an island between each four cells.
    filled("room-middles", color, (pen, region) =>
      forEachCellIn(grid, region, (cell, row, col) => {
        const isInside = numbers[cell] > 0 && numbers[cell + grid.stride + 1] === numbers[cell];
        if (isInside && style.passage < passage) traceRectangle(pen, col + 0.5, row + 0.5, col + 1.5, row + 1.5);
      }),
    ),
    filled("doorways", mix(ground, ROOM_TINT, 0.55), doorways),
  ];
}
