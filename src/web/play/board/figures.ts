// The things that stand in a maze. Each is drawn around the origin, in units of its own radius, and has a shape
// of its own, so that none depends on its color.

import { traceGoal } from "../../../draw/marks.ts";
import { FULL_TURN, traceCircle } from "../../../draw/pen.ts";
import type { BoardColors } from "./palette.ts";

type Context = CanvasRenderingContext2D;

const ORIGIN = { x: 0, y: 0 };
const WINDINGS = new Path2D("M-.78-.3Q0-.42 .55-.66M-.8.2Q.1 .16.82-.22M-.5.66Q.2.62.76.32");

/** The player: a ball of thread, which turns as it unwinds. */
export function paintBall(context: Context, { thread, paper }: BoardColors, rolled: number): void {
  paintDisc(context, 1.1, paper);
  paintDisc(context, 0.98, thread);
  context.rotate(rolled * 1.1);
  context.globalAlpha *= 0.75;
  strokeWith(context, paper, 0.13, WINDINGS);
}

/** It falls on the floor and the walls, and not on the page around them. */
export function paintGlow(context: Context, { glow: [color, alpha] }: BoardColors): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  light.addColorStop(0, `rgb(${color} / ${alpha})`);
  light.addColorStop(0.45, `rgb(${color} / ${alpha / 3})`);
  light.addColorStop(1, `rgb(${color} / 0)`);
  context.globalCompositeOperation = "source-atop";
  paintDisc(context, 1, light);
}

/** The peg that the thread is tied to, in a ring that still shows while the ball lies on it. */
export function paintStart(context: Context, { start, floor }: BoardColors): void {
  paintDisc(context, 1.22, floor);
  strokeWith(context, start, 0.2);
  paintDisc(context, 0.62, start);
}

export function paintGoal(context: Context, { gold, ink, theme }: BoardColors): void {
  context.beginPath();
  traceGoal(context, ORIGIN, 1.2);
  context.fillStyle = gold;
  context.fill();
  strokeWith(context, theme === "paper" ? ink : gold, 0.13);
}

/** Points to the right. */
export function paintArrowhead(context: Context, color: string): void {
  strokeWith(context, color, 0.42, new Path2D("M-.5-.75L.35 0-.5.75"));
}

/** A ring, as around the ball at the start or the goal at a win. */
export function paintRipple(context: Context, color: string, width: number): void {
  context.beginPath();
  context.arc(0, 0, 1, 0, FULL_TURN);
  strokeWith(context, color, width);
}

/** A key to press, or a short note, one unit high above and below the origin. */
export function paintLabel(context: Context, label: string, color: string, background: string): void {
  // Browsers round tiny font sizes, so the text is set large and scaled down.
  context.scale(0.1, 0.1);
  context.font = "700 13px system-ui, sans-serif";
  const half = Math.max(10, context.measureText(label).width / 2 + 5);
  context.beginPath();
  context.roundRect(-half, -10, 2 * half, 20, 5);
  context.fillStyle = background;
  context.fill();
  strokeWith(context, color, 1.2);
  context.fillStyle = color;
  context.textAlign = "center";
  context.fillText(label, 0, 4.7);
}

export function paintDisc(context: Context, radius: number, fill: string | CanvasGradient, center = ORIGIN): void {
  context.beginPath();
  traceCircle(context, center, radius);
  context.fillStyle = fill;
  context.fill();
}

export function strokeWith(context: Context, color: string, width: number, path?: Path2D): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  if (path) context.stroke(path);
  else context.stroke();
}
