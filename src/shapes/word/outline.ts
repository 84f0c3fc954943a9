// A word as an outline for the organic grid: round letters, joined along the baseline. A join at half height would
// change the letters, and make MIA read as MHA.

import type { Mask } from "../../maze/mask.ts";
import { outlineText, parseOutline, type Part } from "../../maze/outline.ts";
import { outlineOfMask, scaleOf } from "../trace.ts";
import { forEachRun, type Letter } from "./letters.ts";

/** In strokes: a bar's height, and how far corners are rounded. */
const BAR = 0.4;
const ROUNDING = 0.17;
/** How much longer a bar may be for each pixel that this brings it nearer the letters' feet or heads. */
const OFF_THE_LINE = 0.8;
/** Under a half, which makes the letters bolder as it rounds them. */
const LEAST_INK = 0.42;
/** Letters have small, exact curves, which need a finer grid than other shapes. */
const FINENESS = 2.5;

interface Bar {
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** A bar between each two letters: at their feet, unless it would be long there and make an E of an F. */
export function barsOf(line: readonly Letter[], baseline: number, stroke: number): Letter[] {
  const height = Math.round(BAR * stroke);
  // Per letter, by rows above the baseline: where its ink begins and ends.
  const spans = line.map(({ mask, left, top }) => {
    const rows: number[][] = [];
    forEachRun(mask, "x", (y, start, end) => {
      const row = baseline - 1 - top - y;
      if (row >= 0) rows[row] = [rows[row]?.[0] ?? left + start, left + end];
    });
    return rows;
  });
  return spans.slice(1).flatMap((next, i) => {
    const bars = Array.from(next, (_, low) => {
      const rows = Array.from({ length: height }, (_, row) => low + row);
      const left = Math.min(...rows.map((row) => spans[i][row]?.[1] ?? -Infinity));
      return {
        left,
        top: baseline - low - height,
        width: Math.max(...rows.map((row) => next[row]?.[0] ?? Infinity)) - left,
      };
    }).filter(({ width }) => Number.isFinite(width));
    const [lowest, highest] = [bars[0], bars[bars.length - 1]];
    const cost = ({ top, width }: Bar): number =>
      width + OFF_THE_LINE * Math.min(lowest.top - top, top - highest.top + stroke);
    const bar = bars.reduce((best, other) => (cost(other) < cost(best) ? other : best), lowest);
    if (!bar || bars.some(({ width }) => width <= 0)) return [];
    return { ...bar, mask: { width: bar.width, height, inside: new Uint8Array(bar.width * height).fill(1) } };
  });
}

/** The way leads in at the left of the first letter, and out at the foot of the last. */
export function outlineOfWord(word: Mask, stroke: number): string {
  const mask = blur(word, Math.max(1, Math.round(ROUNDING * stroke)));
  const scale = FINENESS * scaleOf(mask);
  const end = (kind: "start" | "goal", way: number): Part => {
    let [best, most] = [{ x: 0, y: 0 }, -Infinity];
    forEachRun(mask, "x", (y, start, end) => {
      const x = way > 0 ? end : start;
      if (way * (x + y) > most) [best, most] = [{ x, y }, way * (x + y)];
    });
    const point = {
      x: Math.round(scale * (best.x + (way * stroke) / 2)),
      y: Math.round(scale * (best.y - (way * stroke) / 2)),
    };
    return { kind, radius: 0, points: [point] };
  };
  return outlineText([...parseOutline(outlineOfMask(mask, scale, false)), end("start", -1), end("goal", 1)]);
}

/** Keeps the pixels that have enough ink around them, which rounds every corner. */
function blur({ width: given, height: tall, inside }: Mask, radius: number): Mask {
  const [width, height] = [given + 6 * radius, tall + 6 * radius];
  let values = new Float32Array(width * height);
  for (let y = 0; y < tall; y++)
    values.set(inside.subarray(y * given, (y + 1) * given), (y + 3 * radius) * width + 3 * radius);
  for (const step of [1, width, 1, width]) {
    const sums = new Float32Array(values.length);
    for (let pixel = (radius + 1) * step; pixel + radius * step < values.length; pixel++) {
      sums[pixel] = sums[pixel - step] + values[pixel + radius * step] - values[pixel - (radius + 1) * step];
    }
    values = sums;
  }
  const area = (2 * radius + 1) * (2 * radius + 1);
  return { width, height, inside: new Uint8Array(values.map((sum) => Number(sum > LEAST_INK * area * area))) };
}
