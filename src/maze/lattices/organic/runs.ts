// From pixels to lines. A run is the border between two cells, or between a cell and the outside, from one junction to
// the next. It is traced along the cracks between pixels. A corner has the number of the pixel to its lower right.
//
//     a a│b b
//     a a└─┐b      three runs meet at the junction ●
//     ─────●─
//     c c c c

import type { Point } from "../lattice.ts";
import { middleOfPixel, type Ground } from "./ground.ts";
import { OUTSIDE, type PlannedWall } from "../polygon.ts";
import { lengthOf } from "../../points.ts";
import { countSides, hasSide } from "../../sides.ts";

export interface Run extends PlannedWall {
  points: number[];
  canOpen: boolean;
  /** Where a passage has room to cross it, if anywhere. */
  door: Point | undefined;
}

export interface Mesh {
  /** In pixels. */
  readonly points: Point[];
  readonly runs: Run[];
}

/** The distance from one point of a run to the next: in rings between cells, and in pixels along the outline. */
export const POINT_SPACING = 0.42;
const OUTLINE_SPACING = 1.5;

export function traceRuns({ width, values, core, ring }: Ground, owners: Int32Array): Mesh {
  // By heading (east, south, west, north): the step to the next corner, and to the pixel on the right of that step.
  // The pixel on its left is on the right of the heading before.
  const steps = [1, width, -1, -width];
  const rights = [0, -1, -width - 1, -width];
  const rightOf = (corner: number, heading: number): number => corner + rights[heading & 3];
  const cracks = cracksOf(owners, width);
  const isCrack = (corner: number, heading: number): boolean => hasSide(cracks[corner], heading & 3);

  /** Where the floor's edge passes between the two pixels of a crack. */
  const edgeAt = (corner: number, heading: number): Point => {
    const [a, b] = [rightOf(corner, heading), rightOf(corner, heading + 3)];
    const share = values[a] > 0 === values[b] > 0 ? 0.5 : values[a] / (values[a] - values[b]);
    const [from, to] = [middleOfPixel(a, width), middleOfPixel(b, width)];
    return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  };

  const points: Point[] = [];
  const junctions = new Map<number, number>();
  const junctionAt = (corner: number): number => {
    const known = junctions.get(corner);
    if (known !== undefined) return known;
    const outward = [0, 1, 2, 3].find((way) => isCrack(corner, way) && owners[rightOf(corner, way)] === OUTSIDE);
    junctions.set(corner, points.length);
    const point = outward === undefined ? { x: corner % width, y: (corner / width) | 0 } : edgeAt(corner, outward);
    return points.push(point) - 1;
  };

  const runs: Run[] = [];
  const traced = new Uint8Array(owners.length);
  const trace = (first: number, heading: number): void => {
    const [cell, behind] = [owners[rightOf(first, heading)], owners[rightOf(first, heading + 3)]];
    if (cell <= behind || (traced[first] >> heading) & 1) return;
    const path: Point[] = [];
    const inCore: Point[] = [];
    let corner = first;
    for (;;) {
      traced[corner] |= 1 << heading;
      path.push(edgeAt(corner, heading));
      if (core[rightOf(corner, heading)] + core[rightOf(corner, heading + 3)] === 2) inCore.push(path[path.length - 1]);
      corner += steps[heading];
      if (corner === first || countSides(cracks[corner]) > 2) break;
      if (!isCrack(corner, heading)) heading = (heading + (isCrack(corner, heading + 1) ? 1 : 3)) & 3;
    }
    const [from, to] = [junctionAt(first), junctionAt(corner)];
    const spacing = behind === OUTSIDE ? OUTLINE_SPACING : POINT_SPACING * ring;
    const between = evenlyAlong([points[from], ...path.slice(1, -1), points[to]], spacing);
    runs.push({
      points: [from, ...between.map((point) => points.push(point) - 1), to],
      cell,
      behind,
      door: inCore.at(inCore.length >> 1),
      canOpen: false,
    });
  };

  // The second pass is for an island that one cell surrounds: its run has no junction.
  for (const fewest of [3, 2]) {
    for (
      let corner = nextWith(fewest, cracks, 0);
      corner < cracks.length;
      corner = nextWith(fewest, cracks, corner + 1)
    ) {
      for (let heading = 0; heading < 4; heading++) trace(corner, heading);
    }
  }
  return { points, runs };
}

/** Per corner: the headings in which a crack leaves it, one bit each. */
function cracksOf(owners: Int32Array, width: number): Uint8Array {
  const cracks = new Uint8Array(owners.length);
  for (let corner = width + 1; corner < owners.length; corner++) {
    const here = owners[corner];
    const left = owners[corner - 1];
    const aboveLeft = owners[corner - width - 1];
    const above = owners[corner - width];
    cracks[corner] =
      (here === above ? 0 : 1) | (left === here ? 0 : 2) | (aboveLeft === left ? 0 : 4) | (above === aboveLeft ? 0 : 8);
  }
  return cracks;
}

/** The first corner from `first` on with at least so many cracks. */
function nextWith(fewest: number, cracks: Uint8Array, first: number): number {
  let corner = first;
  while (corner < cracks.length && countSides(cracks[corner]) < fewest) corner++;
  return corner;
}

/** Points between the ends of a path, about `spacing` apart. */
function evenlyAlong(path: readonly Point[], spacing: number): Point[] {
  const count = Math.min(path.length - 1, Math.round(lengthOf(path) / spacing));
  const chosen: Point[] = [];
  for (let i = 1; i < count; i++) chosen.push(path[Math.round((i * (path.length - 1)) / count)]);
  return chosen;
}
