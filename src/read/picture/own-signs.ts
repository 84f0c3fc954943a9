// Our own pictures draw their signs in a theme's exact colors. A reading that leaves one unexplained is of another maze.

import { toRgb } from "../../draw/color.ts";
import { THEMES } from "../../draw/themes.ts";
import type { Area } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Position } from "../../maze/position.ts";
import type { Pixels } from "../../platform/picture.ts";
import { gapBetween, union } from "./box.ts";
import { colorAt, difference, wordsOf } from "./colors.ts";
import { isSmall } from "./judge.ts";
import type { PictureReading } from "./read.ts";
import type { Cause } from "./refusal.ts";
import { middlePixels, type Sheet } from "./sheet.ts";

export function unexplainedSign(pixels: Pixels, { maze, xs, ys }: PictureReading): Cause | undefined {
  const signs = Object.values(THEMES).map(({ start, goal, stairs }) => [start, goal, stairs].map(opaque));
  const words = wordsOf(pixels);
  const boxes = boxesOfColors(words, pixels.width, signs.flat());
  const cellBox = ({ row, col }: Position): Area => ({
    left: xs[col],
    top: ys[row],
    right: xs[col + 1],
    bottom: ys[row + 1],
  });
  const liesIn = (color: number, { left, top, right, bottom }: Area, cells: readonly Position[]): boolean => {
    const rooms = cells.map(cellBox);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const isStray = (room: Area): boolean =>
          gapBetween(room, { left: x, top: y, right: x + 1, bottom: y + 1 }) >= 0;
        if (words[y * pixels.width + x] === color && rooms.every(isStray)) return false;
      }
    }
    return true;
  };
  for (const colors of signs) {
    const [start, goal, stairs] = colors.map((color) => boxes.get(color));
    if (!start || !goal) continue;
    if (stairs) return "several";
    // A way has the goal's color, and touches the start.
    const isSolved = gapBetween(start, goal) <= 1;
    if (
      maze.endsFrom !== "marks" ||
      !liesIn(colors[0], start, [maze.start]) ||
      (!isSolved && !liesIn(colors[1], goal, maze.goals))
    )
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
function boxesOfColors(words: Int32Array, width: number, colors: readonly number[]): Map<number, Area> {
  // Two bytes rule out nearly every pixel.
  const mayMatch = new Uint8Array(1 << 16);
  for (const color of colors) mayMatch[color & 0xffff] = 1;
  const boxes = new Map<number, Area>();
  for (let pixel = 0; pixel < words.length; pixel++) {
    if (mayMatch[words[pixel] & 0xffff] === 0) continue;
    const [left, top] = [pixel % width, Math.floor(pixel / width)];
    const box = { left, top, right: left + 1, bottom: top + 1 };
    boxes.set(words[pixel], union(box, boxes.get(words[pixel]) ?? box));
  }
  return boxes;
}
