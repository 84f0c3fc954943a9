// Raises each piece of a plan to its level, and closes the steps between pieces. Around every corner a
// post is at least as high as its strips, and they as their cell. So no two high pieces touch along a
// bare vertical edge, and the surface is a manifold.

import { NO_CELL, type Cell, type Grid } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { winding } from "../../maze/points.ts";
import { sideOf, type End, type Plan, type Post, type Strip } from "./plan.ts";

/** Heights, from the print bed up. */
export const [BED, GROOVE, FLOOR, TOP] = [0, 1, 2, 3];
export type Level = number;

export interface Relief {
  ofCell(cell: Cell): Level;
  ofStrip(strip: Strip): Level;
}

/** Receives triangles, each clockwise as seen from outside the solid with y pointing down. */
export interface Facets {
  add(a: Point, levelA: Level, b: Point, levelB: Level, c: Point, levelC: Level): void;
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
    const fan = isConvex ? outline : [this.grid.centerOf(cell), ...outline, outline[0]];
    cover(facets, fan, this.relief.ofCell(cell));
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
  for (let i = 2; i < corners.length && level > BED; i++) {
    facets.add(corners[0], level, corners[i - 1], level, corners[i], level);
    facets.add(corners[0], BED, corners[i], BED, corners[i - 1], BED);
  }
}

/** The drop from a clockwise piece's edge to its neighbor. It is cut at every level, where other drops may end. */
export function step(facets: Facets, from: Point, to: Point, high: Level, low: Level): void {
  for (let level = high; level > low; level--) {
    facets.add(to, level, from, level, from, level - 1);
    facets.add(to, level, from, level - 1, to, level - 1);
  }
}
