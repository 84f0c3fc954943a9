// Binary STL: 80 bytes of text, the number of triangles, and for each its normal, its corners and two spare bytes.

import type { Point } from "../../maze/lattices/lattice.ts";
import type { Facets, Level } from "./levels.ts";

const TEXT_BYTES = 80;
const FACET_BYTES = 50;
const CHUNK_BYTES = 1 << 19;
/** More than any one piece of a model has. */
const SPARE_FACETS = 1000;

export function stlHeader(facetCount: number): Uint8Array {
  const bytes = new Uint8Array(TEXT_BYTES + 4);
  new TextEncoder().encodeInto("Mazewright maze, in millimeters".padEnd(TEXT_BYTES), bytes);
  new DataView(bytes.buffer).setUint32(TEXT_BYTES, facetCount, true);
  return bytes;
}

/** Spells triangles in millimeters. Its y points up, so the maze is the right way round from above. */
export class FacetBytes implements Facets {
  /** Where the lattice's top left corner lies. */
  origin: Point = { x: 0, y: 0 };
  private readonly view = new DataView(new ArrayBuffer(CHUNK_BYTES + SPARE_FACETS * FACET_BYTES));
  private length = 0;
  private readonly scale: number;
  private readonly heights: readonly number[];

  constructor(scale: number, heights: readonly number[]) {
    this.scale = scale;
    this.heights = heights;
  }

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  take(): Uint8Array {
    const bytes = new Uint8Array(this.view.buffer.slice(0, this.length));
    this.length = 0;
    return bytes;
  }

  add(a: Point, levelA: Level, b: Point, levelB: Level, c: Point, levelC: Level): void {
    // STL wants corners counterclockwise.
    const [p, q, r] = [this.place(a, levelA), this.place(c, levelC), this.place(b, levelB)];
    const cross = (i: number, j: number): number => (q[i] - p[i]) * (r[j] - p[j]) - (q[j] - p[j]) * (r[i] - p[i]);
    const [x, y, z] = [cross(1, 2), cross(2, 0), cross(0, 1)];
    const size = Math.sqrt(x * x + y * y + z * z);
    this.put([x / size, y / size, z / size]);
    this.put(p);
    this.put(q);
    this.put(r);
    this.length += 2;
  }

  private place({ x, y }: Point, level: Level): number[] {
    return [this.origin.x + x * this.scale, this.origin.y - y * this.scale, this.heights[level]];
  }

  private put(vector: readonly number[]): void {
    for (let i = 0; i < 3; i++, this.length += 4) this.view.setFloat32(this.length, vector[i], true);
  }
}
