// Raises each piece of a plan to its level, and closes the steps between pieces. Around every corner a
// post is at least as high as its strips, and they as their cell. So no two high pieces touch along a
// bare vertical edge, and the surface is a manifold.

import { NO_CELL, type Cell, type Grid } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { between, distance, winding } from "../../maze/points.ts";
import { BED, face, type Facets, type Level } from "./levels.ts";
import { outlineOfMark, type Marks } from "./marks.ts";
import { sideOf, type End, type Plan, type Post, type Strip } from "./plan.ts";
import { triangulate } from "./triangles.ts";

/** Far above rounding, and far below anything that shows. */
const BOW = 1e-7;

export interface Relief {
  readonly marks: Marks;
  ofCell(cell: Cell): Level;
  ofStrip(strip: Strip): Level;
}

export class Solid {
  private readonly grid: Grid;
  private readonly plan: Plan;
  private readonly relief: Relief;

  constructor(grid: Grid, plan: Plan, relief: Relief) {
    this.grid = grid;
    this.plan = plan;
    this.relief = relief;
  }

  /** Pauses after each piece, so that a writer can hand on what it has. */
  *trace(facets: Facets): Iterable<void> {
    for (const [cell, strips] of this.plan.cells) yield this.traceCell(facets, cell, strips);
    for (const strip of this.plan.strips) yield this.traceStrip(facets, strip);
    for (const post of this.plan.posts) yield this.tracePost(facets, post);
  }

  private traceCell(facets: Facets, cell: Cell, strips: Strip[]): void {
    const outline = strips.flatMap((strip) => {
      const points = sideOf(strip, strip.cell === cell, this.plan.halfWall);
      return (strip.cell === cell ? points : points.reverse()).slice(1);
    });
    // A cell that is not convex can still be seen whole from its center.
    const isConvex = outline.every(
      (point, i) => winding(outline.at(i - 2) ?? point, outline.at(i - 1) ?? point, point) > 1e-9,
    );
    const center = this.grid.centerOf(cell);
    const fan = isConvex ? outline : [center, ...outline, outline[0]];
    const [level, mark] = [this.relief.ofCell(cell), this.relief.marks.get(cell)];
    if (mark === undefined) return cover(facets, fan, level);

    const rim = outlineOfMark(mark, center, [outline]);
    // The triangulation would leave out a point in line with its neighbors, so it sees straight sides bowed.
    const bowed = (point: Point): Point => between(center, point, 1 + distance(center, point) * BOW);
    for (const [a, b, c] of triangulate(outline, [rim], bowed)) facets.add(a, level, b, level, c, level);
    for (const [i, to] of rim.entries()) {
      const from = rim[(i || rim.length) - 1];
      face(facets, from, to, mark, level);
      facets.add(center, mark, from, mark, to, mark);
    }
    underside(facets, fan);
  }

  private traceStrip(facets: Facets, strip: Strip): void {
    const { relief } = this;
    const { cell, behind } = strip;
    const level = relief.ofStrip(strip);
    const farLevel = behind === NO_CELL ? BED : relief.ofCell(behind);
    const own = sideOf(strip, true, this.plan.halfWall);
    const far = sideOf(strip, false, this.plan.halfWall);
    for (let i = 1; i < own.length; i++) {
      cover(facets, [far[i - 1], far[i], own[i], own[i - 1]], level);
      step(facets, far[i - 1], far[i], level, farLevel);
      step(facets, own[i], own[i - 1], level, relief.ofCell(cell));
    }
  }

  private tracePost(facets: Facets, { ends, tip }: Post): void {
    const levelOf = ({ strip }: End): Level => (strip ? this.relief.ofStrip(strip) : BED);
    const level = Math.max(...ends.map(levelOf));
    for (const end of ends) step(facets, end.left, end.right, level, levelOf(end));
    if (!tip)
      return cover(
        facets,
        ends.map(({ right }) => right),
        level,
      );

    const first = ends.indexOf(tip.after) + 1;
    const inOrder = [...ends.slice(first), ...ends.slice(0, first)];
    cover(facets, [tip.point, inOrder[0].left, ...inOrder.map(({ right }) => right)], level);
    step(facets, tip.after.right, tip.point, level, BED);
    step(facets, tip.point, inOrder[0].left, level, BED);
  }
}

/** The top and the underside of a clockwise polygon, as fans from its first corner. */
function cover(facets: Facets, corners: readonly Point[], level: Level): void {
  if (level === BED) return;
  for (let i = 2; i < corners.length; i++) facets.add(corners[0], level, corners[i - 1], level, corners[i], level);
  underside(facets, corners);
}

function underside(facets: Facets, corners: readonly Point[]): void {
  for (let i = 2; i < corners.length; i++) facets.add(corners[0], BED, corners[i], BED, corners[i - 1], BED);
}

/** The drop from a clockwise piece's edge to its neighbor. It is cut at every level, where other drops may end. */
function step(facets: Facets, from: Point, to: Point, high: Level, low: Level): void {
  for (let level = high; level > low; level--) face(facets, from, to, level, level - 1);
}
