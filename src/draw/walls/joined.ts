// Joins the walls of any lattice into long lines. Wherever several meet, the two that run on most nearly straight are joined, then
// the next two. An edge has two ends: end 2n is the `from` of edge n, and end 2n + 1 its `to`.

import { cellAcross, directionFrom, edgeOf, isAmong, outlineSides } from "../../maze/geometry.ts";
import { NO_CELL } from "../../maze/grid.ts";
import type { Edge, Lattice, Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { dot, keyOf } from "../../maze/points.ts";
import { openingSides } from "../openings.ts";
import { followCurve, followEdge, type Pen } from "../pen.ts";
import { forEachCellIn, stripsOf, type Region } from "../region.ts";

const NONE = -1;
/** The cosines of a turn that is none at all, and of the sharpest that a smooth wall rounds off. */
const STRAIGHT = 1 - 1e-9;
const GENTLE = 0.6;

export function traceJoinedWalls(maze: Maze, pen: Pen, region: Region): void {
  for (const strip of stripsOf(region)) traceJoined(pen, wallsIn(maze, strip), maze.grid.lattice);
}

/** A cell answers for the walls toward earlier cells, and for those with no cell behind them. */
function wallsIn(maze: Maze, region: Region): Edge[] {
  const { grid, open } = maze;
  const openings = openingSides(maze);
  const walls: Edge[] = [];
  forEachCellIn(grid, region, (cell) => {
    for (const side of outlineSides(grid, cell)) {
      if (isAmong(open[cell], side)) continue;
      const behind = cellAcross(grid, cell, side);
      if (behind === NO_CELL ? !isAmong(openings.get(cell) ?? 0, side) : behind < cell)
        walls.push(edgeOf(grid, cell, side));
    }
  });
  return walls;
}

function traceJoined(pen: Pen, edges: readonly Edge[], { height, isSmooth }: Lattice): void {
  const pointOf = (end: number): Point => (end & 1 ? edges[end >> 1].to : edges[end >> 1].from);
  const ways = Array.from({ length: 2 * edges.length }, (_, end) => directionFrom(edges[end >> 1], end & 1));
  const straightness = (a: number, b: number): number => -dot(ways[a], ways[b]);
  const partners = pairEnds(ways.length, (end) => keyOf(pointOf(end), height), straightness);
  const runsOn = (end: number): boolean =>
    partners[end] !== NONE && straightness(end, partners[end]) > (isSmooth ? GENTLE : STRAIGHT);

  const isDone = new Uint8Array(edges.length);
  const traceFrom = (first: number): void => {
    const start = pointOf(first);
    pen.moveTo(start.x, start.y);
    const controls: Point[] = [];
    for (let end = first; end !== NONE && isDone[end >> 1] === 0; end = partners[end ^ 1]) {
      isDone[end >> 1] = 1;
      const edge = end & 1 ? reversed(edges[end >> 1]) : edges[end >> 1];
      const next = partners[end ^ 1];
      const goesOn = runsOn(end ^ 1) && isDone[next >> 1] === 0 && !edge.arc && !edges[next >> 1].arc;
      if (isSmooth && !edge.arc) {
        controls.push(...(edge.via ?? []));
        if (goesOn) controls.push(edge.to);
        else followCurve(pen, controls.splice(0), edge.to);
      } else if (edge.via || !goesOn) followEdge(pen, edge);
    }
  };
  // A line begins at a loose end. What is left are loops, and each begins at a corner if it has one.
  for (const canBegin of [(end: number) => partners[end] === NONE, (end: number) => !runsOn(end), () => true]) {
    for (let end = 0; end < ways.length; end++) if (isDone[end >> 1] === 0 && canBegin(end)) traceFrom(end);
  }
}

function reversed({ from, to, arc, via }: Edge): Edge {
  return {
    from: to,
    to: from,
    arc: arc && { ...arc, fromAngle: arc.toAngle, toAngle: arc.fromAngle },
    via: via?.toReversed(),
  };
}

/** Per end: the end that its line goes on with, or `NONE`. */
function pairEnds(
  count: number,
  placeOf: (end: number) => number,
  score: (a: number, b: number) => number,
): Int32Array {
  // The ends at each place make a list: `lasts` has the last, and `earlier` the one before each.
  const lasts = new Map<number, number>();
  const earlier = new Int32Array(count);
  for (let end = 0; end < count; end++) {
    const place = placeOf(end);
    earlier[end] = lasts.get(place) ?? NONE;
    lasts.set(place, end);
  }
  const partners = new Int32Array(count).fill(NONE);
  const pairBest = (last: number): boolean => {
    let [first, second, best] = [NONE, NONE, -Infinity];
    for (let a = last; a !== NONE; a = earlier[a]) {
      for (let b = earlier[a]; b !== NONE && partners[a] === NONE; b = earlier[b]) {
        if (partners[b] === NONE && score(a, b) > best) [first, second, best] = [a, b, score(a, b)];
      }
    }
    if (first !== NONE) [partners[first], partners[second]] = [second, first];
    return first !== NONE;
  };
  for (const last of lasts.values()) while (pairBest(last));
  return partners;
}
