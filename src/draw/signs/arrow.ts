// The arrow at an opening, the same in every picture and on every page.

import type { Point } from "../../maze/lattices/lattice.ts";
import { between, distance } from "../../maze/points.ts";
import type { Disc } from "../figures.ts";

export interface Arrow {
  readonly from: Point;
  readonly to: Point;
  /** Set where it lies in the first cell, on the way. */
  readonly isInside?: boolean;
}

/** As shares of its length: the width of its line, and how far back and aside its barbs end. */
export const ARROW_WEIGHT = 0.11;
const BARB_BACK = 0.36;
const BARB_ASIDE = 0.3;

/** Its shaft, and its head. */
export function linesOf({ from, to }: Arrow): Point[][] {
  const neck = between(to, from, BARB_BACK);
  const barb = (side: number): Point => ({
    x: neck.x + side * BARB_ASIDE * (to.y - from.y),
    y: neck.y + side * BARB_ASIDE * (from.x - to.x),
  });
  return [
    [from, to],
    [barb(-1), to, barb(1)],
  ];
}

/** Discs that together cover it. */
export function discsOf({ from, to }: Arrow): Disc[] {
  const length = distance(from, to);
  return [
    { ...between(from, to, 0.12), radius: 0.2 * length },
    { ...between(from, to, 0.34), radius: 0.16 * length },
    { ...between(to, from, 0.3), radius: 0.37 * length },
  ];
}
