// A file's bytes, whatever is in them, as a maze. Content decides, since extensions mislead.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { PICTURE } from "../i18n/en/picture.ts";
import { READ } from "../i18n/en/read.ts";
import { BYTES } from "../options/kinds.ts";
import { checkOptions, pickOptions, type ValuesOf } from "../options/option.ts";
import { PICTURE_OPTIONS, POINTING_OPTIONS, type PictureOptions } from "../options/read.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { withRules } from "../maze/rules/placed.ts";
import type { MazePicture, PictureReading, PictureWay } from "./picture/read.ts";
import { isPicture } from "../raster/sniff.ts";
import { parseText } from "./text/parse.ts";
import { CHAR_OPTIONS, PARSE_OPTIONS, refusePieces, refuseUnused, type ParseOptions } from "./options.ts";

export { isPicture };

export interface Reading {
  readonly maze: Maze;
  /** Where the maze lies in its picture, if it came from one. */
  readonly picture?: PictureReading;
}

export interface ReadMazeOptions extends ParseOptions, ValuesOf<typeof POINTING_OPTIONS> {}

/**
 * Reads the maze in a text file, or in a picture of a square grid.
 *
 * @throws {MazeError} If it holds no maze, one of a kind that cannot be read, or a picture that does not show its ends.
 */
export async function readMaze(bytes: Uint8Array, options: ReadMazeOptions = {}): Promise<Reading> {
  checkOptions({ ...PARSE_OPTIONS, ...POINTING_OPTIONS }, options);
  if (!isPicture(BYTES.check(bytes, "file"))) {
    const [pointed] = Object.keys(pickOptions(POINTING_OPTIONS, options));
    if (pointed) throw new MazeError(PICTURE.forPictures(pointed));
    return { maze: parseText(legacyHookDecode(bytes), pickOptions(PARSE_OPTIONS, options)) };
  }
  refusePieces(options, READ.aPicture);
  const picture = (await openPicture(bytes)).read(pictureOptionsIn(options));
  return { maze: withRules(picture.maze, options.rules), picture };
}

/** Refuses those that are for text. */
export function pictureOptionsIn(options: ReadMazeOptions): PictureOptions {
  refuseUnused(options, READ.aPicture, [...CHAR_OPTIONS, "nth"]);
  return pickOptions(PICTURE_OPTIONS, options);
}

/**
 * Opens a picture or a photo of a maze, to solve it more than once: with other ends, or with strokes painted on it.
 *
 * @throws {MazeError} If the file is no picture, or is damaged.
 */
export async function openPicture(bytes: Uint8Array): Promise<MazePicture> {
  return (await import("./picture/read.ts")).decodeMazePicture(BYTES.check(bytes, "file"));
}

/**
 * The way through a picture or a photo of a maze of any kind.
 *
 * @throws {MazeError} With the cause, if there is no way that is beyond doubt.
 */
export async function solvePicture(bytes: Uint8Array, options: PictureOptions = {}): Promise<PictureWay> {
  return (await openPicture(bytes)).solve(options);
}
