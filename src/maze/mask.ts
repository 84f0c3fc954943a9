import type { Point } from "./lattices/lattice.ts";

/** A black-and-white picture that gives a maze its shape. It is fitted to the grid, keeping its proportions. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  /** Per pixel, in reading order: 1 inside the shape, else 0. */
  readonly inside: Uint8Array;
  /** The height in cells that shows the shape well, for when no size is asked for. */
  readonly rows?: number;
  /** The same shape for the organic grid, as the text of an outline. By default it is traced from the pixels. */
  readonly outline?: string;
}

/** Fills closed polygons, given in pixels, by the nonzero rule: one wound the other way cuts a hole. */
export function fillPolygons(polygons: readonly (readonly Point[])[], width: number, height: number): Mask {
  const crossingsByRow = Array.from({ length: height }, (): { x: number; winding: number }[] => []);
  for (const polygon of polygons) {
    polygon.forEach((from, index) => {
      const to = polygon[(index + 1) % polygon.length];
      const firstRow = Math.max(0, Math.round(Math.min(from.y, to.y)));
      const endRow = Math.min(height, Math.round(Math.max(from.y, to.y)));
      for (let row = firstRow; row < endRow; row++) {
        const x = from.x + ((row + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y);
        crossingsByRow[row].push({ x: Math.max(0, Math.min(width, Math.round(x))), winding: to.y > from.y ? 1 : -1 });
      }
    });
  }
  const inside = new Uint8Array(width * height);
  crossingsByRow.forEach((crossings, row) => {
    crossings.sort((a, b) => a.x - b.x);
    let winding = 0;
    for (let i = 0; i + 1 < crossings.length; i++) {
      winding += crossings[i].winding;
      if (winding !== 0) inside.fill(1, row * width + crossings[i].x, row * width + crossings[i + 1].x);
    }
  });
  return { width, height, inside };
}
