// The Minotaur, seen from the front. He is drawn around the origin, and reaches about 1.5 units from it.

import { FULL_TURN } from "../../../draw/pen.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import { strokeWith } from "../board/figures.ts";

type Context = CanvasRenderingContext2D;

const COLORS = { hide: "#8a5230", dark: "#3b2114", muzzle: "#e7b68c", horn: "#fff3d6", ring: "#f0b52e", eye: "#fff" };

/** The right half of each pair. */
const HORN = new Path2D("M.42-.72Q1.02-.7 1.02-1.42Q1.62-.5.66-.26z");
const EAR = new Path2D("M.66-.3Q1.05-.36 1.24-.02Q.9.2.66.06z");
const HEAD = new Path2D("M0-.86Q.74-.86.74-.2Q.74.2.56.5H-.56Q-.74.2-.74-.2Q-.74-.86 0-.86z");
const FORELOCK = new Path2D("M-.34-.8Q0-1.08.34-.8L.2-.56.06-.68-.06-.5-.18-.68z");
const NOSE_RING = new Path2D("M-.13.58a.2.2 0 10.26 0");
const HOOFPRINT = new Path2D("M.06-.3Q.3-.2.3.14Q.2.3.06.24zM-.06-.3Q-.3-.2-.3.14Q-.2.3-.06.24z");

/** Per mood: how far each brow's inner end lies below its outer one. */
const FROWNS = { hunting: 0.17, baffled: -0.1 };

export interface Bearing {
  readonly mood: keyof typeof FROWNS | "gloating";
  /** Toward the player, one unit long. */
  readonly gaze: Point;
  /** How high the right hoof is lifted, up to 1; below 0, the left. */
  readonly stride: number;
}

export function paintMinotaur(context: Context, { mood, gaze, stride }: Bearing): void {
  const shape = (color: string, path: Path2D): void => {
    context.fillStyle = color;
    context.fill(path);
    strokeWith(context, COLORS.dark, 0.08, path);
  };
  const mirrored = (paint: (way: number) => void): void => {
    for (const way of [1, -1]) {
      context.save();
      context.scale(way, 1);
      paint(way);
      context.restore();
    }
  };
  const dot = (color: string, path: Path2D): void => {
    context.fillStyle = color;
    context.fill(path);
  };

  // He rocks onto one hoof and then the other, so that each step is seen by itself.
  context.translate(0, -0.4 * Math.abs(stride));
  context.rotate(mood === "baffled" ? 0.12 : -0.22 * stride);
  mirrored((way) => {
    shape(COLORS.hide, oval(0.55, 1.02 - 0.22 * way * stride, 0.3, 0.24));
    shape(COLORS.hide, EAR);
    shape(COLORS.horn, HORN);
  });
  shape(COLORS.hide, HEAD);
  dot(COLORS.dark, FORELOCK);
  shape(COLORS.muzzle, oval(0, 0.46, 0.62, 0.4));
  mirrored((way) => {
    dot(COLORS.dark, oval(0.25, 0.4, 0.09, 0.12));
    if (mood === "gloating") return strokeWith(context, COLORS.dark, 0.11, new Path2D("M.16-.14Q.33-.42.5-.14"));
    dot(COLORS.eye, oval(0.33, -0.2, 0.2, 0.2));
    dot(COLORS.dark, oval(0.33 + 0.09 * way * gaze.x, -0.2 + 0.09 * gaze.y, 0.105, 0.105));
    strokeWith(context, COLORS.dark, 0.13, new Path2D(`M.56-.5L.12 ${FROWNS[mood] - 0.5}`));
  });
  strokeWith(context, COLORS.ring, 0.1, NOSE_RING);
}

/** Points up. */
export function paintHoofprint(context: Context, color: string): void {
  context.fillStyle = color;
  context.fill(HOOFPRINT);
}

function oval(x: number, y: number, across: number, down: number): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, FULL_TURN);
  return path;
}
