// Scanning across a maze, ink begins and ends at the same few places on every line. A ruler is laid through them.
//
//     ██████████████████
//     ██      ██      ██
//     ██████  ██  ██  ██
//       ↑   ↑ ↑ ↑ ↑ ↑ ↑

import type { Area } from "../../../maze/lattices/lattice.ts";
import { longerSide } from "../../../raster/box.ts";
import type { Plane } from "../../../raster/plane.ts";
import { clamp, scatter } from "../../../raster/statistics.ts";
import { pitchOf } from "../placing.ts";
import { FULL, WALL, wallShade } from "./ink.ts";

/** A place or a distance in pixels, and how often it was met. */
export interface Peak {
  at: number;
  weight: number;
}

/** Along one axis of a box, in order. */
export interface Edges {
  readonly begins: readonly Peak[];
  readonly ends: readonly Peak[];
  readonly from: number;
  readonly to: number;
}

export interface Ruler {
  readonly lines: readonly number[];
  /** The share of the peaks' weight that lies on a line. */
  readonly fit: number;
}

/** A large maze shows its grid on a sample of lines as well as on all. */
const MOST_LINES = 150;
/** An edge counts if it runs straight for this share of the box, or this many pixels. Those of letters and bends do not. */
const [STRAIGHT, MOST_STRAIGHT] = [0.015, 8];
/** In pixels. Places this near each other are one. */
export const BLUR = 1.2;
/** Of the heaviest peak. A lighter one is the tip of a wall, or a letter. */
const WEAK = 0.2;
/** The heaviest peaks are mostly walls, but two may be the edges of the page or of a drawn way. */
const ANCHORS = 3;
/** The pitch is measured as the lines are found, and the guess counts for so many of them. */
const GUESS_WEIGHT = 3;
/** Of the pitch: how far a line may lie from its place, and how far if that is within the blur. */
const [DRIFT, FINE_DRIFT] = [0.16, 0.36];

export function edgesOf({ width, values }: Plane, box: Area, isAcross: boolean): Edges {
  const [from, to, step] = isAcross ? [box.left, box.right, 1] : [box.top, box.bottom, width];
  const [first, end, lineStep] = isAcross ? [box.top, box.bottom, width] : [box.left, box.right, 1];
  const aside = lineStep * Math.floor(Math.min(STRAIGHT * longerSide(box), MOST_STRAIGHT));
  const turnAt = (at: number): number => Number(values[at] >= WALL) - Number(values[at - step] >= WALL);
  const [begins, ends] = [0, 1].map(() => Array.from({ length: to - from }, (): Peak => ({ at: 0, weight: 0 })));
  for (const line of scatter(end - first, MOST_LINES)) {
    const origin = lineStep * (first + line);
    let wasWall = values[origin + from * step] >= WALL;
    for (let place = from + 1, at = origin + place * step; place < to; place++, at += step) {
      if (values[at] >= WALL === wasWall) continue;
      wasWall = !wasWall;
      const turn = wasWall ? 1 : -1;
      if (turnAt(at + aside) !== turn && turnAt(at - aside) !== turn) continue;
      // Two blurred pixels hold as much ink as a sharp edge would have left in them.
      const excess = (wallShade(values[at - step]) + wallShade(values[at])) / FULL - 1;
      addTo((turn > 0 ? begins : ends)[place - from], place - turn * excess, 1);
    }
  }
  return { begins: merged(begins, BLUR / 2), ends: merged(ends, BLUR / 2), from, to };
}

function addTo(peak: Peak, at: number, weight: number): void {
  peak.weight += weight;
  peak.at += ((at - peak.at) * weight) / peak.weight;
}

/** In order, with those that lie within `reach` of each other made one. */
export function merged(peaks: readonly Peak[], reach = BLUR): Peak[] {
  const groups: Peak[] = [];
  for (const { at, weight } of peaks.filter((peak) => peak.weight > 0).sort((a, b) => a.at - b.at)) {
    const last = groups.at(-1);
    if (last && at - last.at < reach) addTo(last, at, weight);
    else groups.push({ at, weight });
  }
  return groups;
}

export function strong(peaks: readonly Peak[]): Peak[] {
  const least = WEAK * heaviest(peaks)[0]?.weight;
  return peaks.filter(({ weight }) => weight > least);
}

export function heaviest(peaks: readonly Peak[]): Peak[] {
  return peaks.toSorted((a, b) => b.weight - a.weight);
}

/** The distances between the strong peaks that are `skip` apart, the most common first. */
export function commonGaps(peaks: readonly Peak[], skip: number): number[] {
  const places = strong(peaks).map(({ at }) => at);
  const gaps = places.slice(skip).map((at, index) => ({ at: at - places[index], weight: 1 }));
  return heaviest(merged(gaps)).map(({ at }) => at);
}

/** Each line snaps to its peak, so that neither a pitch with a fraction nor a drawing that drifts adds up to an error. */
export function rulerThrough(peaks: readonly Peak[], guess: number): Ruler {
  const rulers = heaviest(peaks)
    .slice(0, ANCHORS)
    .map((anchor) => walk(peaks, anchor, guess));
  return rulers.reduce((a, b) => (b.fit > a.fit ? b : a));
}

function walk(peaks: readonly Peak[], anchor: Peak, guess: number): Ruler {
  const reach = Math.max(DRIFT * guess, Math.min(BLUR, FINE_DRIFT * guess));
  const lines = [anchor.at];
  const met = [anchor];
  for (const way of [-1, 1]) {
    for (let index = peaks.indexOf(anchor) + way, steps = 1; peaks[index]; steps++) {
      const last = lines[lines.length - 1];
      const expected =
        last + (way * steps * (Math.abs(last - lines[0]) + GUESS_WEIGHT * guess)) / (lines.length - 1 + GUESS_WEIGHT);
      const near: Peak[] = [];
      for (; way * (peaks[index]?.at - expected) <= reach; index += way) {
        if (Math.abs(peaks[index].at - expected) <= reach) near.push(peaks[index]);
      }
      const [peak] = heaviest(near);
      if (!peak) continue;
      for (let step = 1; step <= steps; step++) lines.push(last + ((peak.at - last) * step) / steps);
      met.push(peak);
      steps = 0;
    }
    if (way < 0) lines.reverse();
  }
  const weightOf = (some: readonly Peak[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return { lines, fit: weightOf(met) / weightOf(peaks) };
}

/** Carries lines on to the sides of the box, and past them by up to `slack` of their pitch. */
export function spanning(lines: readonly number[], { from, to }: Edges, slack: number): number[] {
  const pitch = pitchOf(lines);
  const toward = (last: number, side: number, way: number): number[] =>
    Array.from(
      { length: clamp((way * (side - last)) / pitch + slack, 0, Infinity) },
      (_, i) => last + way * (i + 1) * pitch,
    );
  return [...toward(lines[0], from, -1).reverse(), ...lines, ...toward(lines[lines.length - 1], to, 1)];
}
