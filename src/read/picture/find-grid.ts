// Seeks a square grid in a picture as it is, and then in the straightened walls that its floor shows.

import { withEnds } from "../../generate/with-ends.ts";
import { MazeError } from "../../maze/error.ts";
import { isIn } from "../../maze/points.ts";
import type { Pixels, Size } from "../../platform/picture.ts";
import { inset } from "../../raster/box.ts";
import { isDrawn } from "../../raster/colors.ts";
import { solve } from "../../solve/solve.ts";
import type { Ends } from "./ends.ts";
import { Tracer } from "./floor/tracer.ts";
import { readGrid } from "./grid/read.ts";
import { checkOwnSigns } from "./own-signs.ts";
import { cellAt, middleOfCell, pitchOf, type PictureReading } from "./placing.ts";
import { attempt, isFinal, refusal } from "./refusal.ts";
import { straighten } from "./straighten.ts";

/** In pixels. A larger photo is never straight enough as it is. */
const SMALL_PHOTO = 2_200_000;
/** Of the cells in a photo: those whose middle a blot or a letter covers. */
const MOST_BLOTTED = 0.02;

export function findGrid(pixels: Pixels, tracer: () => Tracer): PictureReading {
  const isPhoto = !isDrawn(pixels);
  const isLargePhoto = isPhoto && pixels.width * pixels.height > SMALL_PHOTO;
  const direct = isLargePhoto ? refusal("noGrid") : attempt(() => readGrid(pixels));
  if (!isLargePhoto) checkOwnSigns(pixels, direct instanceof MazeError ? undefined : direct);
  if (isFinal(direct)) throw direct;
  if (!(direct instanceof MazeError) && !(isPhoto && hasMarkBeyond(direct, tracer))) {
    // The floor may show a mark between cells, or an opening that an arrow shuts. A closed grid has shown all there is.
    if (direct.maze.openings.length === 0 || (showsEnds(direct) && !isShutOff(direct))) return direct;
    return withEndsOfFloor(direct, tracer) ?? direct;
  }
  const straightened = attempt(() => straightGrid(pixels, tracer()));
  if (straightened && !(straightened instanceof MazeError))
    return (
      withEndsOfFloor(straightened, tracer) ?? { ...straightened, maze: straightened.maze.with({ endsFrom: "guess" }) }
    );
  throw direct instanceof MazeError ? direct : refusal("noGrid");
}

export function showsEnds({ maze }: PictureReading): boolean {
  return maze.endsFrom === "marks" || maze.endsFrom === "openings";
}

/** One of two openings with no way between them may be a notch in the outer wall. */
function isShutOff({ maze }: PictureReading): boolean {
  return maze.endsFrom === "openings" && !solve(maze);
}

function straightGrid({ width, height }: Size, tracer: Tracer): PictureReading | undefined {
  const straight = straighten(tracer);
  if (!straight) return undefined;
  const reading = { ...readGrid(straight.pixels, true), width, height, warp: straight.warp };
  // Where a corner of the maze was missed, a grid may fit the straightened picture and put cells on the photo's walls.
  const { rows, cols } = reading.maze;
  const cells = Array.from({ length: rows * cols }, (_, at) => ({ row: Math.floor(at / cols), col: at % cols }));
  const onWalls = cells.filter((cell) => reading.maze.has(cell) && tracer.isWall(middleOfCell(reading, cell)));
  return onWalls.length <= MOST_BLOTTED * cells.length ? reading : undefined;
}

function endsOnFloor(tracer: () => Tracer): Ends | undefined {
  const ends = attempt(() => tracer().findEnds());
  return ends instanceof MazeError ? undefined : ends;
}

function withEndsOfFloor(reading: PictureReading, tracer: () => Tracer): PictureReading | undefined {
  const ends = endsOnFloor(tracer);
  const [start, goal] = ends ? [ends.start, ends.goal].map((point) => cellAt(reading, point)) : [];
  const placed = attempt(() => withEnds(reading.maze, { start, goal }));
  if (!ends || !start || !goal || placed instanceof MazeError) return undefined;
  return { ...reading, maze: placed.with({ endsFrom: ends.from, openings: reading.maze.openings }) };
}

/** In a photo, a grid may fit only a part of the maze. */
function hasMarkBeyond({ maze, xs, ys }: PictureReading, tracer: () => Tracer): boolean {
  const ends = maze.endsFrom === "marks" ? endsOnFloor(tracer) : undefined;
  const box = inset({ left: xs[0], top: ys[0], right: xs[maze.cols], bottom: ys[maze.rows] }, -pitchOf(xs) / 4);
  return ends?.from === "marks" && !(isIn(box, ends.start) && isIn(box, ends.goal));
}
