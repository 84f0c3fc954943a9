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

export function union(...boxes: readonly Area[]): Area {
  const all = (side: keyof Area): number[] => boxes.map((box) => box[side]);
  const [left, top] = [Math.min(...all("left")), Math.min(...all("top"))];
  return { left, top, right: Math.max(...all("right")), bottom: Math.max(...all("bottom")) };
}

/** The part of a box that lies in a plane. */
export function within({ width, height }: Size, { left, top, right, bottom }: Area): Area {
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

/** The indexes of all in a box, in a plane of this width. */
export function indexesIn({ left, top, right, bottom }: Area, width: number): number[] {
  const indexes: number[] = [];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) indexes.push(y * width + x);
  return indexes;
}

/** The same along its four sides. */
export function rimOf(box: Area, width: number): number[] {
  const rim: number[] = [];
  for (let y = box.top; y < box.bottom; y++) {
    const step = y === box.top || y === box.bottom - 1 ? 1 : Math.max(1, box.right - box.left - 1);
    for (let x = box.left; x < box.right; x += step) rim.push(y * width + x);
  }
  return rim;
}
