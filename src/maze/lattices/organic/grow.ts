// Each pixel of the floor goes to the nearest seed, which makes Voronoi cells. Straying from the seed's ring costs
// extra, so the walls between rings follow the outline. Then each seed moves to the middle of its cell,
// and the cells are grown again (Lloyd's relaxation), which evens them out where rings meet.

import { BucketQueue } from "../../bucket-queue.ts";
import { OUTSIDE } from "../polygon.ts";
import type { Ground } from "./ground.ts";
import { squaredDistance, type Seed } from "./seeds.ts";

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
  const offer = (pixel: number, cell: number): void => {
    if (costs[pixel] <= queue.key || values[pixel] <= 0) return;
    const from = seeds[cell].pixel;
    const stray = Math.max(0, Math.abs(depths[pixel] - (seeds[cell].ring + 0.5) * ring) - ring / 2);
    const far = Math.min(HIGHEST_COST, (squaredDistance(pixel, from, width) + STRAY_COST * stray * ring) | 0);
    const cost = Math.max(queue.key, core[pixel] === 1 ? far : far + HIGHEST_COST + 1);
    if (cost >= costs[pixel]) return;
    costs[pixel] = cost;
    owners[pixel] = cell;
    queue.push(pixel, cost);
  };
  owners.fill(OUTSIDE);
  seeds.forEach(({ pixel }, cell) => offer(pixel, cell));
  while (queue.size > 0) {
    const pixel = queue.pop();
    if (costs[pixel] < queue.key) continue;
    const cell = owners[pixel];
    offer(pixel - 1, cell);
    offer(pixel + 1, cell);
    offer(pixel - width, cell);
    offer(pixel + width, cell);
  }
}

function centerSeeds({ width, core }: Ground, seeds: readonly Seed[], owners: Int32Array): void {
  const [sumsX, sumsY, areas] = [0, 0, 0].map(() => new Float64Array(seeds.length));
  for (let pixel = 0; pixel < owners.length; pixel++) {
    const cell = owners[pixel];
    if (cell === OUTSIDE) continue;
    sumsX[cell] += pixel % width;
    sumsY[cell] += (pixel / width) | 0;
    areas[cell]++;
  }
  seeds.forEach((seed, cell) => {
    const middle = Math.round(sumsY[cell] / areas[cell]) * width + Math.round(sumsX[cell] / areas[cell]);
    // The middle of a curved or tapering cell may be no place for a passage.
    if (owners[middle] === cell && core[middle] === 1) seed.pixel = middle;
  });
}
