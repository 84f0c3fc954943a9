import type { Size } from "../../../platform/picture.ts";
import { blankPlane, type Plane } from "../../../raster/plane.ts";
import { quantile } from "../../../raster/statistics.ts";

/** Distances count 5 for a step along a row and 7 for a diagonal one, which is near enough to √2. */
export const [STEP, DIAGONAL] = [5, 7];
const FAR = 60_000;

/** For each pixel, the distance to the nearest one whose value lies from `least` to `most`. The rim is not measured. */
export function distancesTo({ width, height, values }: Plane, least: number, most = 255): Uint16Array {
  const far = new Uint16Array(values.length).fill(FAR);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2, last = FAR; at < end; at++) {
      const above = at - width;
      far[at] = last =
        values[at] >= least && values[at] <= most
          ? 0
          : Math.min(FAR, Math.min(last, far[above]) + STEP, Math.min(far[above - 1], far[above + 1]) + DIAGONAL);
    }
  }
  for (let y = height - 2; y > 0; y--) {
    for (let at = (y + 1) * width - 2, end = y * width, last = FAR; at > end; at--) {
      const below = at + width;
      far[at] = last = Math.min(
        far[at],
        Math.min(last, far[below]) + STEP,
        Math.min(far[below - 1], far[below + 1]) + DIAGONAL,
      );
    }
  }
  return far;
}

/** Wider strips than this, in pixels, are open space. */
const WIDEST = 400;

/** The widths of the strips that lie between the pixels measured from: the one at each rank, from 0 to 1. */
export function stripWidths(far: Uint16Array, width: number): (rank: number) => number {
  const counts = new Float64Array((WIDEST * STEP) / 2);
  for (let at = 2 * width; at < far.length - 2 * width; at++) {
    const here = far[at];
    if (here === 0 || here >= counts.length) continue;
    // A middle falls away on both sides. The line from a corner does so more gently.
    const isLevel = here > far[at - width] && here >= far[at + width];
    const isUpright = here > far[at - 1] && here >= far[at + 1];
    if (!isLevel && !isUpright) continue;
    const step = isLevel ? width : 1;
    const along = isLevel ? 1 : width;
    if (Math.abs(far[at + 2 * along] - far[at - 2 * along]) > DIAGONAL) continue;
    // The gaps in letters and grain are many and narrow, so each counts for less.
    counts[(here + far[at + step]) >> 1] += Math.sqrt(here);
  }
  return (rank) => (2 * quantile(counts, rank)) / STEP;
}

/** 1 where the distance is `least` or more. */
export function maskOf(far: Uint16Array, size: Size, least: number): Plane {
  const mask = blankPlane(size);
  for (let at = 0; at < far.length; at++) if (far[at] >= least) mask.values[at] = 1;
  return mask;
}
