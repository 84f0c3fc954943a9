// Reads a maze whose walls are tiles of their own, as large as those of the floor.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { cut, threshold, type Plane } from "../box.ts";
import { mergePeaks, wallThickness, type Edges } from "./edges.ts";
import { FULL, PLAIN, wallShade } from "./ink.ts";
import { fitRuler, type Lines } from "./ruler.ts";
import { partingShade, pitchOf, samplesAlong, type Sheet } from "./sheet.ts";

const SAMPLES_A_TILE = 4;

/** The edges of tiles that take turns as wall and passage. */
export function tileEdgesOf({ lines, wall }: Lines, edges: Edges): number[] {
  return outTo(lines.flatMap((at) => [at - wall / 2, at + wall / 2]).slice(1, -1), edges);
}

/** The edges of tiles that follow no such pattern. */
export function fitTileEdges(edges: Edges, pitch?: number): number[] | undefined {
  const peaks = mergePeaks([...edges.begins, ...edges.ends], Math.max(1.1, 0.25 * (pitch ?? wallThickness(edges))));
  const ruler = fitRuler(peaks, pitch);
  return ruler && ruler.fit > 0.9 ? outTo(ruler.lines, edges) : undefined;
}

/** Adds the tiles between the inner edges and the sides of the box. */
export function outTo(inner: readonly number[], { from, to }: Edges): number[] {
  const pitch = pitchOf(inner);
  const toward = (last: number, side: number): number[] => {
    const tiles = Math.abs(side - last) / pitch;
    const count = tiles < 0.25 ? 0 : Math.max(1, Math.round(tiles));
    const step = Math.sign(side - last) * Math.min(pitch, Math.abs(side - last) / count);
    return Array.from({ length: count }, (_, index) => last + (index + 1) * step);
  };
  return [...toward(inner[0], from).reverse(), ...inner, ...toward(inner[inner.length - 1], to)];
}

/** Nothing, if the pixels do not bear the tiles out. */
export function sampleTiles(ink: Plane, xs: readonly number[], ys: readonly number[]): Sheet | undefined {
  const columns = samplesAlong(xs, SAMPLES_A_TILE, ink.width);
  const rows = samplesAlong(ys, SAMPLES_A_TILE, ink.height);
  const values = new Uint8Array(columns.length * rows.length);
  let [tile, mixed] = [0, 0];
  for (const row of rows) {
    for (const column of columns) {
      // The second lightest, so that one speck in a wall does not open it.
      let [lightest, second, darkest, colored] = [FULL, FULL, 0, 0];
      const samples = row.length * column.length;
      for (const y of row) {
        for (const x of column) {
          const value = ink.values[y * ink.width + x];
          // A mark may spill onto a wall. It makes floor only of a tile that it mostly covers.
          if (value < PLAIN && ++colored <= samples / 2) continue;
          const shade = wallShade(value);
          second = Math.min(second, Math.max(lightest, shade));
          lightest = Math.min(lightest, shade);
          darkest = Math.max(darkest, shade);
        }
      }
      const shade = samples > 4 && colored <= samples / 2 ? second : lightest;
      values[tile++] = PLAIN + shade;
      if (darkest - shade > 0.6 * FULL) mixed++;
    }
  }
  if (mixed > 4 + 0.002 * values.length) return undefined;
  return sheetOf({ width: columns.length, height: rows.length, values }, xs, ys, (2 * mixed) / values.length);
}

/** Each pixel of the box as a tile. */
export function pixelTiles(ink: Plane, box: Area): Sheet | undefined {
  const { width, height, values: pixels } = cut(ink, box);
  const values = pixels === ink.values ? pixels.slice() : pixels;
  const edges = (from: number, count: number): number[] =>
    Array.from({ length: count + 1 }, (_, index) => from + index);
  return sheetOf({ width, height, values }, edges(box.left, width), edges(box.top, height), 0);
}

/** Turns each tile's byte of ink into wall or floor, in place. */
function sheetOf(tiles: Plane, xs: readonly number[], ys: readonly number[], clutter: number): Sheet | undefined {
  const counts = histogramOf(tiles.values);
  // A third color is floor.
  counts[PLAIN] += counts.subarray(0, PLAIN).reduce((sum, count) => sum + count, 0);
  const parting = partingShade(counts.subarray(PLAIN));
  if (parting === undefined) return undefined;
  threshold(tiles.values, PLAIN + Math.ceil(parting));
  return { unit: "tile", tiles, xs, ys, clutter };
}

function histogramOf(values: Uint8Array): Uint32Array {
  const counts = new Uint32Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  return counts;
}
