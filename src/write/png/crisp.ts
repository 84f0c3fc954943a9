// Where every edge of a square maze falls between two pixels, its picture is its lines of tiles, stretched.
// That takes one bit a pixel and one row of the maze at a time.

import type { Layout } from "../../draw/layout.ts";
import type { Palette } from "../../draw/options.ts";
import type { Maze, Unit } from "../../maze/maze.ts";
import type { MazeRows } from "../../maze/rows.ts";
import { inTiles } from "../tile-rows.ts";
import { FROM_ABOVE, UNFILTERED, type Image } from "./file.ts";
import { linesOfCells, linesOfTiles } from "./tile-lines.ts";

/** A line of pixels, and how many times it appears, one under the other. The array is used again. */
export type Stripe = readonly [pixels: Uint8Array, height: number];

const BATCH_BYTES = 1 << 19;

/** Per byte: its bits, each with a 0 before it. That turns one bit a pixel into two. */
export const SPREAD = Uint16Array.from({ length: 256 }, (_, byte) => Number.parseInt(byte.toString(2), 4));

export function isOnWholePixels({ scale, wall, margin }: Layout): boolean {
  return [scale, wall, margin].every(Number.isInteger);
}

export function stripesOf(maze: MazeRows, unit: Unit, layout: Layout): Iterable<Stripe> {
  const lines = unit === "tile" ? linesOfTiles(maze) : linesOfCells(maze, layout.wall >= layout.passage);
  return stripesOfLines(lines, { cols: maze.cols, unit }, layout);
}

export function* stripesOfLines(
  lines: Iterable<Uint8Array>,
  { cols, unit }: Pick<Maze, "cols" | "unit">,
  layout: Layout,
): Iterable<Stripe> {
  const { width, margin, wall, passage } = layout;
  const sizes = [unit === "tile" ? passage : wall, passage];
  const tiles = inTiles(unit, cols);
  const pixels = new Uint8Array(Math.ceil(width / 8));
  yield [pixels.fill(255), margin];
  let index = 0;
  for (const line of lines) {
    yield [width === tiles ? line : stretch(line, tiles, sizes, margin, pixels), sizes[index++ & 1]];
  }
  yield [pixels.fill(255), margin];
}

/** Even tiles take `sizes[0]` pixels and odd ones `sizes[1]`. */
function stretch(line: Uint8Array, tiles: number, sizes: number[], margin: number, pixels: Uint8Array): Uint8Array {
  // The pixels that do not yet fill a byte are the lowest `count` bits of `waiting`.
  let waiting = 255;
  let count = margin & 7;
  let length = margin >> 3;
  pixels.fill(255);
  for (let tile = 0; tile < tiles; tile++) {
    const bits = -((line[tile >> 3] >> (7 - (tile & 7))) & 1) & 255;
    let size = sizes[tile & 1];
    for (; count + size >= 8; count = 0) {
      pixels[length++] = (waiting << (8 - count)) | (bits >> count);
      size -= 8 - count;
    }
    waiting = (waiting << size) | (bits >> (8 - size));
    count += size;
  }
  if (count > 0) pixels[length] = (waiting << (8 - count)) | (255 >> count);
  return pixels;
}

/** Colors 0 and 1 are wall and floor. Two more colors make it two bits a pixel, and more than that four. */
export function crispImage(
  stripes: Iterable<Stripe>,
  { width, height }: Layout,
  colors: Palette,
  more: readonly string[] = [],
): Image {
  const palette = [colors.wall, colors.isTransparent ? undefined : colors.background, ...more];
  const bits = more.length > 2 ? 4 : more.length > 0 ? 2 : 1;
  return { width, height, bits, palette, scanlines: scanlinesOf(stripes, 1 + Math.ceil((width * bits) / 8), height) };
}

function* scanlinesOf(stripes: Iterable<Stripe>, lineLength: number, lines: number): Iterable<Uint8Array<ArrayBuffer>> {
  const batchLength = lineLength * Math.min(lines, Math.ceil(BATCH_BYTES / lineLength));
  let batch = new Uint8Array(batchLength);
  let length = 0;
  for (const [pixels, height] of stripes) {
    for (let y = 0; y < height; y++) {
      // A repeated line differs from the one above by zeros, which a new batch is full of.
      batch[length] = y === 0 ? UNFILTERED : FROM_ABOVE;
      if (y === 0) batch.set(pixels.subarray(0, lineLength - 1), length + 1);
      length += lineLength;
      if (length < batchLength) continue;
      yield batch;
      batch = new Uint8Array(batchLength);
      length = 0;
    }
  }
  if (length > 0) yield batch.subarray(0, length);
}
