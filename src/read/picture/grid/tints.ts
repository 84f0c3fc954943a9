// Sorts the floor tiles by what is drawn on them: one of five hues, the walls' own ink, or nothing.

import type { Area, Point } from "../../../maze/lattices/lattice.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { clamp, type Plane } from "../box.ts";
import { chroma, colorAt } from "../colors.ts";
import { PLAIN, WALL } from "./ink.ts";
import type { Door } from "./outline.ts";
import { samplesAlong, samplesBetween, type Sheet } from "./sheet.ts";

export const [NONE, RED, GREEN, INK, KINDS] = [0, 1, 3, 6, 7];
const [YELLOW, BLUE, PURPLE] = [2, 4, 5];
/** Where each hue ends, in degrees around the plane of chroma. */
const HUES = [
  [15, BLUE],
  [80, PURPLE],
  [132, RED],
  [188, YELLOW],
  [288, GREEN],
  [360, BLUE],
];
/** Along a tile's side. A small maze gets the most, since a mark may be tiny beside its cells. */
const [LEAST_SAMPLES, MOST_SAMPLES] = [7, 32];
const SAMPLES_A_SHEET = 500_000;
/** The share of a passage that the mark in the next cell may cover. */
const SPILL = 0.4;

/** Per floor tile, the kind of mark that it holds. One just outside an opening counts for that opening. */
export function kindsOfTiles(pixels: Pixels, ink: Plane, sheet: Sheet, doors: readonly Door[]): Plane | undefined {
  const { tiles, xs, ys, unit } = sheet;
  const samples = clamp(Math.floor(Math.sqrt(SAMPLES_A_SHEET / tiles.values.length)), LEAST_SAMPLES, MOST_SAMPLES);
  const mayHoldInk = sheet.clutter > 0 || (samples > LEAST_SAMPLES && xs[2] - xs[1] > 8);
  if (!mayHoldInk && !hasThirdColor(ink)) return undefined;
  const { width, height } = tiles;
  const values = new Uint8Array(width * height);
  const kindAmong = tintJudge(pixels, ink);
  const columns = samplesAlong(xs, samples, ink.width);
  const rows = samplesAlong(ys, samples, ink.height);
  for (let row = 0, tile = 0; row < height; row++) {
    for (let col = 0; col < width; col++, tile++) {
      if (tiles.values[tile] === 1) continue;
      const isPlace = unit === "tile" || (row & col & 1) === 1;
      values[tile] = kindAmong(columns[col], rows[row], isPlace && mayHoldInk, isPlace ? 0 : SPILL);
    }
  }
  for (const { tile, dx, dy } of doors) {
    const beyond = (edges: readonly number[], index: number, way: number, size: number): number[] => {
      const from = way === 0 ? edges[index] : way > 0 ? edges[index + 1] : edges[index] - (edges[2] - edges[0]);
      const to = way === 0 ? edges[index + 1] : from + edges[2] - edges[0];
      return samplesBetween(from, to, samples, size);
    };
    const [col, row] = [tile % width, Math.floor(tile / width)];
    values[tile] ||= kindAmong(beyond(xs, col, dx, ink.width), beyond(ys, row, dy, ink.height), false, 0);
  }
  return { width, height, values };
}

/** Gives the kind of mark at the pixels where some columns and rows cross. A hue that misses their middle must cover `share` of them. */
type TintJudge = (columns: readonly number[], rows: readonly number[], takesInk: boolean, share: number) => number;

function tintJudge(pixels: Pixels, { width, values }: Plane): TintJudge {
  const votes = new Uint16Array(KINDS);
  return (columns, rows, takesInk, share) => {
    let marked = 0;
    for (let row = 0; row < rows.length; row++) {
      for (let col = 0; col < columns.length; col++) {
        const pixel = rows[row] * width + columns[col];
        const isColored = values[pixel] < PLAIN;
        if (!isColored && (values[pixel] < WALL || !takesInk)) continue;
        // Blur fills the corners between walls.
        if (!isColored && Math.hypot((row + 0.5) / rows.length - 0.5, (col + 0.5) / columns.length - 0.5) > 0.5)
          continue;
        if (marked++ === 0) votes.fill(0);
        votes[isColored ? hueOf(pixels, pixel) : INK]++;
      }
    }
    const count = columns.length * rows.length;
    const least = Math.min(count / 30, 3);
    if (marked <= least) return NONE;
    // A mark lies on top of a drawn way or a colored floor, in the middle.
    const middle = rows[rows.length >> 1] * width + columns[columns.length >> 1];
    if (values[middle] < PLAIN && votes[hueOf(pixels, middle)] > least) return hueOf(pixels, middle);
    const hue = votes.indexOf(Math.max(...votes.subarray(RED, INK)), RED);
    return votes[hue] > Math.max(2 * least, share * count) ? hue : votes[INK] > 2 * least ? INK : NONE;
  };
}

/** The center of a mark's own pixels in a box of tiles. A large mark also tints the tiles beside the one that it means. */
export function centerOfTint(pixels: Pixels, ink: Plane, { xs, ys }: Sheet, tiles: Area, kind: number): Point {
  const [left, top, right, bottom] = [xs[tiles.left], ys[tiles.top], xs[tiles.right], ys[tiles.bottom]];
  let [count, sumX, sumY] = [0, 0, 0];
  for (let y = Math.max(0, Math.round(top)); y < Math.min(ink.height, bottom - 0.5); y++) {
    for (let x = Math.max(0, Math.round(left)); x < Math.min(ink.width, right - 0.5); x++) {
      const pixel = y * ink.width + x;
      if (ink.values[pixel] >= PLAIN || hueOf(pixels, pixel) !== kind) continue;
      count++;
      sumX += x + 0.5;
      sumY += y + 0.5;
    }
  }
  return count > 0 ? { x: sumX / count, y: sumY / count } : { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function hasThirdColor({ values }: Plane): boolean {
  // Four pixels at a time.
  const words = new Int32Array(values.buffer, values.byteOffset, values.length >> 2);
  let all = -1;
  for (let at = 0; at < words.length; at++) all &= words[at];
  return (~all & (PLAIN * 0x01010101)) !== 0 || values.subarray(4 * words.length).some((value) => value < PLAIN);
}

export function hueOf({ rgba }: Pixels, pixel: number): number {
  const [u, v] = chroma(colorAt(rgba, pixel));
  // Gray on a colored floor is a letter or a dot like any other.
  if (Math.hypot(u, v) < 15) return INK;
  const degrees = ((Math.atan2(v, u) * 180) / Math.PI + 360) % 360;
  return HUES.find(([end]) => degrees < end)?.[1] ?? BLUE;
}
