// Finds what is drawn in or beside a maze and is no wall: spots of another color, and dots and rings in the walls' own.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { flood, floodAll, type Blob } from "../../../raster/blobs.ts";
import { areaOf, gapBetween, longerSide, middleOf } from "../../../raster/box.ts";
import type { Plane } from "../../../raster/plane.ts";
import { isSpot } from "../ends.ts";
import { maskOf, STEP } from "./distance.ts";
import { FLOOR, PLAIN, type Walls } from "./walls.ts";

export interface Spot extends Area {
  /** A pixel that has its color. */
  readonly tint: number;
}

/** In corridors. */
const [SMALLEST_SPOT, LARGEST_SPOT, LARGEST_DOT] = [0.18, 6, 2];
/** A dot has ink all around, farther from its middle than this share of its width. */
const RIM_OF_DOT = 0.22;
const MOST_OBLONG = 1.5;
/** In walls' thicknesses. A thinner dot may be a post that stands alone. */
const THINNEST_DOT = 1.7;
/** The middle of a dot lies at least this share of its width deep in ink. */
const TWIN_CORE = 0.33;
/** With more spots than this, the picture is colorful, and its colors may be walls. */
const MOST_SPOTS = 40;
const [SEEN, TAKEN] = [254, 255];

/** Lifts the colored spots off `walls`. */
export function liftSpots(walls: Walls): Spot[] {
  const { width, values, shades, corridor } = walls;
  const tints = { ...walls, values: shades.tinted.slice() };
  const spots = floodAll(tints, 1, SEEN).filter(
    (blob) => blob.area > (SMALLEST_SPOT * corridor) ** 2 && isSpot(blob, LARGEST_SPOT * corridor),
  );
  if (spots.length > MOST_SPOTS) return [];
  return spots.map((blob) => {
    flood(tints, blob.seed, TAKEN);
    let tint = blob.seed;
    for (let y = blob.top; y < blob.bottom; y++) {
      for (let at = y * width + blob.left; at < y * width + blob.right; at++) {
        if (tints.values[at] !== TAKEN) continue;
        if (y <= middleOf(blob).y && at % width <= middleOf(blob).x) tint = at;
        values[at] = FLOOR;
        // Its blurred edge is too pale to show the color, and goes with it, unless a wall lies behind.
        for (const step of [-1, 1, -width, width]) {
          if (values[at + 2 * step] < PLAIN && tints.values[at + 2 * step] === 0) values[at + step] = FLOOR;
        }
      }
    }
    return { ...blob, tint };
  });
}

/** Whether a piece of wall that touches no other is a dot or a ring. */
export function isDot(piece: Blob, pieces: Plane, { corridor }: Walls, thickness: number): boolean {
  const side = longerSide(piece);
  if (side < Math.max(SMALLEST_SPOT * corridor, THINNEST_DOT * thickness) || side > LARGEST_DOT * corridor)
    return false;
  if (side * side > MOST_OBLONG * areaOf(piece)) return false;
  const { x, y } = middleOf(piece);
  const isInk = (angle: number, radius: number): boolean =>
    pieces.values[Math.floor(y + radius * Math.sin(angle)) * pieces.width + Math.floor(x + radius * Math.cos(angle))] >
    0;
  const radii = Array.from({ length: Math.ceil(0.8 * side) }, (_, half) => RIM_OF_DOT * side + half / 2);
  return Array.from({ length: 12 }).every((_, hour) => radii.some((radius) => isInk((hour * Math.PI) / 6, radius)));
}

/** The dots like this one that touch a wall. `bulk` is how deep each pixel of a box lies in ink. */
export function twinsOf(dot: Area, bulk: Uint16Array, box: Area, thickness: number): Area[] {
  const core = Math.max(TWIN_CORE * longerSide(dot), thickness);
  const shift = ({ left, top, right, bottom }: Area): Area => ({
    left: left + box.left,
    top: top + box.top,
    right: right + box.left,
    bottom: bottom + box.top,
  });
  return floodAll(maskOf(bulk, box, core * STEP, Infinity), 1, 0)
    .map(shift)
    .filter((other) => gapBetween(other, dot) > 0 && longerSide(other) < core);
}
