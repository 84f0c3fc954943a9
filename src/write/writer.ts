import type { Extent } from "../draw/layout.ts";
import type { Maze } from "../maze/maze.ts";
import type { MazeRows } from "../maze/rows.ts";
import type { SizeOptions, StlOptions, SvgOptions, TiledOptions } from "../options/draw.ts";
import type { PdfOptions } from "../options/print.ts";
import type { Chunks } from "./chunks.ts";

/** The options of all formats together. A format refuses those that it has no use for. */
export interface WriteOptions extends SvgOptions, Omit<PdfOptions, keyof SizeOptions>, StlOptions, TiledOptions {}

/** What a format's file exports. It is given only mazes that it can show, and options of the right kinds. */
export interface Writer<Options = WriteOptions> {
  /** Makes its checks at once, and its chunks only when they are asked for. */
  write(maze: Maze, options: Options): Chunks | Promise<Chunks>;
  /** Those of its checks that need only a maze's size. */
  preflight?(extent: Extent & { readonly cells: number }, options: Options): unknown;
  /** For a maze that is made as it is written. */
  stream?(rows: MazeRows, options: Options): Chunks | Promise<Chunks>;
}
