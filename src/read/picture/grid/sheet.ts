// Reads the walls of a layout. Any maze is then a sheet of tiles. Unless its walls are tiles, these alternate:
//
//     post  wall  post
//     wall  CELL  wall
//     post  wall  post

import type { Area, Point } from "../../../maze/lattices/lattice.ts";
import type { Size } from "../../../platform/picture.ts";
import { middleOf } from "../../../raster/box.ts";
import { cut, mapped, type Plane } from "../../../raster/plane.ts";
import { clamp, histogramOf } from "../../../raster/statistics.ts";
import { FULL, MIX, wallShade } from "./ink.ts";
import { gridLines, lanesOf } from "./lanes.ts";
import type { Layout } from "./propose.ts";
import { railsOf } from "./rails.ts";

/** Its values are 1 for wall, and 0 for floor. */
export interface Sheet extends Layout, Plane {
  /** The least shade that was taken for wall. */
  readonly parting: number;
}

const [LANES, TILE_LANES] = [7, 4];
/** No place may lie near the shade that parts floor from wall. */
const LEAST_GAP = 0.14 * FULL;
/** Of two gaps that halve the places about as well, the wider wins. */
const GAP_WEIGHT = 0.1;

/** Nothing, unless each place is plainly open or plainly shut. */
export function sheetOf(ink: Plane, layout: Layout): Sheet | undefined {
  const { style } = layout;
  if (style === "rails") return railsOf(ink, layout);
  const shades = shadesOfTiles(ink, layout);
  const counts = histogramOf(style === "tiles" ? shades.values : []);
  for (const { firstTile, places, shadeOn } of gridLines(ink, layout, LANES)) {
    for (const { along, lanes } of places) {
      // The second lightest, so that one speck does not open a wall.
      let [first, second] = [FULL, FULL];
      for (const lane of lanes) {
        const shade = shadeOn(lane);
        second = Math.min(second, Math.max(first, shade));
        first = Math.min(first, shade);
      }
      counts[(shades.values[firstTile + along] = lanes.length > TILE_LANES ? second : first)]++;
    }
  }
  const parting = widestGapIn(counts);
  if (parting === undefined) return undefined;
  const { width, height, values } = mapped(shades, (shade) => shade >= parting);
  // A post stands wherever a wall ends, and a cell is solid only between walls.
  for (let tile = 0; style === "lines" && tile < values.length; tile += 2) {
    const col = tile % width;
    const across = (col > 0 ? values[tile - 1] : 0) + (col < width - 1 ? values[tile + 1] : 0);
    const around = across + (values[tile - width] ?? 0) + (values[tile + width] ?? 0);
    values[tile] = col & 1 ? values[tile] & Number(around === 4) : Number(around > 0);
  }
  return { ...layout, width, height, values, parting };
}

/** Of several gaps between the shades (faint ruling, a gray way), the one that halves the places, as half of a maze is wall. */
function widestGapIn(counts: Float64Array): number | undefined {
  const total = counts.reduce((sum, count) => sum + count, 0);
  let best: number | undefined;
  let [leastMiss, below, previous] = [Infinity, 0, 0];
  counts.forEach((count, shade) => {
    if (count === 0) return;
    const miss = Math.abs(below / total - 0.5) - (GAP_WEIGHT * (shade - previous)) / FULL;
    if (shade - previous >= LEAST_GAP && miss < leastMiss) [best, leastMiss] = [(shade + previous) >> 1, miss];
    [below, previous] = [below + count, shade];
  });
  return best;
}

function shadesOfTiles(ink: Plane, { xs, ys }: Layout): Plane {
  const [width, height] = [xs.length - 1, ys.length - 1];
  const arePixels = [xs, ys].every((edges) => edges.every((edge, index) => edge === Math.round(edges[0]) + index));
  if (arePixels) return mapped(cut(ink, { left: xs[0], top: ys[0], right: xs[width], bottom: ys[height] }), wallShade);
  const [columns, rows] = [lanesOf(xs, TILE_LANES, ink.width), lanesOf(ys, TILE_LANES, ink.height, ink.width)];
  const values = new Uint8Array(width * height).map((_, tile) => {
    let [lightest, mixed] = [MIX + FULL, 0];
    for (const row of rows[Math.floor(tile / width)]) {
      for (const x of columns[tile % width]) {
        mixed += ink.values[row + x] >= MIX ? 1 : -1;
        if (ink.values[row + x] >= MIX) lightest = Math.min(lightest, ink.values[row + x]);
      }
    }
    // A mark may spill onto a wall. It makes floor only of a tile that it mostly covers.
    return mixed < 0 ? 0 : lightest - MIX;
  });
  return { width, height, values };
}

export function isCell({ style, width, values }: Sheet, tile: number): boolean {
  return values[tile] === 0 && (style === "tiles" || ((tile % width) & (tile / width) & 1) === 1);
}

export function floorAround({ width, values }: Plane, tile: number): number[] {
  return [tile - width, tile - 1, tile + 1, tile + width].filter((next) => values[next] === 0);
}

export function boxOfTile({ width, xs, ys }: Sheet, tile: number, round: (edge: number) => number = Number): Area {
  const [col, row] = [tile % width, Math.floor(tile / width)];
  return { left: round(xs[col]), top: round(ys[row]), right: round(xs[col + 1]), bottom: round(ys[row + 1]) };
}

export function tileAt({ width, xs, ys }: Sheet, { x, y }: Point): number | undefined {
  const [col, row] = [xs.findIndex((edge) => edge > x), ys.findIndex((edge) => edge > y)];
  return col > 0 && row > 0 ? (row - 1) * width + col - 1 : undefined;
}

export function middlePixel(sheet: Sheet, tile: number, { width, height }: Size): number {
  const { x, y } = middleOf(boxOfTile(sheet, tile));
  return clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1);
}
