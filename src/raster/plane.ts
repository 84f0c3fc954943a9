import type { Area } from "../maze/lattices/lattice.ts";
import type { Size } from "../platform/picture.ts";

/** One byte for each pixel or tile, in reading order. */
export interface Plane extends Size {
  readonly values: Uint8Array;
}

export function blankPlane({ width, height }: Size): Plane {
  return { width, height, values: new Uint8Array(width * height) };
}

/** `change` is asked once for each of the 256 values, which is far quicker than for each pixel. */
export function mapped({ width, height, values: old }: Plane, change: (value: number) => number | boolean): Plane {
  const table = Uint8Array.from({ length: 256 }, (_, value) => Number(change(value)));
  const values = new Uint8Array(old.length);
  for (let at = 0; at < old.length; at++) values[at] = table[old[at]];
  return { width, height, values };
}

/** A copy of the part in a box. Where the box reaches past the plane, it holds 0. */
export function cut(plane: Plane, box: Area): Plane {
  const part = blankPlane({ width: Math.max(0, box.right - box.left), height: Math.max(0, box.bottom - box.top) });
  const [left, right] = [Math.max(0, box.left), Math.min(plane.width, box.right)];
  for (let y = Math.max(0, box.top); left < right && y < Math.min(plane.height, box.bottom); y++) {
    const row = plane.values.subarray(y * plane.width + left, y * plane.width + right);
    part.values.set(row, (y - box.top) * part.width + left - box.left);
  }
  return part;
}

/** The smallest box around the values of `least` or more. */
export function boxAround({ width, height, values }: Plane, least: number): Area | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let [first, end] = [0, width];
    while (first < width && values[row + first] < least) first++;
    if (first === width) continue;
    while (values[row + end - 1] < least) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, end), y + 1];
  }
  return right > left ? { left, top, right, bottom } : undefined;
}
