// A* over junctions. In a maze, distance as the crow flies says little, so the estimate comes from
// landmarks whose true distance to every junction is known: if one is 90 from here and 30 from the
// goal, then at least 60 remain.

import { BucketQueue } from "../../maze/bucket-queue.ts";
import type { JunctionGraph } from "./junction-graph.ts";

const LANDMARKS = 12;
const NO_EDGE = -1;
const FARTHEST = 2 ** 31 - 1;

/** A junction where a route may begin or end, and the length of the corridor out to it. */
export interface Gate {
  readonly junction: number;
  readonly length: number;
}

export interface JunctionRoute<End extends Gate> {
  readonly entrance: End;
  readonly exit: End;
  readonly edges: number[];
}

export class LandmarkSearch {
  /** How many junctions the last search looked at. */
  visited = 0;
  private readonly graph: JunctionGraph;
  /** At `LANDMARKS * junction + landmark`; 0 where the landmark is in another region. */
  private readonly landmarkDistances: Int32Array;
  private readonly goalDistances = new Int32Array(LANDMARKS);
  private readonly queue: BucketQueue;
  // Per junction. They count only where `rounds` is of this search, which saves clearing them.
  private readonly distances: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly cameBy: Int32Array;
  /** `round` once reached, `round + 1` once settled. */
  private readonly rounds: Float64Array;
  private round = 0;

  constructor(graph: JunctionGraph) {
    this.graph = graph;
    // Along an edge, the distance and the estimate may each grow by its length.
    this.queue = new BucketQueue(2 * graph.lengths.reduce((longest, length) => Math.max(longest, length), 1));
    this.landmarkDistances = new Int32Array(LANDMARKS * graph.count);
    this.distances = new Int32Array(graph.count);
    this.cameFrom = new Int32Array(graph.count);
    this.cameBy = new Int32Array(graph.count);
    this.rounds = new Float64Array(graph.count);
    if (graph.count > 0) this.placeLandmarks();
  }

  /** The shortest route from any entrance to any exit, if one is shorter than `limit`. */
  route<End extends Gate>(entrances: readonly End[], exits: readonly End[], limit: number): JunctionRoute<End> | null {
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      let nearest = Infinity;
      for (const { junction, length } of exits) {
        const distance = this.landmarkDistances[LANDMARKS * junction + landmark];
        nearest = Math.min(nearest, distance === 0 ? 0 : distance + length);
      }
      this.goalDistances[landmark] = nearest;
    }
    const exit = this.search(entrances, exits, limit);
    if (!exit) return null;

    const edges: number[] = [];
    let junction = exit.junction;
    for (; this.cameBy[junction] !== NO_EDGE; junction = this.cameFrom[junction]) edges.push(this.cameBy[junction]);
    return { entrance: entrances[this.cameFrom[junction]], exit, edges: edges.reverse() };
  }

  /** With no exits there is no estimate either, and it measures the whole region. */
  private search<End extends Gate>(entrances: readonly Gate[], exits: readonly End[], limit: number): End | null {
    const { queue, distances, rounds } = this;
    const { firstEdges, targets, lengths } = this.graph;
    const isGuided = exits.length > 0;
    const settled = (this.round += 2) + 1;
    // A corridor has two ends, so these are all.
    const firstExit = exits.at(0)?.junction ?? -1;
    const lastExit = exits.at(-1)?.junction ?? -1;
    let shortest = Math.min(limit, FARTHEST) | 0;
    let best: End | null = null;
    this.visited = 0;
    queue.restart(
      Math.min(...entrances.map(({ junction, length }) => length + (isGuided ? this.estimate(junction) : 0))),
    );
    entrances.forEach(({ junction, length }, index) => this.reach(junction, length, index, NO_EDGE, isGuided));

    while (queue.size > 0) {
      const junction = queue.pop();
      if (queue.key >= shortest) break;
      if (rounds[junction] === settled) continue;
      rounds[junction] = settled;
      this.visited++;
      const distance = distances[junction];
      if (junction === firstExit || junction === lastExit) {
        for (const exit of exits) {
          if (exit.junction !== junction || distance + exit.length >= shortest) continue;
          shortest = distance + exit.length;
          best = exit;
        }
      }
      for (let edge = firstEdges[junction], end = firstEdges[junction + 1]; edge < end; edge++) {
        this.reach(targets[edge], distance + lengths[edge], junction, edge, isGuided);
      }
    }
    return best;
  }

  private reach(junction: number, distance: number, from: number, edge: number, isGuided: boolean): void {
    if (this.rounds[junction] >= this.round && distance >= this.distances[junction]) return;
    this.rounds[junction] = this.round;
    this.distances[junction] = distance;
    this.cameFrom[junction] = from;
    this.cameBy[junction] = edge;
    this.queue.push(junction, isGuided ? distance + this.estimate(junction) : distance);
  }

  private estimate(junction: number): number {
    const { landmarkDistances, goalDistances } = this;
    const first = Math.imul(LANDMARKS, junction);
    let most = 0;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      most = larger(most, magnitude((landmarkDistances[(first + landmark) | 0] - goalDistances[landmark]) | 0));
    }
    return most;
  }

  /** Each landmark is the junction farthest from those before it, so they end up around the rim. */
  private placeLandmarks(): void {
    const { count } = this.graph;
    const toNearest = new Int32Array(count).fill(FARTHEST);
    let largestRegion = 0;
    let site = 0;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      // Distances begin at 1, which keeps 0 for "not in this region".
      this.search([{ junction: site, length: 1 }], [], Infinity);
      largestRegion = Math.max(largestRegion, this.visited);
      let farthest = 0;
      for (let junction = 0; junction < count; junction++) {
        if (this.rounds[junction] > this.round) {
          this.landmarkDistances[LANDMARKS * junction + landmark] = this.distances[junction];
          toNearest[junction] = Math.min(toNearest[junction], this.distances[junction]);
        } else if (2 * largestRegion > count) continue; // Small pockets are not worth a landmark.
        if (toNearest[junction] <= farthest) continue;
        farthest = toNearest[junction];
        site = junction;
      }
    }
  }
}

/** `Math.max` for small integers, without a branch to mispredict. */
function larger(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

function magnitude(value: number): number {
  return ((value ^ (value >> 31)) - (value >> 31)) | 0;
}
