// Chooses the ends from the marks and the openings. It gives none unless one pair accounts for all that is shown.

import type { Point } from "../../maze/lattices/lattice.ts";
import type { EndsFrom } from "../../maze/maze.ts";
import { distance } from "../../maze/points.ts";
import type { Blob } from "../../raster/blobs.ts";
import { longerSide } from "../../raster/box.ts";
import { GREEN, RED } from "../../raster/colors.ts";

/** A place that may be an end: a mark, an opening, or an opening with a mark beside it. */
export interface Sign extends Point {
  readonly hue?: number;
  /** The part of the floor that a mark lies on; 0 for the largest. */
  readonly part?: number;
}

export interface Ends<Place extends Sign = Sign> {
  readonly start: Place;
  readonly goal: Place;
  readonly from: EndsFrom;
}

/** In corridors: a mark this near an opening labels it. */
const [BESIDE_OPENING, IN_OPENING] = [6, 1.5];

/** The share of its box that a spot fills at least, as an arrow does. */
const SPOT_FILL = 0.25;

/** Whether a blob of color is compact enough to be a mark, and not a way or a wall. */
export function isSpot(blob: Blob, largest: number): boolean {
  return longerSide(blob) < largest && blob.area > SPOT_FILL * longerSide(blob) ** 2;
}

function greenAndRed<Place extends Sign>(signs: readonly Place[]): Ends<Place> | undefined {
  const [greens, reds] = [GREEN, RED].map((hue) => signs.filter((sign) => sign.hue === hue));
  return greens.length === 1 && reds.length === 1 ? { start: greens[0], goal: reds[0], from: "marks" } : undefined;
}

/** `allMarks` lie on the maze's floor, and `labels` around it. */
export function chooseEnds<Place extends Sign>(
  allMarks: readonly Place[],
  labels: readonly Sign[],
  gaps: readonly Place[],
  corridor: number,
): Ends<Place> | undefined {
  const marks = allMarks.filter(({ part }) => part === 0);
  const nearestGap = (sign: Sign): Point => gaps.reduce((a, b) => (distance(sign, b) < distance(sign, a) ? b : a));
  const openings = gaps.map((gap): Place => {
    const own = labels.filter((label) => nearestGap(label) === gap && distance(label, gap) < BESIDE_OPENING * corridor);
    return { ...gap, hue: own.at(0)?.hue };
  });
  const unmarked = openings.filter((gap) => marks.every((mark) => distance(mark, gap) > IN_OPENING * corridor));
  const signs = [...marks, ...unmarked];
  const onOnePart = allMarks.map(({ part }) => greenAndRed(allMarks.filter((mark) => mark.part === part)));
  const colored = onOnePart.find(Boolean) ?? greenAndRed([...allMarks, ...unmarked]);
  if (colored) return colored;
  // Between two openings, other marks are coins, unless one has the color of an end.
  const isMarkedEnd = (mark: Sign): boolean =>
    (mark.hue === GREEN || mark.hue === RED) && gaps.every((gap) => distance(mark, gap) > IN_OPENING * corridor);
  if (openings.length === 2 && marks.length <= 2 && marks.some(isMarkedEnd)) return undefined;
  const pair = openings.length === 2 ? openings : marks.length === 2 && openings.length < 2 ? marks : signs;
  if (pair.length !== 2) return undefined;
  // An arrow at the entrance is often red.
  const rank = ({ hue }: Sign): number => Number(hue === RED && pair !== openings) - Number(hue === GREEN);
  const [start, goal] = pair.toSorted(
    (a, b) => rank(a) - rank(b) || (Math.abs(a.y - b.y) > corridor / 2 ? a.y - b.y : a.x - b.x),
  );
  return { start, goal, from: pair === openings ? "openings" : "marks" };
}
