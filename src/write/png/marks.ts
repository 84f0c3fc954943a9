// Marks as plain squares, put into the stripes as they pass: for cells too small to hold a disc or a star, and for a
// streamed maze, which is never in memory to be drawn.

import type { Layout } from "../../draw/layout.ts";
import type { MazeRows } from "../../maze/rows.ts";
import type { Stripe } from "./crisp.ts";

/** Widens stripes from `bits` a pixel to twice that, and marks the start and the goals in the first two new colors. */
export function* withMarks(
  stripes: Iterable<Stripe>,
  bits: number,
  { start, goals }: Pick<MazeRows, "start" | "goals">,
  { scale, wall, margin, passage, width }: Layout,
): Iterable<Stripe> {
  const colors = 1 << bits;
  const ends = [{ ...start, color: colors }, ...goals.map((goal) => ({ ...goal, color: colors + 1 }))];
  const inset = Math.floor(passage / 4);
  // Per byte: its pixels as digits, read again in the wider base.
  const widened = Uint16Array.from({ length: 256 }, (_, byte) => Number.parseInt(byte.toString(colors), colors ** 2));
  const wide = new Uint8Array(2 * Math.ceil((width * bits) / 8));
  const widen = (pixels: Uint8Array): Uint8Array => {
    for (let i = 0; i < wide.length; i++) wide[i] = widened[pixels[i >> 1]] >> (i & 1 ? 0 : 8);
    return wide;
  };
  let top = 0;
  for (const [pixels, height] of stripes) {
    const marks = height > 0 ? ends.filter(({ row }) => margin + wall + row * scale === top) : [];
    top += height;
    yield [widen(pixels), marks.length === 0 ? height : inset];
    if (marks.length === 0) continue;
    for (const { col, color } of marks) {
      const left = margin + wall + col * scale;
      for (let x = left + inset; x < left + passage - inset; x++) {
        const bit = 2 * bits * x;
        const shift = 8 - 2 * bits - (bit & 7);
        wide[bit >> 3] = (wide[bit >> 3] & ~((colors ** 2 - 1) << shift)) | (color << shift);
      }
    }
    yield [wide, height - 2 * inset];
    if (inset > 0) yield [widen(pixels), inset];
  }
}
