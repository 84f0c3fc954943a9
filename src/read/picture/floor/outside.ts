// Finds the maze among what else is on the page, and its outside: all that a disc can reach as it rolls around the maze.
//
//      ( )┌──┬─────┐
//         │  ╵  ┌─ │        the disc is too wide for an opening,
//     → ( )  ┌──┘  │        and rolls over arrows and words
//         └──┴─────┘

import type { Area } from "../../../maze/lattices/lattice.ts";
import { flood, floodAll, type Blob } from "../../../raster/blobs.ts";
import { areaOf, encloses, gapBetween, inset, longerSide } from "../../../raster/box.ts";
import { cut, mapped, type Plane } from "../../../raster/plane.ts";
import { boxAroundAll, gather, isIntricate, ringAround, WIDEST_OPENING } from "../pieces.ts";
import { refusal } from "../refusal.ts";
import { distancesTo, maskOf, STEP, stripWidths } from "./distance.ts";
import { isDot, twinsOf } from "./marks.ts";
import { FLOOR, type Walls } from "./walls.ts";

/** The walls of the maze alone, with a margin. */
export interface Site extends Plane {
  /** Where it lies among all the walls. */
  readonly box: Area;
  readonly corridor: number;
  readonly narrow: number;
  /** For each pixel, the distance to the outside. */
  readonly depth: Uint16Array;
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
const [DRAWN, PIECE, MAZE, REACHED] = [1, 2, 3, 2];

/** `isWalledIn` takes the nearest piece that lies around the maze for its outer wall, and not for a frame. */
export function findSite(walls: Walls, look: number, isWalledIn: boolean): Site {
  const { corridor, narrow } = walls;
  const pieces = mapped(walls, (value) => value >= look);
  const all = floodAll(pieces, DRAWN, PIECE, Infinity, true);
  if (all.length === 0) throw refusal("blank");
  const first = all.find((piece) => isIntricate(piece) && piece.runs > all[0].runs / 4) ?? all[0];
  const core = gather([first], all, corridor);
  const ring = ringAround(boxAroundAll(core), all);
  const long = isWalledIn && ring ? gather([...core, ring], all, corridor) : core;
  const bounds = boxAroundAll(long);
  const members = all.filter(
    (it) => long.includes(it) || (longerSide(it) > LEAST_DASH * corridor && encloses(bounds, it)),
  );
  for (const { seed } of members) flood(pieces, seed, MAZE, true);

  const radius = Math.ceil(DISC_RADIUS * corridor);
  const box = inset(bounds, -radius - 3);
  let far = distancesTo(cut(pieces, box), MAZE);
  // The box around a turned maze takes in things that lie far from it.
  const near = maskOf(far, box, 0, (WIDEST_OPENING * corridor * STEP) / 2);
  const indexOf = ({ seed }: Blob): number =>
    (Math.floor(seed / walls.width) - box.top) * near.width + (seed % walls.width) - box.left;
  for (const piece of isWalledIn && ring ? [first, ring] : [first]) {
    if (near.values[indexOf(piece)] === 1) flood(near, indexOf(piece), REACHED);
  }
  const strangers = members.filter((piece) => near.values[indexOf(piece)] !== REACHED);
  for (const { seed } of strangers) flood(pieces, seed, PIECE, true);
  if (strangers.length > 0) far = distancesTo(cut(pieces, box), MAZE);
  const depth = depthsIn(maskOf(far, box, radius * STEP + 1, Infinity), radius);
  const depthAt = (x: number, y: number): number =>
    x < box.left || x >= box.right ? 0 : (depth[(y - box.top) * (box.right - box.left) + x - box.left] ?? 0);
  const bulk = distancesTo(cut(walls, box), FLOOR, look - 1);
  const thickness = stripWidths(bulk, near.width)(THIN_RANK);
  const dots: Area[] = [];
  for (const piece of all) {
    if (pieces.values[piece.seed] !== PIECE || gapBetween(piece, bounds) > 0) continue;
    const { left, top, right, bottom } = piece;
    const corners = [
      depthAt(left, top),
      depthAt(right - 1, top),
      depthAt(left, bottom - 1),
      depthAt(right - 1, bottom - 1),
    ];
    // What reaches in from the outside is an arrow or a word.
    const isStray = corners.includes(0) && longerSide(piece) < LONGEST_ARROW * corridor;
    if (!isStray && isDot(piece, pieces, walls, thickness)) dots.push(piece);
    else if (!isStray && longerSide(piece) > LARGEST_SPECK * corridor) continue;
    flood(pieces, piece.seed, DRAWN, true);
  }
  if (dots.length === 1) dots.push(...twinsOf(dots[0], bulk, box, thickness));
  const site = cut(walls, box);
  const kept = cut(pieces, box).values;
  const values = site.values.slice();
  for (let at = kept.indexOf(DRAWN); at >= 0; at = kept.indexOf(DRAWN, at + 1)) values[at] = FLOOR;
  const hasRival = all.some(
    (piece) =>
      gapBetween(piece, bounds) > 0 && piece.runs > RIVAL * first.runs && areaOf(piece) > RIVAL * areaOf(bounds),
  );
  const ringGap = ring && (longerSide(ring) - longerSide(bounds)) / 2 / corridor;
  return { ...site, values, box, corridor, narrow, depth, dots, hasRival, ringGap };
}

/** `centers` has 1 wherever the disc has room. */
function depthsIn(centers: Plane, radius: number): Uint16Array {
  flood(centers, 0, REACHED);
  const depth = distancesTo(centers, REACHED);
  for (let at = 0; at < depth.length; at++) {
    // The half step keeps the outside farther than a thin outer wall that it lies behind.
    depth[at] = centers.values[at] === REACHED || depth[at] <= radius * STEP ? 0 : depth[at] - (radius - 0.5) * STEP;
  }
  return depth;
}
