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
import { pitchOf } from "../placing.ts";
import { DARK, FULL, MIX, wallShade } from "./ink.ts";
import type { Layout } from "./propose.ts";

/** Its values are 1 for wall, and 0 for floor. */
export interface Sheet extends Layout, Plane {
  /** The least shade that was taken for wall. */
  readonly parting: number;
}

/** One grid line, as a row of places where a wall may stand. */
export interface GridLine {
  readonly firstTile: number;
  /** How far each place's tile lies from the first, and the offsets in the ink of the lanes that cross it. */
  readonly places: readonly { readonly along: number; readonly lanes: readonly number[] }[];
  /** From a place to the cell beyond it. */
  readonly tileStep: number;
  readonly isOuter: boolean;
  /** How much of a wall a lane meets, from 0 to `FULL`, whatever the color of the floor beside it. */
  readonly shadeOn: (lane: number, takesColors: boolean) => number;
  /** Whether a lane meets no ink, up to this share of a cell from the line. */
  readonly isFree: (lane: number, reach: number) => boolean;
}

const [LANES, TILE_LANES] = [7, 4];
/** Of a tile's width. Its rim holds the blur of its neighbors. */
const RIM = 0.14;
/** In pixels: how far from a wall its floor is seen. */
const BESIDE_WALL = 2;
/** On a floor as dark as the first, only ink as dark as the second is a wall. */
const [DARK_FLOOR, SOLID] = [0.7 * FULL, 0.85 * FULL];
/** No place may lie near the shade that parts floor from wall. */
const LEAST_GAP = 0.14 * FULL;
/** Of two gaps that halve the places about as well, the wider wins. */
const GAP_WEIGHT = 0.1;

/** Places around outlined passages that hold ink and are no cells, as at an arrow. */
const MOST_STRAYS = 6;

/** Up, down, left and right, as steps in x and y. */
export const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** Nothing, unless each place is plainly open or plainly shut. */
export function sheetOf(ink: Plane, layout: Layout): Sheet | undefined {
  if (layout.style === "rails") return railsOf(ink, layout);
  const shades = shadesOfTiles(ink, layout);
  const counts = histogramOf(layout.style === "tiles" ? shades.values : []);
  const onLanes = new Uint8Array(LANES);
  for (const { firstTile, places, isOuter, shadeOn } of gridLines(ink, layout, LANES)) {
    for (const { along, lanes } of places) {
      // A stroke of a third color is a wall too, but one that shuts an opening only marks an end.
      const takesColors = !isOuter || lanes.some((lane) => shadeOn(lane, false) > DARK);
      for (let i = 0; i < lanes.length; i++) onLanes[i] = shadeOn(lanes[i], takesColors);
      counts[(shades.values[firstTile + along] = lightest(onLanes, lanes.length))]++;
    }
  }
  const parting = partingOf(counts);
  if (parting === undefined) return undefined;
  const { width, height, values } = mapped(shades, (shade) => shade >= parting);
  // A post stands wherever a wall ends, and a cell is solid only between walls.
  for (let tile = 0; layout.style === "lines" && tile < values.length; tile += 2) {
    const col = tile % width;
    const around = [
      values[tile - width],
      values[tile + width],
      col > 0 && values[tile - 1],
      col < width - 1 && values[tile + 1],
    ];
    values[tile] = col & 1 ? values[tile] & Number(around.every(Boolean)) : Number(around.some(Boolean));
  }
  return { ...layout, width, height, values, parting };
}

/** Of many, the second lightest, so that one speck does not open a wall. */
function lightest(shades: Uint8Array, count: number): number {
  let [first, second] = [FULL, FULL];
  for (let i = 0; i < count; i++) {
    second = Math.min(second, Math.max(first, shades[i]));
    first = Math.min(first, shades[i]);
  }
  return count > TILE_LANES ? second : first;
}

/** Of several gaps between the shades (faint ruling, a gray way), the one that halves the places, as half of a maze is wall. */
function partingOf(counts: Float64Array): number | undefined {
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

/** For each row or column of tiles, up to `most` pixels that are spread over its middle. */
export function lanesOf(edges: readonly number[], most: number, size: number, step = 1): number[][] {
  return edges.slice(1).map((to, index) => {
    const rim = Math.max(1, RIM * (to - edges[index]));
    const span = to - edges[index] - 2 * rim;
    const length = clamp(Math.round(span), 1, most);
    return Array.from(
      { length },
      (_, i) => step * clamp(Math.floor(to - rim - span + ((i + 0.5) * span) / length), 0, size - 1),
    );
  });
}

function shadesOfTiles(ink: Plane, { xs, ys }: Layout): Plane {
  const [width, height] = [xs.length - 1, ys.length - 1];
  const arePixels = [xs, ys].every((edges) => edges.every((edge, index) => edge === Math.round(edges[0]) + index));
  if (arePixels) return mapped(cut(ink, { left: xs[0], top: ys[0], right: xs[width], bottom: ys[height] }), wallShade);
  const [columns, rows] = [lanesOf(xs, TILE_LANES, ink.width), lanesOf(ys, TILE_LANES, ink.height, ink.width)];
  const shades = new Uint8Array(TILE_LANES ** 2);
  const values = new Uint8Array(width * height).map((_, tile) => {
    const [across, down] = [columns[tile % width], rows[Math.floor(tile / width)]];
    let count = 0;
    for (const row of down)
      for (const x of across) if (ink.values[row + x] >= MIX) shades[count++] = ink.values[row + x] - MIX;
    // A mark may spill onto a wall. It makes floor only of a tile that it mostly covers.
    return 2 * count < across.length * down.length ? 0 : lightest(shades, count);
  });
  return { width, height, values };
}

export function* gridLines(
  { width, height, values }: Plane,
  { style, xs, ys }: Layout,
  most: number,
): Generator<GridLine> {
  for (const isUpright of style === "tiles" ? [] : [true, false]) {
    const [edges, size, step, tileStep] = isUpright ? [xs, width, 1, 1] : [ys, height, width, xs.length - 1];
    const bands = isUpright ? lanesOf(ys, most, height, width) : lanesOf(xs, most, width);
    const places = bands.flatMap((lanes, band) =>
      band & 1 ? { along: (band * (xs.length - 1)) / tileStep, lanes } : [],
    );
    const pitch = 2 * pitchOf(edges.slice(1));
    for (let line = 0; line < edges.length; line += 2) {
      const [middle, half] = [(edges[line] + edges[line + 1]) / 2, (edges[line + 1] - edges[line]) / 2];
      const offset = (by: number): number => step * clamp(Math.floor(middle + by), 0, size - 1);
      const aside = Math.min(half + BESIDE_WALL, pitch / 2);
      const [first, last] = [-1, 1].map((way) => offset(way * clamp(aside - 1, 0, Math.min(half + 0.5, BESIDE_WALL))));
      // What lies beyond the outer wall says nothing.
      const [before, after] = [offset(line === 0 ? aside : -aside), offset(line === edges.length - 2 ? -aside : aside)];
      yield {
        firstTile: line * tileStep,
        places,
        tileStep,
        isOuter: line === 0 || line === edges.length - 2,
        shadeOn(lane, takesColors) {
          const floor = Math.max(values[lane + before] & FULL, values[lane + after] & FULL);
          const isAnyColor = takesColors || values[lane + before] < MIX;
          let [shade, previous] = [0, 0];
          for (let at = lane + first; at <= lane + last; at += step) {
            if (values[at] > MIX + SOLID) return FULL;
            // A blurred line shares its ink between two pixels.
            const here = Math.max(0, (isAnyColor ? values[at] & FULL : wallShade(values[at])) - floor);
            shade = Math.max(shade, here + previous);
            previous = here;
          }
          return floor > DARK_FLOOR ? 0 : Math.min(FULL, (shade * FULL) / (FULL - floor)) | 0;
        },
        isFree(lane, reach) {
          const by = half + reach * (pitch - 2 * half);
          for (let at = lane + offset(0.5 - by), end = lane + offset(by - 0.5); at <= end; at += step)
            if (wallShade(values[at]) >= DARK) return false;
          return true;
        },
      };
    }
  }
}

/** On each side of a cell, two rails lead out along the edges of its tile, or one shuts it. */
function railsOf(ink: Plane, layout: Layout): Sheet | undefined {
  const { xs, ys } = layout;
  const [width, height] = [xs.length - 1, ys.length - 1];
  const values = new Uint8Array(width * height).fill(1);
  // A mark may cover a rail, so any color counts.
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < ink.width && (ink.values[Math.floor(y) * ink.width + Math.floor(x)] & FULL) >= DARK;
  // Just short of the next cell, where an opening's rails end.
  const [gauge, reach] = [xs[2] - xs[1], (xs[2] - xs[0]) / 2 - 1];
  // A passage is met from both its ends, an opening from one.
  let [openings, strays] = [0, 0];
  for (let row = 1; row < height; row += 2) {
    for (let col = 1; col < width; col += 2) {
      const [x, y] = [xs[col] + gauge / 2, ys[row] + gauge / 2];
      const hasRails = ([dx, dy]: number[], along: number): boolean =>
        [-1, 1].every((way) =>
          [0, 1, 2]
            .map((by) => way * (gauge / 2 + by))
            .some((by) => isInk(x + dx * along + dy * by, y + dy * along + dx * by)),
        );
      const isShut = ([dx, dy]: number[]): boolean =>
        Array.from({ length: reach + 2 }).some((_, by) => isInk(x + dx * by, y + dy * by));
      const open = SIDES.filter((side) => hasRails(side, reach));
      // The rails of an opening may reach into the next place, but not as far as those of a dead end.
      if (open.length === 1 && !hasRails(open[0], reach / 2)) continue;
      if (!SIDES.every((side) => open.includes(side) || isShut(side))) {
        strays += Number(SIDES.some(isShut));
        continue;
      }
      for (const [dx, dy] of open) {
        const passage = (row + dy) * width + col + dx;
        openings += values[passage] === 1 ? 1 : -1;
        values[row * width + col] = values[passage] = 0;
      }
    }
  }
  return openings > 2 || strays > MOST_STRAYS ? undefined : { ...layout, width, height, values, parting: DARK };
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
