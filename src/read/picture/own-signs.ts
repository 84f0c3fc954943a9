// Our own pictures draw their signs in a theme's exact colors. A reading that leaves one unexplained is of another maze.

import { toRgb } from "../../draw/color.ts";
import { THEMES } from "../../draw/themes.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Position } from "../../maze/position.ts";
import type { Pixels } from "../../platform/picture.ts";
import { gapBetween, union, type Box } from "./box.ts";
import { colorAt, difference } from "./colors.ts";
import { isSmall } from "./judge.ts";
import type { PictureReading } from "./read.ts";
import type { Cause } from "./refusal.ts";
import { middlePixels, type Sheet } from "./sheet.ts";

export function unexplainedSign(pixels: Pixels, { maze, xs, ys }: PictureReading): Cause | undefined {
  const signs = Object.values(THEMES).map(({ start, goal, stairs }) => [start, goal, stairs].map(opaque));
  const boxes = boxesOfColors(pixels, signs.flat());
  const cellBox = ({ row, col }: Position): Box => ({
    left: xs[col],
    top: ys[row],
    right: xs[col + 1],
    bottom: ys[row + 1],
  });
  const liesIn = (sign: Box, cells: readonly Position[]): boolean => {
    const { left, top, right, bottom } = cells.map(cellBox).reduce(union);
    return sign.left > left - 1 && sign.top > top - 1 && sign.right < right + 1 && sign.bottom < bottom + 1;
  };
  for (const [start, goal, stairs] of signs.map((colors) => colors.map((color) => boxes.get(color)))) {
    if (!start || !goal) continue;
    if (stairs) return "several";
    // A way has the goal's color, and touches the start.
    const isSolved = gapBetween(start, goal) <= 1;
    if (maze.endsFrom !== "marks" || !liesIn(start, [maze.start]) || (!isSolved && !liesIn(goal, maze.goals)))
      return "unclearEnds";
  }
  return undefined;
}

/** The paper around a small maze, with its passages, can pass for a closed maze with no marks. */
export function isPaperTakenForWall(pixels: Pixels, sheet: Sheet, maze: Maze): boolean {
  const isPaper = (pixel: number): boolean =>
    Object.values(THEMES).some(({ background }) => difference(colorAt(pixels.rgba, pixel), toRgb(background)) === 0);
  return isSmall(sheet) && isPaper(0) && isPaper(middlePixels(sheet, pixels)(0)) && maze.endsFrom === "corners";
}

/** As its four bytes read in an `Int32Array`. */
function opaque(color: string): number {
  return new Int32Array(Uint8Array.of(...toRgb(color), 255).buffer)[0];
}

/** The box around the pixels of each color that the picture has. */
function boxesOfColors({ width, height, rgba }: Pixels, colors: readonly number[]): Map<number, Box> {
  const words = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  // Two bytes rule out nearly every pixel.
  const mayMatch = new Uint8Array(1 << 16);
  for (const color of colors) mayMatch[color & 0xffff] = 1;
  const boxes = new Map<number, Box>();
  for (let pixel = 0; pixel < words.length; pixel++) {
    if (mayMatch[words[pixel] & 0xffff] === 0) continue;
    const [left, top] = [pixel % width, Math.floor(pixel / width)];
    const box = { left, top, right: left + 1, bottom: top + 1 };
    boxes.set(words[pixel], union(box, boxes.get(words[pixel]) ?? box));
  }
  return boxes;
}
