// A box is an `Area` of whole pixels or tiles: its `right` and `bottom` lie just outside it.

import type { Area, Point } from "../maze/lattices/lattice.ts";
import type { Size } from "../platform/picture.ts";

export function wholeBox({ width, height }: Size): Area {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function areaOf({ left, top, right, bottom }: Area): number {
  return (right - left) * (bottom - top);
}

export function longerSide({ left, top, right, bottom }: Area): number {
  return Math.max(right - left, bottom - top);
}

export function middleOf({ left, top, right, bottom }: Area): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function inset({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

export function union(a: Area, b: Area): Area {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

/** The pixels that lie between two boxes: 0 when they touch, and less when they overlap. */
export function gapBetween(a: Area, b: Area): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

/** Whether `outer` reaches past `inner` on all four sides. */
export function encloses(outer: Area, inner: Area): boolean {
  return outer.left < inner.left && outer.top < inner.top && outer.right > inner.right && outer.bottom > inner.bottom;
}

/** The indexes along the four sides of a box, in a plane of this width. */
export function rimOf(box: Area, width: number): number[] {
  const rim: number[] = [];
  for (let y = box.top; y < box.bottom; y++) {
    const step = y === box.top || y === box.bottom - 1 ? 1 : Math.max(1, box.right - box.left - 1);
    for (let x = box.left; x < box.right; x += step) rim.push(y * width + x);
  }
  return rim;
}
