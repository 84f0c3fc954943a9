// Fills closed shapes by their exact area in each pixel. An edge adds, to each pixel that it crosses, how much more
// of that pixel lies to its right than of the one before. A running sum along the row then gives the coverage.

import type { Coverage } from "./coverage.ts";
import { StraightPen } from "../straight-pen.ts";

export class Filler extends StraightPen {
  private readonly coverage: Coverage;
  /** Two to spare in each row, for edges at the right border. */
  private readonly changes: Float32Array;

  constructor(coverage: Coverage) {
    super();
    this.coverage = coverage;
    this.changes = new Float32Array((coverage.width + 2) * coverage.ends.length);
  }

  /** Every shape is closed by its own path. */
  finish(): void {}

  protected line(toX: number, toY: number): void {
    const { coverage, x, y } = this;
    const top = Math.max(coverage.top, Math.min(y, toY));
    const bottom = Math.min(coverage.bottom, Math.max(y, toY));
    if (top >= bottom) return;
    const slope = (toX - x) / (toY - y);
    for (let row = Math.floor(top); row < bottom; row++) {
      const upper = Math.max(top, row);
      const lower = Math.min(bottom, row + 1);
      const a = Math.max(0, Math.min(coverage.width, x + (upper - y) * slope));
      const b = Math.max(0, Math.min(coverage.width, x + (lower - y) * slope));
      this.crossRow(row - coverage.top, Math.min(a, b), Math.max(a, b), toY > y ? lower - upper : upper - lower);
    }
  }

  private crossRow(row: number, left: number, right: number, height: number): void {
    const { changes, coverage } = this;
    const start = row * (coverage.width + 2);
    const first = Math.floor(left);
    const last = Math.floor(right);
    for (let col = first; col <= last; col++) {
      const from = Math.max(left, col);
      const to = Math.min(right, col + 1);
      const part = first === last ? height : (height * (to - from)) / (right - left);
      const middle = (from + to) / 2 - col;
      changes[start + col] += part * (1 - middle);
      changes[start + col + 1] += part * middle;
    }
    coverage.touch(row, first, Math.min(coverage.width, last + 2));
  }

  /** Turns the edges traced so far into coverage. */
  sum(): void {
    const { changes } = this;
    const { values, width, firsts, ends } = this.coverage;
    for (let row = 0; row < ends.length; row++) {
      const start = row * (width + 2);
      let total = 0;
      let value = 0;
      for (let col = firsts[row]; col < ends[row]; col++) {
        if (changes[start + col] !== 0) {
          total += changes[start + col];
          changes[start + col] = 0;
          value = Math.min(255, Math.abs(total) * 255 + 0.5) | 0;
        }
        values[row * width + col] = value;
      }
    }
  }
}
