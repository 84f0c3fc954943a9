// Joins the walls of any lattice into long lines. Wherever several meet, the two that run on most nearly straight are joined, then
// the next two. An edge has two ends: end 2n is the `from` of edge n, and end 2n + 1 its `to`.

import { cellAcross, directionFrom, edgeOf, isAmong, outlineSides } from "../../maze/geometry.ts";
import { NO_CELL } from "../../maze/grid.ts";
import type { Edge, Lattice, Point } from "../../maze/lattices/lattice.ts";
import { NONE, pairEnds } from "../../maze/lattices/pair-ends.ts";
import type { Maze } from "../../maze/maze.ts";
import { dot, keyOf, lengthOf } from "../../maze/points.ts";
import { openingSides } from "../openings.ts";
import { followCurve, followEdge, type Pen } from "../pen.ts";
import { forEachCellIn, stripsOf, type Region } from "../region.ts";

type Which = "inner" | "outer";

/** The cosines of a turn that is none at all, and of the sharpest that a smooth wall rounds off. */
const STRAIGHT = 1 - 1e-9;
const GENTLE = 0.6;
/** A wall that has settled to less than this would only show as a bump. */
const SHORTEST = 0.005;

/** `only` keeps to the walls with a cell on both sides, or to the others. */
export function traceJoinedWalls(maze: Maze, pen: Pen, region: Region, only?: Which): void {
  for (const strip of stripsOf(region)) traceJoined(pen, wallsIn(maze, strip, only), maze.grid.lattice);
}

/** A cell answers for the walls toward earlier cells, and for those with no cell behind them. */
function wallsIn(maze: Maze, region: Region, only?: Which): Edge[] {
  const { grid, open } = maze;
  const openings = openingSides(maze);
  const walls: Edge[] = [];
  forEachCellIn(grid, region, (cell) => {
    for (const side of outlineSides(grid, cell)) {
      if (isAmong(open[cell], side)) continue;
      const behind = cellAcross(grid, cell, side);
      if (only === (behind === NO_CELL ? "inner" : "outer")) continue;
      if (behind === NO_CELL ? !isAmong(openings.get(cell) ?? 0, side) : behind < cell)
        walls.push(edgeOf(grid, cell, side));
    }
  });
  return grid.lattice.settle
    ? walls.filter(({ from, to, via = [] }) => lengthOf([from, ...via, to]) > SHORTEST)
    : walls;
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
