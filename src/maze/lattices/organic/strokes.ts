// Joins short lines into the long strokes that a hand would draw: at a junction, the two that are most nearly in line.

import { dot, toward } from "../../points.ts";
import type { Point } from "../lattice.ts";
import { NONE, pairEnds } from "../pair-ends.ts";
import type { Line } from "./relax.ts";

/** No two are joined at a point that is pinned. */
export function joinStrokes(points: readonly Point[], lines: readonly Line[], pinned: Uint8Array): Line[] {
  // Each line from either end: 2n is line n, and 2n + 1 the same backward.
  const ends = lines.flatMap((line) => [line, line.toReversed()]);
  const headings = ends.map((line) => toward(points[line[0]], points[line[2] ?? line[1]]));
  const partners = pairEnds(
    ends.length,
    (end) => (pinned[ends[end][0]] === 1 ? -1 - end : ends[end][0]),
    (a, b) => -dot(headings[a], headings[b]),
  );
  const strokes: Line[] = [];
  const used = new Uint8Array(lines.length);
  // Strokes with a loose end come first; what is left are loops.
  for (const mustBeLoose of [true, false]) {
    for (let first = 0; first < ends.length; first++) {
      if (used[first >> 1] === 1 || (mustBeLoose && partners[first] !== NONE)) continue;
      const stroke = [ends[first][0]];
      for (let end = first; end !== NONE && used[end >> 1] === 0; end = partners[end ^ 1]) {
        used[end >> 1] = 1;
        stroke.push(...ends[end].slice(1));
      }
      strokes.push(stroke);
    }
  }
  return strokes;
}
