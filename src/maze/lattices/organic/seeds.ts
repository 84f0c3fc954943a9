// A seed is where a cell begins. Seeds are dropped at even steps along the middle line of each ring.
//
//     ─────────────────────   the floor's edge
//       •    •    •    •      ring 0
//         •    •    •    •    ring 1

import { CORE_DEPTH, type Ground } from "./ground.ts";

export interface Seed {
  readonly ring: number;
  pixel: number;
}

/** A cell's length along its ring, in rings. Cells longer than wide make passages that flow with the outline. */
export const CELL_LENGTH = 1.25;
/** No seed lies nearer than this to another. */
const CLEARANCE = 0.88;
/** How deep in its ring a seed lies. The second is for ridges, where the last ring has too little room for the first. */
const LEVELS = [0.5, 0.35];
/** A line of pixels must be this thick to have no gaps. */
const LINE = 1.7;

/** Ring by ring from the edge inward, and in order along each. */
export function sowSeeds(ground: Ground): Seed[] {
  const { width, depths, core, ring } = ground;
  const rings: Seed[][] = [];
  const crowded = new Uint8Array(core.length);
  const around = discOf(CLEARANCE * ring, width);
  const stride = CELL_LENGTH * ring - 0.5;

  const sowAlong = (pixels: readonly number[]): void => {
    let last = 0;
    for (const pixel of pixels) {
      if (core[pixel] === 0 || crowded[pixel] === 1) continue;
      if (last > 0 && squaredDistance(pixel, last, width) < stride * stride) continue;
      const seed = { pixel, ring: Math.floor(depths[pixel] / ring) };
      (rings[seed.ring] ??= []).push(seed);
      for (let i = 0; i < around.length; i++) crowded[pixel + around[i]] = 1;
      last = pixel;
    }
  };
  for (const level of LEVELS) {
    const lines = linesAt(level, ground);
    for (let first = lines.indexOf(1); first >= 0; first = lines.indexOf(1, first))
      sowAlong(takeLine(lines, width, first));
  }
  return rings.flat();
}

/** Turns a line of ones into zeros, and lists its pixels. Depth first, a flood runs along a thin line in one direction. */
function takeLine(lines: Uint8Array, width: number, first: number): number[] {
  const steps = [1, width, -1, -width];
  const [pending, taken]: number[][] = [[first], []];
  for (let pixel = pending.pop(); pixel !== undefined; pixel = pending.pop()) {
    if (lines[pixel] === 0) continue;
    lines[pixel] = 0;
    taken.push(pixel);
    for (let way = 0; way < 4; way++) if (lines[pixel + steps[way]] === 1) pending.push(pixel + steps[way]);
  }
  return taken;
}

/** Per pixel: 1 on the line that runs this deep in its ring. */
function linesAt(level: number, { depths, ring }: Ground): Uint8Array {
  const line = new Uint8Array(depths.length);
  for (let pixel = 0; pixel < line.length; pixel++) {
    if (depths[pixel] === 0) continue;
    const past = depths[pixel] - Math.max(CORE_DEPTH, Math.floor(depths[pixel] / ring) + level) * ring;
    if (Math.abs(past) < LINE / 2) line[pixel] = 1;
  }
  return line;
}

function squaredDistance(a: number, b: number, width: number): number {
  const dx = (a % width) - (b % width);
  const dy = ((a / width) | 0) - ((b / width) | 0);
  return dx * dx + dy * dy;
}

/** The offsets from a pixel to all within a radius of it. */
function discOf(radius: number, width: number): number[] {
  const offsets: number[] = [];
  const reach = Math.floor(radius);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) if (x * x + y * y < radius * radius) offsets.push(y * width + x);
  }
  return offsets;
}
