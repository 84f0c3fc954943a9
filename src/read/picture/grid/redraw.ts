// The measure of a reading: draw the maze again, and compare that with the pixels. Letters, dots and a drawn way are
// extra ink that changes nothing. Any other difference means that the picture shows another maze.

import { countOf, type Plane } from "../box.ts";
import type { Cause } from "../refusal.ts";
import { FULL, WALL } from "./ink.ts";
import { doorsOf } from "./outline.ts";
import { middlePixels, samplesAlong, type Sheet } from "./sheet.ts";

/** Lines that are looked along, from one cell to the next. */
const LANES = 16;
/** How far into each of the two cells a lane reaches. */
const REACH = 0.4;
/** More of the grid's lines than this share, running on past a side, are walls that the drawing lacks. */
const MOST_RUNNING_ON = 0.15;

/** The same for walls around a shape, as a share of its cells. A title makes a few. */
const MOST_OUTSIDE = 0.1;

/** What the picture has that the drawing has not, if anything. */
export function differenceFrom(ink: Plane, sheet: Sheet): Cause | undefined {
  if (sheet.unit === "tile") return undefined;
  if (hasHalfOpenings(ink, sheet) || runsOn(ink, sheet) || hasWallsOutside(ink, sheet)) return "noGrid";
  return isBarred(ink, sheet) ? "woven" : undefined;
}

/** Whether ink shuts a passage that the drawing has open, as the side of a bridge does. A letter leaves some lane free. */
function isBarred(ink: Plane, { tiles, xs, ys }: Sheet): boolean {
  const { width, height, values } = tiles;
  const [columns, rows] = [samplesAlong(xs, LANES, ink.width), samplesAlong(ys, LANES, ink.height)];
  const isShut = (edges: readonly number[], band: number, step: number, lanes: number[], laneStep: number): boolean => {
    const first = Math.round(edges[band] - REACH * (edges[band] - edges[band - 1]));
    const end = Math.round(edges[band + 1] + REACH * (edges[band + 2] - edges[band + 1]));
    for (const lane of lanes) {
      let at = first;
      while (at < end && ink.values[lane * laneStep + at * step] < WALL) at++;
      if (at === end) return false;
    }
    return true;
  };
  for (let row = 1; row < height - 1; row++) {
    for (let col = 1 + (row & 1); col < width - 1; col += 2) {
      if (values[row * width + col] === 1) continue;
      if (row & 1 ? isShut(xs, col, 1, rows[row], ink.width) : isShut(ys, row, ink.width, columns[col], 1)) return true;
    }
  }
  return false;
}

/** What looks one cell wide, with openings of half a cell, is two cells wide and has too few inner walls to show it. */
function hasHalfOpenings(ink: Plane, sheet: Sheet): boolean {
  const { width, height } = sheet.tiles;
  if (Math.min(width, height) > 3) return false;
  const [columns, rows] = [samplesAlong(sheet.xs, 2, ink.width), samplesAlong(sheet.ys, 2, ink.height)];
  return doorsOf(sheet).some(({ tile }) =>
    rows[Math.floor(tile / width)].some((y) =>
      columns[tile % width].some((x) => ink.values[y * ink.width + x] >= WALL),
    ),
  );
}

/** Whether walls of any color go on for a cell past a side of the drawing, with floor between them. */
function runsOn({ width, height, values }: Plane, { xs, ys }: Sheet): boolean {
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < width && y < height && (values[Math.floor(y) * width + Math.floor(x)] & FULL) > FULL / 2;
  const sides = [xs, ys].flatMap((edges) => [
    { isLevel: edges === xs, from: edges[0], by: edges[0] - edges[2] },
    { isLevel: edges === xs, from: edges[edges.length - 1], by: edges[2] - edges[0] },
  ]);
  return sides.some(({ isLevel, from, by }) => {
    const edges = isLevel ? ys : xs;
    const inkAlong = (band: number): number =>
      [0.2, 0.5, 0.8].filter((part) => {
        const [out, aside] = [from + part * by, (edges[band] + edges[band + 1]) / 2];
        return isLevel ? isInk(out, aside) : isInk(aside, out);
      }).length;
    let walls = 0;
    for (let band = 0; band < edges.length - 2; band += 2)
      walls += Number(inkAlong(band) === 3 && inkAlong(band + 1) === 0);
    return walls > Math.max(2, (MOST_RUNNING_ON * edges.length) / 2);
  });
}

/** Whether the picture has walls of any color where the drawing, being a shape, has no cells. */
function hasWallsOutside(ink: Plane, sheet: Sheet): boolean {
  if (!sheet.outside) return false;
  const { width, height, values } = sheet.tiles;
  const middleOf = middlePixels(sheet, ink);
  const isInk = (tile: number): boolean => (ink.values[middleOf(tile)] & FULL) > FULL / 2;
  let walls = 0;
  for (let row = 1; row < height - 1; row++) {
    for (let col = 1 + (row & 1); col < width - 1; col += 2) {
      const [tile, step] = [row * width + col, row & 1 ? 1 : width];
      walls += Number(isInk(tile) && [tile - step, tile + step].every((cell) => values[cell] === 1 && !isInk(cell)));
    }
  }
  return walls > (MOST_OUTSIDE * countOf(values, 0)) / 2;
}
