// The edge of all the ink in a layer. A cutter that followed each wall's own edge would cut through the joints.
//
//      ┌──┬─┬──┐      ┌───────┐
//      └──┼─┼──┘  ─►  └──┐ ┌──┘
//         └─┘            └─┘

import { area, EndType, FillRule, inflatePaths, JoinType, simplifyPaths, union } from "clipper2-ts";
import type { Ink } from "../../draw/sketch.ts";
import type { Polyline } from "../polylines.ts";

/** The library works in whole numbers: this many to the tolerance. */
const STEPS = 50;

/** Closed loops that do not cross. They run clockwise around ink, and the other way around a hole in it. */
export function outlinesOf(lines: readonly Polyline[], { fill, lineWidth, cap }: Ink, tolerance: number): Polyline[] {
  const step = tolerance / STEPS;
  const paths = lines.map(({ points, isClosed }) =>
    (isClosed ? [...points, points[0]] : points).map(({ x, y }) => ({
      x: Math.round(x / step),
      y: Math.round(y / step),
    })),
  );
  const [join, end] = cap === "square" ? [JoinType.Miter, EndType.Square] : [JoinType.Round, EndType.Round];
  // The time grows with the square of the points, and a curved wall has many more than its shape needs.
  const loops = fill
    ? union(paths, FillRule.NonZero)
    : inflatePaths(simplifyPaths(paths, STEPS, false), lineWidth / 2 / step, join, end, 2, STEPS);
  // Rounding leaves specks where walls meet, on which a laser would only burn.
  return simplifyPaths(loops, 2)
    .filter((loop) => Math.abs(area(loop)) > (10 * STEPS) ** 2)
    .map((loop) => ({ points: loop.map(({ x, y }) => ({ x: x * step, y: y * step })), isClosed: true }));
}
