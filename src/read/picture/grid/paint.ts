// Walls in a color of their own may be no walls. A maze that has them would be read as a different one.

import type { Pixels } from "../../../platform/picture.ts";
import { floodAll } from "../blobs.ts";
import type { Plane } from "../box.ts";
import { colorAt, difference, paletteOf, SAME_COLOR, scatter } from "../colors.ts";
import type { Fit } from "./fit.ts";
import { PLAIN } from "./ink.ts";
import { middlePixels } from "./sheet.ts";

/** A larger maze is taken as it reads: looking into it would cost more than reading it. */
const MOST_TILES = 250_000;
const MOST_PARTS = 1000;
const COLOR_SAMPLES = 2000;
/** A thinner line is blended with the floor, so only its hue can be trusted. */
const SOLID_WALL = 2.9;

/** Whether the floor is in parts only because of a few walls in a color of their own: a dark way, or a bar in a gap. */
export function hasDoubtfulWalls(pixels: Pixels, { sheet, ink }: Fit): boolean {
  const { tiles, xs, unit, outside } = sheet;
  if (tiles.values.length > MOST_TILES) return false;
  const parts = partsOf(tiles);
  if (parts < 2) return false;

  const middleOf = middlePixels(sheet, pixels);
  const walls: number[] = [];
  tiles.values.forEach((isWall, tile) => isWall && outside?.values[tile] !== 1 && walls.push(tile));
  const [main] = paletteOf(pixels, walls.map(middleOf));
  // In a picture with no noise, even a slight difference is meant.
  const colors = new Set(
    Array.from(scatter(walls.length, COLOR_SAMPLES), (index) => colorAt(pixels.rgba, middleOf(walls[index])).join()),
  );
  const tolerance = colors.size <= 2 ? SAME_COLOR / 3 : SAME_COLOR;
  const isSolid = unit === "tile" || xs[1] - xs[0] > SOLID_WALL;
  const odd = walls.filter((tile) => {
    const pixel = middleOf(tile);
    return (isSolid || ink.values[pixel] < PLAIN) && difference(colorAt(pixels.rgba, pixel), main.color) > tolerance;
  });
  if (odd.length === 0 || odd.length > walls.length / 2) return false;
  const values = tiles.values.slice();
  for (const tile of odd) values[tile] = 0;
  return partsOf({ ...tiles, values }) < parts;
}

function partsOf(tiles: Plane): number {
  return floodAll({ ...tiles, values: tiles.values.slice() }, 0, 1, MOST_PARTS).length;
}
