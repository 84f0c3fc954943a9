// Finds the maze among what else is on the page, and its outside: all that a disc can reach as it rolls around the maze.
//
//      ( )┌──┬─────┐
//         │  ╵  ┌─ │        the disc is too wide for an opening,
//     → ( )  ┌──┘  │        and rolls over arrows and words
//         └──┴─────┘

import type { Area } from "../../../maze/lattices/lattice.ts";
import { flood, floodAll, type Blob } from "../../../raster/blobs.ts";
import { areaOf, encloses, gapBetween, inset, longerSide, rimOf, union, within } from "../../../raster/box.ts";
import { cut, mapped, type Plane } from "../../../raster/plane.ts";
import { gather, isIntricate, ringAround } from "../pieces.ts";
import { refusal } from "../refusal.ts";
import { distancesTo, maskOf, STEP, stripWidths } from "./distance.ts";
import { isDot, twinsOf } from "./marks.ts";
import { FLOOR, type Walls } from "./walls.ts";

/** The walls of the maze alone, with a margin. */
export interface Site extends Plane {
  /** Where it lies among all the walls. */
  readonly box: Area;
  /** The part of it that lies in the picture. */
  readonly shown: Area;
  readonly corridor: number;
  readonly narrow: number;
  /** For each pixel, the distance to the outside. */
  readonly depth: Uint16Array;
  /** In the site. */
  readonly dots: readonly Area[];
  /** Whether there is another maze beside it. */
  readonly hasRival: boolean;
  /** In corridors: how far away a line runs around it, if one does. */
  readonly ringGap?: number;
}

/** In corridors. */
const DISC_RADIUS = 1.5;
/** Within the maze's box, a shorter piece may be a letter, and a longer one is wall. */
const LEAST_DASH = 3;
const LONGEST_ARROW = 5;
const LARGEST_SPECK = 0.2;
/** The walls' thickness is taken at this rank, below that of the solid things around them. */
const THIN_RANK = 0.25;
/** Another figure with this share of the maze's intricacy and area is a second maze. */
const RIVAL = 0.5;
/** Of the most intricate piece, which may be a frame: the first of the maze has this share of its stretches. */
const LEAST_FIRST = 0.25;
const [DRAWN, PIECE, MAZE, LOOSE, REACHED] = [1, 2, 3, 4, 2];

/** `isWalledIn` takes the nearest piece that lies around the maze for its outer wall, and not for a frame. */
export function findSite(walls: Walls, look: number, isWalledIn: boolean): Site {
  const { corridor, narrow } = walls;
  const ink = mapped(walls, (value) => value >= look);
  const all = floodAll(ink, DRAWN, PIECE, Infinity, true);
  if (all.length === 0) throw refusal("blank");
  const first = all.find((piece) => isIntricate(piece) && piece.runs > LEAST_FIRST * all[0].runs) ?? all[0];
  const core = gather([first], all, corridor);
  const ring = ringAround(union(...core), all);
  const long = isWalledIn && ring ? gather([...core, ring], all, corridor) : core;
  const bounds = union(...long);
  const dashes = all.filter((piece) => longerSide(piece) > LEAST_DASH * corridor && encloses(bounds, piece));
  for (const { seed } of new Set([...long, ...dashes])) flood(ink, seed, MAZE, true);

  const radius = Math.ceil(DISC_RADIUS * corridor);
  const box = inset(bounds, -radius - 3);
  const [site, pieces] = [cut(walls, box), cut(ink, box)];
  const depth = depthsIn(maskOf(distancesTo(pieces, MAZE), site, radius * STEP + 1), radius);
  const bulk = distancesTo(site, FLOOR, look - 1);
  const thickness = stripWidths(bulk, site.width)(THIN_RANK);
  const dots: Area[] = [];
  for (const piece of floodAll(pieces, PIECE, LOOSE, Infinity, true)) {
    // What reaches in from the outside is an arrow or a word.
    const isStray = longerSide(piece) < LONGEST_ARROW * corridor && rimOf(piece, site.width).some((at) => !depth[at]);
    if (!isStray && isDot(piece, pieces, corridor, thickness)) dots.push(piece);
    else if (!isStray && longerSide(piece) > LARGEST_SPECK * corridor) continue;
    flood(pieces, piece.seed, DRAWN, true);
  }
  for (let at = pieces.values.indexOf(DRAWN); at >= 0; at = pieces.values.indexOf(DRAWN, at + 1))
    site.values[at] = FLOOR;
  if (dots.length === 1) dots.push(...twinsOf(dots[0], bulk, site, thickness));
  const isRival = (piece: Blob): boolean =>
    gapBetween(piece, bounds) > 0 && piece.runs > RIVAL * first.runs && areaOf(piece) > RIVAL * areaOf(bounds);
  const ringGap = ring && (longerSide(ring) - longerSide(bounds)) / 2 / corridor;
  const shown = within(site, {
    left: -box.left,
    top: -box.top,
    right: walls.width - box.left,
    bottom: walls.height - box.top,
  });
  return { ...site, box, shown, corridor, narrow, depth, dots, hasRival: all.some(isRival), ringGap };
}

/** `centers` has 1 wherever the disc has room. */
function depthsIn(centers: Plane, radius: number): Uint16Array {
  flood(centers, 0, REACHED);
  // The box around a turned maze takes in things that lie far from it.
  const [, ...others] = floodAll(centers, 0, 1).sort((a, b) => b.area - a.area);
  for (const { seed } of others) if (centers.values[seed] === 1) flood(centers, seed, REACHED);
  const depth = distancesTo(centers, REACHED);
  for (let at = 0; at < depth.length; at++) {
    // The half step keeps the outside farther than a thin outer wall that it lies behind.
    depth[at] = centers.values[at] === REACHED || depth[at] <= radius * STEP ? 0 : depth[at] - (radius - 0.5) * STEP;
  }
  return depth;
}
