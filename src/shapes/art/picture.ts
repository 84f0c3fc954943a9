// A user's picture as a line drawing. Ink is what is nearly black, a stroke that is darker than the paper on both
// sides, or the darker side of an edge. That suits unevenly lit paper, and gives the colors of clip art outlines.

import { ART_ERRORS } from "../../i18n/en/art.ts";
import type { TracedArt } from "../../maze/art.ts";
import { MazeError } from "../../maze/error.ts";
import type { Area } from "../../maze/lattices/lattice.ts";
import type { Pixels } from "../../platform/picture.ts";
import { decodePicture } from "../../raster/decode.ts";
import { cut, type Plane } from "../../raster/plane.ts";
import { boxWithoutSpecks } from "../picture.ts";
import { outlineOfMask } from "../trace.ts";

/** In pixels: the longer side at which a picture is traced, and how far a pixel's surroundings reach. */
const SIDE = 480;
const SURROUNDINGS = 7;
/** In pixels: half the width of the widest stroke. Anything wider is an area. */
const STROKE_REACH = 10;
const STROKE_CONTRAST = 32;
/** Of 255: how much darker than its surroundings an edge is, and the share of the paper's light that is left in black. */
const LEAST_CONTRAST = 11;
const BLACK = 0.36;
/** Art is not held in a code, so it may have many more points than a shape. */
const MOST_POINTS = 2500;

/** One of red, green and blue, per pixel. */
type Channel = Float32Array;

export async function artFromPicture(bytes: Uint8Array): Promise<TracedArt> {
  const pixels = await decodePicture(bytes, 2 * SIDE);
  const whole = inkOf(pixels, { left: 0, top: 0, right: pixels.width, bottom: pixels.height });
  // A drawing may take up little of its picture, so it is found first and then looked at closely.
  const box = boxWithoutSpecks(whole);
  if (!box) throw new MazeError(ART_ERRORS.blank);
  const zoom = pixels.width / whole.width;
  const rim = Math.max(box.right - box.left, box.bottom - box.top) / 25;
  const [left, top] = [box.left, box.top].map((edge) => zoom * (edge - rim));
  const [right, bottom] = [box.right, box.bottom].map((edge) => zoom * (edge + rim));
  const ink = inkOf(pixels, { left, top, right, bottom });
  const lines = boxWithoutSpecks(ink);
  if (!lines) throw new MazeError(ART_ERRORS.blank);
  const { width, height, values } = cut(ink, lines);
  return { outline: outlineOfMask({ width, height, inside: values }, 2, true, MOST_POINTS) };
}

function inkOf(pixels: Pixels, area: Area): Plane {
  const scale = SIDE / Math.max(area.right - area.left, area.bottom - area.top);
  const [width, height] = [area.right - area.left, area.bottom - area.top].map((side) => Math.ceil(side * scale));
  // Enlarged pixels are blurred until their steps are gone.
  const channels = sample(pixels, area, width, height).map((channel) => blur(channel, width, Math.ceil(scale / 2.5)));
  const brightest = channels[0].map((red, i) => Math.max(red, channels[1][i], channels[2][i]));
  const paper = brightest.toSorted()[Math.floor(0.97 * brightest.length)];
  const values = Uint8Array.from(brightest, (light) => Number(light < BLACK * paper));
  const darkest = channels[0].map((red, i) => Math.min(red, channels[1][i], channels[2][i]));
  withoutStrokes(darkest, width).forEach((ground, i) => (values[i] |= Number(darkest[i] < ground - STROKE_CONTRAST)));
  for (const channel of channels) {
    blur(channel, width, SURROUNDINGS).forEach(
      (around, i) => (values[i] |= Number(channel[i] < around - LEAST_CONTRAST)),
    );
  }
  return { width, height, values };
}

/** Each pixel is the mean of those that it covers. Light lines on a dark or clear ground come out dark on light. */
function sample(pixels: Pixels, area: Area, width: number, height: number): Channel[] {
  const { rgba } = pixels;
  const step = Math.max((area.right - area.left) / width, (area.bottom - area.top) / height);
  const taps = Math.min(4, Math.ceil(step));
  const isNegative = isLightOnDark(pixels);
  const channels = [0, 1, 2].map(() => new Float32Array(width * height));
  const within = (at: number, side: number): number => Math.max(0, Math.min(side - 1, Math.floor(at)));
  for (let y = 0; y < height * taps; y++) {
    const row = within(area.top + ((y + 0.5) * step) / taps, pixels.height) * pixels.width;
    for (let x = 0; x < width * taps; x++) {
      const from = 4 * (row + within(area.left + ((x + 0.5) * step) / taps, pixels.width));
      const to = Math.floor(y / taps) * width + Math.floor(x / taps);
      for (let color = 0; color < 3; color++) {
        const darkness = isNegative ? rgba[from + color] : 255 - rgba[from + color];
        channels[color][to] += (255 - (darkness * rgba[from + 3]) / 255) / (taps * taps);
      }
    }
  }
  return channels;
}

function isLightOnDark({ width, height, rgba }: Pixels): boolean {
  const corners = [0, width - 1, (height - 1) * width, height * width - 1].map((pixel) => 4 * pixel);
  const isOpaque = (at: number): boolean => rgba[at + 3] > 127;
  if (corners.every((at) => isOpaque(at) && Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) < 64)) return true;
  if (corners.some(isOpaque)) return false;
  for (let at = 0; at < rgba.length; at += 4) {
    if (isOpaque(at) && Math.min(rgba[at], rgba[at + 1], rgba[at + 2]) < 230) return false;
  }
  return true;
}

/** The mean of the square around each pixel. */
function blur(channel: Channel, width: number, radius: number): Channel {
  return overSquares(channel, width, radius, (padded, i) => {
    let sum = 0;
    for (let step = 0; step <= 2 * radius; step++) sum += padded[i + step];
    return sum / (2 * radius + 1);
  });
}

/** A morphological closing: light spreads over all that is narrow, and then draws back. */
function withoutStrokes(channel: Channel, width: number): Channel {
  const spread = (source: Channel, sign: number): Channel =>
    overSquares(source, width, STROKE_REACH, (padded, i) => {
      let most = -Infinity;
      for (let step = 0; step <= 2 * STROKE_REACH; step++)
        if (sign * padded[i + step] > most) most = sign * padded[i + step];
      return sign * most;
    });
  return spread(spread(channel, 1), -1);
}

/** Runs a filter along the rows and then along the columns. It gets a line whose ends are repeated `radius` times. */
function overSquares(
  channel: Channel,
  width: number,
  radius: number,
  filter: (padded: Channel, i: number) => number,
): Channel {
  const turned = (source: Channel, length: number): Channel => {
    const [result, padded] = [source.length, length + 2 * radius].map((size) => new Float32Array(size));
    const lines = source.length / length;
    for (let line = 0; line < lines; line++) {
      const values = source.subarray(line * length, (line + 1) * length);
      padded
        .fill(values[0], 0, radius)
        .fill(values[length - 1], radius + length)
        .set(values, radius);
      for (let i = 0; i < length; i++) result[i * lines + line] = filter(padded, i);
    }
    return result;
  };
  return turned(turned(channel, width), channel.length / width);
}
