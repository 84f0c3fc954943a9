// Evens out the light. Each pixel is compared with the floor around it, so a shadow or a tinted page leaves no trace.

import type { Pixels } from "../../../platform/picture.ts";
import { quantile, type Plane } from "../box.ts";
import { clamp } from "../ink.ts";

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
/** The share of the paper's light that is left in the deepest shadow. What is darker is a thing. */
const DEEPEST_SHADOW = 0.36;
/** The share of the picture that is at most as light as the paper. */
const PAPER_RANK = 0.95;
/** Added to the floor's light before dividing by it, since a channel that the floor lacks holds only noise. */
const NOISE_GUARD = 24;
/** How far, of 255, a color must lie from every mix of floor and wall to be a third. */
const LEAST_TINT = 42;
const PLAINLY_DRAWN = 50;
/** A stroke has this many times its width of floor on both sides. */
const ROOM_BESIDE_STROKE = 1.5;
/** Walls are dark unless light strokes outweigh dark ones by this much. */
const ODDS_OF_DARK_WALLS = 2;
const SCAN_LINES = 100;

/** Red, green and blue, each averaged over squares of `factor` pixels a side. */
export function channelsOf({ width: stride, height: lines, rgba }: Pixels, factor: number): Plane[] {
  const [width, height] = [stride, lines].map((side) => Math.max(1, Math.floor(side / factor)));
  const [red, green, blue] = [0, 1, 2].map(() => new Uint8Array(width * height));
  const words = new Int32Array(rgba.buffer, rgba.byteOffset, stride * lines);
  const share = 1 / (factor * factor);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to++) {
      // Red and blue are summed in one number.
      let outer = 0;
      let middle = 0;
      for (let line = 0, from = (y * stride + x) * factor; line < factor; line++, from += stride) {
        for (let at = from; at < from + factor; at++) {
          outer += words[at] & 0xff00ff;
          middle += words[at] & 0xff00;
        }
      }
      red[to] = (outer & 0xffff) * share;
      green[to] = (middle >> 8) * share;
      blue[to] = (outer >>> 16) * share;
    }
  }
  return [red, green, blue].map((values) => ({ width, height, values }));
}

/** Walls are the thinner of the two: along a line across the picture, short runs between long ones. */
export function hasLightWalls([{ width, height, values: red }, { values: green }]: readonly Plane[]): boolean {
  const counts = new Float64Array(511);
  for (let at = 0; at < red.length; at += 7) counts[red[at] + green[at]]++;
  const parting = partingOf(counts);
  const votes = [0, 0];
  const scan = (first: number, step: number, length: number): void => {
    let [before, stroke, run, wasLight] = [0, 0, 0, false];
    for (let i = 0, at = first; i < length; i++, at += step, run++) {
      if (red[at] + green[at] > parting === wasLight) continue;
      const room = Math.min(before, run);
      if (room > ROOM_BESIDE_STROKE * stroke) votes[Number(!wasLight)] += room;
      [before, stroke, run, wasLight] = [stroke, run, 0, !wasLight];
    }
  };
  for (let line = 0.5; line < SCAN_LINES; line++) {
    scan(Math.floor((line * height) / SCAN_LINES) * width, 1, width);
    scan(Math.floor((line * width) / SCAN_LINES), width, height);
  }
  return votes[1] > ODDS_OF_DARK_WALLS * votes[0];
}

/** Otsu's threshold: the last index of the lower of the two classes that differ most. */
export function partingOf(counts: Float64Array): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const moment = counts.reduce((sum, count, index) => sum + count * index, 0);
  let [best, most, below, sum] = [0, 0, 0, 0];
  counts.forEach((count, index) => {
    below += count;
    sum += count * index;
    const spread = below * (total - below) * (sum / below - (moment - sum) / (total - below)) ** 2;
    if (spread > most) [best, most] = [index, spread];
  });
  return best;
}

/** The walls must be darker than the floor. It changes `channels`. */
export function evenOut(channels: readonly Plane[]): Shades {
  const { width, height } = channels[0];
  const isMass = new Uint8Array(width * height);
  for (const channel of channels) divideByFloor(channel, isMass);
  const [red, green, blue] = channels.map(({ values }) => values);
  const [wallRed, wallGreen, wallBlue] = wallColor(red, green, blue, isMass);
  const values = new Uint8Array(width * height);
  const tinted = new Uint8Array(width * height);
  const counts = new Float64Array(256);
  for (let at = 0; at < values.length; at++) {
    const r = red[at];
    const g = green[at];
    const b = blue[at];
    // Lightness is the sharpest in a JPEG, but yellow shows in blue alone.
    values[at] = (2 * r + 3 * g + b + 2 * Math.max(r, g, b)) >> 3;
    const along = r * wallRed + g * wallGreen + b * wallBlue;
    if (r * r + g * g + b * b - along * along > LEAST_TINT ** 2) tinted[at] = 1;
    if (isMass[at] === 0) counts[values[at]]++;
  }
  return { width, height, values, tinted, counts };
}

/** The typical share of each channel in what is drawn, as a vector of length 1. */
function wallColor(red: Uint8Array, green: Uint8Array, blue: Uint8Array, isMass: Uint8Array): number[] {
  const shares = [red, green, blue].map((channel) => {
    const counts = new Float64Array(256);
    for (let at = 0; at < red.length; at += 7) {
      const most = Math.max(red[at], green[at], blue[at]);
      if (most > PLAINLY_DRAWN && isMass[at] === 0) counts[Math.floor((255 * channel[at]) / most)]++;
    }
    return quantile(counts, 0.5) + 1;
  });
  return shares.map((share) => share / Math.hypot(...shares));
}

/** Replaces each value by the share of the floor's light that it lacks. */
function divideByFloor(channel: Plane, isMass: Uint8Array): void {
  const { width, height, values } = channel;
  const blocks = lightestOfBlocks(channel);
  const counts = new Float64Array(256);
  for (const value of blocks.values) counts[value]++;
  const darkest = DEEPEST_SHADOW * quantile(counts, PAPER_RANK);
  // Spreading the light wipes out the strokes, and spreading the dark puts the shadows' edges back.
  const reach = Math.ceil((WIDEST_STROKE * Math.max(blocks.width, blocks.height)) / 2);
  const floors = spread(spread(blocks, reach, 1), reach + 1, -1).values;
  const gains = Float32Array.from({ length: 256 }, (_, floor) => 255 / (Math.max(floor, darkest) + NOISE_GUARD));
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / BLOCK) * blocks.width;
    for (let x = 0; x < width; x++, at++) {
      const floor = floors[row + ((x / BLOCK) | 0)];
      if (floor < darkest) isMass[at] = 1;
      values[at] = Math.max(0, (Math.max(floor, darkest) - values[at]) * gains[floor]);
    }
  }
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

/** Gives each value the greatest (`sign` 1) or the least (-1) within `reach`, by steps that double. */
function spread({ width, height, values }: Plane, reach: number, sign: number): Plane {
  const pick = (a: number, b: number): number => (sign * (a - b) > 0 ? a : b);
  let [from, to] = [values.slice(), values.slice()];
  for (let done = 0, step = 1; done < reach; done += step, step = Math.min(2 * done + 1, reach - done)) {
    for (const [dx, dy] of [
      [step, 0],
      [0, step],
    ]) {
      for (let y = 0, at = 0; y < height; y++) {
        const [above, below] = [Math.max(0, y - dy) * width, Math.min(height - 1, y + dy) * width];
        for (let x = 0; x < width; x++, at++) {
          to[at] = pick(from[at], pick(from[above + Math.max(0, x - dx)], from[below + Math.min(width - 1, x + dx)]));
        }
      }
      [from, to] = [to, from];
    }
  }
  return { width, height, values: from };
}

/** The value at a point between pixels. Pixel 0 reaches from 0 to 1. */
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const column = clamp(x - 0.5, 0, width - 1.001);
  const row = clamp(y - 0.5, 0, height - 1.001);
  const at = (row | 0) * width + (column | 0);
  const across = column - (column | 0);
  const above = values[at] + across * (values[at + 1] - values[at]);
  const below = values[at + width] + across * (values[at + width + 1] - values[at + width]);
  return above + (row - (row | 0)) * (below - above);
}

export function enlarged(shades: Shades, factor: number): Shades {
  const [width, height] = [factor * shades.width, factor * shades.height];
  const values = new Uint8Array(width * height);
  const tinted = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(y / factor) * shades.width;
    for (let x = 0; x < width; x++, at++) {
      values[at] = valueAt(shades, (x + 0.5) / factor, (y + 0.5) / factor);
      tinted[at] = shades.tinted[row + ((x / factor) | 0)];
    }
  }
  return { width, height, values, tinted, counts: shades.counts };
}
