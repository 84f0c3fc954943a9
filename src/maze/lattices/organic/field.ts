// An outline on a grid of pixels. Each pixel holds its distance from the floor's edge: positive on the floor and
// negative off it. So the edge can be found again between two pixels, far more exactly than a pixel.

import type { Point } from "../lattice.ts";
import { fillPolygons } from "../../mask.ts";
import { areaAround, distance } from "../../points.ts";
import { curveThrough, hasRadius, type Outline } from "../../outline.ts";

/**
 * A class, with sides cut to `| 0`, so that pixels are counted in integers. The engine stores all plain objects with a
 * `width` and a `height` alike: after one with a fraction, every pixel loop would be compiled again, and run slower.
 */
export class Field {
  readonly width: number;
  readonly height: number;
  /** Per pixel, in reading order. Exact only within `NEAR` of the edge. */
  readonly values: Float32Array;

  constructor(width: number, height: number, values: Float32Array = new Float32Array(width * height)) {
    this.width = width | 0;
    this.height = height | 0;
    this.values = values;
  }

  copy(): Field {
    return new Field(this.width, this.height, this.values.slice());
  }
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const NEAR = 2;
const FAR = 2 ** 29;

/** The whole pixels around some points, cut down to those of a picture if one is given. */
export function boxAround(points: readonly Point[], margin: number, picture?: Omit<Box, "left" | "top">): Box {
  const area = areaAround(points);
  const least = picture ? 0 : -Infinity;
  const left = Math.max(least, Math.floor(area.left - margin));
  const top = Math.max(least, Math.floor(area.top - margin));
  const right = Math.min(picture?.width ?? Infinity, Math.ceil(area.right + margin));
  const bottom = Math.min(picture?.height ?? Infinity, Math.ceil(area.bottom + margin));
  return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

/** The box around all that some parts paint, strokes included. */
export function boxAroundParts(parts: Outline, margin: number): Box {
  const corners = parts.flatMap(({ points, radius }) =>
    points.flatMap(({ x, y }) => [-radius, radius].map((reach) => ({ x: x + reach, y: y + reach }))),
  );
  return boxAround(corners, margin);
}

/** An outline as curves, `scale` times as large, and the box around its floor. That box's corner is moved to 0, 0. */
export function scaleOutline(outline: Outline, scale: number, margin: number): { parts: Outline; box: Box } {
  const curves = outline.map(({ kind, radius, points }) => ({
    kind,
    radius: radius * scale,
    points: curveThrough(points, !hasRadius(kind)).map(({ x, y }) => ({ x: x * scale, y: y * scale })),
  }));
  const box = boxAround(
    curves.flatMap(({ kind, points }) => (kind === "floor" ? points : [])),
    margin,
  );
  return { parts: curves.map(({ kind, radius, points }) => ({ kind, radius, points: within(box, points) })), box };
}

export function within({ left, top }: Pick<Box, "left" | "top">, points: readonly Point[]): Point[] {
  return points.map(({ x, y }) => ({ x: x - left, y: y - top }));
}

/** `wall` is how far the outer wall will reach over the floor. A line of ink counts that toward its own width. */
export function fieldOf(parts: Outline, { width, height }: Box, wall = 0): Field {
  const field = new Field(width, height);
  field.values.fill(-NEAR);
  for (const { kind, points, radius } of parts) {
    // A line that could slip between two pixels would not keep the maze out.
    if (kind !== "start" && kind !== "goal")
      paint(field, points, radius && Math.max(1, kind === "line" ? radius - wall : radius), kind === "floor");
  }
  return field;
}

/** Adds to the floor, or takes from it: a stroke through the points, or with no radius the polygon that they make. */
export function paint(field: Field, points: readonly Point[], radius: number, isFloor: boolean): void {
  const box = boxAround(points, radius + NEAR, field);
  const moved = within(box, points);
  const part = distancesTo(moved, box, radius + NEAR);
  measureFromEdge(part.values, fillPolygons(radius > 0 ? [] : [moved], part.width, part.height).inside, radius);
  merge(field, (box.top * field.width + box.left) | 0, part, isFloor);
}

/** Per pixel of a box: how far its middle is from a line through the points, up to `reach`. */
function distancesTo(points: readonly Point[], { width, height }: Box, reach: number): Field {
  const distances = new Field(width, height);
  distances.values.fill(reach);
  for (let i = Math.min(1, points.length - 1); i < points.length; i++)
    lowerNear(distances, points[Math.max(0, i - 1)], points[i], reach);
  return distances;
}

/** Lowers each pixel within `reach` of a straight line to its distance from that. */
function lowerNear({ width, height, values }: Field, from: Point, to: Point, reach: number): void {
  const length = distance(from, to) || 1;
  const alongX = (to.x - from.x) / length;
  const alongY = (to.y - from.y) / length;
  const left = upTo(width, Math.floor(Math.min(from.x, to.x) - reach));
  const right = upTo(width, Math.ceil(Math.max(from.x, to.x) + reach));
  const top = upTo(height, Math.floor(Math.min(from.y, to.y) - reach));
  const bottom = upTo(height, Math.ceil(Math.max(from.y, to.y) + reach));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const dx = x + 0.5 - from.x;
      const dy = y + 0.5 - from.y;
      const along = Math.max(0, Math.min(length, dx * alongX + dy * alongY));
      const offX = dx - along * alongX;
      const offY = dy - along * alongY;
      values[y * width + x] = Math.min(values[y * width + x], Math.sqrt(offX * offX + offY * offY));
    }
  }
}

function upTo(most: number, value: number): number {
  return Math.max(0, Math.min(most, value)) | 0;
}

/** From distances to a part's line to distances from its edge, which are positive inside it. */
function measureFromEdge(distances: Float32Array, inside: Uint8Array, radius: number): void {
  for (let pixel = 0; pixel < distances.length; pixel++)
    if (inside[pixel] === 0) distances[pixel] = radius - distances[pixel];
}

/** `corner` is the field's pixel on which the part's first one lies. */
function merge({ width, values }: Field, corner: number, part: Field, isFloor: boolean): void {
  for (let y = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) {
      const pixel = corner + y * width + x;
      const value = part.values[y * part.width + x];
      values[pixel] = isFloor ? Math.max(values[pixel], value) : Math.min(values[pixel], -value);
    }
  }
}

/** Per pixel: how deep in the floor it lies, or 0. Two sweeps hand each pixel's nearest edge on to its neighbors. */
export function depthsOf({ width, values }: Field): Float32Array {
  const depths = new Float32Array(values.length);
  const toEdgeX = new Int16Array(values.length);
  const toEdgeY = new Int16Array(values.length);
  for (let way = 1; way >= -1; way -= 2) {
    for (let pixel = way > 0 ? 0 : values.length - 1; pixel >= 0 && pixel < values.length; pixel += way) {
      if (!(values[pixel] > 0)) continue;
      let x = toEdgeX[pixel];
      let y = toEdgeY[pixel];
      let square = x * x + y * y || FAR;
      // The pixel before it in its row, and then the three of the row before.
      for (let i = -2; i <= 1; i++) {
        const dx = i < -1 ? -way : i;
        const dy = i < -1 ? 0 : -way;
        const viaX = toEdgeX[pixel + dy * width + dx] + dx;
        const viaY = toEdgeY[pixel + dy * width + dx] + dy;
        if (viaX * viaX + viaY * viaY >= square) continue;
        x = viaX;
        y = viaY;
        square = x * x + y * y;
      }
      toEdgeX[pixel] = x;
      toEdgeY[pixel] = y;
      // The nearest pixel off the floor knows how far short of it the edge lies.
      depths[pixel] = Math.sqrt(square) + values[pixel + y * width + x];
    }
  }
  return depths;
}

/** An outline in a picture of about this many pixels, with a margin. */
export function smallField(outline: Outline, pixels: number): { field: Field; scale: number; box: Box } {
  const { width, height } = scaleOutline(outline, 1, 1).box;
  const scale = Math.sqrt(pixels / width / height);
  const { parts, box } = scaleOutline(outline, scale, NEAR);
  return { field: fieldOf(parts, box), scale, box };
}
