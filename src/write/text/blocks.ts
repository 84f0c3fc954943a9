import type { Maze } from "../../maze/maze.ts";
import type { MazeRows } from "../../maze/rows.ts";
import type { TextOptions } from "./page.ts";
import { streamTiles, writeTiles, type TileStyle } from "./tiles.ts";

const BLOCKS: TileStyle = { wall: "█", way: "•" };

/** One character a tile. What lies outside a shape is solid, so that no way leads around the maze. */
export function writeBlocks(maze: Maze, options: TextOptions = {}): Iterable<Uint8Array> {
  return writeTiles(maze, options, BLOCKS);
}

export function streamBlocks(rows: MazeRows): Iterable<Uint8Array> {
  return streamTiles(rows, BLOCKS);
}
