import type { Plane } from "./box.ts";
import { WALL } from "./ink.ts";
import { samplesAlong, type Sheet } from "./sheet.ts";

const LANES = 16;
/** How far into each of the two cells a lane reaches. */
const REACH = 0.4;

/**
 * Whether ink that is off the grid shuts a passage that the sheet has open, as the side of a bridge does
 * in a woven maze. A letter or a dot leaves some lane free.
 */
export function isBarred(ink: Plane, { unit, tiles, xs, ys }: Sheet): boolean {
  if (unit === "tile") return false;
  const { width, height, values } = tiles;
  const [columns, rows] = [samplesAlong(xs, LANES, ink.width), samplesAlong(ys, LANES, ink.height)];
  const isShut = (edges: readonly number[], band: number, step: number, lanes: number[], laneStep: number): boolean => {
    const first = Math.round(edges[band] - REACH * (edges[band] - edges[band - 1]));
    const end = Math.round(edges[band + 1] + REACH * (edges[band + 2] - edges[band + 1]));
    for (const lane of lanes) {
      let at = first;
      while (at < end && ink.values[lane * laneStep + at * step] < WALL) at++;
      if (at === end) return false;
    }
    return true;
  };
  for (let row = 1; row < height - 1; row++) {
    for (let col = 1 + (row & 1); col < width - 1; col += 2) {
      if (values[row * width + col] === 1) continue;
      if (row & 1 ? isShut(xs, col, 1, rows[row], ink.width) : isShut(ys, row, ink.width, columns[col], 1)) return true;
    }
  }
  return false;
}
