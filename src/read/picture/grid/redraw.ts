// The measure of a reading: draw the maze again, and compare that with the pixels. Letters, dots and a drawn way leave
// most of a passage free. Any other difference means that the picture shows another maze.

import type { Plane } from "../../../raster/plane.ts";
import { scatter } from "../../../raster/statistics.ts";
import type { Cause } from "../refusal.ts";
import { FULL, MIX } from "./ink.ts";
import { gridLines } from "./lanes.ts";
import type { Cutout } from "./outline.ts";

const LANES = 16;
/** In pixels: the smallest cells that show a bridge as a bar, and as two sides. */
const [SHOWS_BAR, SHOWS_SIDES] = [7, 12];
/** How far into each of its two cells a passage is followed, to meet the side of a bridge. */
const REACH = 0.4;
/** A maze too fine to trace over its floor keeps its grid in spite of so many bars along its outer wall: caps and arrows. */
const CAPS_A_TILE = 1 / 10_000;
/** For each pixel that matches: those of the walls that lack ink, and those of the floor that have it. */
const [MOST_MISSING, MOST_EXTRA] = [0.29, 0.12];
/** Of the rows, and of the columns: those that repeat their neighbor, in all but this share of their tiles. */
const [MOST_REPEATS, NEARLY] = [0.08, 0.02];

/** What the picture has that the drawing has not, if anything. */
export function differenceFrom(ink: Plane, maze: Cutout): Cause | undefined {
  const { style, width, height, values, parting } = maze;
  if ((style !== "rails" && !matchesPixels(ink, maze)) || (style === "tiles" && isTooFine(maze))) return "noGrid";
  // An arrow may fill half an opening, unless the maze is so narrow that this may be a second cell.
  const arrows = new Set(Math.min(width, height) > 3 ? maze.doors : []);
  const hasRoomForBridges = style === "rails" || maze.xs[1] - maze.xs[0] < maze.xs[2] - maze.xs[1];
  const barred = new Set<number>();
  let [innerBars, bridgeSides] = [0, 0];
  for (const { firstTile, places, tileStep, isOuter, shadeOn, isFree } of gridLines(ink, maze, LANES)) {
    for (const { along, lanes } of places) {
      const tile = firstTile + along;
      if (values[tile] === 1 || arrows.has(tile)) continue;
      const shut = style === "lines" ? lanes.filter((lane) => shadeOn(lane) >= parting).length : 0;
      if (shut > 2 && 2 * shut >= lanes.length) return "noGrid";
      if (hasRoomForBridges && !isOuter && !lanes.some((lane) => isFree(lane, REACH))) {
        // A bridge bars its cell on both sides. One bar is a wall that lies off the grid.
        if (barred.has(tile - 2 * tileStep)) bridgeSides += 2;
        barred.add(tile);
        // No bridge lies along the outer wall.
        if (along !== places[0].along && along !== places.at(-1)?.along) innerBars++;
      }
    }
  }
  // The smaller the cells, the less shows of a bridge: both its sides, one bar, or only that it parts the floor.
  const pitch = maze.xs[2] - maze.xs[0];
  const isBridged = pitch < SHOWS_SIDES ? innerBars > 0 : 2 * bridgeSides > barred.size;
  if (style === "lines" && pitch < SHOWS_BAR ? maze.parts > (isBridged ? 1 : 2) : isBridged) return "woven";
  return innerBars > 0 || barred.size > CAPS_A_TILE * values.length ? "noGrid" : undefined;
}

function matchesPixels(ink: Plane, { width, values, xs, ys }: Cutout): boolean {
  const [columns, rows] = [tilesAlong(xs), tilesAlong(ys)];
  // The pixels that are drawn as floor and as wall, each counted by what the picture has there.
  const [floor, wall] = [
    [0, 0],
    [0, 0],
  ];
  for (const at of scatter(columns.length * rows.length)) {
    const [[x, col], [y, row]] = [columns[at % columns.length], rows[Math.floor(at / columns.length)]];
    const [shade, tile] = [ink.values[y * ink.width + x] - MIX, row * width + col];
    if (shade < 0) continue;
    // What lies around a shape is not drawn.
    if (values[tile] === 0) floor[Number(shade > FULL / 2)]++;
    else if ([-1, 1, -width, width].some((by) => values[tile + by] === 0)) wall[Number(shade > FULL / 2)]++;
  }
  return wall[0] <= MOST_MISSING * wall[1] && floor[1] <= MOST_EXTRA * floor[0];
}

/** Each pixel between the first edge and the last, with its row or column of tiles. */
function tilesAlong(edges: readonly number[]): number[][] {
  return edges.slice(1).flatMap((to, tile) => {
    const from = Math.round(edges[tile]);
    return Array.from({ length: Math.round(to) - from }, (_, by) => [from + by, tile]);
  });
}

/** Tiles that are small enough match any picture. The true ones are larger, if many lines repeat their neighbor. */
function isTooFine({ width, height, values }: Plane): boolean {
  return [
    [height, width, width, 1],
    [width, 1, height, width],
  ].every(([lines, step, length, along]) => {
    let repeats = 0;
    for (let line = 1; line < lines; line++) {
      let spare = NEARLY * length;
      for (let i = 0, at = line * step; i < length && spare >= 0; i++, at += along)
        spare -= values[at] ^ values[at - step];
      repeats += Number(spare >= 0);
    }
    return repeats > 2 + MOST_REPEATS * lines;
  });
}
