// A word as an outline for the organic grid: round letters, joined along the baseline. A join at half height would
// change the letters, and make MIA read as MHA. Several lines make one chain, so that the way passes every letter:
//
//        start ─► H─A─P─P─Y
//                         │
//     ◄──── B─I─R─T─H─D─A─Y

import type { Point } from "../../maze/lattices/lattice.ts";
import type { Mask } from "../../maze/mask.ts";
import { outlineText, parseOutline, type Part } from "../../maze/outline.ts";
import { outlineOfMask, scaleOf } from "../trace.ts";
import { block, forEachRun, type Letter } from "./letters.ts";
import { join, runsOf } from "./line.ts";

/** In strokes: a bar's height, the width of a link between two lines, and how far corners are rounded. */
const BAR = 0.4;
const LINK = 0.6;
const ROUNDING = 0.17;
/** How much longer a bar may be for each pixel that this brings it nearer the letters' feet or heads. */
const OFF_THE_LINE = 0.8;
/** Under a half, which makes the letters bolder as it rounds them. */
const LEAST_INK = 0.42;
/** Letters have small, exact curves, which need a finer grid than other shapes. */
const FINENESS = 2.5;

/** In pixels. `gap` is between two lines. */
interface Measures {
  readonly stroke: number;
  readonly baseline: number;
  readonly gap: number;
}

interface Bar {
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** A bar between each two letters: at their feet, unless it would be long there and make an E of an F. */
function barsOf(line: readonly Letter[], { stroke, baseline }: Measures): Letter[] {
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
    return block(bar.left, bar.top, bar.width, height);
  });
}

/** Each line hangs from the one above by a link between their end letters: on the right, then on the left, and so on. */
function chain(lines: readonly (readonly Letter[])[], measures: Measures): { parts: Letter[]; rows: Letter[][] } {
  const width = Math.round(LINK * measures.stroke);
  const rows: Letter[][] = [];
  const parts = lines.flatMap((line, index) => {
    const bars = barsOf(line, measures);
    if (index === 0) return [...(rows[0] = [...line]), ...bars];
    const end = -(index % 2);
    const foot = tipOf(rows[index - 1].at(end) as Letter, "foot", end < 0);
    const head = tipOf(line.at(end) as Letter, "head", end < 0);
    const [across, down] = [foot.x - head.x, spanOf(rows[index - 1]).bottom + measures.gap - spanOf(line).top];
    const moved = (part: Letter): Letter => ({ ...part, left: part.left + across, top: part.top + down });
    rows[index] = line.map(moved);
    const link = block(foot.x - (width >> 1), foot.y, width, head.y + down - foot.y);
    return [...rows[index], ...bars.map(moved), link];
  });
  return { parts, rows };
}

function spanOf(letters: readonly Letter[]): { top: number; bottom: number } {
  const ys = runsOf(letters).map(({ y }) => y);
  return { top: Math.min(...ys), bottom: Math.max(...ys) + 1 };
}

/** The middle of a letter's outermost stroke, a little way in from its foot or its head. */
function tipOf(letter: Letter, tip: "foot" | "head", isRight: boolean): Point {
  const { top, bottom } = spanOf([letter]);
  const depth = (bottom - top) >> 3;
  const y = tip === "head" ? top + depth : bottom - 1 - depth;
  const runs = runsOf([letter]);
  const nearest = Math.min(...runs.map((run) => Math.abs(run.y - y)));
  const run = runs.filter((other) => Math.abs(other.y - y) === nearest).at(isRight ? -1 : 0) ?? runs[0];
  return { x: (run.from + run.to) >> 1, y: run.y };
}

/** The way leads in at the top left of the first line, and out at the foot of the chain's last letter. */
export function outlineOfWord(lines: readonly (readonly Letter[])[], measures: Measures): string {
  const { stroke } = measures;
  const { parts, rows } = chain(lines, measures);
  const mask = blur(join(parts), Math.max(1, Math.round(ROUNDING * stroke)));
  const scale = FINENESS * scaleOf(mask);
  /** At the corner of a line that lies farthest in a diagonal direction. */
  const end = (kind: "start" | "goal", line: readonly Letter[], across: number, down: number): Part => {
    const { top, bottom } = spanOf(line);
    const isInLine = (y: number): boolean => (down < 0 ? y : mask.height - y) < bottom - top + measures.gap;
    let [best, most] = [{ x: 0, y: 0 }, -Infinity];
    forEachRun(mask, "x", (y, from, to) => {
      const x = across > 0 ? to : from;
      if (isInLine(y) && across * x + down * y > most) [best, most] = [{ x, y }, across * x + down * y];
    });
    const [x, y] = [best.x + (across * stroke) / 2, best.y - (down * stroke) / 2].map((at) => Math.round(scale * at));
    return { kind, radius: 0, points: [{ x, y }] };
  };
  const ends = [end("start", rows[0], -1, -1), end("goal", rows[rows.length - 1], rows.length % 2 ? 1 : -1, 1)];
  return outlineText([...parseOutline(outlineOfMask(mask, scale, false)), ...ends]);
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
