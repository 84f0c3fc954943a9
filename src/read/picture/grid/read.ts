// Finds the square grid of a maze by guessing and checking. The stages, a file each:
//
//     ink ─► pieces ─► ruler ─► propose ─► sheet ─► outline ─► judge ─► redraw ─► marks ─► ends

import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { Position } from "../../../maze/position.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { floodAll } from "../../../raster/blobs.ts";
import { areaOf, encloses, gapBetween, inset, union, within } from "../../../raster/box.ts";
import { boxAround, mapped, type Plane } from "../../../raster/plane.ts";
import { histogramOf } from "../../../raster/statistics.ts";
import { lineMaze, tileMaze } from "../../found.ts";
import { gather } from "../pieces.ts";
import type { PictureReading } from "../placing.ts";
import { refusal, type Cause } from "../refusal.ts";
import { DARK, FULL, inksOf, WALL, type Ink } from "./ink.ts";
import { isScattered, isSmall, isTwoToned, judge } from "./judge.ts";
import { endsOn } from "./marks.ts";
import { cutOut, hasOneGate, type Cutout } from "./outline.ts";
import { layoutsIn } from "./propose.ts";
import { differenceFrom } from "./redraw.ts";
import { sheetOf } from "./sheet.ts";

interface Fit extends Area {
  readonly maze: Cutout;
  readonly ink: Ink;
  readonly oddness: number;
  /** Its oddness, and more if its outer wall may be the page. */
  readonly doubt: number;
  readonly isWoven: boolean;
}

const [MOST_PIECES, MOST_FIGURES] = [400, 4];
/** Of the box around all the ink: a maze that has the first leaves nothing else to find, and a small or shaped one has the second. */
const [WHOLE, PROMINENT] = [0.9, 0.3];
/** A maze with this many times the area of another is the one that the picture is of, however odd. */
const DWARFS = 3;
const FEW_WALLS = 0.1;

/** A picture that `isStraightened` shows a rectangle in black on white, so any doubtful reading of it is wrong. */
export function readGrid(pixels: Pixels, isStraightened = false): PictureReading {
  const { maze, ink, doubt } = bestFit(pixels);
  if (isStraightened && (ink.isLight || maze.isShaped || doubt > 1)) throw refusal("noGrid");
  if (isTwoToned(pixels, ink, maze)) throw refusal("twoToned");
  const { style, xs, ys } = maze;
  const { width, height } = pixels;
  const middlesOf = (edges: readonly number[]): number[] =>
    edges.flatMap((at, i) => (i & 1 ? (edges[i - 1] + at) / 2 : []));
  const placing =
    style === "tiles"
      ? { xs, ys, wall: 0 }
      : { xs: middlesOf(xs), ys: middlesOf(ys), wall: Math.max(xs[1] - xs[0], ys[1] - ys[0]) };
  return { maze: mazeOf(pixels, ink, maze), width, height, ...placing };
}

function bestFit(pixels: Pixels): Fit {
  const fits: Fit[] = [];
  let cause: Cause | undefined;
  for (const ink of inksOf(pixels)) {
    const all = boxAround(ink, WALL);
    if (!all) continue;
    let told: Cause = "noGrid";
    for (const box of boxesIn(ink, all)) {
      const fit = fitIn(ink, box);
      if (typeof fit === "string") told = told === "noGrid" && areaOf(box) > PROMINENT * areaOf(all) ? fit : told;
      // Where the likeliest colors show no maze, an odd one in other colors is most often its negative.
      else if (cause && fits.length === 0 && fit.oddness > 1) continue;
      else if (!(isSmall(fit.maze) || fit.maze.isShaped) || areaOf(fit) > PROMINENT * areaOf(all)) fits.push(fit);
      if (fits.some((it) => isPlain(it) && areaOf(it) > WHOLE * areaOf(all))) break;
    }
    if (fits.some(isPlain)) break;
    cause ??= told;
  }
  if (fits.length === 0) throw refusal(cause ?? "noGrid");
  const best = fits.reduce((a, b) => (isBetter(b, a) ? b : a));
  if (best.maze.hasRival || fits.some((fit) => gapBetween(fit, best) > 0 && DWARFS * areaOf(fit) > areaOf(best)))
    throw refusal("several");
  if (best.isWoven) throw refusal("woven");
  return best;
}

function isPlain({ doubt, isWoven, maze }: Fit): boolean {
  return doubt === 0 && !isWoven && !isSmall(maze);
}

function isBetter(fit: Fit, other: Fit): boolean {
  const [smaller, larger] = [fit, other].sort((a, b) => areaOf(a) - areaOf(b));
  if (areaOf(larger) > DWARFS * areaOf(smaller) && !isSmall(larger.maze)) return fit === larger;
  const [size, otherSize] = [fit, other].map(({ maze, ink }) => [maze.width, maze.height, ink.isLight].join());
  if (fit.ink !== other.ink && size === otherSize) {
    // Other colors may find walls that were missed. Where they only change a few, they have taken a mark for a wall.
    const ratio = histogramOf(fit.maze.values)[1] / histogramOf(other.maze.values)[1];
    if (ratio < 1 + FEW_WALLS) return ratio === 1 && !fit.isWoven && (other.isWoven || fit.ink.share > other.ink.share);
  }
  return fit.doubt === other.doubt ? isSmall(other.maze) && encloses(fit, other) : fit.doubt < other.doubt;
}

/** Where a maze may be: around all the ink, and around the most intricate figures, of any color. */
function* boxesIn(ink: Plane, all: Area): Generator<Area> {
  yield all;
  const plane = mapped(ink, (value) => (value & FULL) >= DARK);
  const pieces = floodAll(plane, 1, 2, MOST_PIECES, true);
  const figures = pieces
    .slice(0, MOST_FIGURES)
    .map((piece) => union(...gather([piece], pieces, areaOf(piece) / piece.runs / 2)));
  // On a page of the walls' color, only the passages stand out.
  const floors = areaOf(all) === plane.values.length ? floodAll(plane, 0, 2, 1) : [];
  const boxes = [
    all,
    ...floors.map((floor) => within(ink, inset(floor, -Math.ceil(areaOf(floor) / floor.runs / 4)))),
    ...figures,
  ];
  yield* boxes.filter(
    (box, index) =>
      index > 0 &&
      !boxes.slice(0, index).some((other) => areaOf(union(box, other)) === Math.min(areaOf(box), areaOf(other))),
  );
}

/** The least odd maze whose drawing matches the ink in a box. */
function fitIn(ink: Ink, box: Area): Fit | Cause {
  let best: Fit | undefined;
  let cause: Cause = "noGrid";
  for (const layout of layoutsIn(ink, box)) {
    const sheet = sheetOf(ink, layout);
    if (sheet && isScattered(sheet)) cause = "scattered";
    const maze = sheet && !isScattered(sheet) && cutOut(sheet);
    const difference = maze && differenceFrom(ink, maze);
    if (!maze || difference === "noGrid") continue;
    const oddness = judge(maze);
    if (oddness === "cells" && cause === "noGrid") cause = oddness;
    if (typeof oddness === "string") continue;
    const { xs, ys } = maze;
    const area = { left: xs[0], top: ys[0], right: xs[maze.width], bottom: ys[maze.height] };

    // Ink that fills the picture is likely its page, if it is light or reaches farther than the outer wall.
    const pageLikeness =
      Number(ink.isLight && maze.doors.length === 0 && isSmall(maze)) + 2 * Number(Math.max(area.left, area.top) > 1);
    const doubt = oddness + (areaOf(box) === ink.values.length ? pageLikeness : 0);
    if (!best || doubt < best.doubt) best = { ...area, maze, ink, oddness, doubt, isWoven: difference === "woven" };
    if (oddness === 0) break;
  }
  return best ?? cause;
}

/** Where the picture shows no ends, they are a guess. */
function mazeOf(pixels: Pixels, ink: Plane, sheet: Cutout): Maze {
  const { style, width, height, values } = sheet;
  const ends = endsOn(pixels, ink, sheet);
  const shift = style === "tiles" ? 0 : 1;
  const cellOf = (tile: number): Position => ({ row: Math.floor(tile / width) >> shift, col: (tile % width) >> shift });
  const [rows, cols] = [height >> shift, width >> shift];
  const marks = ends && {
    start: cellOf(ends.start.cells[0]),
    goals: ends.goal.cells.toSorted((a, b) => a - b).map(cellOf),
  };
  const isAbsent = shift === 1 && everyOther(sheet, 1, 1);
  const lines = isAbsent && { northWalls: everyOther(sheet, 0, 1), westWalls: everyOther(sheet, 1, 0) };
  const maze = lines
    ? lineMaze({ rows, cols, marks, ...lines, ...(isAbsent.includes(1) && { isAbsent }) })
    : tileMaze({ rows, cols, marks, isWall: values });
  return ends || hasOneGate(sheet) ? maze.with({ endsFrom: ends?.from ?? "guess" }) : maze;
}

function everyOther({ width, height, values }: Plane, top: number, left: number): Uint8Array {
  const picked = new Uint8Array(((height + 1 - top) >> 1) * ((width + 1 - left) >> 1));
  for (let y = top, to = 0; y < height; y += 2)
    for (let x = left; x < width; x += 2) picked[to++] = values[y * width + x];
  return picked;
}
