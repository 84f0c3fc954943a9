// A wall is sought along lanes that cross its grid line, from one cell to the next.
//
//      ██
//     ─██→      each lane meets ink: a wall
//     ─██→
//      ██

import type { Plane } from "../../../raster/plane.ts";
import { clamp } from "../../../raster/statistics.ts";
import { pitchOf } from "../placing.ts";
import { FULL, MIX, WALL, wallShade } from "./ink.ts";
import type { Layout } from "./propose.ts";

/** One grid line, as a row of places where a wall may stand. A lane is an offset in the ink. */
export interface GridLine {
  readonly places: readonly { readonly along: number; readonly lanes: readonly number[] }[];
  /** The tile that a place lies `along` from, and the step from a place to the cell beyond it. */
  readonly firstTile: number;
  readonly tileStep: number;
  readonly isOuter: boolean;
  /** How much of a wall a lane meets, from 0 to `FULL`, whatever the color of the floor beside it. */
  readonly shadeOn: (lane: number) => number;
  /** Whether a lane meets no ink, up to this share of a cell from the line. */
  readonly isFree: (lane: number, reach: number) => boolean;
}

/** Of a tile's width. Its rim holds the blur of its neighbors. */
const RIM = 0.14;
/** In pixels: how far from a wall its floor is seen. */
const BESIDE_WALL = 2;
/** Ink as dark as this is a wall on any floor. */
const SOLID = MIX + 0.85 * FULL;

/** For each row or column of tiles, up to `most` pixels that are spread over its middle. */
export function lanesOf(edges: readonly number[], most: number, size: number, step = 1): number[][] {
  return edges.slice(1).map((to, index) => {
    const rim = Math.max(1, RIM * (to - edges[index]));
    const [from, span] = [edges[index] + rim, to - edges[index] - 2 * rim];
    const length = clamp(Math.round(span), 1, most);
    return Array.from({ length }, (_, i) => step * clamp(Math.floor(from + ((i + 0.5) * span) / length), 0, size - 1));
  });
}

export function* gridLines({ width, height, values }: Plane, layout: Layout, most: number): Generator<GridLine> {
  const { style, xs, ys } = layout;
  for (const isUpright of style === "tiles" ? [] : [true, false]) {
    const [edges, size, step, tileStep] = isUpright ? [xs, width, 1, 1] : [ys, height, width, xs.length - 1];
    const bands = isUpright ? lanesOf(ys, most, height, width) : lanesOf(xs, most, width);
    const places = bands.flatMap((lanes, i) => (i & 1 ? { along: (i * (xs.length - 1)) / tileStep, lanes } : []));
    const pitch = 2 * pitchOf(edges.slice(1));
    for (let line = 0; line < edges.length; line += 2) {
      const [middle, half] = [(edges[line] + edges[line + 1]) / 2, (edges[line + 1] - edges[line]) / 2];
      const offset = (by: number): number => step * clamp(Math.floor(middle + by), 0, size - 1);
      const aside = Math.min(half + BESIDE_WALL, pitch / 2);
      const [first, last] = [-1, 1].map((way) => offset(way * clamp(aside - 1, 0, Math.min(half + 0.5, BESIDE_WALL))));
      const [isFirst, isLast] = [line === 0, line === edges.length - 2];
      // What lies beyond the outer wall says nothing.
      const [before, after] = [offset(isFirst ? aside : -aside), offset(isLast ? -aside : aside)];
      const shadeOn = (lane: number): number => {
        const floor = Math.max(values[lane + before] & FULL, values[lane + after] & FULL);
        let shade = 0;
        for (let at = lane + first, previous = 0; at <= lane + last; at += step) {
          if (values[at] > SOLID) return FULL;
          // A stroke of a third color is a wall too, but one that shuts an opening only marks an end.
          const here = Math.max(0, (isFirst || isLast ? wallShade(values[at]) : values[at] & FULL) - floor);
          // A blurred line shares its ink between two pixels.
          shade = Math.max(shade, here + previous);
          previous = here;
        }
        return Math.min(FULL, (shade * FULL) / (FULL - floor)) | 0;
      };
      const isFree = (lane: number, reach: number): boolean => {
        const by = half + reach * (pitch - 2 * half) - 0.5;
        for (let at = lane + offset(-by), end = lane + offset(by); at <= end; at += step)
          if (values[at] >= WALL) return false;
        return true;
      };
      yield { places, firstTile: line * tileStep, tileStep, isOuter: isFirst || isLast, shadeOn, isFree };
    }
  }
}
