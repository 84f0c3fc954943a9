// An outline on a grid of pixels. Each pixel holds its distance from the floor's edge: positive on the floor and
// negative off it. So the edge can be found again between two pixels, far more exactly than a pixel.

import type { Point } from "../lattice.ts";
import { fillPolygons } from "../../mask.ts";
import { distance } from "../../points.ts";
import { curveThrough, hasRadius, type Outline } from "../../outline.ts";

export interface Field {
  readonly width: number;
  readonly height: number;
  /** Per pixel, in reading order. Exact only within `NEAR` of the edge. */
  readonly values: Float32Array;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const NEAR = 2;

/** The whole pixels around some points, cut down to those of a picture if one is given. */
export function boxAround(points: readonly Point[], margin: number, picture?: Omit<Box, "left" | "top">): Box {
  const span = (axis: "x" | "y", limit = Infinity): number[] => {
    let [least, most] = [Infinity, -Infinity];
    for (const point of points) {
      least = Math.min(least, point[axis]);
      most = Math.max(most, point[axis]);
    }
    const first = Math.max(picture ? 0 : -Infinity, Math.floor(least - margin));
    return [first, Math.max(0, Math.min(limit, Math.ceil(most + margin)) - first)];
  };
  const [[left, width], [top, height]] = [span("x", picture?.width), span("y", picture?.height)];
  return { left, top, width, height };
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
  return { parts: curves.map((part) => ({ ...part, points: within(box, part.points) })), box };
}

export function within({ left, top }: Pick<Box, "left" | "top">, points: readonly Point[]): Point[] {
  return points.map(({ x, y }) => ({ x: x - left, y: y - top }));
}

/** `wall` is how far the outer wall will reach over the floor. A line of ink counts that toward its own width. */
export function fieldOf(parts: Outline, { width, height }: Box, wall = 0): Field {
  const field = { width, height, values: new Float32Array(width * height).fill(-NEAR) };
  for (const { kind, points, radius } of parts) {
    // A line that could slip between two pixels would not keep the maze out.
    if (kind !== "start" && kind !== "goal")
      paint(field, points, radius && Math.max(1, kind === "line" ? radius - wall : radius), kind === "floor");
  }
  return field;
}

/** Adds to the floor, or takes from it: a stroke through the points, or with no radius the polygon that they make. */
export function paint(field: Field, points: readonly Point[], radius: number, isFloor: boolean): void {
  const { values, width } = field;
  const box = boxAround(points, radius + NEAR, field);
  const moved = within(box, points);
  const distances = distancesTo(moved, box, radius + NEAR);
  const { inside } = fillPolygons(radius > 0 ? [] : [moved], box.width, box.height);
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const from = y * box.width + x;
      const value = inside[from] === 1 ? distances[from] : radius - distances[from];
      const pixel = (box.top + y) * width + box.left + x;
      values[pixel] = isFloor ? Math.max(values[pixel], value) : Math.min(values[pixel], -value);
    }
  }
}

/** Per pixel of a box: how far its middle is from a line through the points, up to `reach`. */
function distancesTo(points: readonly Point[], { width, height }: Box, reach: number): Float32Array {
  const distances = new Float32Array(width * height).fill(reach);
  for (let i = 1; i < Math.max(2, points.length); i++) {
    const [from, to] = [points[i - 1], points[i] ?? points[0]];
    const length = distance(from, to) || 1;
    const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const box = boxAround([from, to], reach, { width, height });
    for (let y = box.top; y < box.top + box.height; y++) {
      for (let x = box.left; x < box.left + box.width; x++) {
        const dx = x + 0.5 - from.x;
        const dy = y + 0.5 - from.y;
        const along = Math.max(0, Math.min(length, dx * alongX + dy * alongY));
        const offX = dx - along * alongX;
        const offY = dy - along * alongY;
        distances[y * width + x] = Math.min(distances[y * width + x], Math.sqrt(offX * offX + offY * offY));
      }
    }
  }
  return distances;
}

/** Per pixel: how deep in the floor it lies, or 0. Two sweeps hand each pixel's nearest edge on to its neighbors. */
export function depthsOf({ width, values }: Field): Float32Array {
  const depths = new Float32Array(values.length);
  const toEdgeX = new Int16Array(values.length);
  const toEdgeY = new Int16Array(values.length);
  const squares = new Int32Array(values.length);
  for (let pixel = 0; pixel < values.length; pixel++) if (values[pixel] > 0) squares[pixel] = 2 ** 30;
  const look = (pixel: number, dx: number, dy: number): void => {
    const x = toEdgeX[pixel + dy * width + dx] + dx;
    const y = toEdgeY[pixel + dy * width + dx] + dy;
    if (x * x + y * y >= squares[pixel]) return;
    squares[pixel] = x * x + y * y;
    toEdgeX[pixel] = x;
    toEdgeY[pixel] = y;
  };
  for (const way of [1, -1]) {
    for (let pixel = way > 0 ? 0 : values.length - 1; pixel >= 0 && pixel < values.length; pixel += way) {
      if (squares[pixel] === 0) continue;
      look(pixel, -way, 0);
      for (let dx = -1; dx <= 1; dx++) look(pixel, dx, -way);
      // The nearest pixel off the floor knows how far short of it the edge lies.
      depths[pixel] = Math.sqrt(squares[pixel]) + values[pixel + toEdgeY[pixel] * width + toEdgeX[pixel]];
    }
  }
  return depths;
}

/** An outline in a picture of about this many pixels, with a margin. */
export function smallField(outline: Outline, pixels: number): Field & { scale: number; box: Box } {
  const { width, height } = scaleOutline(outline, 1, 1).box;
  const scale = Math.sqrt(pixels / width / height);
  const { parts, box } = scaleOutline(outline, scale, NEAR);
  return { ...fieldOf(parts, box), scale, box };
}
