// Straightens a photo of a four-sided maze: its corners give the perspective, and its sides the curve of the page.

import type { Point } from "../../maze/lattices/lattice.ts";
import { distance } from "../../maze/points.ts";
import type { Pixels } from "../../platform/picture.ts";
import { Tracer } from "./floor/tracer.ts";
import { bow, MARGIN, project, projectionOnto, unwarp, type Warp } from "./warp.ts";

/** In the straightened picture, where a wall that wavers a little then stays within a pixel. */
const CORRIDOR = 8;
const PLACES_A_SIDE = 24;
/** In corridors. A side that lies farther than this from its curve at most places is no side of a rectangle. */
const ROUGHEST_SIDE = 0.25;
/** Of the maze's size. A side that bows more is drawn so. */
const DEEPEST_BOW = 0.12;
const LEAST_CELLS = 3;

/** The maze's walls, black on white and seen from straight above. Nothing, unless it has four sides. */
export function straighten(tracer: Tracer): { pixels: Pixels; warp: Warp } | undefined {
  const corners = cornersOf(tracer.outline());
  const [width, height] = [1, 3].map((next) => {
    const length = (distance(corners[0], corners[next]) + distance(corners[2], corners[4 - next])) / 2;
    return Math.round((CORRIDOR * length) / tracer.corridor) + 2 * MARGIN;
  });
  if (!(Math.min(width, height) > LEAST_CELLS * CORRIDOR + 2 * MARGIN)) return undefined;
  const projection = projectionOnto(corners);
  const bows = [0, 1, 2, 3].map((side) => bowOf(tracer, projection, side, (side % 2 ? width : height) / CORRIDOR));
  if (!bows.every((terms) => terms !== undefined)) return undefined;

  const warp = { width, height, projection, bows };
  const rgba = new Uint8Array(4 * width * height).fill(255);
  const samples = Math.ceil((tracer.corridor * tracer.sight.walls.scale) / CORRIDOR);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      // Any wall under a pixel counts, so that a hairline is not lost.
      let isWall = false;
      for (let i = 0; i < samples && !isWall; i++) {
        isWall = tracer.isWall(unwarp(warp, { x: x + (i + 0.5) / samples, y: y + (i + 0.5) / samples }));
      }
      if (isWall) rgba[at] = rgba[at + 1] = rgba[at + 2] = 0;
    }
  }
  return { pixels: { width, height, rgba }, warp };
}

/** The four points that span the most, clockwise from the top left. */
function cornersOf(outline: readonly Point[]): Point[] {
  const most = (score: (point: Point) => number): Point => outline.reduce((a, b) => (score(b) > score(a) ? b : a));
  const leftOf = (a: Point, b: Point): Point => most(({ x, y }) => (b.y - a.y) * (x - a.x) - (b.x - a.x) * (y - a.y));
  const far = most((point) => distance(point, outline[0]));
  const opposite = most((point) => distance(point, far));
  const [second, fourth] = [leftOf(far, opposite), leftOf(opposite, far)];
  const corners = [leftOf(fourth, second), second, leftOf(second, fourth), fourth];
  const first = corners.indexOf(corners.reduce((a, b) => (b.x + b.y < a.x + a.y ? b : a)));
  return [...corners.slice(first), ...corners.slice(0, first)];
}

/** The curve that the most of a side lies on. Openings and arrows lie off it. */
function bowOf(tracer: Tracer, projection: readonly number[], side: number, corridors: number): number[] | undefined {
  const [edge, inward] = side === 1 || side === 2 ? [1, -1] : [0, 1];
  const places = Array.from({ length: PLACES_A_SIDE }, (_, index) => {
    const along = (index + 0.5) / PLACES_A_SIDE;
    const at = (off: number): Point =>
      side % 2 ? project(projection, edge + off, along) : project(projection, along, edge + off);
    let depth = -DEEPEST_BOW;
    while (depth < DEEPEST_BOW && !tracer.isInside(at(inward * depth))) depth += ROUGHEST_SIDE / 8 / corridors;
    return { along, off: inward * depth };
  });
  const missOf = (terms: readonly number[]): number =>
    places.reduce(
      (sum, { along, off }) => sum + Math.min(1, (Math.abs(off - bow(terms, along)) * corridors) / ROUGHEST_SIDE),
      0,
    );
  const curves = places.flatMap((a, index) =>
    places.slice(index + 1).map((b) => {
      const [p, q] = [a, b].map(({ along, off }) => off / (along * (1 - along)));
      const lean = (q - p) / (b.along - a.along);
      return [p - lean * (a.along - 0.5), lean];
    }),
  );
  const best = curves.reduce((a, b) => (missOf(b) < missOf(a) ? b : a));
  return Math.abs(bow(best, 0.5)) < DEEPEST_BOW ? best : undefined;
}
