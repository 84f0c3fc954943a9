import fc from "fast-check";
import sharp from "sharp";
import { tileMaze } from "../../src/read/found.ts";
import { generate } from "../../src/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { OUTLINES } from "../../src/shapes/outlines.ts";

export const GRID_NAMES = Object.keys(GRIDS);
/** Those whose cells have exact places, and that reach any size. */
export const REGULAR_GRIDS = GRID_NAMES.filter((name) => !GRIDS[name].followsOutline);

/** Small mazes of every regular grid, with or without a shape, loops, floors and openings. */
export const anyMaze = (extra = {}) =>
  fc
    .record({
      grid: fc.constantFrom(...REGULAR_GRIDS),
      rows: fc.integer({ min: 1, max: 9 }),
      cols: fc.integer({ min: 2, max: 9 }),
      floors: fc.constantFrom(1, 1, 2),
      outline: fc.option(fc.constantFrom(...Object.keys(OUTLINES)), { nil: undefined, freq: 2 }),
      braid: fc.constantFrom(0, 1),
      ends: fc.constantFrom("corners", "random", "center"),
      closed: fc.boolean(),
      seed: fc.nat(),
    })
    .map((options) => (options.outline ? { ...options, rows: options.rows + 5, cols: options.cols + 5 } : options))
    .map((options) => ({ ...options, ...extra }));

export function forMazes(check, numRuns = 100, extra = {}) {
  return fc.assert(
    fc.asyncProperty(anyMaze(extra), async (options) => check(generate(options))),
    { seed: 7, numRuns },
  );
}

/** `#` is a wall tile. */
export function tiles(...lines) {
  const isWall = Uint8Array.from(lines.join(""), (letter) => Number(letter === "#"));
  return tileMaze({ rows: lines.length, cols: lines[0].length, isWall, marks: {} });
}

export async function bytesOf(chunks) {
  const parts = [];
  for await (const chunk of chunks) parts.push(chunk);
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** A PNG or an SVG as another program decodes it. */
export async function decode(chunks) {
  const { data, info } = await sharp(await bytesOf(chunks))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const at = (x, y) => {
    const first = 4 * (Math.floor(y) * width + Math.floor(x));
    return `#${data.toString("hex", first, data[first + 3] === 255 ? first + 3 : first + 4)}`;
  };
  /** One letter a pixel; `?` for a color that is not in the key. */
  const lines = (key = { "#000000": "#", "#ffffff": " " }) =>
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => key[at(x, y)] ?? "?").join(""));
  return { width, height, data, at, lines };
}

/** Keeps what is traced as short straight pieces, each `[x1, y1, x2, y2]`. */
export class RecordingPen {
  pieces = [];
  moves = 0;
  arcs = 0;
  x = 0;
  y = 0;

  moveTo(x, y) {
    this.moves++;
    [this.x, this.y] = this.start = [x, y];
  }
  lineTo(x, y) {
    this.pieces.push([this.x, this.y, x, y]);
    [this.x, this.y] = [x, y];
  }
  arc(x, y, radius, from, to) {
    this.arcs++;
    const count = Math.ceil(Math.abs(to - from) * radius * 12);
    for (let i = 0; i <= count; i++) {
      const angle = from + ((to - from) * i) / count;
      this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }
  quadraticCurveTo(controlX, controlY, x, y) {
    const { x: fromX, y: fromY } = this;
    for (let t = 0.125; t <= 1; t += 0.125) {
      const blend = (a, b, c) => (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c;
      this.lineTo(blend(fromX, controlX, x), blend(fromY, controlY, y));
    }
  }
  closePath() {
    this.lineTo(...this.start);
  }

  get length() {
    return this.pieces.reduce((sum, [x1, y1, x2, y2]) => sum + Math.hypot(x2 - x1, y2 - y1), 0);
  }

  distanceTo({ x, y }) {
    let nearest = Infinity;
    for (const [x1, y1, x2, y2] of this.pieces) {
      const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2 || 1);
      const share = Math.max(0, Math.min(1, along));
      nearest = Math.min(nearest, (x1 + share * (x2 - x1) - x) ** 2 + (y1 + share * (y2 - y1) - y) ** 2);
    }
    return Math.sqrt(nearest);
  }
}

export function traced(trace) {
  const pen = new RecordingPen();
  trace(pen);
  return pen;
}
