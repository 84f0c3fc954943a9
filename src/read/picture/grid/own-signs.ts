// Our own pictures draw their signs in a theme's exact colors. A reading that leaves one unexplained is of another maze.

import { toRgb } from "../../../draw/color.ts";
import { THEMES } from "../../../draw/themes.ts";
import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Position } from "../../../maze/position.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { gapBetween, union } from "../box.ts";
import { colorAt, difference, wordsOf } from "../colors.ts";
import { isSmall } from "./judge.ts";
import type { PictureReading } from "../read.ts";
import type { Cause } from "../refusal.ts";
import { middlePixels, samplesAlong, type Sheet } from "./sheet.ts";

/** The middle alone may lie under a ripple, a mark or the way. */
const SAMPLES_ACROSS_A_CELL = 3;
/** Colors this close are what noise makes of one another. */
const NOISE = 2;

export function unexplainedSign(pixels: Pixels, sheet: Sheet, reading: PictureReading): Cause | undefined {
  const { maze } = reading;
  const themes = Object.values(THEMES);
  const boxes = boxesOfColors(
    pixels,
    themes.flatMap(({ start, goal, stairs, terrain }) => [start, goal, stairs, terrain]),
  );
  const liesIn = (color: string, cells: readonly Position[]): boolean =>
    isOnlyIn(
      pixels,
      color,
      boxes.get(color) as Area,
      cells.map((cell) => boxOfCell(reading, cell)),
    );
  for (const { start, goal, stairs, terrain, background } of themes) {
    if (boxes.has(terrain) && hasCellsOf(terrain, pixels, sheet)) return "terrain";
    if (maze.endsFrom === "corners" && isPaperTakenForWall(background, pixels, sheet)) return "negative";
    const [startBox, goalBox] = [boxes.get(start), boxes.get(goal)];
    if (!startBox || !goalBox) continue;
    if (boxes.has(stairs)) return "several";
    // A way has the goal's color, and touches the start.
    const isSolved = gapBetween(startBox, goalBox) <= 1;
    const areEndsFound = liesIn(start, [maze.start]) && (isSolved || liesIn(goal, maze.goals));
    if (maze.endsFrom !== "marks" || !areEndsFound) return "unclearEnds";
  }
  return undefined;
}

/** The paper around a small maze, with its passages, can pass for a closed maze. */
function isPaperTakenForWall(paper: string, pixels: Pixels, sheet: Sheet): boolean {
  return (
    isSmall(sheet) && [0, middlePixels(sheet, pixels)(0)].every((pixel) => wordsOf(pixels)[pixel] === wordOf(paper))
  );
}

/** Every cell is looked at, since one of terrain is enough to change the cost. */
function hasCellsOf(color: string, { width, height, rgba }: Pixels, { xs, ys, unit }: Sheet): boolean {
  const inCells = (edges: readonly number[], size: number): number[] =>
    samplesAlong(edges, SAMPLES_ACROSS_A_CELL, size).flatMap((places, tile) =>
      unit === "tile" || tile & 1 ? places : [],
    );
  const [columns, rgb] = [inCells(xs, width), toRgb(color)];
  // Noise may hit the very color, but it hits those beside it more often.
  let votes = 0;
  for (const y of inCells(ys, height)) {
    for (const x of columns) {
      const apart = difference(colorAt(rgba, y * width + x), rgb);
      if (apart <= NOISE) votes += apart === 0 ? 1 : -1;
    }
  }
  return votes > 0;
}

function boxOfCell({ xs, ys }: PictureReading, { row, col }: Position): Area {
  return { left: xs[col], top: ys[row], right: xs[col + 1], bottom: ys[row + 1] };
}

function boxOfPixel(left: number, top: number): Area {
  return { left, top, right: left + 1, bottom: top + 1 };
}

/** Whether each pixel of a color in `box` lies in one of the cells. */
function isOnlyIn(pixels: Pixels, color: string, box: Area, cells: readonly Area[]): boolean {
  const [words, word] = [wordsOf(pixels), wordOf(color)];
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      if (words[y * pixels.width + x] === word && cells.every((cell) => gapBetween(cell, boxOfPixel(x, y)) >= 0))
        return false;
    }
  }
  return true;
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
    const box = boxOfPixel(pixel % pixels.width, Math.floor(pixel / pixels.width));
    boxes.set(color, union(box, boxes.get(color) ?? box));
  }
  return boxes;
}
