import { pointAt } from "../maze/geometry.ts";
import type { Edge, Point } from "../maze/lattices/lattice.ts";
import { between } from "../maze/points.ts";

/** What geometry is traced with. A `Path2D` and a canvas context are both pens. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** Always traced with the pen already at the arc's start, and never more than one full turn. */
  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number, counterclockwise?: boolean): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  closePath(): void;
}

export const FULL_TURN = 2 * Math.PI;

/** Passes geometry on to another pen, scaled and then moved to `origin`. */
export class ScaledPen implements Pen {
  private readonly pen: Pen;
  private readonly scale: number;
  private readonly left: number;
  private readonly top: number;

  constructor(pen: Pen, scale: number, origin: Point) {
    this.pen = pen;
    this.scale = scale;
    this.left = origin.x;
    this.top = origin.y;
  }

  moveTo(x: number, y: number): void {
    this.pen.moveTo(this.left + x * this.scale, this.top + y * this.scale);
  }

  lineTo(x: number, y: number): void {
    this.pen.lineTo(this.left + x * this.scale, this.top + y * this.scale);
  }

  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number, counterclockwise = false): void {
    const { left, top, scale } = this;
    this.pen.arc(left + x * scale, top + y * scale, radius * scale, fromAngle, toAngle, counterclockwise);
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    const { left, top, scale } = this;
    this.pen.quadraticCurveTo(left + controlX * scale, top + controlY * scale, left + x * scale, top + y * scale);
  }

  closePath(): void {
    this.pen.closePath();
  }
}

/** Continues along an edge, from its start. */
export function followEdge(pen: Pen, { to, arc, via = [] }: Edge): void {
  for (const { x, y } of via) pen.lineTo(x, y);
  if (arc) pen.arc(arc.center.x, arc.center.y, arc.radius, arc.fromAngle, arc.toAngle, arc.toAngle < arc.fromAngle);
  else pen.lineTo(to.x, to.y);
}

/** Continues to `end` in one smooth curve, which touches the middle of the line from each control to the next. */
export function followCurve(pen: Pen, controls: readonly Point[], end: Point): void {
  if (controls.length === 0) pen.lineTo(end.x, end.y);
  controls.forEach((control, i) => {
    const { x, y } = i + 1 < controls.length ? between(control, controls[i + 1]) : end;
    pen.quadraticCurveTo(control.x, control.y, x, y);
  });
}

export function traceLine(pen: Pen, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
}

export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  traceLine(pen, corners);
  pen.closePath();
}

export function traceRectangle(pen: Pen, left: number, top: number, right: number, bottom: number): void {
  pen.moveTo(left, top);
  pen.lineTo(right, top);
  pen.lineTo(right, bottom);
  pen.lineTo(left, bottom);
  pen.closePath();
}

/** A clockwise arc, as a line of its own. */
export function traceArc(pen: Pen, center: Point, radius: number, fromAngle: number, toAngle: number): void {
  const { x, y } = pointAt(center, radius, fromAngle);
  pen.moveTo(x, y);
  pen.arc(center.x, center.y, radius, fromAngle, toAngle);
}

export function traceCircle(pen: Pen, center: Point, radius: number): void {
  traceArc(pen, center, radius, 0, FULL_TURN);
  pen.closePath();
}
