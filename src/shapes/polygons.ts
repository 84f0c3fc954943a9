// The first eleven outlines, as the grids with rows of like cells take them. Seeded mazes depend on every number.

import type { Point } from "../maze/lattices/lattice.ts";
import { fillPolygons, type Mask } from "../maze/mask.ts";

type Polygon = Point[];

/** Corners as x, y pairs, clockwise. */
function polygon(...numbers: number[]): Polygon {
  return numbers.flatMap((x, i) => (i % 2 === 0 ? [{ x, y: numbers[i + 1] }] : []));
}

/** The right half, from top to bottom, and its mirror image. */
function symmetric(...numbers: number[]): Polygon {
  const half = polygon(...numbers);
  return [...half, ...half.map(({ x, y }) => ({ x: -x, y })).reverse()];
}

function curve(count: number, pointAt: (angle: number, index: number) => Point): Polygon {
  return Array.from({ length: count }, (_, index) => pointAt((2 * Math.PI * index) / count, index));
}

function oval(x: number, y: number, radiusX: number, radiusY = radiusX, corners = 180): Polygon {
  return curve(corners, (angle) => ({ x: x + radiusX * Math.cos(angle), y: y + radiusY * Math.sin(angle) }));
}

/** Wound the other way, a polygon is cut out of the one under it. */
function hole(corners: Polygon): Polygon {
  return corners.toReversed();
}

const BUTTERFLY = [
  0, 14, 4, 14, 9, 0, 13, 2, 7, 18, 7, 30, 20, 14, 38, 4, 54, 4, 58, 16, 54, 34, 44, 46, 28, 51, 42, 58, 47, 72, 41, 86,
  28, 88, 15, 80, 6, 66, 5, 80, 0, 84,
];

/** Each is a union of polygons, at any scale. */
export const POLYGONS: Readonly<Record<string, (() => Polygon[]) | undefined>> = {
  heart: () => [oval(-23, 0, 27), oval(23, 0, 27), symmetric(0, 0, 42.5, 18.7, 0, 63)],
  star: () => [
    curve(10, (angle, index) => {
      const radius = index % 2 === 0 ? 1 : 0.5;
      return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    }),
  ],
  circle: () => [oval(0, 0, 1)],
  hexagon: () => [oval(0, 0, 1, 1, 6)],
  diamond: () => [symmetric(30, 0, 50, 27, 0, 88)],
  cat: () => [
    symmetric(0, 19, 16, 21, 30, 8, 44, 0, 47, 20, 45, 38, 51, 52, 50, 66, 42, 80, 28, 91, 15, 95),
    ...[oval(-21, 50, 8, 8), oval(21, 50, 8, 8), symmetric(9, 67, 0, 78)].map(hole),
  ],
  fish: () => [
    oval(40, 0, 40, 27),
    polygon(68, 0, 86, -19, 106, -27, 98, 0, 106, 27, 86, 19),
    polygon(26, -22, 40, -34, 58, -37, 58, -18),
    hole(oval(19, -6, 5)),
  ],
  house: () => [
    symmetric(0, 0, 52, 44, 41, 44, 41, 94, 9, 94, 9, 68),
    polygon(22, 8, 34, 8, 34, 40, 22, 40),
    ...[-31, 18].map((x) => hole(polygon(x, 54, x + 13, 54, x + 13, 67, x, 67))),
  ],
  tree: () => [symmetric(0, 0, 27, 30, 16, 30, 38, 57, 25, 57, 48, 86, 10, 86, 10, 102)],
  rocket: () => [
    symmetric(0, 0, 11, 9, 19, 22, 23, 38, 22, 56, 36, 68, 40, 96, 27, 84, 18, 80, 10, 82, 11, 92, 0, 106),
    hole(oval(0, 36, 8)),
  ],
  butterfly: () => [symmetric(...BUTTERFLY), ...[-1, 1].map((side) => hole(oval(37 * side, 25, 7)))],
};

/** A mask whose longer side has `pixels` pixels. */
export function maskOfPolygons(polygons: readonly Polygon[], pixels: number): Mask {
  const xs = polygons.flat().map(({ x }) => x);
  const ys = polygons.flat().map(({ y }) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  const width = Math.max(...xs) - left;
  const height = Math.max(...ys) - top;
  const scale = pixels / Math.max(width, height);
  const scaled = polygons.map((points) => points.map(({ x, y }) => ({ x: (x - left) * scale, y: (y - top) * scale })));
  return fillPolygons(scaled, Math.round(width * scale), Math.round(height * scale));
}
