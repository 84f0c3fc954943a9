// Traces the way between two points, through the middle of the corridors.

import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance } from "../../../maze/points.ts";
import { clamp } from "../../../raster/statistics.ts";
import { simplified } from "../../../raster/stroke.ts";
import { DIAGONAL, STEP } from "./distance.ts";
import { leastRoom, PART, type Floor } from "./floor.ts";

/** A gap with less than this share of the room that the widest way has everywhere is a flaw in a wall. */
const LEAST_OF_WIDEST = 0.6;
/** A step along a wall costs up to this many times as much as one in the middle. */
const WALL_SHYNESS = 6;
/** In corridors: how far an end may lie from the maze's floor, and how far if it has to cross ink to get there. */
const [FARTHEST_END, FARTHEST_THROUGH_INK] = [8, 1.5];
/** In corridors. This near an end, the way may squeeze past whatever marks it. */
const AROUND_END = 0.8;
/** In corridors: the stretch that is averaged, and how far the line may then stray to save points. */
const [SMOOTHING, STRAYING] = [0.25, 0.04];

/** The pixels that lead from a point to the maze's floor, if that is near. */
export function approachFrom(floor: Floor, { x, y }: Point): number[] | undefined {
  const { width, height, values, site, look } = floor;
  const from = clamp(Math.floor(y), 1, height - 2) * width + clamp(Math.floor(x), 1, width - 2);
  const isInner = (at: number): boolean => at > width && at < values.length - width && (at + 1) % width > 1;
  const walk = (corridors: number, mayEnter: (at: number) => boolean): number[] | undefined => {
    const reach = STEP * (corridors * site.corridor - distance({ x, y }, pointOf(from, width)));
    const costOf = (at: number): number => Number(isInner(at) && mayEnter(at));
    const steps = cheapest(floor, from, costOf, (at, cost) => values[at] >= PART || cost > reach, false);
    return steps && values[steps[steps.length - 1]] >= PART ? steps : undefined;
  };
  return walk(FARTHEST_END, (at) => site.values[at] < look) ?? walk(FARTHEST_THROUGH_INK, () => true);
}

/** The pixels of the way, if there is one. */
export function wayBetween(
  floor: Floor,
  start: Point,
  goal: Point,
  leastGap = leastRoom(floor.site),
): number[] | undefined {
  const { width, room, site } = floor;
  const [before, after] = [approachFrom(floor, start), approachFrom(floor, goal)?.reverse()];
  if (!before || !after) return undefined;
  const [from, to] = [before[before.length - 1], after[0]];
  const half = (site.corridor * STEP) / 2;
  const widest = widestRoom(floor, roomiestNear(floor, from), roomiestNear(floor, to), Math.floor(half));
  if (widest < leastGap) return undefined;
  const least = Math.max(leastGap, LEAST_OF_WIDEST * widest);
  const costs = Uint8Array.from({ length: Math.ceil(half) }, (_, here) =>
    Math.round(2 + 2 * (WALL_SHYNESS - 1) * (1 - here / half)),
  );
  const isNear = (at: number, end: number): boolean =>
    Math.max(Math.abs((at % width) - (end % width)), Math.abs(at - end) / width) < AROUND_END * site.corridor + 2;
  const costOf = (at: number): number => {
    if (room[at] >= half) return 2;
    return room[at] >= least || (floor.values[at] >= PART && (isNear(at, from) || isNear(at, to)))
      ? costs[room[at]]
      : 0;
  };
  const middle = cheapest(floor, from, costOf, (at) => at === to, true);
  return middle && [...before, ...middle, ...after];
}

function roomiestNear(floor: Floor, from: number): number {
  const { values, room, site } = floor;
  let best = from;
  const isDone = (at: number, cost: number): boolean => {
    if (room[at] > room[best]) best = at;
    return cost > AROUND_END * site.corridor * STEP;
  };
  cheapest(floor, from, (at) => Number(values[at] >= PART), isDone, true);
  return best;
}

/** The most room, up to `most`, that some way has all along. It floods the wide places first. */
function widestRoom({ width, room }: Floor, from: number, to: number, most: number): number {
  const isSeen = new Uint8Array(room.length);
  const waiting = Array.from({ length: most + 1 }, (): number[] => []);
  const steps = [-1, 1, -width, width];
  waiting[Math.min(most, room[from])].push(from);
  for (let level = most; level > 0; level--) {
    for (let at = waiting[level].pop(); at !== undefined; at = waiting[level].pop()) {
      if (at === to) return level;
      for (let side = 0; side < 4; side++) {
        const next = at + steps[side];
        if (isSeen[next] === 1) continue;
        isSeen[next] = 1;
        waiting[Math.min(level, room[next])].push(next);
      }
    }
  }
  return 0;
}

/** More than the dearest step. */
const BUCKETS = 128;

/** Dijkstra's search, with a bucket for each cost. A pixel that costs 0 cannot be entered. */
function cheapest(
  { width, room }: Floor,
  from: number,
  costOf: (at: number) => number,
  isDone: (at: number, cost: number) => boolean,
  isDiagonal: boolean,
): number[] | undefined {
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  // Each is 1 more than the cost so far, so that 0 means not reached.
  const best = new Uint32Array(room.length);
  const cameBy = new Uint8Array(room.length);
  const buckets = Array.from({ length: BUCKETS }, (): number[] => []);
  const sizes = new Uint32Array(BUCKETS);
  buckets[(best[from] = 1)][sizes[1]++] = from;
  for (let cost = 1, waiting = 1; waiting > 0; cost++) {
    const bucket = buckets[cost % BUCKETS];
    while (sizes[cost % BUCKETS] > 0) {
      let at = bucket[--sizes[cost % BUCKETS]];
      waiting--;
      if (best[at] !== cost) continue;
      if (isDone(at, cost)) {
        const way = [at];
        while (at !== from) way.push((at -= steps[cameBy[at]]));
        return way.reverse();
      }
      for (let side = 0; side < (isDiagonal ? 8 : 4); side++) {
        const next = at + steps[side];
        if (best[next] !== 0 && best[next] <= cost) continue;
        const total = cost + costOf(next) * (side < 4 ? STEP : DIAGONAL);
        if (total === cost || (best[next] !== 0 && best[next] <= total)) continue;
        best[next] = total;
        cameBy[next] = side;
        buckets[total % BUCKETS][sizes[total % BUCKETS]++] = next;
        waiting++;
      }
    }
  }
  return undefined;
}

export function pointOf(at: number, width: number): Point {
  return { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 };
}

/** A way's pixels as a smooth line of few points. */
export function lineOf(way: readonly number[], { width, site }: Floor): Point[] {
  const points = way.map((at) => pointOf(at, width));
  const smooth = points.map((_, index) => {
    const reach = Math.min(index, way.length - 1 - index, Math.round(SMOOTHING * site.corridor));
    const near = points.slice(index - reach, index + reach + 1);
    const mean = (axis: keyof Point): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
    return { x: mean("x"), y: mean("y") };
  });
  return simplified(smooth, Math.max(0.5, STRAYING * site.corridor));
}
