// The three kinds of text. A maze of tiles stays one in each of them, so that its steps stay the same.

import type { Maze } from "../../maze/maze.ts";
import type { MazeRows } from "../../maze/rows.ts";
import { checkOptionsFor, SOLUTION_OPTIONS, type SolutionOptions, type WithWalk } from "../../options/draw.ts";
import { choice } from "../../options/kinds.ts";
import { textOf } from "../chunks.ts";
import { checkCanShow } from "../formats.ts";
import { floorsOf } from "../tile-rows.ts";
import { writeLines, type LineStyle } from "./lines.ts";
import { writePuzzle } from "./puzzle.ts";
import { ASCII_SHADE, BOX_POST, BOX_SHADE } from "./signs.ts";
import { streamTiles, writeTiles, type TileStyle } from "./tiles.ts";

/** By the set of arms: north 1, east 2, south 4, west 8. */
const POSTS = `${BOX_POST}╵╶└╷│┌├╴┘─┴┐┤┬┼`;
const BLOCKS: TileStyle = { wall: "█", way: "•" };

interface TextWriter {
  write(maze: Maze, options: SolutionOptions): Iterable<Uint8Array>;
  stream(rows: MazeRows): Iterable<Uint8Array>;
}

/** With no style for lines, all is tiles. What lies outside a shape is then solid, so that no way leads around it. */
function textWriter(tiles: TileStyle, lines?: LineStyle): TextWriter {
  return {
    write(maze, { solution }) {
      const hasLines = lines && maze.unit === "cell";
      const drawing = hasLines ? writeLines(floorsOf(maze, solution), lines) : writeTiles(maze, solution, tiles);
      const down = maze.unit === "cell" ? 2 : 1;
      return maze.rules ? writePuzzle(maze, drawing, { across: hasLines ? 4 : down, down }, solution) : drawing;
    },
    stream: (rows) => (lines ? writeLines([{ level: 0, unit: "cell", rows }], lines) : streamTiles(rows, tiles)),
  };
}

export const TEXT_WRITERS: Readonly<Record<"ascii" | "box" | "blocks", TextWriter>> = {
  ascii: textWriter({ wall: "#", way: "*" }, { post: () => "+", across: "-", down: "|", way: "*", shade: ASCII_SHADE }),
  box: textWriter(BLOCKS, { post: (arms) => POSTS[arms], across: "─", down: "│", way: "•", shade: BOX_SHADE }),
  blocks: textWriter(BLOCKS),
};

export interface ToTextOptions extends SolutionOptions {
  /** `ascii` by default, or `blocks` for a tile maze. */
  readonly format?: keyof typeof TEXT_WRITERS;
}

/**
 * A square maze drawn in characters, which `parseText` reads back.
 *
 * @throws {MazeError} For another grid, a weave or terrain.
 */
export function toText(maze: Maze, given: WithWalk<ToTextOptions> = {}): string {
  const table = { format: { kind: choice(TEXT_WRITERS) }, ...SOLUTION_OPTIONS };
  const options = checkOptionsFor<ToTextOptions>(maze, table, given);
  const { format = maze.unit === "tile" ? "blocks" : "ascii" } = options;
  checkCanShow(format, maze);
  return textOf(TEXT_WRITERS[format].write(maze, options));
}
