// Finds what is drawn in or beside a maze and is no wall: spots of another color, and dots and rings in the walls' own.

import type { Area, Point } from "../../../maze/lattices/lattice.ts";
import type { Pixels, Size } from "../../../platform/picture.ts";
import { flood, floodAll, type Blob } from "../../../raster/blobs.ts";
import { areaOf, gapBetween, indexesIn, inset, longerSide, middleOf, rimOf } from "../../../raster/box.ts";
import { colorAt, difference, hueOf, SAME_COLOR } from "../../../raster/colors.ts";
import type { Plane } from "../../../raster/plane.ts";
import { histogramOf } from "../../../raster/statistics.ts";
import { isSpot, type Sign } from "../ends.ts";
import { maskOf, STEP } from "./distance.ts";
import { FLOOR, type Walls } from "./walls.ts";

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
/** Of the pixels around a spot: those that may have its color. */
const MOST_ALIKE = 0.12;
const [SEEN, TAKEN] = [254, 255];

/** Lifts the colored spots off `walls`, and says where they lie in the picture. */
export function liftSpots(walls: Walls, pixels: Pixels): Sign[] {
  const { width, values, shades, corridor, scale } = walls;
  const tints = { ...walls, values: shades.tinted.slice() };
  const spots = floodAll(tints, 1, SEEN).filter(
    (blob) => blob.area > (SMALLEST_SPOT * corridor) ** 2 && isSpot(blob, LARGEST_SPOT * corridor),
  );
  const pixelOf = (at: number): number =>
    Math.floor(at / width / scale) * pixels.width + Math.floor((at % width) / scale);
  return (spots.length > MOST_SPOTS ? [] : spots).flatMap((blob) => {
    flood(tints, blob.seed, TAKEN);
    const own = indexesIn(blob, width).filter((at) => tints.values[at] === TAKEN);
    for (const at of own) values[at] = FLOOR;
    // The corner of a colored floor stands out from the paper too, but its color goes on.
    const color = colorAt(pixels.rgba, pixelOf(own[own.length >> 1]));
    const rim = rimOf(inset(blob, -Math.ceil(SMALLEST_SPOT * corridor)), width).map(pixelOf);
    const alike = rim.filter((pixel) => difference(colorAt(pixels.rgba, pixel), color) < SAME_COLOR / 2);
    const hues = histogramOf(own.map((at) => hueOf(pixels, pixelOf(at))));
    const { x, y } = middleOf(blob);
    return alike.length > MOST_ALIKE * rim.length
      ? []
      : { x: x / scale, y: y / scale, hue: hues.indexOf(Math.max(...hues)) };
  });
}

export function hueAt(pixels: Pixels, { x, y }: Point): number {
  return hueOf(pixels, Math.floor(y) * pixels.width + Math.floor(x));
}

/** Whether a piece of wall that touches no other is a dot or a ring. */
export function isDot(piece: Blob, pieces: Plane, corridor: number, thickness: number): boolean {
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

/** The dots like this one that touch a wall. `bulk` is how deep each pixel lies in ink. */
export function twinsOf(dot: Area, bulk: Uint16Array, size: Size, thickness: number): Area[] {
  const core = Math.max(TWIN_CORE * longerSide(dot), thickness);
  const cores = floodAll(maskOf(bulk, size, core * STEP), 1, 0);
  return cores.filter((other) => gapBetween(other, dot) > 0 && longerSide(other) < core);
}
