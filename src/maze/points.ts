// Plane geometry. It uses only + − × ÷ and square roots, which give the same result in every engine.

import type { Area, Point } from "./lattices/lattice.ts";

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The point that lies `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function moved<Thing extends Point>(thing: Thing, by: Point): Thing {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

/** The direction from one point to another, one unit long. */
export function toward(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** For two directions, the cosine of the angle between them. */
export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** The cosine of the turn at `b`, on the way from `a` to `c`: 1 for straight on. */
export function straightness(a: Point, b: Point, c: Point): number {
  return dot(toward(a, b), toward(b, c));
}

/** Twice the area of a triangle: positive where its corners run clockwise, with y pointing down. */
export function winding(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Positive if the loop runs clockwise. */
export function areaOf(loop: readonly Point[]): number {
  return loop.reduce((sum, point, i) => sum + winding(loop[0], loop[i - 1] ?? point, point) / 2, 0);
}

export function lengthOf(line: readonly Point[]): number {
  return line.reduce((sum, point, i) => (i === 0 ? 0 : sum + distance(line[i - 1], point)), 0);
}

/** The point that lies `share` of the way along a line, by length. */
export function along(line: readonly Point[], share: number): Point {
  let rest = share * lengthOf(line);
  for (let i = 1; ; i++) {
    const length = distance(line[i - 1], line[i]);
    if (rest <= length || i === line.length - 1) return between(line[i - 1], line[i], rest / (length || 1));
    rest -= length;
  }
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const ahead = dot({ x: point.x - from.x, y: point.y - from.y }, toward(from, to)) / distance(from, to);
  return distance(point, between(from, to, Math.max(0, Math.min(1, ahead || 0))));
}

/** The smallest area that holds the points. */
export function areaAround(points: readonly Point[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

/** The right and bottom edges lie outside, so areas that touch share no point. */
export function isIn({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** A point is inside where a ray from it crosses the outline an odd number of times. */
export function isInside(point: Point, outline: readonly Point[]): boolean {
  let isOdd = false;
  outline.forEach((from, i) => {
    const to = outline[(i + 1) % outline.length];
    if (from.y > point.y !== to.y > point.y && winding(from, to, point) > 0 === to.y > from.y) isOdd = !isOdd;
  });
  return isOdd;
}

/**
 * Gives the same number to points that differ only by rounding, and different numbers to all other points
 * on a floor of this height.
 */
export function keyOf({ x, y }: Point, height: number): number {
  // The odd offset keeps points at round coordinates clear of the places where rounding flips.
  return Math.floor(x * 1024 + 0.3183) * 1024 * Math.ceil(height + 2) + Math.floor(y * 1024 + 0.3183);
}
