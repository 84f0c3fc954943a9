// A file's bytes, whatever is in them, as a maze or as a mask. Content decides, since extensions mislead.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Mask } from "../maze/mask.ts";
import type { Maze } from "../maze/maze.ts";
import type { PictureReading } from "./picture/read.ts";
import { isPicture } from "./picture/sniff.ts";
import { maskFromText } from "../shapes/text.ts";
import { parseText, type ParseOptions } from "./text/parse.ts";

export type ReadOptions = ParseOptions;

export interface Reading {
  readonly maze: Maze;
  /** Where the maze lies in its picture, if it came from one. */
  readonly picture?: PictureReading;
}

/**
 * Reads the maze in a text or picture file.
 *
 * @throws {MazeError} If it holds no maze, or one of a kind that cannot be read.
 */
export async function readMaze(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  if (!isPicture(bytes)) return { maze: parseText(legacyHookDecode(bytes), options) };
  const picture = await (await import("./picture/read.ts")).readPicture(bytes);
  return { maze: picture.maze, picture };
}

/** Reads a shape for `generate` from a picture, or from a drawing in text. */
export async function readMask(bytes: Uint8Array): Promise<Mask> {
  if (!isPicture(bytes)) return maskFromText(legacyHookDecode(bytes));
  return (await import("../shapes/picture.ts")).maskFromPicture(bytes);
}
