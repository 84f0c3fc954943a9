// The plan of a model. Each edge of the lattice widens into a strip, each corner into a post, and each cell
// shrinks to make room. The pieces share whole edges and never overlap, whatever the grid.
//
//      ┌─┬───────┬─┐
//      ├─┼───────┼─┤     Between two strips that meet at a post lies a wedge of a cell, or of the outside.
//      │ │ cell  │ │     The pieces take their corners from the wedges, so they fit exactly.
//      ├─┼───────┼─┤
//      └─┴───────┴─┘

import { FULL_TURN } from "../../draw/pen.ts";
import { cellAcross, directionFrom, edgeOf, outlineSides, pointAt } from "../../maze/geometry.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Edge, Point } from "../../maze/lattices/lattice.ts";
import { distance, keyOf, toward } from "../../maze/points.ts";
import type { Side } from "../../maze/sides.ts";

/** An edge of the lattice, as one of the cells beside it sees it. */
export interface Strip {
  readonly cell: Cell;
  readonly side: Side;
  /** `NO_CELL` along the outside. */
  readonly behind: Cell;
  readonly edge: Edge;
  readonly start: End;
  readonly end: End;
}

/** Where a strip meets a post. Left and right are as seen from the post, looking along the strip. */
export interface End {
  readonly post: Post;
  readonly angle: number;
  strip?: Strip;
  left: Point;
  right: Point;
}

export interface Post {
  readonly center: Point;
  /** Clockwise. */
  readonly ends: End[];
  /** At an outer corner: the post's own tip, and the end that comes before it. */
  tip?: { readonly point: Point; readonly after: End };
}

export interface Plan {
  readonly strips: Strip[];
  readonly posts: Post[];
  /** Per cell: its strips, clockwise. */
  readonly cells: Map<Cell, Strip[]>;
  readonly halfWall: number;
}

/** A wedge wider than this is an outer corner, rather than a slight bend. */
const OUTER_CORNER = 1.1 * Math.PI;
const LONGEST_ARC_PIECE = FULL_TURN / 96;

/** `halfWall` is in lattice units. */
export function planOf(grid: Grid, floor: number, halfWall: number): Plan {
  const posts = new Map<number, Post>();
  const endAt = (center: Point, { x, y }: Point): End => {
    const key = keyOf(center, grid.lattice.height);
    const post = posts.get(key) ?? { center, ends: [] };
    posts.set(key, post);
    const end = { post, angle: (Math.atan2(y, x) + FULL_TURN) % FULL_TURN, left: center, right: center };
    post.ends.push(end);
    return end;
  };

  const strips: Strip[] = [];
  const cells = new Map<Cell, Strip[]>();
  grid.forEachCell((cell) => {
    const around = outlineSides(grid, cell).map((side) => {
      const edge = edgeOf(grid, cell, side);
      const behind = cellAcross(grid, cell, side);
      const shared = cells
        .get(behind)
        ?.find((strip) => strip.behind === cell && distance(strip.edge.to, edge.from) < 1e-6);
      if (shared) return shared;
      const [start, end] = [edge.from, edge.to].map((point, index) => endAt(point, directionFrom(edge, index)));
      const strip = { cell, side, behind, edge, start, end };
      strip.start.strip = strip.end.strip = strip;
      strips.push(strip);
      return strip;
    });
    cells.set(cell, around);
  }, floor);
  for (const post of posts.values()) cutWedges(post, halfWall);
  return { strips, posts: [...posts.values()], cells, halfWall };
}

function cutWedges(post: Post, halfWall: number): void {
  const { center, ends } = post;
  ends.sort((a, b) => a.angle - b.angle);
  ends.forEach((end, index) => {
    const next = ends[(index + 1) % ends.length];
    const width = (next.angle - end.angle + FULL_TURN) % FULL_TURN;
    const reach = halfWall / Math.sin(width / 2);
    end.right = next.left = pointAt(center, reach, end.angle + width / 2);
    if (width < OUTER_CORNER) return;
    // The strips end square, and the post fills the corner.
    post.tip = { point: end.right, after: end };
    end.right = pointAt(center, reach, end.angle + Math.PI - width / 2);
    next.left = pointAt(center, reach, next.angle - Math.PI + width / 2);
  });
}

/** The points along one long side of a strip, from its start to its end: that of its own cell, or the far one. */
export function sideOf({ edge, start, end }: Strip, isOwn: boolean, halfWall: number): Point[] {
  const [first, last] = isOwn ? [start.right, end.left] : [start.left, end.right];
  const { arc } = edge;
  if (!arc) return [first, ...besideCurve(edge, isOwn ? halfWall : -halfWall), last];
  const turn = arc.toAngle - arc.fromAngle;
  const radius = arc.radius + (isOwn === turn > 0 ? -halfWall : halfWall);
  const pieces = Math.ceil(Math.abs(turn) / LONGEST_ARC_PIECE);
  const offset = ({ x, y }: Point, angle: number): number =>
    Math.asin(Math.sin(Math.atan2(y - arc.center.y, x - arc.center.x) - angle));
  const from = arc.fromAngle + offset(first, arc.fromAngle);
  const to = arc.toAngle + offset(last, arc.toAngle);
  const inner = Array.from({ length: pieces - 1 }, (_, i) =>
    pointAt(arc.center, radius, from + ((to - from) * (i + 1)) / pieces),
  );
  return [first, ...inner, last];
}

/** The points of a curve, moved `right` toward its cell. Those that the posts at its ends cover are left out. */
function besideCurve({ from, to, via = [] }: Edge, right: number): Point[] {
  const line = [
    from,
    ...via.filter((point) => Math.min(distance(from, point), distance(point, to)) > 2 * Math.abs(right)),
    to,
  ];
  return line.slice(1, -1).map(({ x, y }, i) => {
    const ahead = toward(line[i], line[i + 2]);
    return { x: x - ahead.y * right, y: y + ahead.x * right };
  });
}
