// A box is an `Area` of whole pixels or tiles: its `right` and `bottom` lie just outside it.

import type { Area, Point } from "../../maze/lattices/lattice.ts";

/** One byte for each pixel or tile, in reading order. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** Samples that lie an even stride apart could fall in step with the walls. By the golden ratio they never do. */
export const GOLDEN = 0.6180339887498949;

export function wholeBox({ width, height }: { width: number; height: number }): Area {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function areaOf({ left, top, right, bottom }: Area): number {
  return (right - left) * (bottom - top);
}

export function union(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function within({ width, height }: Plane, { left, top, right, bottom }: Area): Area {
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
  };
}

/** The pixels that lie between two boxes: 0 when they touch, and less when they overlap. */
export function gapBetween(a: Area, b: Area): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** Whether `outer` reaches past `inner` on all four sides. */
export function encloses(outer: Area, inner: Area): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}

/** The smallest box around the values of `least` or more. */
export function boxAround({ width, height, values }: Plane, least: number): Area | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let first = 0;
    while (first < width && values[row + first] < least) first++;
    if (first === width) continue;
    let end = width;
    while (values[row + end - 1] < least) end--;
    left = Math.min(left, first);
    right = Math.max(right, end);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  return right > left ? { left, top, right, bottom } : undefined;
}

/** The part of a plane in a box. Where the box reaches past the plane, it holds 0. */
export function cut(plane: Plane, box: Area): Plane {
  const width = Math.max(0, box.right - box.left);
  const height = Math.max(0, box.bottom - box.top);
  if (box.left === 0 && box.top === 0 && width === plane.width && height === plane.height) return plane;
  const values = new Uint8Array(width * height);
  const left = Math.max(0, box.left);
  const right = Math.min(plane.width, box.right);
  for (let y = Math.max(0, box.top); left < right && y < Math.min(plane.height, box.bottom); y++) {
    const row = plane.values.subarray(y * plane.width + left, y * plane.width + right);
    values.set(row, (y - box.top) * width + left - box.left);
  }
  return { width, height, values };
}

/** Visits the index of each value along the four sides of a box. */
export function forEachOnRim(width: number, box: Area, visit: (index: number) => void): void {
  for (let y = box.top; y < box.bottom; y++) {
    const step = y === box.top || y === box.bottom - 1 ? 1 : Math.max(1, box.right - box.left - 1);
    for (let x = box.left; x < box.right; x += step) visit(y * width + x);
  }
}

export function inset({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

export function countOf(values: Uint8Array, value: number): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) count += Number(values[at] === value);
  return count;
}

export function histogramOf(values: ArrayLike<number>): Float64Array {
  const counts = new Float64Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  return counts;
}

/** `change` is asked once for each of the 256 values, which is far quicker than for each pixel. */
export function mapped({ width, height, values: old }: Plane, change: (value: number) => number | boolean): Plane {
  const table = Uint8Array.from({ length: 256 }, (_, value) => Number(change(value)));
  const values = new Uint8Array(old.length);
  for (let at = 0; at < old.length; at++) values[at] = table[old[at]];
  return { width, height, values };
}

export function longerSide({ left, top, right, bottom }: Area): number {
  return Math.max(right - left, bottom - top);
}

export function middleOf({ left, top, right, bottom }: Area): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The index of a histogram below which a share of its weight lies. */
export function quantile(counts: Float64Array, share: number): number {
  let rest = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (rest -= count) <= 0);
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

/** The mean distance from one line to the next. */
export function pitchOf(lines: readonly number[]): number {
  return (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
}
