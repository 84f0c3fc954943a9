// The plan of a model. Each edge of the lattice widens into a strip, each corner into a post, and each cell
// shrinks to make room. The pieces share whole edges and never overlap, whatever the grid.
//
//      ┌─┬───────┬─┐
//      ├─┼───────┼─┤     Between two strips that meet at a post lies a wedge of a cell, or of the outside.
//      │ │ cell  │ │     The pieces take their corners from the wedges, so they fit exactly.
//      ├─┼───────┼─┤
//      └─┴───────┴─┘

import { FULL_TURN, pointAt } from "../../draw/pen.ts";
import { forEachCellIn, regionOf } from "../../draw/region.ts";
import { edgeOf } from "../../maze/geometry.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Edge, Point } from "../../maze/lattices/lattice.ts";
import { hasSide, listSides, type Side } from "../../maze/sides.ts";

/** An edge of the lattice, as one of the cells beside it sees it. */
export interface Strip {
  readonly cell: Cell;
  readonly side: Side;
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
  const endAt = (center: Point, angle: number): End => {
    // The odd offset keeps corners at round coordinates clear of the places where rounding flips.
    const key = Math.floor(center.x * 64 + 0.3183) * 2 ** 26 + Math.floor(center.y * 64 + 0.3183);
    const post = posts.get(key) ?? { center, ends: [] };
    posts.set(key, post);
    const end = { post, angle: (angle + 2 * FULL_TURN) % FULL_TURN, left: center, right: center };
    post.ends.push(end);
    return end;
  };

  const strips: Strip[] = [];
  const cells = new Map<Cell, Strip[]>();
  forEachCellIn(grid, regionOf(grid, { floor }), (cell) => {
    const around = listSides(grid.facesOf(cell)).map((side) => {
      const behind = hasSide(grid.sides[cell], side) ? grid.neighbor(cell, side) : undefined;
      const shared =
        behind && cells.get(behind)?.find((strip) => strip.side === grid.back(cell, side) && strip.cell === behind);
      if (shared) return shared;
      const edge = edgeOf(grid, cell, side);
      const [leaving, returning] = directionsOf(edge);
      const strip = { cell, side, edge, start: endAt(edge.from, leaving), end: endAt(edge.to, returning) };
      strip.start.strip = strip.end.strip = strip;
      strips.push(strip);
      return strip;
    });
    cells.set(cell, around);
  });
  for (const post of posts.values()) cutWedges(post, halfWall);
  return { strips, posts: [...posts.values()], cells, halfWall };
}

/** The angles at which an edge leaves its two ends. */
function directionsOf({ from, to, arc }: Edge): [number, number] {
  if (!arc) return [Math.atan2(to.y - from.y, to.x - from.x), Math.atan2(from.y - to.y, from.x - to.x)];
  const quarter = (Math.sign(arc.toAngle - arc.fromAngle) * Math.PI) / 2;
  return [arc.fromAngle + quarter, arc.toAngle - quarter];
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
export function sideOf({ edge: { arc }, start, end }: Strip, isOwn: boolean, halfWall: number): Point[] {
  const [first, last] = isOwn ? [start.right, end.left] : [start.left, end.right];
  if (!arc) return [first, last];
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
