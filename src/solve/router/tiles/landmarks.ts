// The estimate of ../landmark-search.ts, for every tile. It is measured once, with nothing blocked.
// Blocking a tile can only make ways longer, so the estimate stays low enough.

import type { Cell } from "../../../maze/grid.ts";
import { MAX_COST } from "../../../maze/limits.ts";
import { dropFirstSide, firstSide } from "../../../maze/sides.ts";
import { BucketQueue } from "../../../maze/bucket-queue.ts";
import { MOVE_LENGTHS, type Moves } from "./moves.ts";

const MOST_LANDMARKS = 8;
/** A huge map gets fewer landmarks, so that their table stays within 256 MB. */
const MOST_DISTANCES = 32_000_000;

export class Landmarks {
  private readonly count: number;
  /** At `count * cell + landmark`: the cost from the landmark to the cell. They all lie in the largest region. */
  private readonly distances: Float64Array;
  private readonly goalDistances: Float64Array;
  /** Per cell: the first cell of its region. */
  private readonly regions: Int32Array;
  /** With costs, a way back costs something else, and a landmark says nothing about a way toward it. */
  private readonly isTwoWay: boolean;

  /** With `isWanted` false it measures nothing, and so knows nothing. */
  constructor(moves: Moves, costs: Uint8Array | undefined, isWanted: boolean) {
    const { size } = moves.grid;
    this.count = isWanted ? Math.min(MOST_LANDMARKS, Math.floor(MOST_DISTANCES / size)) : 0;
    this.distances = new Float64Array(this.count * size);
    this.goalDistances = new Float64Array(this.count);
    this.regions = new Int32Array(size);
    this.isTwoWay = costs === undefined;
    if (this.count > 0) this.place(new Flood(moves, costs), this.findLargestRegion(moves));
  }

  /** False where walls keep two cells apart, whatever is blocked. */
  mayJoin(start: Cell, goal: Cell): boolean {
    return this.regions[start] === this.regions[goal];
  }

  aimAt(goal: Cell): void {
    const { count, distances, goalDistances } = this;
    for (let landmark = 0; landmark < count; landmark++) goalDistances[landmark] = distances[count * goal + landmark];
  }

  /** The least that the way from a cell to the goal can cost. */
  estimate(cell: Cell): number {
    const { count, distances, goalDistances, isTwoWay } = this;
    let most = 0;
    for (let landmark = 0, at = count * cell; landmark < count; landmark++, at++) {
      const ahead = goalDistances[landmark] - distances[at];
      const least = isTwoWay ? Math.abs(ahead) : ahead;
      if (least > most) most = least;
    }
    return most;
  }

  /** Numbers the regions, and gives the cells of the largest with one on its rim last. */
  private findLargestRegion({ grid, free }: Moves): Int32Array {
    const { regions } = this;
    const cells = new Int32Array(grid.cellCount);
    let largest = cells.subarray(0, 0);
    for (let first = 0, tail = 0; first < grid.size; first++) {
      if (free[first] === 0 || regions[first] !== 0) continue;
      const from = tail;
      regions[(cells[tail++] = first)] = first;
      for (let head = from; head < tail; head++) {
        for (let rest = grid.sides[cells[head]]; rest !== 0; rest = dropFirstSide(rest)) {
          const next = grid.neighbor(cells[head], firstSide(rest));
          if (regions[next] === 0) regions[(cells[tail++] = next)] = first;
        }
      }
      if (tail - from > largest.length) largest = cells.subarray(from, tail);
    }
    return largest;
  }

  /** Each landmark is the cell farthest from those before it. */
  private place(flood: Flood, cells: Int32Array): void {
    const { count, distances } = this;
    const toNearest = new Float32Array(cells.length).fill(Infinity);
    let site = cells[cells.length - 1];
    for (let landmark = 0; landmark < count; landmark++) {
      const spent = flood.from(site);
      for (let i = 0, farthest = 0; i < cells.length; i++) {
        const distance = (distances[count * cells[i] + landmark] = spent[cells[i]]);
        if (distance < toNearest[i]) toNearest[i] = distance;
        if (toNearest[i] <= farthest) continue;
        farthest = toNearest[i];
        site = cells[i];
      }
    }
  }
}

/** Dijkstra's algorithm to every cell. No move costs less than 1, so cells within 1 of each other may go in any order. */
class Flood {
  private readonly moves: Moves;
  private readonly costs: Uint8Array | undefined;
  private readonly spent: Float64Array;
  private readonly queue = new BucketQueue(2 * MAX_COST);

  constructor(moves: Moves, costs: Uint8Array | undefined) {
    this.moves = moves;
    this.costs = costs;
    this.spent = new Float64Array(moves.grid.size);
  }

  /** Per cell: what the way to it costs. The array is used again. */
  from(site: Cell): Float64Array {
    const { costs, spent, queue } = this;
    const { allowed, offsets } = this.moves;
    spent.fill(Infinity)[site] = 0;
    queue.restart(0);
    queue.push(site, 0);
    while (queue.size > 0) {
      const cell = queue.pop();
      const soFar = spent[cell];
      if (soFar < queue.key) continue;
      for (let rest = allowed[cell]; rest !== 0; rest = dropFirstSide(rest)) {
        const move = firstSide(rest);
        const next = cell + offsets[move];
        const cost = soFar + MOVE_LENGTHS[move] * (costs === undefined ? 1 : costs[next]);
        const before = spent[next];
        if (cost >= before) continue;
        spent[next] = cost;
        if (before >= (cost | 0) + 1) queue.push(next, cost | 0);
      }
    }
    return spent;
  }
}
