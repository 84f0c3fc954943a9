import earcut from "earcut";
import type { Point } from "../../maze/lattices/lattice.ts";
import { winding } from "../../maze/points.ts";

type Loop = readonly Point[];

/** Fills a loop, less its holes, with clockwise triangles. They are chosen as if each point lay where `seen` puts it. */
export function triangulate(outer: Loop, holes: readonly Loop[], seen = (point: Point): Point => point): Point[][] {
  const points = [outer, ...holes].flat();
  let next = outer.length;
  const corners = earcut(
    points.map(seen).flatMap(({ x, y }) => [x, y]),
    holes.map(({ length }) => (next += length) - length),
  );
  return Array.from({ length: corners.length / 3 }, (_, i) => {
    const [a, b, c] = corners.slice(3 * i, 3 * i + 3).map((index) => points[index]);
    return winding(seen(a), seen(b), seen(c)) > 0 ? [a, b, c] : [a, c, b];
  });
}
