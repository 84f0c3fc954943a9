// Turns what src/draw traces into lists of points, with curves cut into short pieces.

import type { Pen } from "../../draw/pen.ts";
import type { Area } from "../../draw/region.ts";
import { pointAt } from "../../maze/geometry.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { between, distance, isIn, straightness } from "../../maze/points.ts";

export type Line = Point[];

const ARC_STEP = Math.PI / 24;
const LONGEST_ARC_PIECE = 0.4;
const CURVE_PIECES = 6;
/** The cosine of the sharpest bend that is still part of a curve. */
const SMOOTH = 0.9;

/** The lines that `trace` draws. A closed one ends with its first point. */
export function collect(trace: (pen: Pen) => void): Line[] {
  const lines: Line[] = [];
  let line: Line = [];
  const add = (point: Point): void => {
    if (distance(point, line[line.length - 1]) > 1e-6) line.push(point);
  };
  trace({
    moveTo: (x, y) => void lines.push((line = [{ x, y }])),
    lineTo: (x, y) => add({ x, y }),
    closePath: () => add(line[0]),
    arc(x, y, radius, fromAngle, toAngle) {
      const angle = toAngle - fromAngle;
      const pieces = Math.ceil(Math.abs(angle) / Math.min(ARC_STEP, LONGEST_ARC_PIECE / radius));
      for (let i = 1; i <= pieces; i++) add(pointAt({ x, y }, radius, fromAngle + (angle * i) / pieces));
    },
    quadraticCurveTo(controlX, controlY, x, y) {
      const from = line[line.length - 1];
      const control = { x: controlX, y: controlY };
      for (let i = 1; i <= CURVE_PIECES; i++) {
        const share = i / CURVE_PIECES;
        add(between(between(from, control, share), between(control, { x, y }, share), share));
      }
    },
  });
  return lines.filter(({ length }) => length > 1);
}

/** The point `ahead` along a direction and `right` across it. */
export function offset(point: Point, direction: Point, ahead: number, right = 0): Point {
  return {
    x: point.x + direction.x * ahead - direction.y * right,
    y: point.y + direction.y * ahead + direction.x * right,
  };
}

/** A line cut at its corners, into straight or gently curved stretches. */
export function stretchesOf(line: Line): Line[] {
  const stretches = [line.slice(0, 2)];
  for (let i = 2; i < line.length; i++) {
    if (straightness(line[i - 2], line[i - 1], line[i]) < SMOOTH) stretches.push([line[i - 1]]);
    stretches[stretches.length - 1].push(line[i]);
  }
  return stretches;
}

/** The same line with points added, so that no piece is longer than `longest`. */
export function divided(line: Line, longest: number): Line {
  const points = [line[0]];
  for (let i = 1; i < line.length; i++) {
    const pieces = Math.ceil(distance(line[i - 1], line[i]) / longest - 1e-6);
    for (let piece = 1; piece <= pieces; piece++) points.push(between(line[i - 1], line[i], piece / pieces));
  }
  return points;
}

/** The parts of a line whose pieces pass a test. */
export function partsOf(line: Line, isKept: (from: Point, to: Point) => boolean): Line[] {
  const parts: Line[] = [];
  for (let i = 1; i < line.length; i++) {
    if (!isKept(line[i - 1], line[i])) continue;
    if (parts.at(-1)?.at(-1) !== line[i - 1]) parts.push([line[i - 1]]);
    parts[parts.length - 1].push(line[i]);
  }
  return parts;
}

/** The parts of a line that lie in an area, or within `margin` of it. */
export function clipped(line: Line, { left, top, right, bottom }: Area, margin: number): Line[] {
  const area = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  const points = [line[0]];
  for (let i = 1; i < line.length; i++) {
    const [from, to] = [line[i - 1], line[i]];
    const shares = [
      ...[area.left, area.right].map((x) => (x - from.x) / (to.x - from.x)),
      ...[area.top, area.bottom].map((y) => (y - from.y) / (to.y - from.y)),
    ].filter((share) => share > 1e-6 && share < 1 - 1e-6);
    points.push(...shares.sort((a, b) => a - b).map((share) => between(from, to, share)), to);
  }
  return partsOf(points, (from, to) => isIn(area, between(from, to)));
}

/** A closed ring of points, clockwise from `firstAngle`. */
export function circle(center: Point, radius: number, corners = 24, firstAngle = 0): Line {
  return Array.from({ length: corners + 1 }, (_, i) =>
    pointAt(center, radius, firstAngle + (2 * Math.PI * i) / corners),
  );
}
