import type { Pixels } from "../platform/picture.ts";
import { scatter } from "./statistics.ts";

/** Red, green and blue, 0 to 255. */
export type Color = readonly [number, number, number];

/** A color and its share of the opaque pixels. */
export interface Swatch {
  readonly color: Color;
  readonly share: number;
}

const BLACK: Color = [0, 0, 0];
export const WHITE: Color = [255, 255, 255];

/** Colors nearer than this are one color with noise. */
export const SAME_COLOR = 30;
const MOST_SAMPLES = 30_000;
const DRAWN_SHARE = 0.2;
const MOST_SWATCHES = 24;

export function colorAt(rgba: Uint8Array, pixel: number): Color {
  return [rgba[4 * pixel], rgba[4 * pixel + 1], rgba[4 * pixel + 2]];
}

/** Each pixel as one number, to compare it in one step. */
export function wordsOf({ width, height, rgba }: Pixels): Int32Array {
  return new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
}

export function lightness([red, green, blue]: Color): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** A color's hue and strength as a point of a plane, with the grays at its origin. */
export function chroma(color: Color): [number, number] {
  const light = lightness(color);
  return [0.564 * (color[2] - light), 0.713 * (color[0] - light)];
}

export const [RED, YELLOW, GREEN, BLUE, PURPLE, GRAY] = [1, 2, 3, 4, 5, 6];
/** The hues around the plane of chroma, and the degree at which each ends. */
const HUES = [BLUE, PURPLE, RED, YELLOW, GREEN, BLUE];
const HUE_ENDS = [15, 80, 132, 188, 288, 360];
const LEAST_CHROMA = 15;

export function hueOf({ rgba }: Pixels, pixel: number): number {
  const [u, v] = chroma(colorAt(rgba, pixel));
  const degrees = ((Math.atan2(v, u) * 180) / Math.PI + 360) % 360;
  return Math.hypot(u, v) < LEAST_CHROMA ? GRAY : HUES[HUE_ENDS.findIndex((end) => degrees < end)];
}

/** From 0 for the same color to 255 for black and white. */
export function difference(a: Color, b: Color): number {
  return Math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2) / 3);
}

/** The main colors of a picture, or of some of its pixels, the most common first. */
export function paletteOf(
  { rgba }: Pixels,
  among: ArrayLike<number> = scatter(rgba.length / 4, MOST_SAMPLES),
): Swatch[] {
  // Per bin of 16 levels a channel: the count, and the sums of red, green and blue.
  const bins = new Uint32Array(4 << 12);
  const used: number[] = [];
  let opaque = 0;
  for (let sample = 0; sample < among.length; sample++) {
    const at = 4 * among[sample];
    if (rgba[at + 3] < 64) continue;
    const bin = 4 * (((rgba[at] >> 4) << 8) | (rgba[at + 1] & 0xf0) | (rgba[at + 2] >> 4));
    if (bins[bin]++ === 0) used.push(bin);
    for (let channel = 0; channel < 3; channel++) bins[bin + 1 + channel] += rgba[at + channel];
    opaque++;
  }
  const swatches: { color: Color; share: number }[] = [];
  for (const bin of used.sort((a, b) => bins[b] - bins[a])) {
    const count = bins[bin];
    const color: Color = [bins[bin + 1] / count, bins[bin + 2] / count, bins[bin + 3] / count];
    const near = swatches.find((swatch) => difference(swatch.color, color) < SAME_COLOR);
    if (near) near.share += count / opaque;
    else if (swatches.length < MOST_SWATCHES) swatches.push({ color, share: count / opaque });
  }
  return swatches.sort((a, b) => b.share - a.share);
}

/** About what share of the pixels is more clear than not. */
export function clearShare({ rgba }: Pixels): number {
  const samples = scatter(rgba.length / 4, MOST_SAMPLES);
  let clear = 0;
  for (let sample = 0; sample < samples.length; sample++) clear += (rgba[4 * samples[sample] + 3] >> 7) ^ 1;
  return clear / samples.length;
}

/** Lays a picture with clear parts on the color that its floor has, or would have. It changes `pixels`. */
export function flatten(pixels: Pixels): void {
  const clear = clearShare(pixels);
  if (clear === 0) return;
  const [main, ...others] = paletteOf(pixels);
  const color = main?.color ?? BLACK;
  const hasOwnFloor =
    clear < 0.4 && others.some((other) => other.share > 0.04 && difference(other.color, color) > 3 * SAME_COLOR);
  const boldness = (swatch: Color): number => Math.abs(lightness(swatch) - 150);
  const wall = others.reduce((a, b) => (b.share > 0.1 && boldness(b.color) > boldness(a) ? b.color : a), color);
  const backdrop = hasOwnFloor ? color : lightness(wall) < 150 ? WHITE : BLACK;
  const { rgba } = pixels;
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3] / 255;
    for (let channel = 0; channel < 3; channel++) {
      rgba[at + channel] = 0.5 + backdrop[channel] + alpha * (rgba[at + channel] - backdrop[channel]);
    }
    rgba[at + 3] = 255;
  }
}

/** Whether a program drew the picture: a camera's noise leaves no one color with much of it. */
export function isDrawn(pixels: Pixels): boolean {
  const words = wordsOf(pixels);
  const sorted = Int32Array.from(scatter(words.length, MOST_SAMPLES), (pixel) => words[pixel]).sort();
  const reach = Math.floor(DRAWN_SHARE * sorted.length);
  return sorted.some((word, index) => word === sorted[index + reach]);
}
