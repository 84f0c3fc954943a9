// Our own pictures draw their signs in exact colors. A reading that leaves one unexplained is of another maze.

import { toRgb } from "../../draw/color.ts";
import { PIECE_COLORS } from "../../draw/pieces/shapes.ts";
import { drawnThemes } from "../../draw/themes.ts";
import type { Area } from "../../maze/lattices/lattice.ts";
import type { Position } from "../../maze/position.ts";
import type { Pixels } from "../../platform/picture.ts";
import { encloses, gapBetween, inset, union } from "../../raster/box.ts";
import { colorAt, difference, wordsOf, type Color } from "../../raster/colors.ts";
import type { PictureReading } from "./placing.ts";
import { refusal } from "./refusal.ts";

/** Colors this close are what noise makes of one another. */
const NOISE = 2;
/** In pixels: a cell at the smallest size. */
const LEAST_TERRAIN = 3;

/** `reading` is the square grid that the picture shows as it is, if any. */
export function checkOwnSigns(pixels: Pixels, reading?: PictureReading): void {
  const themes = drawnThemes();
  const pieces = Object.values(PIECE_COLORS).flatMap(({ groups, beast }) => [...groups, beast]);
  const signs = themes.flatMap(({ start, goal, stairs, terrain }) => [start, goal, stairs, terrain]);
  const boxes = boxesOfColors(pixels, [...pieces, ...signs]);
  for (const { start, goal, terrain } of themes) {
    const [startBox, goalBox, terrainBox] = [start, goal, terrain].map((color) => boxes.get(color));
    if (terrainBox && isFilledWith(pixels, toRgb(terrain), terrainBox)) throw refusal("terrain");
    if (!startBox || !goalBox) continue;
    if (themes.some((it) => it.start === start && boxes.has(it.stairs))) throw refusal("several");
    if (pieces.some((color) => boxes.has(color))) throw refusal("puzzle");
    // A way has the goal's color, and touches the start.
    const isWay = gapBetween(startBox, goalBox) <= 1;
    if (
      reading &&
      !(liesIn(startBox, reading, [reading.maze.start]) && (isWay || liesIn(goalBox, reading, reading.maze.goals)))
    )
      throw refusal("unclearEnds");
  }
}

/** Noise may hit the very color, but it hits those beside it more often. */
function isFilledWith({ width, rgba }: Pixels, color: Color, { left, top, right, bottom }: Area): boolean {
  let votes = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const apart = difference(colorAt(rgba, y * width + x), color);
      votes += apart === 0 ? 1 : -Number(apart <= NOISE);
    }
  }
  return votes >= LEAST_TERRAIN;
}

function liesIn(box: Area, { xs, ys }: PictureReading, cells: readonly Position[]): boolean {
  const boxes = cells.map(({ row, col }) => ({ left: xs[col], top: ys[row], right: xs[col + 1], bottom: ys[row + 1] }));
  return encloses(inset(union(...boxes), -1), box);
}

/** The box around the pixels of each of these colors that the picture has. */
function boxesOfColors(pixels: Pixels, colors: readonly string[]): Map<string, Area> {
  const words = wordsOf(pixels);
  const wanted = new Map(colors.map((color) => [new Int32Array(Uint8Array.of(...toRgb(color), 255).buffer)[0], color]));
  // Two bytes rule out nearly every pixel.
  const mayMatch = new Uint8Array(1 << 16);
  for (const word of wanted.keys()) mayMatch[word & 0xffff] = 1;
  const boxes = new Map<string, Area>();
  for (let pixel = 0; pixel < words.length; pixel++) {
    const color = mayMatch[words[pixel] & 0xffff] === 1 && wanted.get(words[pixel]);
    if (!color) continue;
    const [x, y] = [pixel % pixels.width, Math.floor(pixel / pixels.width)];
    const { left, top, right } = boxes.get(color) ?? { left: x, top: y, right: x };
    boxes.set(color, { left: Math.min(left, x), top, right: Math.max(right, x + 1), bottom: y + 1 });
  }
  return boxes;
}
