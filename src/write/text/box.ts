import type { Maze } from "../../maze/maze.ts";
import type { MazeRows } from "../../maze/rows.ts";
import { floorsOf } from "../tile-rows.ts";
import { writeBlocks } from "./blocks.ts";
import { BOX_POST, BOX_SHADE } from "./signs.ts";
import { writeLines, type LineStyle } from "./lines.ts";
import type { TextOptions } from "./page.ts";

/** By the set of arms: north 1, east 2, south 4, west 8. */
const POSTS = `${BOX_POST}╵╶└╷│┌├╴┘─┴┐┤┬┼`;
const BOX: LineStyle = { post: (arms) => POSTS[arms], across: "─", down: "│", way: "•", shade: BOX_SHADE };

/** Walls in box-drawing characters. A maze of tiles stays one, and is written as blocks. */
export function writeBox(maze: Maze, options: TextOptions = {}): Iterable<Uint8Array> {
  return maze.unit === "tile" ? writeBlocks(maze, options) : writeLines(floorsOf(maze, options.solution), BOX);
}

export function streamBox(rows: MazeRows): Iterable<Uint8Array> {
  return writeLines([{ level: 0, unit: "cell", rows }], BOX);
}
