// A streamed maze is never in memory to be drawn, so its marks are plain squares, put into the stripes as they pass.

import type { Layout } from "../../draw/layout.ts";
import type { MazeRows } from "../../maze/rows.ts";
import { SPREAD, type Stripe } from "./crisp.ts";

const [START, GOAL] = [2, 3];

/** Widens stripes to two bits a pixel, and marks the start and the goals. */
export function* withMarks(stripes: Iterable<Stripe>, maze: MazeRows, layout: Layout): Iterable<Stripe> {
  const { scale, wall, margin, passage, width } = layout;
  const ends = [{ ...maze.start, color: START }, ...maze.goals.map((goal) => ({ ...goal, color: GOAL }))];
  const inset = Math.floor(passage / 4);
  const wide = new Uint8Array(2 * Math.ceil(width / 8));
  let top = 0;
  for (const [pixels, height] of stripes) {
    const marks = ends.filter(({ row }) => margin + wall + row * scale === top);
    top += height;
    widen(pixels, wide);
    if (marks.length === 0) {
      yield [wide, height];
      continue;
    }
    yield [wide, inset];
    for (const { col, color } of marks) {
      const left = margin + wall + col * scale;
      for (let x = left + inset; x < left + passage - inset; x++) {
        const shift = 6 - 2 * (x & 3);
        wide[x >> 2] = (wide[x >> 2] & ~(3 << shift)) | (color << shift);
      }
    }
    yield [wide, height - 2 * inset];
    yield [widen(pixels, wide), inset];
  }
}

function widen(pixels: Uint8Array, wide: Uint8Array): Uint8Array {
  for (let i = 0; i < wide.length; i++) wide[i] = SPREAD[pixels[i >> 1]] >> (i & 1 ? 0 : 8);
  return wide;
}
