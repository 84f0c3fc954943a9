// Art as geometry. Each figure fills a disc, so art is placed without knowing what it shows.

import type { Point } from "../../maze/lattices/lattice.ts";
import { areaAround, areaOf, between, distance } from "../../maze/points.ts";

/** To the left, to neither side, or to the right. */
export type Facing = -1 | 0 | 1;

/** A closed line, step by step. A step is its end, after its control point if it is curved. */
export type Loop = readonly (readonly Point[])[];

export interface Figure {
  /** Within 1 of the origin. Ink is filled by the nonzero rule, and runs clockwise. */
  readonly loops: readonly Loop[];
  readonly facing: Facing;
}

/** Loops of any size, as a figure. */
export function fitFigure(loops: readonly Loop[], facing: Facing): Figure {
  const points = loops.flat(2);
  const { left, top, right, bottom } = areaAround(points);
  const middle = between({ x: left, y: top }, { x: right, y: bottom });
  const radius = points.reduce((most, point) => Math.max(most, distance(middle, point)), 0) || 1;
  const fit = ({ x, y }: Point): Point => ({ x: (x - middle.x) / radius, y: (y - middle.y) / radius });
  return { loops: loops.map((loop) => loop.map((step) => step.map(fit))), facing };
}

/** The figure with its holes filled. */
export function silhouetteOf(figure: Figure): Figure {
  return { ...figure, loops: figure.loops.filter((loop) => areaOf(loop.flat()) > 0) };
}
