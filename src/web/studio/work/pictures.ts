// The worker's jobs on a picture of a maze. The last one stays open, so that moving an end costs only a search.

import type { Message } from "../../../i18n/message.ts";
import { PICTURE } from "../../../i18n/en/picture.ts";
import { MazeError } from "../../../maze/error.ts";
import { checkCellCount } from "../../../maze/limits.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import type { Pixel, Stroke } from "../../../options/read.ts";
import type { Placing } from "../../../read/picture/placing.ts";
import type { MazePicture, PictureEnds, PictureWay } from "../../../read/picture/read.ts";
import { solve } from "../../../solve/solve.ts";
import { applyEdits, type Edit } from "../design/edits.ts";
import { bytesOf, wayThrough } from "./files.ts";
import { MOST_CELLS } from "./making.ts";

/** What the user has added to a picture. */
export interface Marks {
  readonly startAt?: Pixel;
  readonly goalAt?: Pixel;
  /** How far someone who wants a hint has got. */
  readonly reached?: Pixel;
  readonly strokes: readonly Stroke[];
  /** Fixes to the maze on its square grid. */
  readonly edits: readonly Edit[];
}

/** All that could be found. Where that falls short of a way, `refusal` says why. */
export interface Trace {
  width: number;
  height: number;
  hasGrid: boolean;
  startAt?: Pixel;
  goalAt?: Pixel;
  /** The maze before its fixes. Paint has no place on a grid, so a painted picture has none. */
  grid?: { readonly base: MazeData; readonly placing: Placing };
  way?: PictureWay;
  steps?: number;
  /** The way from `reached`, which may lie in a dead end. */
  onward?: PictureWay;
  refusal?: Message;
}

let last: { readonly id: number; readonly picture: MazePicture } | undefined;

/** `id` tells one file from another, since each arrives as a new object. */
export async function tracePicture(id: number, file: Blob, marks: Marks): Promise<Trace> {
  const { openPicture } = await import("../../../read/read.ts");
  if (last?.id !== id) last = { id, picture: await openPicture(await bytesOf(file)) };
  const { picture } = last;
  const { width, height, hasGrid } = picture;
  const trace: Trace = { width, height, hasGrid };
  try {
    follow(picture, marks, trace);
  } catch (error) {
    if (!(error instanceof MazeError) || error.kind === "limit") throw error;
    trace.refusal = error.reason;
  }
  return trace;
}

/** Fills in the trace, as far as the first refusal. */
function follow(picture: MazePicture, marks: Marks, trace: Trace): void {
  const { reached, strokes } = marks;
  const isOnGrid = trace.hasGrid && strokes.length === 0;
  const given = { startAt: marks.startAt, goalAt: marks.goalAt };
  const ends = given.startAt && given.goalAt ? undefined : endsOf(picture, strokes);
  [trace.startAt, trace.goalAt] = [given.startAt ?? ends?.startAt, given.goalAt ?? ends?.goalAt];
  if (isOnGrid) {
    const { maze, ...placing } = picture.read(given);
    checkCellCount(maze.rows * maze.cols, MOST_CELLS);
    const fixed = applyEdits(maze, marks.edits);
    trace.grid = { base: maze.toData(), placing };
    Object.assign(trace, solveGrid(picture, placing, fixed));
  } else trace.way = picture.solve({ startAt: trace.startAt, goalAt: trace.goalAt, strokes });
  if (!reached) return;
  const rest = { startAt: reached, goalAt: trace.way?.pixels.at(-1) };
  if (!trace.grid) trace.onward = picture.solve({ ...rest, strokes });
  else trace.onward = solveGrid(picture, trace.grid.placing, applyEdits(picture.read(rest).maze, marks.edits)).way;
}

/** A refusal is left to the reading that follows, which knows better whether two taps would do. */
function endsOf(picture: MazePicture, strokes: readonly Stroke[]): PictureEnds | undefined {
  try {
    return picture.findEnds(strokes);
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

function solveGrid(picture: MazePicture, placing: Placing, maze: Maze): Pick<Trace, "way" | "steps"> {
  const found = solve(maze);
  if (!found) throw new MazeError(PICTURE.blocked);
  return { way: picture.wayOf({ ...placing, maze }, found.path), steps: found.steps };
}

/** The user's own picture with a way drawn on it. */
export async function drawWay(file: Blob, way: PictureWay): Promise<Blob> {
  const { drawOnPicture } = await import("../../../write/overlay.ts");
  const png = await drawOnPicture(await bytesOf(file), way);
  return new Blob([png as Uint8Array<ArrayBuffer>], { type: "image/png" });
}

/** The same, with the way through the maze that lies there. */
export async function drawSolved(file: Blob, placing: Placing, data: MazeData): Promise<Blob> {
  const { wayOf } = await import("../../../read/picture/placing.ts");
  const maze = Maze.fromData(data);
  return drawWay(file, wayOf({ ...placing, maze }, wayThrough(maze), 1));
}
