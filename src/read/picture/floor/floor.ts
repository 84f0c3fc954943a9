// The floor of a maze in one look at it: how much room there is at each pixel, its parts, and its openings.

import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance, isIn } from "../../../maze/points.ts";
import { flood, floodAll, type Blob } from "../../../raster/blobs.ts";
import { inset, longerSide, middleOf } from "../../../raster/box.ts";
import { blankPlane, type Plane } from "../../../raster/plane.ts";
import { scatter } from "../../../raster/statistics.ts";
import { DIAGONAL, distancesTo, maskOf, STEP } from "./distance.ts";
import type { Site } from "./outside.ts";

/** Its values tell the parts: `PART` for the first, one more for each other, and less for all else. */
export interface Floor extends Plane {
  readonly site: Site;
  /** The least value that is wall in this look. */
  readonly look: number;
  /** For each pixel, the distance to the nearest wall or to the outside. */
  readonly room: Uint16Array;
  readonly leastRoom: number;
  /** Those large enough to hold a way, the largest first. */
  readonly parts: readonly Blob[];
  /** Of all the floor, in pixels. */
  readonly area: number;
  /** The pixels of the parts that lie at the outside. */
  readonly rim: readonly number[];
}

export const PART = 3;
const [WIDE, NOOK] = [1, 2];
/** Of a narrow corridor. A narrower gap is a crack. */
const NARROWEST_GAP = 0.3;
/** A part has at least this many square corridors, and this share of the largest. */
const [LEAST_PART, LEAST_SHARE] = [2, 0.01];
/** In corridors. Two gaps this near, with no wall between them, are one opening. */
const SAME_OPENING = 4;
/** Crossings cut a floor into at least this many parts, of which the largest has at most this share. */
const [WOVEN_PARTS, WOVEN_SHARE] = [4, 0.7];
/** They leave at least this share of it more than a corridor away from that part. */
const WOVEN_BEYOND = 0.15;
/** In corridors. Two parts that meet if each grows by this much have only a wall between them. */
const ACROSS_WALL = 0.25;
/** A part with this share of the largest is more than a closed room. */
const SHUT_OFF = 0.4;
/** A part that winds has this many times the floor of a straight corridor of its length. */
const WINDING = 1.6;
/** Of all that lies within a maze's outline. The rest is walls, rooms and cracks. */
const LEAST_IN_CORRIDORS = 0.17;

export function floorOf(site: Site, look: number): Floor {
  const { width, height, depth, corridor, narrow } = site;
  const room = distancesTo(site, look);
  const values = new Uint8Array(room.length);
  const leastRoom = Math.max(DIAGONAL, Math.floor((NARROWEST_GAP * narrow * STEP) / 2));
  const rim: number[] = [];
  for (let at = 0; at < room.length; at++) {
    if (depth[at] < room[at]) {
      room[at] = depth[at];
      if (room[at] >= leastRoom && room[at] < leastRoom + 2 * STEP) rim.push(at);
    }
    if (room[at] >= leastRoom) values[at] = WIDE;
  }
  const plane = { width, height, values };
  const all = floodAll(plane, WIDE, NOOK).sort((a, b) => b.area - a.area);
  const parts = all.filter(({ area }) => area > Math.max(LEAST_PART * corridor ** 2, LEAST_SHARE * all[0].area));
  parts.forEach(({ seed }, index) => flood(plane, seed, Math.min(255, PART + index)));
  return { ...plane, site, look, room, leastRoom, rim, parts, area: all.reduce((sum, { area }) => sum + area, 0) };
}

/** Where a part meets the outside. */
export function openingsOf(floor: Floor, part = 0): Point[] {
  const { width, site, look } = floor;
  const plane = blankPlane(floor);
  for (const at of floor.rim) {
    if (floor.values[at] === PART + part) plane.values[at] = 1;
  }
  const isInSight = (a: Point, b: Point): boolean =>
    Array.from({ length: Math.ceil(2 * distance(a, b)) }).every((_, step, { length }) => {
      const [x, y] = [a.x + ((b.x - a.x) * step) / length, a.y + ((b.y - a.y) * step) / length];
      return site.values[Math.floor(y) * width + Math.floor(x)] < look;
    });
  const gaps = floodAll(plane, 1, 0, Infinity, true).sort((a, b) => b.area - a.area);
  const openings: Point[] = [];
  for (const gap of gaps.map(middleOf)) {
    const isSame = (other: Point): boolean =>
      distance(gap, other) < SAME_OPENING * site.corridor && isInSight(gap, other);
    if (!openings.some(isSame)) openings.push(gap);
  }
  return openings;
}

/** The largest part, and those that do not meet the outside. */
function innerParts(floor: Floor): Blob[] {
  const open = new Set(floor.rim.map((at) => floor.values[at] - PART));
  return floor.parts.filter((_, index) => index === 0 || !open.has(index));
}

/** The picture's edge may cut passages, which then look like openings. That shuts off the parts that they led to. */
export function isCropped(floor: Floor, openings: readonly Point[]): boolean {
  const [largest, next] = innerParts(floor);
  const inner = inset(floor.site.shown, floor.site.corridor);
  return next?.area > SHUT_OFF * largest.area && !openings.every((opening) => isIn(inner, opening));
}

/** A weave's parts meet at its bridges. The gaps between outlined passages are parts too, but lie along the largest. */
export function looksWoven(floor: Floor): boolean {
  const parts = innerParts(floor);
  const area = parts.reduce((sum, part) => sum + part.area, 0);
  if (parts.length < WOVEN_PARTS || parts[0].area > WOVEN_SHARE * area) return false;
  const apart = maskOf(distancesTo(floor, PART + 1), floor, ACROSS_WALL * floor.site.corridor * STEP);
  if (floodAll(apart, 0, 1).length >= WOVEN_SHARE * (floor.parts.length - 1)) return false;
  const far = distancesTo(floor, PART, PART);
  const samples = scatter(far.length).filter((at) => floor.values[at] >= PART);
  return samples.filter((at) => far[at] > STEP * floor.site.corridor).length > WOVEN_BEYOND * samples.length;
}

/** A maze is mostly corridors, and a part of them winds. A box or a table's cell is straight. */
export function isMazeLike({ site, room, leastRoom, parts }: Floor): boolean {
  const samples = scatter(room.length).filter((at) => site.depth[at] > 0);
  const inCorridors = samples.filter((at) => room[at] >= leastRoom && room[at] < STEP * site.corridor);
  const isWinding = parts.some((part) => part.area > WINDING * site.corridor * longerSide(part));
  return isWinding && inCorridors.length > LEAST_IN_CORRIDORS * samples.length;
}
