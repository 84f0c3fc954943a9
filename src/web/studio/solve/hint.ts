// A hint is the next stretch of the way, and no more.

import { along, distance, lengthOf } from "../../../maze/points.ts";
import type { PictureWay } from "../../../read/picture/read.ts";
import { preference } from "../../shell/preference.ts";

/** It is kept across visits, so that it is known before a way could be given away. */
export const reveal = preference("studio.reveal", ["way", "hint"], "way");

/** A stretch is this many corridors long, or in a fine maze this share of the picture's side. */
const [STRETCH_CORRIDORS, STRETCH_OF_SIDE] = [8, 0.4];
/** However short the way is, one hint shows at most this share. */
const MOST_SHOWN = 0.25;

/** The share of a way that one stretch shows. Its length is in corridors. */
export function stretchOf(length: number, stretch = STRETCH_CORRIDORS): number {
  return Math.min(stretch / length, MOST_SHOWN);
}

/** The first stretches of a way, and the share of it that they are. */
export function hintOf(way: PictureWay, stretches: number): { way: PictureWay; share: number } {
  const { pixels, corridor, width, height } = way;
  const line = pixels.map(([x, y]) => ({ x, y }));
  const length = lengthOf(line);
  const stretch = Math.max(STRETCH_CORRIDORS, (STRETCH_OF_SIDE * Math.min(width, height)) / corridor);
  const share = stretches * stretchOf(length / corridor, stretch);
  if (share >= 1 || length === 0) return { way, share: 1 };
  let walked = 0;
  const passed = line.findIndex((point, at) => at > 0 && (walked += distance(line[at - 1], point)) > share * length);
  const tip = along(line, share);
  return { way: { ...way, pixels: [...pixels.slice(0, passed), [tip.x, tip.y]] }, share };
}
