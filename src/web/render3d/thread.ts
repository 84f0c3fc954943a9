// What lies along a route: the red thread of the trail, and the gold arrowheads of a hint.

import type { Color } from "three";
import { traceRoute } from "../../draw/route.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { between, distance, toward } from "../../maze/points.ts";
import { heightOn, type Bridge } from "./bridges.ts";
import { collect, divided, offset, type Line } from "./lines.ts";
import { raised, type ProfilePoint, type Shapes } from "./shapes.ts";
import type { FloorPart } from "./floor-part.ts";

/** A stretch of a route, with the height of the ground under it. */
export interface Track {
  readonly line: Line;
  readonly heightAt: (point: Point) => number;
}

const LEVEL = (): number => 0;

/** The stretches of a route that lie on a part, over and under the bridges that are given. */
export function tracksOf(part: FloorPart, cells: ArrayLike<Cell>, bridges: readonly Bridge[] = []): Track[] {
  const lines = collect((pen) => traceRoute(part.maze, cells, pen, part));
  return lines.flatMap((line, i) => {
    if (bridges.length === 0) return [{ line, heightAt: LEVEL }];
    const heightAt = (point: Point): number =>
      bridges.reduce((height, bridge) => Math.max(height, heightOn(bridge, point)), 0);
    const tracks = [{ line: divided(line, 0.06), heightAt }];
    // A traced route breaks off at a tunnel, but a walker can see into it.
    const gap = i === 0 ? [] : [lines[i - 1][lines[i - 1].length - 1], line[0]];
    const isTunnel = i > 0 && bridges.some(({ center }) => gap.every((end) => distance(center, end) < 0.5));
    return isTunnel ? [{ line: gap, heightAt: LEVEL }, ...tracks] : tracks;
  });
}

export function layThread(shapes: Shapes, tracks: readonly Track[], radius: number, color: Color): void {
  const rib = (sixth: number): ProfilePoint => [
    radius * Math.cos((sixth * Math.PI) / 3),
    0.008 + radius * (1 + Math.sin((sixth * Math.PI) / 3)),
  ];
  const shade = color.clone().multiplyScalar(0.62);
  for (const { line, heightAt } of tracks) {
    shapes.sweep(line, [0, 1, 2, 3].map(rib), color, heightAt);
    shapes.sweep(line, [3, 4, 5, 6].map(rib), shade, heightAt);
  }
}

export function layArrows(shapes: Shapes, tracks: readonly Track[], size: number, color: Color): void {
  const spacing = 4 * size;
  for (const { line, heightAt } of tracks) {
    let next = spacing / 2;
    for (let i = 1; i < line.length; i++) {
      const length = distance(line[i - 1], line[i]);
      const way = toward(line[i - 1], line[i]);
      for (; next <= length; next += spacing) {
        const place = between(line[i - 1], line[i], next / length);
        for (const sign of [-1, 1]) {
          const wing = [
            offset(place, way, size),
            offset(place, way, -0.8 * size, sign * size),
            offset(place, way, -0.2 * size),
          ];
          const corners = wing.map((corner) => raised(corner, heightAt(corner) + 0.03));
          shapes.face(sign < 0 ? corners : corners.reverse(), sign < 0 ? color : color.clone().multiplyScalar(0.78));
        }
      }
      next -= length;
    }
  }
}
