// Evens out the light. Each pixel is compared with the floor around it, so a shadow or a tinted page leaves no trace.

import type { Pixels } from "../platform/picture.ts";
import { wordsOf } from "./colors.ts";
import { mapped, type Plane } from "./plane.ts";
import { clamp, scatter } from "./statistics.ts";

/** How much darker than the floor each pixel is, from 0 to 255. */
export interface Shades extends Plane {
  /** 1 where that is in another color than the walls'. */
  readonly tinted: Uint8Array;
  /** How many pixels have each shade, less those of wide dark areas such as a table. */
  readonly counts: Float64Array;
}

/** The floor's color is worked out once for a block of this many pixels a side. */
const BLOCK = 4;
/** A dark area wider than this share of the picture is a shadow, and a narrower one is drawn. */
const WIDEST_STROKE = 1 / 12;
/** The share of the paper's light that is left in the deepest shadow, and where the light only fades. What is darker is a thing. */
const [DEEPEST_SHADOW, DEEPEST_FADE] = [0.36, 0.08];
/** Light that fades keeps this share from one block to the next. */
const FADING = 0.9;
/** The share of the picture that is at most as light as the paper. */
const PAPER_RANK = 0.95;
/** Added to the floor's light before dividing by it, since a channel that the floor lacks holds only noise. */
const NOISE_GUARD = 24;
/** How far, of 255, a color must lie from every mix of floor and wall to be a third. */
const LEAST_TINT = 42;
/** A color whose channels differ by no more than this is gray, on whatever floor. */
const GRAY = 24;
const PLAINLY_DRAWN = 50;
const [COLOR_SAMPLES, ENLARGING_SAMPLES] = [10_000, 3];

/** Red, green and blue at a scale. Each pixel is the mean of those under it, or of those around it if it is enlarged. */
export function channelsOf(pixels: Pixels, scale: number): Plane[] {
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const samples = scale > 1 ? ENLARGING_SAMPLES : Math.round(1 / scale);
  const sourcesOf = (count: number, size: number, step: number): Int32Array =>
    Int32Array.from({ length: count * samples }, (_, at) => {
      const aside = (((at % samples) + 0.5) / samples - 0.5) / Math.min(1, scale);
      return step * clamp(Math.floor((Math.floor(at / samples) + 0.5) / scale + aside), 0, size - 1);
    });
  const [columns, rows] = [sourcesOf(width, pixels.width, 1), sourcesOf(height, pixels.height, pixels.width)];
  const [red, green, blue] = [0, 1, 2].map(() => new Uint8Array(width * height));
  const [words, share] = [wordsOf(pixels), 1 / samples ** 2];
  for (let top = 0, to = 0; top < rows.length; top += samples) {
    for (let left = 0; left < columns.length; left += samples, to++) {
      let redAndBlue = 0;
      let greens = 0;
      for (let y = top; y < top + samples; y++) {
        for (let x = left; x < left + samples; x++) {
          const word = words[rows[y] + columns[x]];
          redAndBlue += word & 0xff00ff;
          greens += word & 0xff00;
        }
      }
      red[to] = (redAndBlue & 0xffff) * share;
      green[to] = (greens >> 8) * share;
      blue[to] = (redAndBlue >>> 16) * share;
    }
  }
  return [red, green, blue].map((values) => ({ width, height, values }));
}

/** The walls must be darker than the floor. */
export function evenOut(channels: readonly Plane[]): Shades {
  const { width, height } = channels[0];
  const [red, green, blue] = channels.map(({ values }) => values);
  const blocks = channels.map(floorLight);
  const [floorRed, floorGreen, floorBlue] = blocks.map(({ values }) => values);
  const lights = floorRed.map((_, block) => Math.max(floorRed[block], floorGreen[block], floorBlue[block]));
  const isLit = litBlocks({ ...blocks[0], values: lights });
  const gains = Float32Array.from({ length: 256 }, (_, floor) => 255 / (floor + NOISE_GUARD));
  const lack = (floor: number, value: number): number => (value < floor ? ((floor - value) * gains[floor]) | 0 : 0);

  const samples = Array.from(scatter(red.length, COLOR_SAMPLES), (at) => {
    const block = Math.floor(at / width / BLOCK) * blocks[0].width + Math.floor((at % width) / BLOCK);
    return isLit[block] ? channels.map(({ values }, i) => lack(blocks[i].values[block], values[at])) : [0];
  });
  const [wallRed, wallGreen, wallBlue] = typicalColor(samples.filter((color) => Math.max(...color) > PLAINLY_DRAWN));

  const values = new Uint8Array(width * height);
  const tinted = new Uint8Array(width * height);
  const counts = new Float64Array(256);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / BLOCK) * blocks[0].width;
    for (let x = 0; x < width; x++, at++) {
      const block = row + ((x / BLOCK) | 0);
      if (isLit[block] === 0) {
        values[at] = 255;
        continue;
      }
      const r = lack(floorRed[block], red[at]);
      const g = lack(floorGreen[block], green[at]);
      const b = lack(floorBlue[block], blue[at]);
      // Lightness is the sharpest in a JPEG, but yellow shows in blue alone.
      counts[(values[at] = (2 * r + 3 * g + b + 2 * Math.max(r, g, b)) >> 3)]++;
      const along = r * wallRed + g * wallGreen + b * wallBlue;
      if (r * r + g * g + b * b - along * along <= LEAST_TINT ** 2) continue;
      tinted[at] = Number(Math.max(red[at], green[at], blue[at]) - Math.min(red[at], green[at], blue[at]) > GRAY);
    }
  }
  return { width, height, values, tinted, counts };
}

/** 1 for each block of the page. A dark thing has an edge, which tells it from the dim rim of a lamp's light. */
function litBlocks({ width, values }: Plane): Uint8Array {
  const paper = values.toSorted()[Math.floor(PAPER_RANK * values.length)];
  const isPaper = values.map((light) => Number(light >= paper));
  const pending: number[] = [];
  isPaper.forEach((is, block) => is && pending.push(block));
  const steps = [-width, -1, 1, width];
  for (const block of pending) {
    const least = Math.max(FADING * values[block], DEEPEST_FADE * paper);
    for (const step of steps) {
      if (isPaper[block + step] !== 0 || values[block + step] < least) continue;
      isPaper[block + step] = 1;
      pending.push(block + step);
    }
  }
  return isPaper.map((is, block) => is | Number(values[block] >= DEEPEST_SHADOW * paper));
}

/** The median share of each channel, as a vector of length 1. */
function typicalColor(colors: readonly number[][]): number[] {
  const shares = [0, 1, 2].map(
    (channel) => Float64Array.from(colors, (color) => color[channel] / Math.max(...color)).sort()[colors.length >> 1],
  );
  return shares.map((share) => share / Math.hypot(...shares));
}

/** The light of the floor in each block. Spreading the light wipes out the strokes; spreading the dark puts the shadows' edges back. */
function floorLight(channel: Plane): Plane {
  const blocks = lightestOfBlocks(channel);
  const reach = Math.ceil((WIDEST_STROKE * Math.max(blocks.width, blocks.height)) / 2);
  return spread(spread(blocks, reach), reach + 1);
}

function lightestOfBlocks({ width: stride, height: lines, values: pixels }: Plane): Plane {
  const [width, height] = [Math.ceil(stride / BLOCK), Math.ceil(lines / BLOCK)];
  const values = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < lines; y++) {
    const row = Math.floor(y / BLOCK) * width;
    for (let x = 0; x < stride; x++, at++) {
      const block = row + ((x / BLOCK) | 0);
      if (pixels[at] > values[block]) values[block] = pixels[at];
    }
  }
  return { width, height, values };
}

/** Gives each value the greatest within `reach`, by steps that double, and then turns light and dark around. */
function spread({ width, height, values }: Plane, reach: number): Plane {
  const wide = values.slice();
  const pass = (first: number, end: number, step: number): void => {
    for (let at = first; at < end - step; at++) wide[at] = Math.max(wide[at], wide[at + step]);
    for (let at = end - 1; at >= first + step; at--) wide[at] = Math.max(wide[at], wide[at - step]);
  };
  for (let done = 0, step = 1; done < reach; done += step, step = Math.min(done + 1, reach - done)) {
    for (let first = 0; first < wide.length; first += width) pass(first, first + width, step);
    pass(0, wide.length, step * width);
  }
  return negativeOf({ width, height, values: wide });
}

export function negativeOf(plane: Plane): Plane {
  return mapped(plane, (value) => 255 - value);
}
