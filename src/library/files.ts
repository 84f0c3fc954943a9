import * as overlay from "../write/overlay.ts";
import type { PictureReading } from "../read/picture/read.ts";
import * as reading from "../read/read.ts";
import type { WriteOptions } from "../write/options.ts";
import * as writing from "../write/writers.ts";
import type { FormatName } from "../write/formats.ts";
import type { Mask } from "../maze/mask.ts";
import type { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import { BYTES, checked, checkedMaze, checkedOptions, NUMBER, OBJECT, PATH, TEXT, type Kinds } from "./checks.ts";
import { DRAW_KINDS } from "./draw.ts";
import { PAGE_KINDS } from "./page-kinds.ts";

const WRITE_KINDS: Kinds<WriteOptions> = { ...DRAW_KINDS, ...PAGE_KINDS, height: NUMBER, base: NUMBER, tileset: TEXT };

/** Reads a shape for `generate` from a picture, or from a drawing in text. */
export async function readMask(bytes: Uint8Array): Promise<Mask> {
  return reading.readMask(checked(bytes, BYTES, "file"));
}

/** The file that `readMaze` found this picture in, at its own size and with the way drawn on it, as a PNG. */
export async function drawOnPicture(bytes: Uint8Array, picture: PictureReading, solution: Path): Promise<Uint8Array> {
  return overlay.drawOnPicture(
    checked(bytes, BYTES, "file"),
    checked(picture, OBJECT, "picture"),
    checked(solution, PATH, "solution"),
  );
}

/**
 * A maze as the bytes of a file, in any format.
 *
 * @throws {MazeError} If an option is wrong, or the format cannot show what the maze has.
 */
export async function toFile(maze: Maze, format: FormatName, options: WriteOptions = {}): Promise<Uint8Array> {
  return writing.toFile(checkedMaze(maze), format, checkedOptions(options, WRITE_KINDS));
}

/** Like `toFile`, but piece by piece, to stream a large file. */
export async function writeMaze(maze: Maze, format: FormatName, options: WriteOptions = {}): Promise<writing.Chunks> {
  return writing.writeMaze(checkedMaze(maze), format, checkedOptions(options, WRITE_KINDS));
}
