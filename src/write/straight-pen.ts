import type { Pen } from "../draw/pen.ts";

/** In pixels: too little to see. */
const USUAL_TOLERANCE = 0.05;

/** A pen that turns curves into short straight lines, which stray from them by `tolerance` at most. */
export abstract class StraightPen implements Pen {
  protected x = 0;
  protected y = 0;
  private startX = 0;
  private startY = 0;
  private readonly tolerance: number;

  constructor(tolerance = USUAL_TOLERANCE) {
    this.tolerance = tolerance;
  }

  /** Receives a line from the pen's place to another. */
  protected abstract line(x: number, y: number): void;
  /** Is told when the pen lifts. */
  abstract finish(): void;

  moveTo(x: number, y: number): void {
    this.finish();
    this.x = this.startX = x;
    this.y = this.startY = y;
  }

  lineTo(x: number, y: number): void {
    if (Math.abs(x - this.x) + Math.abs(y - this.y) < 1e-7) return;
    this.line(x, y);
    this.x = x;
    this.y = y;
  }

  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number): void {
    const turn = toAngle - fromAngle;
    const pieces = Math.ceil(Math.abs(turn) * Math.max(1, Math.sqrt(radius / (8 * this.tolerance))));
    for (let piece = 1; piece <= pieces; piece++) {
      const angle = fromAngle + (turn * piece) / pieces;
      this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    const { x: fromX, y: fromY } = this;
    const bendX = fromX - 2 * controlX + x;
    const bendY = fromY - 2 * controlY + y;
    const pieces = Math.ceil(Math.sqrt(Math.sqrt(bendX * bendX + bendY * bendY) / (4 * this.tolerance)));
    for (let piece = 1; piece < pieces; piece++) {
      const t = piece / pieces;
      this.lineTo(fromX + t * (2 * (controlX - fromX) + t * bendX), fromY + t * (2 * (controlY - fromY) + t * bendY));
    }
    this.lineTo(x, y);
  }

  closePath(): void {
    this.lineTo(this.startX, this.startY);
  }
}
