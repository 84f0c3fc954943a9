import type { Point } from "../../maze/lattices/lattice.ts";
import type { Size } from "../../platform/picture.ts";

/** From a straightened picture of this size back to the photo. */
export interface Warp extends Size {
  /** The first eight entries of the projection that takes the unit square to the four corners. */
  readonly projection: readonly number[];
  /** How far the top, right, bottom and left sides bow from straight lines, each as the two terms of `bow`. */
  readonly bows: readonly (readonly number[])[];
}

/** In pixels, around the maze in a straightened picture. */
export const MARGIN = 6;

export function unwarp({ width, height, projection, bows }: Warp, { x, y }: Point): Point {
  const across = (x - MARGIN) / (width - 2 * MARGIN);
  const down = (y - MARGIN) / (height - 2 * MARGIN);
  return project(
    projection,
    across + (1 - across) * bow(bows[3], down) + across * bow(bows[1], down),
    down + (1 - down) * bow(bows[0], across) + down * bow(bows[2], across),
  );
}

export function projectionOnto([a, b, c, d]: readonly Point[]): number[] {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / area;
  const h = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / area;
  return [b.x * (1 + g) - a.x, d.x * (1 + h) - a.x, a.x, b.y * (1 + g) - a.y, d.y * (1 + h) - a.y, a.y, g, h];
}

export function project(m: readonly number[], across: number, down: number): Point {
  const depth = m[6] * across + m[7] * down + 1;
  return { x: (m[0] * across + m[1] * down + m[2]) / depth, y: (m[3] * across + m[4] * down + m[5]) / depth };
}

/** A curve that is 0 at both ends: an arch, and a lean to one end. */
export function bow(terms: readonly number[], along: number): number {
  return along * (1 - along) * (terms[0] + terms[1] * (along - 0.5));
}
