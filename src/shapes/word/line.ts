// Sets letters side by side with an even, narrow gap, so that the bridges between them are short.

import type { Mask } from "../../maze/mask.ts";
import { block, forEachRun, type Letter } from "./letters.ts";

export interface SetLetter {
  /** As the font draws and places it. */
  readonly plain: Letter;
  /** The same picture with thicker strokes. */
  readonly bold: Mask;
  /** After a space, or an accent over the letter before: it keeps the font's own distance. */
  readonly keepsPlace: boolean;
}

/** `tuck` is how far a letter may slide under or over the one before, as A does under T. */
export function setLine(letters: readonly SetLetter[], gap: number, tuck: number): Letter[] {
  const plainEdge = new RightEdge();
  const boldEdge = new RightEdge();
  let shift = 0;
  return letters.map(({ plain, bold, keepsPlace }) => {
    // Letters that touch in the font, as in Arabic or in handwriting, stay joined.
    if (!keepsPlace && plainEdge.distanceTo(plain, Infinity, 0) > 0) {
      shift = gap - boldEdge.distanceTo({ ...plain, mask: bold }, tuck + gap, gap);
    }
    const placed = { mask: bold, left: plain.left + shift, top: plain.top };
    plainEdge.add(plain);
    boldEdge.add(placed);
    return placed;
  });
}

/** Per row of pixels: where the ink that has been set so far ends. */
class RightEdge {
  private readonly ends = new Map<number, number>();
  private farthest = -Infinity;

  add({ mask, left, top }: Letter): void {
    forEachRun(mask, "x", (row, _start, end) => {
      this.ends.set(top + row, Math.max(left + end, this.ends.get(top + row) ?? -Infinity));
      this.farthest = Math.max(this.farthest, left + end);
    });
  }

  /** How far a letter can move left until it touches ink up to `reach` rows away, or has overlapped by `overlap`. */
  distanceTo({ mask, left, top }: Letter, overlap: number, reach: number): number {
    let distance = Infinity;
    forEachRun(mask, "x", (row, start) => {
      const near = [-reach, 0, reach].map((offset) => this.ends.get(top + row + offset) ?? -Infinity);
      distance = Math.min(distance, left + start - Math.max(this.farthest - overlap, ...near));
    });
    return distance;
  }
}

interface Run {
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

/** In reading order, letter by letter. */
export function runsOf(letters: readonly Letter[]): Run[] {
  const runs: Run[] = [];
  for (const { mask, left, top } of letters) {
    forEachRun(mask, "x", (row, start, end) => runs.push({ y: top + row, from: left + start, to: left + end }));
  }
  return runs;
}

/**
 * A maze starts in its top row and ends in its bottom one. In "Sophie" that would be from h to p, so a corridor
 * leads up from the first letter, or down from the last, where another letter reaches farther.
 */
export function corridorOut(line: readonly Letter[], end: "start" | "goal", cell: number): Letter[] {
  const isStart = end === "start";
  const tip = runsOf(isStart ? line.slice(0, 1) : line.slice(-1)).at(isStart ? 0 : -1);
  if (!tip) return [];
  const edge = runsOf(line).reduce((y, run) => (isStart ? Math.min(y, run.y) : Math.max(y, run.y)), tip.y);
  const [width, height] = [Math.ceil(cell), Math.abs(edge - tip.y)];
  if (height < cell / 3) return [];
  return [isStart ? block(tip.from, edge, width, height) : block(tip.to - width, tip.y + 1, width, height)];
}

/** One picture of several, cut down to their ink. */
export function join(letters: readonly Letter[]): Mask {
  const runs = runsOf(letters);
  const left = runs.reduce((least, { from }) => Math.min(least, from), Infinity);
  const top = runs.reduce((least, { y }) => Math.min(least, y), Infinity);
  const width = runs.reduce((most, { to }) => Math.max(most, to - left), 0);
  const height = runs.reduce((most, { y }) => Math.max(most, y + 1 - top), 0);
  const inside = new Uint8Array(width * height);
  for (const { y, from, to } of runs) inside.fill(1, (y - top) * width + from - left, (y - top) * width + to - left);
  return { width, height, inside };
}
