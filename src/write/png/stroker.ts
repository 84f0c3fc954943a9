// Strokes lines by each pixel's distance from them. Where lines overlap a pixel keeps its highest
// coverage, so joints come out no darker than the rest.

import type { Ink } from "../../draw/sketch.ts";
import type { Coverage } from "./coverage.ts";
import { StraightPen } from "../straight-pen.ts";

/** Holds each piece of a line back until it knows what follows: a joint or a cap. */
export class Stroker extends StraightPen {
  private readonly coverage: Coverage;
  private readonly radius: number;
  private readonly cap: Ink["cap"];
  // The piece that is held back. It runs `length` pixels, which is 0 if there is none, in a direction one pixel long.
  private fromX = 0;
  private fromY = 0;
  private alongX = 0;
  private alongY = 0;
  private length = 0;
  private isFirst = true;

  constructor(coverage: Coverage, { lineWidth, cap }: Ink) {
    super();
    this.coverage = coverage;
    this.radius = lineWidth / 2;
    this.cap = cap;
  }

  protected line(x: number, y: number): void {
    const length = Math.sqrt((x - this.x) * (x - this.x) + (y - this.y) * (y - this.y));
    const alongX = (x - this.x) / length;
    const alongY = (y - this.y) / length;
    if (this.length > 0) this.stroke(false, alongX, alongY);
    this.isFirst = this.length === 0;
    this.fromX = this.x;
    this.fromY = this.y;
    this.alongX = alongX;
    this.alongY = alongY;
    this.length = length;
  }

  finish(): void {
    if (this.length > 0) this.stroke(true, 0, 0);
    this.length = 0;
  }

  /** A joint is the wedge that lies past this piece and before the next. */
  private stroke(isLast: boolean, nextX: number, nextY: number): void {
    const { coverage, radius, fromX, fromY, alongX, alongY, length, isFirst, x: toX, y: toY } = this;
    const { values, width } = coverage;
    const edge = radius + 0.5;
    const isRound = this.cap === "round";
    const capEdge = this.cap === "square" ? edge : 0.5;
    const reach = this.cap === "square" ? edge * (Math.abs(alongX) + Math.abs(alongY)) : edge;
    const thickest = Math.min(1, 2 * radius);
    // Rounded first, since whole numbers are compared sooner.
    const top = Math.max(coverage.top, Math.floor((alongY > 0 ? fromY : toY) - reach + 0.5) | 0);
    const bottom = Math.min(coverage.bottom, Math.ceil((alongY > 0 ? toY : fromY) + reach - 0.5) | 0);
    const left = Math.max(0, Math.floor((alongX > 0 ? fromX : toX) - reach + 0.5) | 0);
    const right = Math.min(width, Math.ceil((alongX > 0 ? toX : fromX) + reach - 0.5) | 0);
    // A long slanted line crosses only a little of each row of its box.
    const isSlanted = Math.abs(alongY) > 0.001 && Math.abs(toX - fromX) > reach;
    const slope = alongX / alongY;
    const halfRow = edge / Math.abs(alongY);

    for (let y = top; y < bottom; y++) {
      const down = y + 0.5 - fromY;
      let first = left;
      let end = right;
      if (isSlanted) {
        const middle = fromX + down * slope;
        first = Math.max(left, Math.floor(middle - halfRow + 0.5) | 0);
        end = Math.min(right, Math.ceil(middle + halfRow - 0.5) | 0);
      }
      const start = (y - coverage.top) * width;
      coverage.touch(y - coverage.top, first, end);
      for (let x = first; x < end; x++) {
        const across = x + 0.5 - fromX;
        const along = across * alongX + down * alongY;
        const past = along - length;
        let distance = Math.abs(across * alongY - down * alongX);
        if (along < -SLACK && !isFirst) continue;
        if (past > SLACK && !isLast && (x + 0.5 - toX) * nextX + (y + 0.5 - toY) * nextY > SLACK) continue;
        if (past > 0 && (isRound || !isLast)) distance = Math.sqrt(distance * distance + past * past);
        else if (along < 0 && isRound) distance = Math.sqrt(distance * distance + along * along);

        let share = Math.min(thickest, edge - distance);
        if (share <= 0) continue;
        if (!isRound && isFirst) share *= Math.min(1, capEdge + along);
        if (!isRound && isLast) share *= Math.min(1, capEdge - past);
        const value = (share * 255 + 0.5) | 0;
        if (value > values[start + x]) values[start + x] = value;
      }
    }
  }
}

/** A pixel whose center lies just where two pieces meet must not be left out by both. */
const SLACK = 1e-6;
