// The writer of each format, loaded on demand.

import { nameIn } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { MazeRows } from "../maze/rows.ts";
import { bytesOf, type Chunks } from "./chunks.ts";
import { checkCanShow, FORMATS, type FormatName } from "./formats.ts";
import type { WriteOptions } from "./options.ts";

export { blobOf, type Chunks } from "./chunks.ts";

type Writer<Source> = (source: Source, options: WriteOptions) => Promise<Chunks>;

const WRITERS: Readonly<Record<FormatName, Writer<Maze>>> = {
  ascii: async (maze, options) => (await import("./text/ascii.ts")).writeAscii(maze, options),
  box: async (maze, options) => (await import("./text/box.ts")).writeBox(maze, options),
  blocks: async (maze, options) => (await import("./text/blocks.ts")).writeBlocks(maze, options),
  svg: async (maze, options) => (await import("./svg/svg.ts")).writeSvg(maze, options),
  png: async (maze, options) => (await import("./png/png.ts")).writePng(maze, options),
  pdf: async (maze, options) => (await import("../print/pdf.ts")).writePdf(maze, options),
  json: async (maze, options) => (await import("./data/json.ts")).writeJson(maze, options),
  graph: async (maze, options) => (await import("./data/graph.ts")).writeGraph(maze, options),
  tiled: async (maze, options) => (await import("./data/tiled.ts")).writeTiled(maze, options),
  stl: async (maze, options) => (await import("./stl/stl.ts")).writeStl(maze, options),
};

/** For a maze that is made as it is written. */
export const STREAM_WRITERS: Readonly<Partial<Record<FormatName, Writer<MazeRows>>>> = {
  ascii: async (rows) => (await import("./text/ascii.ts")).streamAscii(rows),
  box: async (rows) => (await import("./text/box.ts")).streamBox(rows),
  blocks: async (rows) => (await import("./text/blocks.ts")).streamBlocks(rows),
  png: async (rows, options) => (await import("./png/png.ts")).streamPng(rows, options),
};

/** The maze as a file of that format. */
export async function writeMaze(maze: Maze, format: FormatName, options: WriteOptions = {}): Promise<Chunks> {
  checkCanShow(nameIn(FORMATS, format, "format"), maze);
  return WRITERS[format](maze, options);
}

/**
 * A maze as the bytes of a file, in any format.
 *
 * @throws {MazeError} If an option is wrong, or the format cannot show what the maze has.
 */
export async function toFile(maze: Maze, format: FormatName, options: WriteOptions = {}): Promise<Uint8Array> {
  return bytesOf(await writeMaze(maze, format, options));
}
