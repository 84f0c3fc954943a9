// Scanning across a maze, ink begins and ends at the same few places on every line:
//
//     ██████████████████
//     ██      ██      ██
//     ██████  ██  ██  ██
//       ↑   ↑ ↑ ↑ ↑ ↑ ↑      edges: where walls begin, and where they end

import type { Area } from "../../../maze/lattices/lattice.ts";
import { clamp, type Plane } from "../box.ts";
import { FULL, WALL, wallShade } from "./ink.ts";

/** Where many scan lines cross an edge. */
export interface Peak {
  /** In pixels, with a fraction. */
  readonly at: number;
  /** The length of edge, in pixels. */
  readonly weight: number;
}

/** The edges along one axis of a box, in order. The box's own two sides are not among them. */
export interface Edges {
  readonly begins: readonly Peak[];
  readonly ends: readonly Peak[];
  readonly from: number;
  readonly to: number;
}

/** A large maze shows its grid on a sample of lines as well as on all. */
const MOST_LINES = 200;
const MOST_PIXELS = 250_000;

/** With `straight`, only edges that run on for so many pixels count: those of letters and dots do not. */
export function edgesOf({ width, values }: Plane, box: Area, axis: "x" | "y", straight = 0): Edges {
  const [from, to, step] = axis === "x" ? [box.left, box.right, 1] : [box.top, box.bottom, width];
  const [first, end, lineStep] = axis === "x" ? [box.top, box.bottom, width] : [box.left, box.right, 1];
  const lines = Math.min(end - first, Math.max(MOST_LINES, Math.ceil(MOST_PIXELS / (to - from))));
  const spacing = (end - first) / lines;
  // Per pixel, for beginnings and then for ends: the crossings, and the sum of their exact places.
  const counts = new Float64Array(2 * (to - from));
  const sums = new Float64Array(2 * (to - from));

  const runsOn = (at: number, way: number): boolean => {
    for (let i = 1, other = at + way; i <= straight; i++, other += way) {
      if (values[other] >= WALL !== values[at] >= WALL || values[other - step] >= WALL === values[at] >= WALL)
        return false;
    }
    return true;
  };
  for (let line = 0; line < lines; line++) {
    const origin = (first + Math.floor((line + ((line * 0.618034) % 1)) * spacing)) * lineStep;
    let before = values[origin + from * step];

    for (let place = from + 1; place < to; place++) {
      const at = origin + place * step;
      const here = values[at];
      if (here >= WALL !== before >= WALL && (straight === 0 || runsOn(at, lineStep) || runsOn(at, -lineStep))) {
        // Two blurred pixels hold as much ink as a sharp edge would have left in them.
        const excess = (wallShade(before) + wallShade(here)) / FULL - 1;
        const slot = here >= WALL ? place - from : place - from + to - from;
        counts[slot]++;
        sums[slot] += here >= WALL ? place - excess : place + excess;
      }
      before = here;
    }
  }
  const peaksIn = (start: number): Peak[] => {
    const peaks: Peak[] = [];
    for (let slot = start; slot < start + to - from; slot++) {
      if (counts[slot] > 0) peaks.push({ at: sums[slot] / counts[slot], weight: counts[slot] * spacing });
    }
    return mergePeaks(peaks, 1.2);
  };
  return { begins: peaksIn(0), ends: peaksIn(to - from), from, to };
}

/** Lets each peak, the heaviest first, take in its neighbors within `reach`. */
export function mergePeaks(peaks: readonly Peak[], reach: number): Peak[] {
  const sorted = peaks.toSorted((a, b) => a.at - b.at);
  const isTaken = new Uint8Array(sorted.length);
  const merged: Peak[] = [];
  for (const index of [...sorted.keys()].sort((a, b) => sorted[b].weight - sorted[a].weight)) {
    if (isTaken[index]) continue;
    const isNear = (other: number): boolean => Math.abs(sorted[other]?.at - sorted[index].at) < reach;
    let other = index;
    while (isNear(other - 1)) other--;
    let [weight, sum] = [0, 0];
    for (; isNear(other); other++) {
      if (isTaken[other]) continue;
      isTaken[other] = 1;
      weight += sorted[other].weight;
      sum += sorted[other].weight * sorted[other].at;
    }
    merged.push({ at: sum / weight, weight });
  }
  return merged.sort((a, b) => a.at - b.at);
}

/** The peaks that are surely walls, rather than the tips of walls, letters or specks. */
export function strongPeaks(peaks: readonly Peak[]): Peak[] {
  const typical = weightedMedian(peaks.map(({ weight }) => ({ at: weight, weight })));
  return peaks.filter(({ weight }) => weight >= 0.2 * typical);
}

/** How thick the walls are that this axis crosses, or NaN if there are none. */
export function wallThickness({ begins, ends, from, to }: Edges): number {
  const starts = strongPeaks(begins);
  const stops = strongPeaks(ends);
  const spans: Peak[] = [];
  let next = 0;
  for (const stop of stops) {
    const previous = next;
    while (next < starts.length && starts[next].at < stop.at) next++;
    if (next > previous) spans.push({ at: stop.at - starts[next - 1].at, weight: stop.weight });
  }
  if (spans.length === 0) return Math.min(stops[0]?.at - from, to - starts[starts.length - 1]?.at);
  // A pitch with a fraction makes some walls a pixel thicker than others.
  const median = weightedMedian(spans);
  const usual = spans.filter(({ at }) => Math.abs(at - median) < clamp(0.2 * median, 1.1, 3));
  return usual.reduce((sum, { at }) => sum + at, 0) / usual.length;
}

/** Where the middles of walls of that thickness lie. */
export function wallMiddles({ begins, ends }: Edges, wall: number): Peak[] {
  const moved = (peaks: readonly Peak[], by: number): Peak[] =>
    peaks.map(({ at, weight }) => ({ at: at + by, weight }));
  return mergePeaks([...moved(begins, wall / 2), ...moved(ends, -wall / 2)], Math.max(1.2, 0.25 * wall));
}

export function totalWeight(peaks: readonly Peak[]): number {
  return peaks.reduce((sum, { weight }) => sum + weight, 0);
}

function weightedMedian(peaks: readonly Peak[]): number {
  let rest = totalWeight(peaks) / 2;
  return peaks.toSorted((a, b) => a.at - b.at).find(({ weight }) => (rest -= weight) <= 0)?.at ?? NaN;
}
