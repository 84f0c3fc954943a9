// Each pixel of the floor goes to the nearest seed, which makes Voronoi cells. Straying from the seed's ring costs
// extra, so the walls between rings follow the outline. Then each seed moves to the middle of its cell,
// and the cells are grown again (Lloyd's relaxation), which evens them out where rings meet.

import { BucketQueue } from "../../bucket-queue.ts";
import { OUTSIDE } from "../polygon.ts";
import type { Ground } from "./ground.ts";
import type { Seed } from "./seeds.ts";

const ROUNDS = 2;
const STRAY_COST = 5;
/** Costs stop here, so that the queue needs few buckets. */
const HIGHEST_COST = 4095;

/** Per pixel: the index of its cell's seed, or `OUTSIDE`. Moves the seeds. */
export function growCells(ground: Ground, seeds: readonly Seed[]): Int32Array {
  const owners = new Int32Array(ground.core.length);
  for (let round = 1; round <= ROUNDS; round++) {
    spread(ground, seeds, owners);
    centerSeeds(ground, seeds, owners);
  }
  return owners;
}

/** Cells grow from pixel to pixel, so none jumps a gap. They fill the core first, so none squeezes through a neck. */
function spread({ width, values, depths, core, ring }: Ground, seeds: readonly Seed[], owners: Int32Array): void {
  const queue = new BucketQueue(2 * HIGHEST_COST + 1);
  const costs = new Uint16Array(core.length).fill(2 * HIGHEST_COST + 2);
  const seedsX = Int32Array.from(seeds, ({ pixel }) => pixel % width);
  const seedsY = Int32Array.from(seeds, ({ pixel }) => pixel / width);
  const seedDepths = Float64Array.from(seeds, (seed) => (seed.ring + 0.5) * ring);
  /** The pixel lies `dx` and `dy` from the cell's seed. */
  const offer = (pixel: number, cell: number, dx: number, dy: number): void => {
    if (costs[pixel] <= queue.key || owners[pixel] === cell || values[pixel] <= 0) return;
    const stray = Math.max(0, Math.abs(depths[pixel] - seedDepths[cell]) - ring / 2);
    const far = Math.min(HIGHEST_COST, (dx * dx + dy * dy + STRAY_COST * stray * ring) | 0);
    const cost = Math.max(queue.key, core[pixel] === 1 ? far : far + HIGHEST_COST + 1);
    if (cost >= costs[pixel]) return;
    costs[pixel] = cost;
    owners[pixel] = cell;
    queue.push(pixel, cost);
  };
  owners.fill(OUTSIDE);
  seeds.forEach(({ pixel }, cell) => offer(pixel, cell, 0, 0));
  while (queue.size > 0) {
    const pixel = queue.pop();
    if (costs[pixel] < queue.key) continue;
    const cell = owners[pixel];
    const y = (pixel / width) | 0;
    const dx = pixel - y * width - seedsX[cell];
    const dy = y - seedsY[cell];
    offer(pixel - 1, cell, dx - 1, dy);
    offer(pixel + 1, cell, dx + 1, dy);
    offer(pixel - width, cell, dx, dy - 1);
    offer(pixel + width, cell, dx, dy + 1);
  }
}

function centerSeeds({ width, core }: Ground, seeds: readonly Seed[], owners: Int32Array): void {
  const sums = sumsOf(owners, width, seeds.length);
  seeds.forEach((seed, cell) => {
    const area = sums[3 * cell + 2];
    const middle = (Math.round(sums[3 * cell + 1] / area) * width + Math.round(sums[3 * cell] / area)) | 0;
    // The middle of a curved or tapering cell may be no place for a passage.
    if (owners[middle] === cell && core[middle] === 1) seed.pixel = middle;
  });
}

/** Three numbers a cell: the sums of its pixels' x and y, and how many they are. */
function sumsOf(owners: Int32Array, width: number, count: number): Float64Array {
  const sums = new Float64Array(3 * count);
  for (let first = 0, y = 0; first < owners.length; first += width, y++) {
    for (let x = 0; x < width; x++) {
      const cell = owners[first + x];
      if (cell === OUTSIDE) continue;
      sums[3 * cell] += x;
      sums[3 * cell + 1] += y;
      sums[3 * cell + 2]++;
    }
  }
  return sums;
}
