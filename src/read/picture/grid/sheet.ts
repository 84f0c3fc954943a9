// Either kind of maze, once sampled, is a sheet of tiles. With lines for walls, the tiles alternate:
//
//     post  wall  post
//     wall  CELL  wall
//     post  wall  post

import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Unit } from "../../../maze/maze.ts";
import type { Size } from "../../../platform/picture.ts";
import { cut, type Plane } from "../box.ts";
import { FULL } from "./ink.ts";

export interface Sheet {
  readonly unit: Unit;
  /** 1 for wall, else 0. */
  readonly tiles: Plane;
  /** The tiles' edges in the picture: one more than the columns, and than the rows. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** The share of the places to stand on that hold stray ink: letters, arrows, a drawn way. */
  readonly clutter: number;
  /** In a shaped maze: 1 for the tiles around the shape, which count as wall. */
  readonly outside?: Plane;
  /** The side, if any, where the picture ends before the outer wall. */
  readonly cutSide?: keyof Area;
}

export function cutSheet(sheet: Sheet, box: Area): Sheet {
  return {
    ...sheet,
    tiles: cut(sheet.tiles, box),
    outside: sheet.outside && cut(sheet.outside, box),
    xs: sheet.xs.slice(box.left, box.right + 1),
    ys: sheet.ys.slice(box.top, box.bottom + 1),
  };
}

/** Whether a tile is a cell, on a sheet of lines that is `width` tiles wide. */
export function isCell(tile: number, width: number): boolean {
  return ((tile % width) & Math.floor(tile / width) & 1) === 1;
}

export function pitchOf(edges: readonly number[]): number {
  return (edges[edges.length - 1] - edges[0]) / (edges.length - 1);
}

/** In pixels. */
export function boxOf({ xs, ys }: Sheet): Area {
  return { left: xs[0], top: ys[0], right: xs[xs.length - 1], bottom: ys[ys.length - 1] };
}

/** Up to `most` pixels, spread evenly over the middle of the span between two edges. */
export function samplesBetween(from: number, to: number, most: number, size: number): number[] {
  const margin = Math.max(1, 0.14 * (to - from));
  const span = to - from - 2 * margin;
  const count = Math.max(1, Math.min(most, Math.floor(span + 0.5)));
  return Array.from({ length: count }, (_, index) =>
    Math.max(0, Math.min(size - 1, Math.floor(from + margin + ((index + 0.5) * span) / count))),
  );
}

/** `samplesBetween` for each row or column of tiles. */
export function samplesAlong(edges: readonly number[], most: number, size: number): number[][] {
  return edges.slice(1).map((to, index) => samplesBetween(edges[index], to, most, size));
}

/** Gives the pixel at the middle of a tile. */
export function middlePixels({ tiles, xs, ys }: Sheet, { width, height }: Size): (tile: number) => number {
  const [columns, rows] = [samplesAlong(xs, 1, width), samplesAlong(ys, 1, height)];
  return (tile) => rows[Math.floor(tile / tiles.width)][0] * width + columns[tile % tiles.width][0];
}

const LEAST_GAP = 0.14 * FULL;

/**
 * The shade that parts floor from wall, given how many places have each. No place may lie near it: one
 * that is neither plainly open nor plainly shut makes the whole reading a guess. Of several such gaps
 * (faint grid lines, a gray way), the one that halves the places wins, as half of a maze is wall.
 */
export function partingShade(counts: Uint32Array): number | undefined {
  const total = counts.reduce((sum, count) => sum + count, 0);
  let best: number | undefined;
  let [bestMiss, below, previous] = [0.4, 0, 0];
  counts.forEach((count, shade) => {
    if (count === 0) return;
    const miss = Math.abs(below / total - 0.48) - (0.1 * (shade - previous)) / FULL;
    if (below > 0 && shade - previous >= LEAST_GAP && miss < bestMiss)
      [best, bestMiss] = [(shade + previous) / 2, miss];
    below += count;
    previous = shade;
  });
  return best;
}
