// Where a maze and its way lie in their picture. With a `zoom`, that many decoded pixels stand for one of its own.

import type { Point } from "../../maze/lattices/lattice.ts";
import type { EndsFrom, Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { distance } from "../../maze/points.ts";
import type { Position } from "../../maze/position.ts";
import type { Pixel } from "../../options/read.ts";
import type { Size } from "../../platform/picture.ts";
import { unwarp, type Warp } from "./warp.ts";

/** Its size is the picture's, once that is turned upright. */
export interface Placing extends Size {
  /** In pixels: the middles of the grid lines, or the edges of the tiles. One more than the columns, and than the rows. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** The thickness of the lines in pixels; 0 where walls are tiles. */
  readonly wall: number;
  /** Set for a photo that had to be straightened. The three above are then measured in the straightened picture. */
  readonly warp?: Warp;
}

/** A maze, and where it lies in its picture. */
export interface PictureReading extends Placing {
  readonly maze: Maze;
}

/** The way through a picture of this size. It is plain data, so it can leave a worker. */
export interface PictureWay extends Size {
  /** A line through the middle of the corridors, from the start to the goal. */
  readonly pixels: readonly Pixel[];
  /** The width of a typical corridor. */
  readonly corridor: number;
  readonly endsFrom: EndsFrom;
}

/** In corridors: how far from the floor a point may lie and still stand for it. */
const FARTHEST = 5;

/** The mean distance from one line to the next. */
export function pitchOf(lines: readonly number[]): number {
  return (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
}

function corridorOf({ xs, ys, wall, warp }: Placing): number {
  const corridor = Math.min(pitchOf(xs), pitchOf(ys)) - wall;
  if (!warp) return corridor;
  const [x, y] = [warp.width / 2, warp.height / 2];
  return distance(unwarp(warp, { x, y }), unwarp(warp, { x: x + corridor, y }));
}

export function middleOfCell({ xs, ys, warp }: Placing, { row, col }: Position): Point {
  const middle = { x: (xs[col] + xs[col + 1]) / 2, y: (ys[row] + ys[row + 1]) / 2 };
  return warp ? unwarp(warp, middle) : middle;
}

/** The cell that is nearest to a point, if one is near. */
export function cellAt(reading: PictureReading, point: Point): Position | undefined {
  let [nearest, least]: [Position | undefined, number] = [undefined, FARTHEST * corridorOf(reading)];
  for (let row = 0; row < reading.maze.rows; row++) {
    for (let col = 0; col < reading.maze.cols; col++) {
      const away = distance(middleOfCell(reading, { row, col }), point);
      if (away < least && reading.maze.has({ row, col })) [nearest, least] = [{ row, col }, away];
    }
  }
  return nearest;
}

export function wayOf(reading: PictureReading, path: Path, zoom: number): PictureWay {
  const { cells } = path;
  const line: Point[] = [];
  // Only where it turns, unless the page is curved.
  for (let at = 0; at < cells.length; at++) {
    const isStraight = !reading.warp && cells[at] - cells[at - 1] === cells[at + 1] - cells[at];
    if (!isStraight) line.push(middleOfCell(reading, reading.maze.grid.positionOf(cells[at])));
  }
  return wayAlong(line, { ...reading, corridor: corridorOf(reading), endsFrom: reading.maze.endsFrom }, zoom);
}

/** `facts` are in decoded pixels, as the line is. */
export function wayAlong(line: readonly Point[], facts: Omit<PictureWay, "pixels">, zoom: number): PictureWay {
  const [width, height] = [facts.width, facts.height].map((side) => Math.round(side / zoom));
  const pixels = line.map((point) => toPixel(point, zoom));
  return { width, height, pixels, corridor: facts.corridor / zoom, endsFrom: facts.endsFrom };
}

/** Users count pixels, so that 0,0 is the middle of the first; the reader measures from the picture's corner. */
export function toPoint([x, y]: Pixel, zoom: number): Point {
  return { x: (x + 0.5) * zoom, y: (y + 0.5) * zoom };
}

export function toPixel({ x, y }: Point, zoom: number): Pixel {
  const count = (place: number): number => Math.round(10 * Math.max(0, place / zoom - 0.5)) / 10;
  return [count(x), count(y)];
}
