// Mazes as text and as plain data.

import { checkCanShow } from "../write/formats.ts";
import { writeJson } from "../write/data/json.ts";
import * as tiling from "../write/data/tiles.ts";
import { writeAscii } from "../write/text/ascii.ts";
import { writeBlocks } from "../write/text/blocks.ts";
import { writeBox } from "../write/text/box.ts";
import * as masks from "../shapes/text.ts";
import type { TextOptions } from "../write/text/page.ts";
import { nameIn } from "../maze/error.ts";
import type { Mask } from "../maze/mask.ts";
import type { Maze } from "../maze/maze.ts";
import { checked, checkedMaze, checkedOptions, NUMBER, PATH, TEXT } from "./checks.ts";
import { joined } from "./joined.ts";

const TEXT_WRITERS = { ascii: writeAscii, box: writeBox, blocks: writeBlocks } as const;

export interface ToTextOptions extends TextOptions {
  /** `ascii` by default, or `blocks` for a tile maze. */
  readonly format?: "ascii" | "box" | "blocks";
}

/**
 * A shape for `generate`, from a drawing in text.
 *
 * @example generate({ mask: maskFromText("#####\n#   #\n#####"), size: "12x20" })
 */
export function maskFromText(text: string): Mask {
  return masks.maskFromText(checked(text, TEXT, "text"));
}

/**
 * A square maze drawn in characters, which `parseText` reads back.
 *
 * @throws {MazeError} For another grid, a weave or terrain.
 */
export function toText(maze: Maze, options: ToTextOptions = {}): string {
  const usual = checkedMaze(maze).unit === "tile" ? "blocks" : "ascii";
  const { format = usual } = checkedOptions(options, { format: TEXT, solution: PATH });
  checkCanShow(nameIn(TEXT_WRITERS, format, "text format"), maze);
  return joined(TEXT_WRITERS[format](maze, options));
}

/** The whole maze as JSON, which `parseText` reads back in this and every later version. */
export function toJson(maze: Maze): string {
  return joined(writeJson(checkedMaze(maze)));
}

/**
 * A square maze as wall and floor tiles: `2 * rows + 1` by `2 * cols + 1` of them, unless it is made of tiles already.
 *
 * @throws {MazeError} For another grid, or a weave.
 */
export function toTiles(maze: Maze, options: tiling.TileOptions = {}): tiling.TileMap {
  return tiling.toTiles(checkedMaze(maze), checkedOptions(options, { floor: NUMBER }));
}
