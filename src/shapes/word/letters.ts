// From a font's curves to polygons, and from polygons to the runs of ink on each row of pixels.

import type { Glyph } from "fontkit";
import type { Point } from "../../maze/lattices/lattice.ts";
import { fillPolygons, type Mask } from "../../maze/mask.ts";
import { areaOf } from "../../maze/points.ts";

const CURVE_STEPS = 8;

/** A small picture of one letter, and where its top left corner lies. */
export interface Letter {
  readonly mask: Mask;
  readonly left: number;
  readonly top: number;
}

/** A solid rectangle, to join letters with. */
export function block(left: number, top: number, width: number, height: number): Letter {
  return { mask: { width, height, inside: new Uint8Array(width * height).fill(1) }, left, top };
}

/** Draws a glyph with `padding` empty pixels around it. Its origin is at 0, 0, and y runs down. A solid one has no holes. */
export function drawLetter(glyph: Glyph, scale: Point, padding: number, isSolid: boolean): Letter {
  const { minX, minY, maxX, maxY } = glyph.path.cbox;
  const left = Math.floor(minX * scale.x) - padding;
  const top = Math.floor(-maxY * scale.y) - padding;
  const polygons: Point[][] = [];
  for (const { command, args } of glyph.path.commands) {
    const points = args.flatMap((x, i) => (i % 2 ? [] : [{ x: x * scale.x - left, y: -args[i + 1] * scale.y - top }]));
    if (command === "moveTo") polygons.push([]);
    const polygon = polygons[polygons.length - 1];
    polygon.push(...(points.length > 1 ? flatten([polygon[polygon.length - 1], ...points]) : points));
  }
  const width = Math.ceil(maxX * scale.x) + padding - left;
  const height = Math.ceil(-minY * scale.y) + padding - top;
  const wound = isSolid ? polygons.map((polygon) => (areaOf(polygon) < 0 ? polygon.toReversed() : polygon)) : polygons;
  return { mask: fillPolygons(wound, width, height), left, top };
}

/** Points along a Bézier curve of any degree, by de Casteljau's rule. */
function flatten(controls: readonly Point[]): Point[] {
  return Array.from({ length: CURVE_STEPS }, (_, step) => {
    const t = (step + 1) / CURVE_STEPS;
    let points = controls;
    while (points.length > 1) {
      points = points.slice(1).map((to, i) => {
        const from = points[i];
        return { x: from.x + t * (to.x - from.x), y: from.y + t * (to.y - from.y) };
      });
    }
    return points[0];
  });
}

export type Axis = "x" | "y";

/** Visits each run of ink along the rows (`x`) or the columns (`y`). `end` is just past the run. */
export function forEachRun(mask: Mask, axis: Axis, visit: (line: number, start: number, end: number) => void): void {
  const { width, height, inside } = mask;
  const [lines, length, lineStep, step] = axis === "x" ? [height, width, width, 1] : [width, height, 1, width];
  for (let line = 0; line < lines; line++) {
    for (let at = 0; at < length; at++) {
      const start = at;
      while (at < length && inside[line * lineStep + at * step] === 1) at++;
      if (at > start) visit(line, start, at);
    }
  }
}

/** Makes every run longer at both ends. The picture must have that much padding. */
export function thicken(mask: Mask, axis: Axis, pixels: number): Mask {
  const { width, height } = mask;
  const inside = new Uint8Array(width * height);
  forEachRun(mask, axis, (line, start, end) => {
    for (let at = start - pixels; at < end + pixels; at++)
      inside[axis === "x" ? line * width + at : at * width + line] = 1;
  });
  return { width, height, inside };
}

/** How thick the thin strokes are along an axis, and how wide the narrow gaps between strokes. */
export function measure(masks: readonly Mask[], axis: Axis): { stroke: number; gap: number } {
  const strokes: number[] = [];
  const gaps: number[] = [];
  for (const mask of masks) {
    let previous = { line: -1, end: 0 };
    forEachRun(mask, axis, (line, start, end) => {
      strokes.push(end - start);
      if (line === previous.line) gaps.push(start - previous.end);
      previous = { line, end };
    });
  }
  return { stroke: lowerQuartile(strokes), gap: lowerQuartile(gaps) };
}

function lowerQuartile(lengths: number[]): number {
  return lengths.sort((a, b) => a - b)[lengths.length >> 2] ?? Infinity;
}
