import type { Area } from "../maze/lattices/lattice.ts";
import type { Plane } from "./plane.ts";

/** Pixels or tiles of one value that hang together. */
export interface Blob extends Area {
  /** The index of one of them. */
  readonly seed: number;
  readonly area: number;
  /** Its horizontal stretches: many in an intricate blob, few in a plain one of any area. */
  readonly runs: number;
}

/** Gives a new value to the blob at `seed`, a stretch at a time. A thin slanted line hangs together only `byCorners`. */
export function flood({ width, height, values }: Plane, seed: number, value: number, byCorners = false): Blob {
  const old = values[seed];
  let [left, top, right, bottom, area, runs] = [width, height, 0, 0, 0, 0];
  const pending = [seed];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (values[at] !== old) continue;
    const y = (at / width) | 0;
    const row = y * width;
    let first = at;
    let end = at;
    while (first > row && values[first - 1] === old) values[--first] = value;
    while (end < row + width && values[end] === old) values[end++] = value;
    const from = byCorners && first > row ? first - 1 : first;
    const to = byCorners && end < row + width ? end + 1 : end;
    for (let step = y > 0 ? -width : width; step <= (y < height - 1 ? width : -width); step += 2 * width) {
      for (let next = from + step; next < to + step; next++) {
        if (values[next] === old && (next === from + step || values[next - 1] !== old)) pending.push(next);
      }
    }
    left = Math.min(left, first - row);
    right = Math.max(right, end - row);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
    area += end - first;
    runs++;
  }
  return { left, top, right, bottom, seed, area, runs };
}

/** Turns every blob of `old` into `value`, and returns the `most` most intricate, in that order. */
export function floodAll(plane: Plane, old: number, value: number, most = Infinity, byCorners = false): Blob[] {
  let blobs: Blob[] = [];
  const best = (): Blob[] => blobs.sort((a, b) => b.runs - a.runs).slice(0, most);
  for (let at = plane.values.indexOf(old); at >= 0; at = plane.values.indexOf(old, at)) {
    if (blobs.push(flood(plane, at, value, byCorners)) > 8 * most) blobs = best();
  }
  return best();
}
