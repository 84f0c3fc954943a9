import type { Pen } from "../draw/pen.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { distance } from "../maze/points.ts";
import { StraightPen } from "./straight-pen.ts";

/** A closed one does not repeat its first point. */
export interface Polyline {
  readonly points: Point[];
  isClosed: boolean;
}

/** What is traced, as straight pieces that stray from its curves by `tolerance` at most. */
export function polylinesOf(trace: (pen: Pen) => void, tolerance: number): Polyline[] {
  const pen = new PolylinePen(tolerance);
  trace(pen);
  for (const line of pen.lines) {
    const { points } = line;
    const isLoop = points.length > 3 && distance(points[0], points[points.length - 1]) < tolerance / 100;
    if (isLoop) points.pop();
    line.isClosed = isLoop;
  }
  return pen.lines;
}

class PolylinePen extends StraightPen {
  readonly lines: Polyline[] = [];
  private isLifted = true;

  finish(): void {
    this.isLifted = true;
  }

  protected line(x: number, y: number): void {
    if (this.isLifted) this.lines.push({ points: [{ x: this.x, y: this.y }], isClosed: false });
    this.lines[this.lines.length - 1].points.push({ x, y });
    this.isLifted = false;
  }
}
