import { PICTURE, type picture } from "../../i18n/en/picture.ts";
import { MazeError } from "../../maze/error.ts";
import type { Area } from "../../maze/lattices/lattice.ts";
import type { Plane } from "./box.ts";
import { wallShade } from "./ink.ts";

export type Cause = {
  [Key in keyof typeof picture]: (typeof picture)[Key] extends string ? Key : never;
}[keyof typeof picture];

const NO_MAZE: readonly Cause[] = ["blank", "plain", "scattered", "unwalled", "cells"];

export function refusal(cause: Cause): MazeError {
  return new MazeError(PICTURE[cause], NO_MAZE.includes(cause) ? "input" : "unsupported");
}

const MOST_SAMPLES = 200_000;
/** In pixels. In a narrower figure, a few round corners outvote the straight walls. */
const LEAST_SIDE = 100;

/** What the directions of its edges say about a figure that fits no grid. Nothing, if they are level and upright. */
export function causeFromDirections({ width, values }: Plane, box: Area): Cause | undefined {
  if (Math.min(box.right - box.left, box.bottom - box.top) < LEAST_SIDE) return undefined;
  const shade = (at: number): number => wallShade(values[at]);
  // Smoothed over five pixels, so that the steps of a slanted edge do not count as level and upright.
  const slope = (at: number, step: number, aside: number): number => {
    let sum = 0;
    for (let i = -2; i <= 2; i++) {
      const middle = at + i * aside;
      const rise =
        2 * (shade(middle + step) - shade(middle - step)) + shade(middle + 2 * step) - shade(middle - 2 * step);
      sum += (i === 0 ? 6 : Math.abs(i) === 1 ? 4 : 1) * rise;
    }
    return sum;
  };
  const stride = Math.ceil(((box.right - box.left) * (box.bottom - box.top)) / MOST_SAMPLES);
  // Each edge votes with its angle times four, and times six: the votes of a regular grid then agree.
  let [looked, sloped] = [0, 0];
  let [total, fourX, fourY, sixX, sixY] = [0, 0, 0, 0, 0];
  for (let y = box.top + 2; y < box.bottom - 2; y += stride) {
    for (let at = y * width + box.left + 2; at < y * width + box.right - 2; at++) {
      const [dx, dy] = [slope(at, 1, width), slope(at, width, 1)];
      const weight = dx * dx + dy * dy;
      looked++;
      if (weight === 0) continue;
      sloped++;
      const angle = Math.atan2(dy, dx);
      total += weight;
      fourX += weight * Math.cos(4 * angle);
      fourY += weight * Math.sin(4 * angle);
      sixX += weight * Math.cos(6 * angle);
      sixY += weight * Math.sin(6 * angle);
    }
  }
  // Detail as fine as the pixels has no direction.
  if (total === 0 || sloped > 0.95 * looked) return undefined;
  const [four, six] = [Math.hypot(fourX, fourY) / total, Math.hypot(sixX, sixY) / total];
  if (four < 0.55) return six > 0.35 && six > four ? "slanted" : "curved";
  const degrees = (Math.abs(Math.atan2(fourY, fourX)) / 4) * (180 / Math.PI);
  return degrees > 0.4 ? "tilted" : undefined;
}
