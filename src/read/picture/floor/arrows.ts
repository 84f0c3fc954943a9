// Tells which way the arrow beside an opening points. An arrow is a long figure that is thin at one end.

import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance, dot, toward } from "../../../maze/points.ts";
import { flood, floodAll } from "../../../raster/blobs.ts";
import { encloses, indexesIn, inset, longerSide, middleOf, wholeBox } from "../../../raster/box.ts";
import { cut, mapped } from "../../../raster/plane.ts";
import { PLAIN, type Walls } from "./walls.ts";
import { pointOf } from "./way.ts";

/** In corridors: the shortest arrow, and how far from its opening all of it lies. */
const [SHORTEST, FARTHEST] = [0.4, 6];
const SLICES = 8;
/** An arrow's shaft has this many of the slices at least, and at most this share of the head's width. */
const [SHAFT, THIN] = [3, 0.6];
/** Where the head begins, it widens by this share at once. */
const BARB = 0.35;
/** The cosine of the angle by which an arrow may miss its opening. */
const LEAST_AIM = 0.8;
const [PIECE, ARROW] = [2, 3];

/** 1 if an arrow points at this place in `walls`, -1 if one points away from it, and else 0. */
export function headingAt(walls: Walls, { x, y }: Point): number {
  const reach = Math.ceil(FARTHEST * walls.corridor);
  const [left, top] = [Math.round(x), Math.round(y)];
  const ink = mapped(cut(walls, inset({ left, top, right: left, bottom: top }, -reach)), (value) => value >= PLAIN);
  const opening = middleOf(wholeBox(ink));
  const [piece] = floodAll(ink, 1, PIECE, Infinity, true)
    .filter((it) => encloses(wholeBox(ink), it) && longerSide(it) > SHORTEST * walls.corridor)
    .sort((a, b) => distance(middleOf(a), opening) - distance(middleOf(b), opening));
  if (!piece) return 0;
  flood(ink, piece.seed, ARROW, true);
  const points = indexesIn(piece, ink.width).flatMap((at) => (ink.values[at] === ARROW ? pointOf(at, ink.width) : []));
  const axis = axisOf(points);
  const aim = dot(axis, toward(opening, middleOf(piece)));
  const widths = widthsAlong(points, aim < 0 ? { x: -axis.x, y: -axis.y } : axis);
  return Math.abs(aim) >= LEAST_AIM
    ? Number(beginsWithShaft(widths.toReversed())) - Number(beginsWithShaft(widths))
    : 0;
}

/** The direction in which a figure is longest. */
function axisOf(points: readonly Point[]): Point {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [mx, my] = [mean(({ x }) => x), mean(({ y }) => y)];
  const slant = 2 * mean(({ x, y }) => (x - mx) * (y - my));
  const stretch = mean(({ x, y }) => (x - mx) ** 2 - (y - my) ** 2);
  const angle = Math.atan2(slant, stretch) / 2;
  return { x: Math.cos(angle), y: Math.sin(angle) };
}

/** How wide a figure is in each slice across a direction. */
function widthsAlong(points: readonly Point[], axis: Point): number[] {
  const turned = points.map((point) => [dot(point, axis), dot(point, { x: -axis.y, y: axis.x })]);
  turned.sort(([a], [b]) => a - b);
  const [first, length] = [turned[0][0], turned[turned.length - 1][0] - turned[0][0] + 1];
  return Array.from({ length: SLICES }, (_, slice) => {
    const across = turned
      .filter(([along]) => Math.floor(((along - first) * SLICES) / length) === slice)
      .map(([, at]) => at)
      .sort((a, b) => a - b);
    return across[across.length - 1] - across[0] || 0;
  });
}

/** The thin end of a triangle is its tip, but that widens by degrees. */
function beginsWithShaft(widths: readonly number[]): boolean {
  const most = Math.max(...widths);
  const isThin = widths.slice(0, SHAFT).every((width) => width < THIN * most);
  return isThin && widths.some((width, slice) => width - widths[slice - 1] > BARB * most);
}
