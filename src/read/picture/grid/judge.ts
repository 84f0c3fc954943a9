// A QR code, a table and a maze's own negative all match their drawing. This asks whether one is built like a maze.

import type { Pixels } from "../../../platform/picture.ts";
import { floodAll } from "../../../raster/blobs.ts";
import { inset, rimOf, wholeBox } from "../../../raster/box.ts";
import { colorAt, difference, paletteOf, SAME_COLOR } from "../../../raster/colors.ts";
import { cut, type Plane } from "../../../raster/plane.ts";
import { histogramOf, scatter } from "../../../raster/statistics.ts";
import type { Cause } from "../refusal.ts";
import type { Cutout } from "./outline.ts";
import { middlePixel, type Sheet } from "./sheet.ts";

/** In tiles. A letter or an icon can pass for a smaller maze. */
const SMALL = 120;
/** Of the squares of two by two tiles: the share that may be checkered, and a few more. */
const [MOST_CHECKERED, FEW_CHECKERED] = [0.07, 4];
/** Of the floor: where it is two tiles wide. Any drawing is scattered walls on a grid that is fine enough. */
const [MOST_ROOMS, MOST_ROOMS_IN_SHAPE] = [0.62, 0.12];
/** Beyond these shares, of the floor in rooms and of the sheet in solid wall, a maze is odd. */
const [ROOMY, SOLID] = [0.3, 0.15];
const MOST_DOORS = 4;
/** A large maze may have more: for each tile of its floor, and for each tile along its sides. */
const [PARTS_A_TILE, DOORS_A_TILE] = [1 / 25, 0.08];
const [MOST_ODDNESS, MOST_ODDNESS_IF_SMALL] = [3, 2];

export function isSmall({ values }: Plane): boolean {
  return values.length < SMALL;
}

export function isScattered(sheet: Sheet): boolean {
  const isCheckered = censusOf(sheet).checkered > MOST_CHECKERED + FEW_CHECKERED / sheet.values.length;
  // Walls that touch only at their corners are too, but their floor hangs together.
  return isCheckered && floodAll(cut(sheet, wholeBox(sheet)), 0, 1, 3).length > 2;
}

/**
 * Why it is no maze, or else how odd a maze it is. A picture can often be read two ways, with wall and floor swapped or
 * with a frame as the outer wall, and the true one is less odd.
 */
export function judge(maze: Cutout): Cause | number {
  const { style, width, height, values, xs, doors, parts, isShaped } = maze;
  // One row of cells has no inner walls, so its openings must show where they lie.
  const isRow = Math.min(width, height) < 5;
  if (Math.max(width, height) < 5 || (isRow && (style !== "lines" || doors.length !== 2 || parts > 1))) return "plain";
  const { floor, rooms, masses } = censusOf(maze);
  if (doors.length > Math.max(MOST_DOORS, isShaped ? 0 : DOORS_A_TILE * (width + height))) return "noGrid";
  if (parts > 2 + PARTS_A_TILE * floor * values.length) return "cells";
  if (rooms > (isShaped ? MOST_ROOMS_IN_SHAPE : MOST_ROOMS) * floor) return "plain";
  // A frame leaves a free ring inside it. The negative of a maze has one too, but for the maze's two openings.
  const spare = doors.length === 0 && values.length > 2 * SMALL ? 2 : 0;
  const isFramed = [1, 2].some((depth) => {
    const ring = rimOf(inset(wholeBox(maze), depth), width);
    return Math.min(width, height) > 2 * depth + 2 && ring.filter((tile) => values[tile] === 1).length <= spare;
  });
  const hasThickWalls = style === "lines" && xs[1] - xs[0] > xs[2] - xs[1];
  const isParted = isSmall(maze) ? doors.length === 1 : parts > 1;
  const oddities = [
    isParted,
    parts > 2,
    doors.length > 2,
    hasThickWalls,
    isShaped || masses > SOLID,
    rooms > ROOMY * floor,
  ];
  const oddness = oddities.filter(Boolean).length + 2 * Number(isFramed);
  return oddness > (isSmall(maze) ? MOST_ODDNESS_IF_SMALL : MOST_ODDNESS) ? "noGrid" : oddness;
}

/** Of the squares of two by two tiles, the shares that begin with floor, are all floor, are all wall, and are checkered. */
function censusOf({ width, values }: Plane): Record<"floor" | "rooms" | "masses" | "checkered", number> {
  const corners = scatter(values.length - width).filter((at) => at % width < width - 1);
  const counts = histogramOf(
    corners.map((at) => 8 * values[at] + 4 * values[at + 1] + 2 * values[at + width] + values[at + width + 1]),
  );
  const shareOf = (...squares: number[]): number =>
    squares.reduce((sum, square) => sum + counts[square], 0) / corners.length;
  return {
    floor: shareOf(0, 1, 2, 3, 4, 5, 6, 7),
    rooms: shareOf(0),
    masses: shareOf(0b1111),
    checkered: shareOf(0b0110, 0b1001),
  };
}

/** Whether the floor is in parts only because of a few walls in a color of their own: a dark way, or a bar in a gap. */
export function isTwoToned(pixels: Pixels, ink: Plane, maze: Cutout): boolean {
  if (maze.parts < 2 || maze.isShaped) return false;
  const middleOf = (tile: number): number => middlePixel(maze, tile, ink);
  const tiles = Array.from(scatter(maze.values.length));
  const walls = tiles.filter((tile) => maze.values[tile] === 1).map(middleOf);
  const [{ color }] = paletteOf(pixels, walls);
  // In a picture with no noise, even a slight difference is meant.
  const tolerance =
    new Set(walls.map((pixel) => colorAt(pixels.rgba, pixel).join())).size <= 2 ? SAME_COLOR / 3 : SAME_COLOR;
  const isOdd = (pixel: number): boolean => difference(colorAt(pixels.rgba, pixel), color) > tolerance;
  if (maze.style === "rails" || 2 * walls.filter(isOdd).length > walls.length) return false;
  const values = maze.values.map((isWall, tile) => Number(isWall === 1 && !isOdd(middleOf(tile))));
  return floodAll({ ...maze, values }, 0, 1).length < maze.parts;
}
