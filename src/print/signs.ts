// The words beside the arrows of a maze that has no art to tell its ends apart.

import type { Disc } from "../draw/figures.ts";
import type { Arrow } from "../draw/signs/arrow.ts";
import type { Signer } from "../draw/signs/place.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { between, distance } from "../maze/points.ts";
import { widthOf } from "./text.ts";

/** In heights of the letters. */
const GAP = 0.45;

/** Takes a free place for a word whose letters are `size` cells high, and gives its middle. */
export function placeWord(
  signer: Signer,
  word: string,
  size: number,
  arrow: Arrow,
  leadsIn: boolean,
): Point | undefined {
  const { area } = signer;
  const half = widthOf(word, size) / 2;
  const [tail, middle] = [leadsIn ? arrow.from : arrow.to, between(arrow.from, arrow.to)];
  const aside = 0.38 * distance(arrow.from, arrow.to) + GAP * size;
  const inward = middle.x < (area.left + area.right) / 2 ? 1 : -1;
  // Those that take the least room from the maze come first.
  const places = [
    ...[middle.y, tail.y].flatMap((y) => [inward, -inward].map((side) => ({ x: middle.x + side * (aside + half), y }))),
    ...[-1, 1].map((side) => ({ x: tail.x + inward * (half - size / 2), y: middle.y + side * (aside + size / 2) })),
    ...[-1, 1].map((side) => ({ x: tail.x - inward * (half / 2), y: middle.y + side * (aside + size / 2) })),
    ...[-1, 1].map((side) => ({ x: tail.x, y: tail.y + side * (0.5 + 2 * GAP) * size })),
    ...[-1, 1].map((side) => ({ x: tail.x + side * (half + 2 * GAP * size), y: tail.y })),
  ];
  const count = Math.ceil((4 * half) / size);
  const discsAt = ({ x, y }: Point): Disc[] =>
    Array.from({ length: count + 1 }, (_, i) => ({
      x: x + (half - 0.3 * size) * ((2 * i) / count - 1),
      y,
      radius: 0.62 * size,
    }));
  const overhang = ({ x }: Point): number => Math.max(0, area.left - x + half, x + half - area.right);
  const place = places
    .sort((a, b) => overhang(a) - overhang(b))
    .find((at) => discsAt(at).every((disc) => signer.isFree(disc, tail)));
  if (place) signer.take(discsAt(place));
  return place;
}
