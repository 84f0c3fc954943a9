// Passages that are drawn with an outline. On each side of a cell, two rails lead out, or one shuts it.
//
//      ╭───────
//      │ ╭─────     this cell is shut above and to the left
//      │ │

import type { Plane } from "../../../raster/plane.ts";
import { DARK, FULL } from "./ink.ts";
import type { Layout } from "./propose.ts";
import type { Sheet } from "./sheet.ts";

/** Up, down, left and right, as steps in x and y. */
const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
/** Places around the passages that hold ink and are no cells, as at an arrow. */
const MOST_STRAYS = 6;

export function railsOf(ink: Plane, layout: Layout): Sheet | undefined {
  const { xs, ys } = layout;
  const [width, height] = [xs.length - 1, ys.length - 1];
  const values = new Uint8Array(width * height).fill(1);
  // A mark may cover a rail, so any color counts.
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < ink.width && (ink.values[Math.floor(y) * ink.width + Math.floor(x)] & FULL) >= DARK;
  // Just short of the next cell, where an opening's rails end.
  const [gauge, reach] = [xs[2] - xs[1], (xs[2] - xs[0]) / 2 - 1];
  let strays = 0;
  for (let row = 1; row < height; row += 2) {
    for (let col = 1; col < width; col += 2) {
      const [x, y] = [xs[col] + gauge / 2, ys[row] + gauge / 2];
      const isInkAt = ([dx, dy]: number[], along: number, aside: number): boolean =>
        isInk(x + dx * along + dy * aside, y + dy * along + dx * aside);
      const hasRails = (side: number[], along: number): boolean =>
        [-1, 1].every((way) => [0, 1, 2].some((by) => isInkAt(side, along, way * (gauge / 2 + by))));
      const isShut = (side: number[]): boolean =>
        Array.from({ length: reach + 2 }).some((_, by) => isInkAt(side, by, 0));
      const open = SIDES.filter((side) => hasRails(side, reach));
      // The rails of an opening may reach into the next place, but not as far as those of a dead end.
      if (open.length === 1 && !hasRails(open[0], reach / 2)) continue;
      if (!SIDES.every((side) => open.includes(side) || isShut(side))) strays += Number(SIDES.some(isShut));
      else for (const [dx, dy] of open) values[row * width + col] = values[(row + dy) * width + col + dx] = 0;
    }
  }
  return strays > MOST_STRAYS ? undefined : { ...layout, width, height, values, parting: DARK };
}
