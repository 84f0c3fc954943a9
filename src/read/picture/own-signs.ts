// Our own pictures draw their signs in exact colors. A reading that leaves one unexplained is of another maze.

import { toRgb } from "../../draw/color.ts";
import { PIECE_COLORS } from "../../draw/pieces/shapes.ts";
import { drawnThemes } from "../../draw/themes.ts";
import type { Area } from "../../maze/lattices/lattice.ts";
import type { Position } from "../../maze/position.ts";
import type { Pixels } from "../../platform/picture.ts";
import { gapBetween, union } from "../../raster/box.ts";
import { colorAt, difference, wordsOf } from "../../raster/colors.ts";
import type { PictureReading } from "./placing.ts";
import type { Cause } from "./refusal.ts";

/** Colors this close are what noise makes of one another. */
const NOISE = 2;
/** In pixels: a cell at the smallest size. */
const LEAST_TERRAIN = 3;

/** `reading` is the square grid that the picture shows as it is, if any. */
export function unexplainedSign(pixels: Pixels, reading?: PictureReading): Cause | undefined {
  const themes = drawnThemes();
  const pieces = Object.values(PIECE_COLORS).flatMap(({ groups, beast }) => [...groups, beast]);
  const boxes = boxesOfColors(pixels, [
    ...pieces,
    ...themes.flatMap((it) => [it.start, it.goal, it.stairs, it.terrain]),
  ]);
  for (const { start, goal, terrain } of themes) {
    const [startBox, goalBox, terrainBox] = [start, goal, terrain].map((color) => boxes.get(color));
    if (terrainBox && isFilledWith(pixels, terrain, terrainBox)) return "terrain";
    if (!startBox || !goalBox) continue;
    if (themes.some((it) => it.start === start && boxes.has(it.stairs))) return "several";
    if (pieces.some((color) => boxes.has(color))) return "puzzle";
    if (!reading) continue;
    const { maze } = reading;
    // A way has the goal's color, and touches the start.
    const isGoalFound = gapBetween(startBox, goalBox) <= 1 || liesIn(pixels, goal, goalBox, reading, maze.goals);
    if (!isGoalFound || !liesIn(pixels, start, startBox, reading, [maze.start])) return "unclearEnds";
  }
  return undefined;
}

/** Noise may hit the very color, but it hits those beside it more often. */
function isFilledWith({ width, rgba }: Pixels, color: string, { left, top, right, bottom }: Area): boolean {
  const rgb = toRgb(color);
  let votes = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const apart = difference(colorAt(rgba, y * width + x), rgb);
      votes += apart === 0 ? 1 : -Number(apart <= NOISE);
    }
  }
  return votes >= LEAST_TERRAIN;
}

/** Whether each pixel of that color lies in one of these cells. */
function liesIn(
  { width, rgba }: Pixels,
  color: string,
  box: Area,
  { xs, ys }: PictureReading,
  cells: readonly Position[],
): boolean {
  const rgb = toRgb(color);
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      if (difference(colorAt(rgba, y * width + x), rgb) > 0) continue;
      if (!cells.some(({ row, col }) => x + 1 > xs[col] && x < xs[col + 1] && y + 1 > ys[row] && y < ys[row + 1]))
        return false;
    }
  }
  return true;
}

/** The box around the pixels of each of these colors that the picture has. */
function boxesOfColors(pixels: Pixels, colors: readonly string[]): Map<string, Area> {
  const words = wordsOf(pixels);
  const swatches = wordsOf({
    width: colors.length,
    height: 1,
    rgba: Uint8Array.from(colors.flatMap((color) => [...toRgb(color), 255])),
  });
  const wanted = new Map(colors.map((color, index) => [swatches[index], color]));
  // Two bytes rule out nearly every pixel.
  const mayMatch = new Uint8Array(1 << 16);
  for (const word of wanted.keys()) mayMatch[word & 0xffff] = 1;
  const boxes = new Map<string, Area>();
  for (let pixel = 0; pixel < words.length; pixel++) {
    const color = mayMatch[words[pixel] & 0xffff] === 1 && wanted.get(words[pixel]);
    if (!color) continue;
    const [left, top] = [pixel % pixels.width, Math.floor(pixel / pixels.width)];
    const box = { left, top, right: left + 1, bottom: top + 1 };
    boxes.set(color, union(box, boxes.get(color) ?? box));
  }
  return boxes;
}
