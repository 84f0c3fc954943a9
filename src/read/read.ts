// A file's bytes, whatever is in them, as a maze. Content decides, since extensions mislead.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { withEnds } from "../generate/with-ends.ts";
import { READ } from "../i18n/en/read.ts";
import { BYTES } from "../options/kinds.ts";
import { checkOptions } from "../options/option.ts";
import type { Maze } from "../maze/maze.ts";
import type { PictureReading } from "./picture/read.ts";
import { isPicture } from "./picture/sniff.ts";
import { parseText } from "./text/parse.ts";
import { CHAR_OPTIONS, endsIn, PARSE_OPTIONS, refuseUnused, type ParseOptions } from "./options.ts";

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
export async function readMaze(bytes: Uint8Array, options: ParseOptions = {}): Promise<Reading> {
  if (!isPicture(BYTES.check(bytes, "file"))) return { maze: parseText(legacyHookDecode(bytes), options) };
  refuseUnused(checkOptions(PARSE_OPTIONS, options), READ.aPicture, [...CHAR_OPTIONS, "nth"]);
  const picture = await (await import("./picture/read.ts")).readPicture(bytes);
  return { maze: withEnds(picture.maze, endsIn(options)), picture };
}
