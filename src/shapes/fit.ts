// From a loop of many points to the few that an outline needs. Angles are compared by their cosines, so that the same
// picture gives the same outline in every engine.

import type { Point } from "../maze/lattices/lattice.ts";
import { CURVE_STEPS, curveThrough } from "../maze/outline.ts";
import { distance, distanceToSegment, straightness } from "../maze/points.ts";

/** In points of a loop. A corner makes most of its turn within the first reach; a bend spreads it over the second. */
const NEAR_CORNER = 6;
const AROUND_CORNER = 14;
/** As `bendAt` measures: 30°, 80°, and the share that makes two thirds of an angle. */
const LEAST_CORNER = 0.134;
const SHARPEST_BEND = 0.83;
const MOST_OF_TURN = 0.46;

/**
 * A few whole-number points whose curve stays within `tolerance` of a loop. As in Douglas and Peucker's method, a
 * stretch that strays is split at the point farthest from its chord.
 */
export function fitLoop(loop: readonly Point[], tolerance: number, hasCorners: boolean): Point[] {
  const corners = hasCorners ? cornersOf(loop) : [];
  const first = corners[0] ?? 0;
  const path = [...loop.slice(first), ...loop.slice(0, first)];
  const quarters = [0, 1, 2, 3].map((quarter) => (quarter * loop.length) >> 2);
  const fixed = corners.length > 0 ? corners.flatMap((i) => [i - first, i - first]) : quarters;
  const rounded = (i: number): Point => ({ x: Math.round(path[i].x), y: Math.round(path[i].y) });

  /** Where the stretch after the nth kept point should be split, if it strays. */
  const splitOf = (kept: readonly number[], n: number): number | undefined => {
    const around = [-1, 0, 1, 2].map((step) => kept[(n + step + 3 * kept.length) % kept.length]);
    const [from, to] = [around[1], (n + 1) % kept.length === 0 ? path.length : around[2]];
    const stretch = path.slice(from + 1, to);
    const points = around.map(rounded);
    const drawn = curveThrough(points, false).slice(CURVE_STEPS, 2 * CURVE_STEPS + 1);
    // Only a true corner is left sharp.
    const isKinked = stretch.length > AROUND_CORNER && [1, 2].some((i) => bendAt(points, i, 1) > SHARPEST_BEND);
    if (!isKinked && stretch.every((point) => offLine(point, drawn) <= tolerance)) return undefined;
    const chord = points.slice(1, 3);
    const split = indexOfMost(stretch, (point) => offLine(point, chord));
    // A straight stretch can be bent by its neighbors. A point in its middle holds it down.
    return from + 1 + (offLine(stretch[split], chord) > tolerance ? split : stretch.length >> 1);
  };

  let kept = fixed;
  for (let count = 0; count < kept.length;) {
    count = kept.length;
    kept = kept.flatMap((from, n, all) => [from, splitOf(all, n) ?? []].flat());
  }
  // Points that held the curve down early on may have nothing left to do.
  for (let n = kept.length - 1; n > 0 && kept.length > 4; n--) {
    const fewer = kept.toSpliced(n, 1);
    if (!corners.includes(kept[n] + first) && [-2, -1, 0].every((step) => splitOf(fewer, n + step) === undefined))
      kept = fewer;
  }
  return kept.map(rounded);
}

function cornersOf(loop: readonly Point[]): number[] {
  if (loop.length < 8 * AROUND_CORNER) return [];
  const turns = loop.map((_, i) => bendAt(loop, i, AROUND_CORNER));
  const corners: number[] = [];
  for (let i = 0; i < loop.length; i++) {
    if (turns[i] < LEAST_CORNER || bendAt(loop, i, NEAR_CORNER) < MOST_OF_TURN * turns[i]) continue;
    let isPeak = true;
    for (let step = 1; step < AROUND_CORNER; step++) {
      isPeak &&=
        turns[i] > turns[(i + step) % loop.length] && turns[i] >= turns[(i + loop.length - step) % loop.length];
    }
    if (isPeak) corners.push(i);
  }
  return corners;
}

/** 1 less the cosine of the turn between the points `reach` before and after: 0 for straight on. */
function bendAt(loop: readonly Point[], i: number, reach: number): number {
  const [a, b, c] = [-reach, 0, reach].map((step) => loop[(i + step + loop.length) % loop.length]);
  return 1 - straightness(a, b, c) || 0;
}

function indexOfMost(points: readonly Point[], measure: (point: Point) => number): number {
  const measures = points.map(measure);
  return measures.reduce((best, value, i) => (value > measures[best] ? i : best), 0);
}

function offLine(point: Point, line: readonly Point[]): number {
  let least = distance(point, line[0]);
  for (let i = 1; i < line.length; i++) least = Math.min(least, distanceToSegment(point, line[i - 1], line[i]));
  return least;
}
