// Where passages can run. The core of a floor is all that is deep enough for the middle of a passage. A thin
// neck or a gap breaks it into pieces, so the larger pieces are joined by bridges as wide as a passage.

import type { Point } from "../lattice.ts";
import { doubled } from "../../doubled.ts";
import { depthsOf, Field, paint } from "./field.ts";
import { between, distance } from "../../points.ts";

export class Ground extends Field {
  /** The width of a ring, in pixels. */
  readonly ring: number;
  /** Per pixel: its distance from the floor's edge. */
  readonly depths: Float32Array;
  /** Per pixel: 1 in the core, which is in one piece. */
  readonly core: Uint8Array;

  constructor({ width, height, values }: Field, ring: number, depths: Float32Array, core: Uint8Array) {
    super(width, height, values);
    this.ring = ring;
    this.depths = depths;
    this.core = core;
  }
}

/** The core's least depth, and the least area of a piece that is worth a bridge, in rings. */
export const CORE_DEPTH = 0.46;
const SMALLEST_PIECE = 0.2;
const BRIDGE_RADIUS = 0.56;
/** Widening a neck harms the picture less than crossing a gap, which counts as this much longer. */
const OFF_FLOOR = 3;
/** Bridges are sought among no more pixels than this. */
const MOST_LANDINGS = 3000;
const NO_PIXELS: Int32Array = new Int32Array(0);

export function groundOf(given: Field, ring: number): Ground {
  const field = given.copy();
  let depths = depthsOf(field);
  let pieces = piecesOf(depths, field.width, ring);
  const large = pieces.filter((piece) => piece.length >= SMALLEST_PIECE * ring * ring);
  if (large.length > 1) {
    const rims = large.map((piece) => [...piece].filter((pixel) => depths[pixel] < CORE_DEPTH * ring + 1));
    for (const ends of shortestBridges(rims, given)) paint(field, ends, BRIDGE_RADIUS * ring + 0.5, true);
    depths = depthsOf(field);
    pieces = piecesOf(depths, field.width, ring);
  }
  const largest = pieces.reduce((a, b) => (b.length > a.length ? b : a), NO_PIXELS);
  return new Ground(field, ring, depths, marked(largest, depths.length));
}

function marked(pixels: Int32Array, size: number): Uint8Array {
  const marks = new Uint8Array(size);
  for (let i = 0; i < pixels.length; i++) marks[pixels[i]] = 1;
  return marks;
}

/** Per pixel: 1 where its value lies between two bounds, both included. */
export function pixelsBetween(values: Float32Array, least: number, most: number): Uint8Array {
  const marks = new Uint8Array(values.length);
  for (let pixel = 0; pixel < marks.length; pixel++)
    if (values[pixel] >= least && values[pixel] <= most) marks[pixel] = 1;
  return marks;
}

export function middleOfPixel(pixel: number, width: number): Point {
  return { x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 };
}

/** The pixels of each piece of the core. */
function piecesOf(depths: Float32Array, width: number, ring: number): Int32Array[] {
  const left = pixelsBetween(depths, CORE_DEPTH * ring, Infinity);
  const pieces: Int32Array[] = [];
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first))
    pieces.push(takePiece(left, width, first));
  return pieces;
}

/** Turns a patch of ones into zeros, and lists its pixels. */
export function takePiece(pixels: Uint8Array, width: number, first: number): Int32Array {
  if (pixels[first] !== 1) return NO_PIXELS;
  const steps = [-1, 1, -width, width];
  let piece = Int32Array.of(first);
  let count = 1;
  pixels[first] = 0;
  for (let i = 0; i < count; i++) {
    while (count + steps.length > piece.length) piece = doubled(piece);
    for (let way = 0; way < 4; way++) {
      const next = piece[i] + steps[way];
      if (next < 0 || next >= pixels.length || pixels[next] !== 1) continue;
      pixels[next] = 0;
      piece[count++] = next;
    }
  }
  return piece.subarray(0, count);
}

/** Prim's algorithm: joins the nearest piece to those that are joined, again and again. */
function shortestBridges(rims: readonly number[][], { width, values }: Field): Point[][] {
  const every = Math.ceil(rims.flat().length / MOST_LANDINGS);
  let waiting = rims.flatMap((rim, piece) =>
    rim
      .filter((_, i) => i % every === 0)
      .map((pixel) => middleOfPixel(pixel, width))
      .map((point) => ({ piece, point, from: point, gap: Infinity })),
  );
  const bridges: Point[][] = [];
  for (let piece = 0; ;) {
    const joined = waiting.filter((landing) => landing.piece === piece);
    waiting = waiting.filter((landing) => landing.piece !== piece);
    if (waiting.length === 0) return bridges;
    for (const landing of waiting) {
      for (const { point } of joined) {
        const length = distance(point, landing.point);
        if (length >= landing.gap) continue;
        const { x, y } = between(point, landing.point);
        const gap = values[Math.floor(y) * width + Math.floor(x)] > 0 ? length : OFF_FLOOR * length;
        if (gap < landing.gap) [landing.gap, landing.from] = [gap, point];
      }
    }
    const nearest = waiting.reduce((a, b) => (b.gap < a.gap ? b : a));
    bridges.push([nearest.from, nearest.point]);
    piece = nearest.piece;
  }
}
