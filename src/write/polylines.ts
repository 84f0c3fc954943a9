import type { Pen } from "../draw/pen.ts";
import { pointAt } from "../maze/geometry.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { between, distance } from "../maze/points.ts";

/** A closed one does not repeat its first point. */
export interface Polyline {
  readonly points: Point[];
  isClosed: boolean;
}

/** What is traced, as straight pieces that stray from its curves by `tolerance` at most. */
export function polylinesOf(trace: (pen: Pen) => void, tolerance: number): Polyline[] {
  const lines: Polyline[] = [];
  let points: Point[] = [];
  const follow = (pieces: number, pointOf: (share: number) => Point): void => {
    const count = Math.max(1, Math.ceil(pieces));
    for (let piece = 1; piece <= count; piece++) points.push(pointOf(piece / count));
  };
  trace({
    moveTo: (x, y) => lines.push({ points: (points = [{ x, y }]), isClosed: false }),
    lineTo: (x, y) => points.push({ x, y }),
    arc(x, y, radius, from, to) {
      const pieces = Math.abs(to - from) * Math.sqrt(radius / (8 * tolerance));
      follow(pieces, (share) => pointAt({ x, y }, radius, from + share * (to - from)));
    },
    quadraticCurveTo(controlX, controlY, x, y) {
      const [from, control, to] = [points[points.length - 1], { x: controlX, y: controlY }, { x, y }];
      const pieces = Math.sqrt(distance(control, between(from, to)) / (2 * tolerance));
      follow(pieces, (share) => between(between(from, control, share), between(control, to, share), share));
    },
    closePath: () => (lines[lines.length - 1].isClosed = true),
  });
  for (const line of lines) {
    const isLoop = line.points.length > 3 && distance(line.points[0], line.points.at(-1) as Point) < tolerance / 100;
    if (isLoop) line.points.pop();
    line.isClosed ||= isLoop;
  }
  return lines.filter((line) => line.points.length > 1);
}
