// The walls of a huge maze in few bytes. Their corners go on whole steps, so no number has a fraction. Lines that meet
// are joined into trails, and trails follow their neighbors, so moves are few and short.

import type { Pen } from "../../draw/pen.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { NONE, pairEnds } from "../../maze/lattices/pair-ends.ts";
import { StraightPen } from "../straight-pen.ts";

/** Collects lines in pixels, to be traced in steps from `origin`. Line n has the ends 2n and 2n + 1. */
export class Trails extends StraightPen {
  private readonly origin: Point;
  private readonly step: Point;
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  /** Per end: its point. */
  private readonly ends: number[] = [];
  private isLifted = true;

  constructor(origin: Point, step: Point) {
    super();
    this.origin = origin;
    this.step = step;
  }

  finish(): void {
    this.isLifted = true;
  }

  protected line(x: number, y: number): void {
    if (this.isLifted) this.ends.push(this.add(this.x, this.y), NONE);
    this.ends[this.ends.length - 1] = this.add(x, y);
    this.isLifted = false;
  }

  /** Trails begin in reading order, by bands of this many steps. Stroke them with round caps and joins. */
  trace(pen: Pen, band: number): void {
    const { xs, ys, ends } = this;
    const width = 1 + xs.reduce((most, x) => Math.max(most, x), 0);
    const partners = pairEnds(
      ends.length,
      (end) => ys[ends[end]] * width + xs[ends[end]],
      () => 0,
    );
    const isDone = new Uint8Array(ends.length / 2);
    const traceFrom = (first: number): void => {
      if (isDone[first >> 1] === 0) pen.moveTo(xs[ends[first]], ys[ends[first]]);
      for (let end = first; end !== NONE && isDone[end >> 1] === 0; end = partners[end ^ 1]) {
        isDone[end >> 1] = 1;
        for (let point = ends[end], way = end & 1 ? -1 : 1; point !== ends[end ^ 1]; point += way) {
          pen.lineTo(xs[point + way], ys[point + way]);
        }
      }
    };
    // An end is the last digit of its place, in a base that has one for each, so a plain sort of numbers will do.
    const places: number[] = [];
    partners.forEach((partner, end) => {
      if (partner === NONE) places.push((Math.floor(ys[ends[end]] / band) * width + xs[ends[end]]) * ends.length + end);
    });
    for (const place of Float64Array.from(places).sort()) traceFrom(place % ends.length);
    // What is left are loops.
    for (let end = 0; end < ends.length; end += 2) traceFrom(end);
  }

  private add(x: number, y: number): number {
    this.xs.push(Math.round((x - this.origin.x) / this.step.x) | 0);
    return this.ys.push(Math.round((y - this.origin.y) / this.step.y) | 0) - 1;
  }
}
