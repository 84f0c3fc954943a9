// Traces the way between two points, through the middle of the corridors.

import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance, isIn } from "../../../maze/points.ts";
import { inset, wholeBox } from "../../../raster/box.ts";
import { clamp } from "../../../raster/statistics.ts";
import { simplified } from "../../../raster/stroke.ts";
import { DIAGONAL, STEP } from "./distance.ts";
import { PART, type Floor } from "./floor.ts";

/** A gap with less than this share of the room that a way can have everywhere is a flaw in a wall. */
const NARROWING = 0.5;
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
  // What lies beyond the picture's edge is unknown, so no way leads around a wall there.
  const inner = inset(wholeBox(floor), 1);
  const isInner = (at: number): boolean => isIn(inner, pointOf(at, width)) && isIn(site.shown, pointOf(at, width));
  const walk = (corridors: number, mayEnter: (at: number) => boolean): number[] | undefined => {
    const reach = STEP * (corridors * site.corridor - distance({ x, y }, pointOf(from, width)));
    const costOf = (at: number): number => Number(isInner(at) && mayEnter(at));
    const steps = cheapest(floor, from, costOf, (at, cost) => values[at] >= PART || cost > reach, false);
    return steps && values[steps[steps.length - 1]] >= PART ? steps : undefined;
  };
  return walk(FARTHEST_END, (at) => site.values[at] < look) ?? walk(FARTHEST_THROUGH_INK, () => true);
}

/** The pixels of the way, if there is one. It takes narrow gaps only by degrees, as it finds that it needs them. */
export function wayBetween(floor: Floor, start: Point, goal: Point, narrowest = floor.leastRoom): number[] | undefined {
  const { width, room, site } = floor;
  const [before, after] = [approachFrom(floor, start), approachFrom(floor, goal)?.reverse()];
  if (!before || !after) return undefined;
  const [from, to] = [before[before.length - 1], after[0]];
  const half = (site.corridor * STEP) / 2;
  const isNear = (at: number, end: number): boolean =>
    Math.max(Math.abs((at % width) - (end % width)), Math.abs(at - end) / width) < AROUND_END * site.corridor + 2;
  for (let least = Infinity; least > narrowest;) {
    least = Math.max(narrowest, NARROWING * Math.min(half, least));
    const costOf = (at: number): number =>
      room[at] >= least || (floor.values[at] >= PART && (isNear(at, from) || isNear(at, to)))
        ? (2.5 + 2 * (WALL_SHYNESS - 1) * Math.max(0, 1 - room[at] / half)) | 0
        : 0;
    const middle = cheapest(floor, from, costOf, (at) => at === to, true);
    if (middle) return [...before, ...middle, ...after];
  }
  return undefined;
}

/** More than the costliest step. */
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
