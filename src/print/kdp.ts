// What Amazon's KDP asks of a paperback, in points. Other printers ask much the same, so every page keeps to it.

import type { Size } from "./paper.ts";

const INCH = 72;

export const THINNEST_LINE = 0.75;
export const SMALLEST_TEXT = 7;
/** As a share of black. A paler fill prints unevenly. */
export const PALEST_GRAY = 0.1;
/** Cut off after printing: on the three outer edges of a page, and all around a cover. */
export const BLEED = 0.125 * INCH;
export const FEWEST_PAGES = 24;

/** The thickness of one page, by the paper. Standard color is printed on white. */
export const STOCKS = { white: 0.002252 * INCH, cream: 0.0025 * INCH, "premium-color": 0.002347 * INCH };
export const FEWEST_PAGES_FOR_SPINE_TEXT = 80;
/** A fold may be off by this much, so the spine's text keeps that far from both. */
export const FOLD_PLAY = 0.0625 * INCH;
/** KDP prints it at the bottom of the back cover, this far from the spine and from the trim. */
export const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, inset: 0.25 * INCH };

/** The most pages that each inner margin serves. */
const GUTTERS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
];

/** The narrowest inner margin of a book with this many pages. */
export function gutterFor(pageCount: number): number {
  return INCH * (GUTTERS.find(({ pages }) => pageCount <= pages)?.inches ?? 0.875);
}

/** On white paper. The widest trim sizes take fewer. */
export function mostPages({ width, height }: Size): number {
  if (width >= 8.5 * INCH) return 590;
  if (width > 8 * INCH) return height > 11 * INCH ? 780 : 800;
  return 828;
}
