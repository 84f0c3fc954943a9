// The writer of each format, loaded on demand.

import { loadLanguage } from "../draw/languages.ts";
import { hasArt } from "../maze/art.ts";
import { nameIn } from "../maze/error.ts";
import { checkedLattice } from "../maze/grid.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import type { MazeRows } from "../maze/rows.ts";
import { countCells, type Spec } from "../maze/spec.ts";
import { checkOptionsFor, withPath, type WithWalk } from "../options/draw.ts";
import { checkOptions } from "../options/option.ts";
import { bytesOf, type Chunks } from "./chunks.ts";
import { checkCanShow, checkTakes, FORMATS, type FormatName } from "./formats.ts";
import type { WriteOptions, Writer } from "./writer.ts";

const WRITERS: Readonly<Record<FormatName, (options: WriteOptions) => Promise<Writer<never>>>> = {
  ascii: async () => (await import("./text/text.ts")).TEXT_WRITERS.ascii,
  box: async () => (await import("./text/text.ts")).TEXT_WRITERS.box,
  blocks: async () => (await import("./text/text.ts")).TEXT_WRITERS.blocks,
  svg: async ({ tool }) =>
    tool ? (await import("./svg/toolpaths.ts")).SVG_TOOL_WRITER : (await import("./svg/svg.ts")).SVG_WRITER,
  png: async () => (await import("./png/png.ts")).PNG_WRITER,
  pdf: async () => (await import("../print/pdf.ts")).PDF_WRITER,
  json: async () => ({ write: (await import("./data/json.ts")).writeJson }),
  graph: async () => ({ write: (await import("./data/graph.ts")).writeGraph }),
  tiled: async () => ({ write: (await import("./data/tiled.ts")).writeTiled }),
  stl: async () => (await import("./stl/stl.ts")).STL_WRITER,
  dxf: async () => (await import("./dxf/dxf.ts")).DXF_WRITER,
};

async function writerFor(format: FormatName, options: WriteOptions): Promise<Writer> {
  checkTakes(nameIn(FORMATS, format, "format"), options);
  const { language } = checkOptions(FORMATS[format].options, options);
  if (language) await loadLanguage(language);
  // The options have just proved to be those that this writer takes.
  return (await WRITERS[format](options)) as Writer;
}

/**
 * A maze as the bytes of a file, in any format.
 *
 * @throws {MazeError} If an option is wrong or is for another format, or the format cannot show what the maze has.
 */
export async function toFile(
  maze: Maze,
  format: FormatName,
  options: WithWalk<WriteOptions> = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return bytesOf(await writeMaze(maze, format, options));
}

/** Like `toFile`, but piece by piece, to stream a large file. */
export async function writeMaze(maze: Maze, format: FormatName, given: WithWalk<WriteOptions> = {}): Promise<Chunks> {
  const options = withPath<WriteOptions>(checkMaze(maze), given);
  const writer = await writerFor(format, options);
  checkCanShow(format, maze);
  if (hasArt(maze) && "arrows" in FORMATS[format].options)
    await (await import("../shapes/art/loading.ts")).loadArt(maze);
  return writer.write(maze, checkOptionsFor<WriteOptions>(maze, FORMATS[format].options, options));
}

/** `writeMaze` for a maze that is made as it is written, in a format that `canStream`. */
export async function streamMaze(rows: MazeRows, format: FormatName, options: WriteOptions): Promise<Chunks> {
  const writer = (await writerFor(format, options)) as Required<Writer>;
  return writer.stream(rows, options);
}

/** Refuses what `writeMaze` would, before a large maze has taken seconds and much memory to make. */
export async function preflight(spec: Spec, format: FormatName, options: WriteOptions): Promise<void> {
  const writer = await writerFor(format, options);
  checkCanShow(format, spec);
  const { grid, rows, cols, floors, weave } = spec;
  const lattice = checkedLattice({ name: grid, rows, cols, floors });
  const isSquare = GRIDS[grid].hasSquareCells;
  writer.preflight?.(
    { lattice, isSquare, floors, unit: "cell", hasWeave: weave > 0, cells: countCells(spec) },
    options,
  );
}
