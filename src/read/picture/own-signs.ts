// Our own pictures draw their signs in exact colors. A reading that leaves one unexplained is of another maze.

import { toRgb } from "../../draw/color.ts";
import { PIECE_COLORS } from "../../draw/pieces/shapes.ts";
import { THEMES } from "../../draw/themes.ts";
import type { Area } from "../../maze/lattices/lattice.ts";
import type { Position } from "../../maze/position.ts";
import type { Pixels } from "../../platform/picture.ts";
import { gapBetween, union } from "./box.ts";
import { colorAt, difference, wordsOf } from "./colors.ts";
import type { PictureReading } from "./placing.ts";
import type { Cause } from "./refusal.ts";

/** Colors this close are what noise makes of one another. */
const NOISE = 2;
/** In pixels: a cell at the smallest size. */
const LEAST_TERRAIN = 3;

/** `reading` is the square grid that the picture shows as it is, if any. */
export function unexplainedSign(pixels: Pixels, reading?: PictureReading): Cause | undefined {
  const themes = Object.values(THEMES);
  const pieces = Object.values(PIECE_COLORS).flatMap(({ groups, beast }) => [...groups, beast]);
  const boxes = boxesOfColors(pixels, [
    ...pieces,
    ...themes.flatMap((it) => [it.start, it.goal, it.stairs, it.terrain]),
  ]);
  const sumOver = (box: Area, score: (x: number, y: number, pixel: number) => number): number => {
    let sum = 0;
    for (let y = box.top; y < box.bottom; y++)
      for (let x = box.left; x < box.right; x++) sum += score(x, y, y * pixels.width + x);
    return sum;
  };
  // Noise may hit the very color, but it hits those beside it more often.
  const isFilledWith = (color: string, box: Area): boolean => {
    const rgb = toRgb(color);
    const vote = (apart: number): number => (apart === 0 ? 1 : apart <= NOISE ? -1 : 0);
    return sumOver(box, (_x, _y, pixel) => vote(difference(colorAt(pixels.rgba, pixel), rgb))) >= LEAST_TERRAIN;
  };
  const liesIn = (color: string, box: Area, { xs, ys }: PictureReading, cells: readonly Position[]): boolean => {
    const [words, word] = [wordsOf(pixels), wordOf(color)];
    const isIn = (x: number, y: number): boolean =>
      cells.some(({ row, col }) => x + 1 > xs[col] && x < xs[col + 1] && y + 1 > ys[row] && y < ys[row + 1]);
    return sumOver(box, (x, y, pixel) => Number(words[pixel] === word && !isIn(x, y))) === 0;
  };

  for (const { start, goal, stairs, terrain } of themes) {
    const [startBox, goalBox, terrainBox] = [start, goal, terrain].map((color) => boxes.get(color));
    if (terrainBox && isFilledWith(terrain, terrainBox)) return "terrain";
    if (!startBox || !goalBox) continue;
    if (boxes.has(stairs)) return "several";
    if (pieces.some((color) => boxes.has(color))) return "puzzle";
    if (!reading) continue;
    const { maze } = reading;
    // A way has the goal's color, and touches the start.
    const isGoalFound = gapBetween(startBox, goalBox) <= 1 || liesIn(goal, goalBox, reading, maze.goals);
    if (maze.endsFrom !== "marks" || !isGoalFound || !liesIn(start, startBox, reading, [maze.start]))
      return "unclearEnds";
  }
  return undefined;
}

/** As `wordsOf` gives an opaque pixel of that color. */
function wordOf(color: string): number {
  return wordsOf({ width: 1, height: 1, rgba: Uint8Array.of(...toRgb(color), 255) })[0];
}

/** The box around the pixels of each of these colors that the picture has. */
function boxesOfColors(pixels: Pixels, colors: readonly string[]): Map<string, Area> {
  const words = wordsOf(pixels);
  const wanted = new Map(colors.map((color) => [wordOf(color), color]));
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
