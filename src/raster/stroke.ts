import type { Point } from "../maze/lattices/lattice.ts";
import { distance } from "../maze/points.ts";
import type { Size } from "../platform/picture.ts";
import { clamp } from "./statistics.ts";

/** Visits the pixels under a line with round ends, each with the share of it that is covered. It may visit one twice. */
export function coverStroke(
  { width, height }: Size,
  line: readonly Point[],
  radius: number,
  visit: (pixel: number, share: number) => void,
): void {
  const span = (a: number, b: number, most: number): number[] =>
    [Math.floor(Math.min(a, b) - radius), Math.ceil(Math.max(a, b) + radius)].map((end) => clamp(end, 0, most));
  line.forEach((to, index) => {
    const from = line[Math.max(0, index - 1)];
    const [left, right] = span(from.x, to.x, width);
    const [top, bottom] = span(from.y, to.y, height);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [px, py] = [x + 0.5 - from.x, y + 0.5 - from.y];
        const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
        const share = clamp(radius + 0.5 - Math.hypot(px - along * dx, py - along * dy));
        if (share > 0) visit(y * width + x, share);
      }
    }
  });
}

/** Drops each point that lies within `tolerance` of the line between those kept. */
export function simplified(points: readonly Point[], tolerance: number): Point[] {
  const kept = [points[0]];
  for (let anchor = 0, end = 2; end < points.length; end++) {
    const [a, b] = [points[anchor], points[end]];
    const strays = ({ x, y }: Point): boolean =>
      Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) > tolerance * distance(a, b);
    if (strays(points[end - 1]) || strays(points[(anchor + end) >> 1])) kept.push(points[(anchor = end - 1)]);
  }
  return points.length > 1 ? [...kept, points[points.length - 1]] : kept;
}
