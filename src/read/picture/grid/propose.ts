// Proposes the square grids that a box of ink may lie on, the most likely first.

import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Plane } from "../../../raster/plane.ts";
import { clamp } from "../../../raster/statistics.ts";
import { pitchOf } from "../placing.ts";
import {
  BLUR,
  commonGaps,
  edgesOf,
  heaviest,
  merged,
  rulerThrough,
  spanning,
  strong,
  type Edges,
  type Peak,
  type Ruler,
} from "./ruler.ts";

/** Walls as `lines` between cells, as `tiles` of their own, or as the `rails` along each passage. */
export interface Layout {
  readonly style: "lines" | "tiles" | "rails";
  /** The edges of a sheet's tiles, in pixels. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** The share of the edges that a grid explains at least. Nearly anything fits a fine one loosely. */
const [LOOSE_FIT, CLOSE_FIT] = [0.52, 0.9];
/** In pixels: a fine pitch, and the finest that is not one of single pixels. */
const [FINE, FINEST] = [5, 1.9];
const MOST_PITCHES = 3;
const MOST_OBLONG = 3.2;
/** Walls from this share of a passage's width to that one are tiles. They often spill over their tile. */
const [THINNEST_TILE, THICKEST_TILE] = [0.85, 1.3];
/** In pixels: how much thinner than its passages a fine wall is, if it is a line. */
const THINNER_LINE = 0.8;
/** In pixels. Thicker walls at one pixel a tile would be a maze of the wrong size. */
const THICKEST_PIXEL = 2.5;
/** Of the pitch: how far the last line may lie past the box, and how much of the last tile. */
const [LINE_SLACK, TILE_SLACK] = [0.3, 0.5];
/** Of a wall's thickness: how far the middles that its two faces give may differ. */
const UNEVEN = 0.25;

export function* layoutsIn(ink: Plane, box: Area): Generator<Layout> {
  const axes = [edgesOf(ink, box, true), edgesOf(ink, box, false)];
  const walls = axes.map(thicknessOf);
  if (!walls.every((wall) => wall > 0)) return;

  const middles = axes.map(({ begins, ends }, axis) =>
    merged([...moved(begins, walls[axis] / 2), ...moved(ends, -walls[axis] / 2)], Math.max(BLUR, UNEVEN * walls[axis])),
  );
  const tiles = (grid: readonly (readonly number[])[]): Layout => {
    const [xs, ys] = axes.map((edges, axis) =>
      spanning(grid[axis], edges, TILE_SLACK).map((at) => clamp(at, edges.from, edges.to)),
    );
    return { style: "tiles", xs, ys };
  };
  const cells = (style: Layout["style"], grid: readonly (readonly number[])[], widths: readonly number[]): Layout => {
    const [xs, ys] = axes.map((edges, axis) => facesOf(spanning(grid[axis], edges, LINE_SLACK), widths[axis]));
    return { style, xs, ys };
  };

  for (const grid of gridsThrough(middles, LOOSE_FIT, Math.max(THICKEST_PIXEL, Math.max(...walls) + BLUR / 2))) {
    const areTiles = grid.every((lines, axis) => isTile(walls[axis], pitchOf(lines) - walls[axis]));
    yield areTiles ? tiles(grid.map((lines, axis) => facesOf(lines, walls[axis]))) : cells("lines", grid, walls);
  }
  if (Math.min(...walls) < THICKEST_PIXEL) yield tiles(axes.map(({ from }) => [from, from + 1]));
  const faces = axes.map(({ begins, ends }, axis) =>
    merged([...begins, ...ends], Math.max(BLUR / 2, UNEVEN * walls[axis])),
  );
  // Tiles need not take turns as wall and passage, and lines may only rule them off, as in a spreadsheet.
  for (const peaks of [faces, middles]) yield* gridsThrough(peaks, CLOSE_FIT, FINEST).slice(0, 1).map(tiles);

  // The two rails of a passage lie a gauge apart, and the commonest other gap lies between two passages.
  const gauges = commonGaps(middles[0], 1).filter((gap) => gap > 2 * walls[0]);
  for (const gauge of gauges.slice(0, 2)) {
    const centers = middles.map((peaks) =>
      strong(peaks).filter(({ at }, index, all) => Math.abs(all[index + 1]?.at - at - gauge) < BLUR),
    );
    for (const grid of gridsThrough(centers, CLOSE_FIT, gauge + walls[0] + BLUR).slice(0, 1)) {
      const gap = pitchOf(grid[0]) - gauge;
      const between = grid.map((lines) => lines.map((at) => at - gap / 2));
      yield cells("rails", between, [gap + walls[0], gap + walls[0]]);
    }
  }
}

/** The most common distance from where ink begins to where it ends. */
function thicknessOf({ begins, ends, from }: Edges): number {
  const starts = strong(begins);
  const spans = strong(ends).map(({ at, weight }) => {
    const start = starts.findLast((begin) => begin.at < at);
    // An outer wall may run on into the page.
    return start ? { at: at - start.at, weight } : { at: at - from, weight: Number.EPSILON };
  });
  return heaviest(merged(spans, FINEST))[0]?.at;
}

/** The lines of both axes. A small or sparse maze may show its pitch on one axis only. */
function gridsThrough(axes: readonly Peak[][], leastFit: number, leastPitch: number): (readonly number[])[][] {
  if (axes.some((peaks) => peaks.length < 2)) return [];
  // A drawn way may put a peak between each two lines.
  const gaps = axes.flatMap((peaks) => [1, 2].flatMap((skip) => commonGaps(peaks, skip).slice(0, MOST_PITCHES)));
  const pitches = new Set(gaps.filter((gap) => gap > Math.max(FINEST, leastPitch)).map((gap) => gap.toFixed(1)));
  const squares = [...pitches].map((pitch) => axes.map((peaks) => rulerThrough(peaks, Number(pitch))));
  const byFit = (a: Ruler, b: Ruler): number => b.fit - a.fit;
  const oblong = squares.length > 0 ? [axes.map((_, axis) => squares.map((pair) => pair[axis]).sort(byFit)[0])] : [];
  const fits = ({ lines, fit }: Ruler, axis: number, pair: Ruler[]): boolean =>
    fit > (pitchOf(lines) > FINE ? leastFit : CLOSE_FIT) &&
    pitchOf(lines) < MOST_OBLONG * pitchOf(pair[1 - axis].lines);
  const grids = [...squares, ...oblong].filter((pair) => pair.every(fits));
  grids.sort((a, b) => byFit(a[0], b[0]) + byFit(a[1], b[1]));
  const sizes = grids.map((pair) => pair.map(({ lines }) => lines.length).join());
  return grids
    .filter((_, index) => sizes.indexOf(sizes[index]) === index)
    .map((pair) => pair.map(({ lines }) => lines));
}

/** Tiles of two and a half pixels leave walls or passages a pixel thicker. Finer ones than that are lines, if thinner. */
function isTile(wall: number, passage: number): boolean {
  const isRounded =
    wall > THICKEST_PIXEL ? Math.abs(wall - passage) < BLUR : wall > passage - THINNER_LINE && wall < passage + BLUR;
  return isRounded || (wall > THINNEST_TILE * passage && wall < THICKEST_TILE * passage);
}

function moved(peaks: readonly Peak[], by: number): Peak[] {
  return peaks.map(({ at, weight }) => ({ at: at + by, weight }));
}

function facesOf(lines: readonly number[], wall: number): number[] {
  return lines.flatMap((at) => [at - wall / 2, at + wall / 2]);
}
