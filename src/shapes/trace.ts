// From a mask's pixels to the few whole-number points of an outline.

import type { Point } from "../maze/lattices/lattice.ts";
import type { Mask } from "../maze/mask.ts";
import { outlineText, type Part } from "../maze/outline.ts";
import { areaOf, between } from "../maze/points.ts";
import { fitLoop } from "./fit.ts";

/** In an outline's units: the side of a square as large as the mask, and the longest side. */
const USUAL_SIDE = 500;
const LONGEST_SIDE = 3000;
/** How far the curves may stray from the mask's edge, and the area of the smallest piece or hole that is kept. */
const TOLERANCE = 1.1;
const SMALLEST_AREA = 20;
/** With more points than this a code would be too long, so the fit is loosened. */
const MOST_POINTS = 480;
const MOST_PARTS = 150;
const LOOSENINGS = [1, 1.5, 2.2, 3.3];

/** The outline's units to a pixel of its mask. */
export function scaleOf({ width, height }: Mask): number {
  return Math.min(USUAL_SIDE / Math.sqrt(width * height), LONGEST_SIDE / Math.max(width, height));
}

export function outlineOfMask(
  mask: Mask,
  scale: number = scaleOf(mask),
  hasCorners = true,
  mostPoints: number = MOST_POINTS,
): string {
  const loops = edgesOf(mask)
    .map((edge) => smoothed(edge, hasCorners ? 2 : 12).map(({ x, y }) => ({ x: x * scale, y: y * scale })))
    .map((loop) => ({ loop, area: areaOf(loop) }))
    // Whatever encloses another is larger, and so is painted first.
    .sort((a, b) => Math.abs(b.area) - Math.abs(a.area))
    .filter(({ area }, rank) => rank === 0 || (rank < MOST_PARTS && Math.abs(area) >= SMALLEST_AREA));
  let parts: Part[] = [];
  for (const loosening of LOOSENINGS) {
    // The steps between large pixels are not part of the shape.
    const tolerance = loosening * Math.max(TOLERANCE, 0.5 * scale);
    parts = loops.map(({ loop, area }) => ({
      kind: area > 0 ? "floor" : "paper",
      radius: 0,
      points: fitLoop(loop, tolerance, hasCorners),
    }));
    if (parts.flatMap(({ points }) => points).length <= mostPoints) break;
  }
  return outlineText(parts);
}

/** Loops through the middles of the cracks between pixels, with the shape on their right. */
export function edgesOf({ width, height, inside }: Mask): Point[][] {
  const isIn = (x: number, y: number): boolean => x >= 0 && x < width && inside[y * width + x] === 1;
  const traced = new Uint8Array(width * height);
  const loops: Point[][] = [];
  for (let pixel = 0; pixel < traced.length; pixel++) {
    if (inside[pixel] === 0 || inside[pixel - width] === 1 || traced[pixel] === 1) continue;
    const loop: Point[] = [];
    // The pixel on the right, and the heading. Left of that heading is (dy, −dx).
    let [x, y, dx, dy] = [pixel % width, Math.floor(pixel / width), 1, 0];
    do {
      if (dx === 1) traced[y * width + x] = 1;
      loop.push({ x: x + 0.5 + dy / 2, y: y + 0.5 - dx / 2 });
      if (isIn(x + dx + dy, y + dy - dx)) [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, -dx];
      else if (isIn(x + dx, y + dy)) [x, y] = [x + dx, y + dy];
      else [dx, dy] = [-dy, dx];
    } while (dx !== 1 || y * width + x !== pixel);
    loops.push(loop);
  }
  return loops;
}

/** Takes the pixels' steps out of a loop. */
function smoothed(loop: readonly Point[], times: number): readonly Point[] {
  if (times === 0) return loop;
  return smoothed(
    loop.map((point, i) => between(point, between(loop[(i || loop.length) - 1], loop[(i + 1) % loop.length]))),
    times - 1,
  );
}
