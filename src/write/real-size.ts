// A picture with a size in the world. It is laid out in pixels like any other, and scaled as it is written.

import type { Extent } from "../draw/layout.ts";
import { WRITE } from "../i18n/en/write.ts";
import { MazeError } from "../maze/error.ts";
import type { SizeOptions } from "../options/draw.ts";
import { millimetersOf } from "../options/lengths.ts";

/** Enough for every sign to be drawn in full. */
export const PIXELS_IN_A_CELL = 48;

export interface RealSize {
  readonly pixels: { readonly cell: number; readonly wall?: number; readonly margin?: number };
  /** In millimeters. */
  readonly pixel: number;
}

/** `thickest` and `usual` are a wall's shares of a cell. With no `usual`, the layout chooses. */
export function realSizeOf({ unit }: Extent, options: SizeOptions, thickest: number, usual?: number): RealSize {
  const isTiled = unit === "tile";
  const cell = millimetersOf(options.cell) ?? (isTiled ? 5 : 10);
  const wall = millimetersOf(options.wall) ?? (isTiled || !usual ? undefined : Math.min(usual, thickest) * cell);
  const [least, most] = [isTiled ? 0 : cell / 1000, thickest * cell];
  if (wall !== undefined && (wall < least || wall > most)) throw wallRefusal(cell, least, most, wall);
  const pixel = cell / PIXELS_IN_A_CELL;
  const inPixels = (length?: number): number | undefined => length && length / pixel;
  const margin = inPixels(millimetersOf(options.margin));
  return { pixels: { cell: PIXELS_IN_A_CELL, wall: inPixels(wall), margin }, pixel };
}

/** All in millimeters. */
export function wallRefusal(cell: number, least: number, most: number, wall: number): MazeError {
  const [thin, thick] = [least, most].map((size) => Number(size.toPrecision(3)));
  return new MazeError(WRITE.wallOutOfRange(cell, thin, thick, wall));
}
