import type { Cell, Grid } from "../../maze/grid.ts";
import { scramble, type Random } from "../../maze/random.ts";
import { dropFirstSide, firstSide, type Side } from "../../maze/sides.ts";

/** `8 * cell + side`, named from the earlier of its two cells. */
export type Wall = number;

export function cellOfWall(wall: Wall): Cell {
  return wall >>> 3;
}

export function sideOfWall(wall: Wall): Side {
  return wall & 7;
}

const WEIGHT_BITS = 11;
const BATCH_SLOTS = 1 << 19;

/**
 * A random order of a grid's walls: by a weight hashed from the seed and the wall, then by number.
 * Unlike a shuffle, it can be worked out for any part of the walls without the rest.
 */
export class WallOrder {
  private readonly grid: Grid;
  private readonly salt: number;
  private unsorted = new Uint32Array(0);
  private inOrder = new Uint32Array(0);

  constructor(grid: Grid, random: Random) {
    this.grid = grid;
    this.salt = random.bits();
  }

  /** The walls named from the slots `first` up to `end`. Both cells of one that leaves the band get 1 in `reachesOut`. */
  ofBand(first: number, end: number, reachesOut: Uint8Array): Uint32Array {
    const list = (from: number): Uint32Array => this.list(from, Math.min(from + BATCH_SLOTS, end), end, reachesOut);
    if (end - first <= BATCH_SLOTS) return this.sorted([list(first)]);
    // A band of a wide maze is most of the maze. To spare memory, its walls are listed anew for each pass of the sort.
    return this.sorted({
      *[Symbol.iterator](): Iterator<Uint32Array> {
        for (let from = first; from < end; from += BATCH_SLOTS) yield list(from);
      },
    });
  }

  /** The result is good until the next call. */
  private list(first: number, end: number, bandEnd: number, reachesOut: Uint8Array): Uint32Array {
    const { grid } = this;
    const most = (end - first) * (grid.lattice.sideCount / 2 + 1) + 8;
    if (this.unsorted.length < most) this.unsorted = new Uint32Array(most);
    const walls = this.unsorted;
    let count = 0;
    for (let cell = first; cell < end; cell++) {
      for (let sides = grid.forwardSides(cell); sides !== 0; sides = dropFirstSide(sides)) {
        const side = firstSide(sides);
        const next = grid.neighbor(cell, side);
        if (next >= bandEnd) reachesOut[cell] = reachesOut[next] = 1;
        walls[count++] = (cell << 3) | side;
      }
    }
    return walls.subarray(0, count);
  }

  /** A counting sort, which keeps equal weights in the order given. The result is good until the next call. */
  sorted(lists: Iterable<Uint32Array>): Uint32Array {
    const starts = new Int32Array((1 << WEIGHT_BITS) + 1);
    for (const walls of lists) for (let i = 0; i < walls.length; i++) starts[this.weight(walls[i]) + 1]++;
    for (let weight = 1; weight < starts.length; weight++) starts[weight] += starts[weight - 1];
    const count = starts[starts.length - 1];
    if (this.inOrder.length < count) this.inOrder = new Uint32Array(count);
    const { inOrder } = this;
    for (const walls of lists)
      for (let i = 0; i < walls.length; i++) inOrder[starts[this.weight(walls[i])]++] = walls[i];
    return inOrder.subarray(0, count);
  }

  private weight(wall: Wall): number {
    return scramble((Math.imul(wall, 0x9e3779b1) + this.salt) | 0) >>> (32 - WEIGHT_BITS);
  }
}
