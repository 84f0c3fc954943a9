// The floor of a small maze can be as good a maze in the opposite colors, with an opening wherever a wall meets the
// border. That negative is in one piece when the maze is in two, so doubt alone would always choose the solvable one.

import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { encloses } from "../box.ts";
import { colorAt, lightness } from "../colors.ts";
import type { Fit } from "./fit.ts";
import { WALL } from "./ink.ts";
import { isSmall } from "./judge.ts";
import { doorsOf } from "./outline.ts";
import { boxOf, middlePixels, type Sheet } from "./sheet.ts";

/** Whether `inner` is only the floor of `outer`, taken for walls. */
export function isNegativeOf(inner: Fit, outer: Fit, pixels: Pixels): boolean {
  const { sheet, ink, box } = outer;
  if (!isSmall(inner.sheet) || !encloses(boxOf(sheet), boxOf(inner.sheet))) return false;
  const innerWall = middlePixels(inner.sheet, pixels)(inner.sheet.tiles.values.indexOf(1));
  if (ink.values[innerWall] >= WALL) return false;
  if (sheet.unit === "cell") return hasThinWalls(sheet) && !hasThinWalls(inner.sheet);
  if (!isSmall(sheet) || doorsOf(sheet).length > 0 || !hasEvenBorder(sheet, box)) return false;
  // A light border at the picture's very edge is the paper around a dark maze.
  const outerWall = middlePixels(sheet, pixels)(0);
  const [border, floor] = [outerWall, innerWall].map((pixel) => lightness(colorAt(pixels.rgba, pixel)));
  return border < floor || box.left > 0;
}

function hasThinWalls({ unit, xs }: Sheet): boolean {
  return unit === "cell" && xs[1] - xs[0] < xs[2] - xs[1];
}

/** Whether the ink around the floor is one tile thick on every side. A margin can have any thickness. */
function hasEvenBorder({ xs, ys }: Sheet, { left, top, right, bottom }: Area): boolean {
  const isEven = (edges: readonly number[], from: number, to: number): boolean => {
    const tile = edges[2] - edges[1];
    return [edges[1] - from, to - edges[edges.length - 2]].every((side) => Math.abs(side - tile) < 0.6 + 0.05 * tile);
  };
  return isEven(xs, left, right) && isEven(ys, top, bottom);
}
