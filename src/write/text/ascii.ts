import type { Maze } from "../../maze/maze.ts";
import type { MazeRows } from "../../maze/rows.ts";
import { floorsOf } from "../tile-rows.ts";
import { ASCII_SHADE } from "./signs.ts";
import { writeLines, type LineStyle } from "./lines.ts";
import type { TextOptions } from "./page.ts";
import { writeTiles } from "./tiles.ts";

const ASCII: LineStyle = { post: () => "+", across: "-", down: "|", way: "*", shade: ASCII_SHADE };

/** `+---+` and `|`. A maze of tiles stays one, with `#` for wall, so that its steps stay the same. */
export function writeAscii(maze: Maze, options: TextOptions = {}): Iterable<Uint8Array> {
  if (maze.unit === "tile") return writeTiles(maze, options, { wall: "#", way: ASCII.way });
  return writeLines(floorsOf(maze, options.solution), ASCII);
}

export function streamAscii(rows: MazeRows): Iterable<Uint8Array> {
  return writeLines([{ level: 0, unit: "cell", rows }], ASCII);
}
