// Maps of the Moving AI pathfinding benchmarks: a header that gives the size, and then a character for each tile.

import { READ } from "../../i18n/en/read.ts";
import { MazeError, quote } from "../../maze/error.ts";
import { checkCellCount } from "../../maze/limits.ts";
import type { Maze } from "../../maze/maze.ts";
import { tileMaze } from "../found.ts";
import { refuseUnused, type ParseOptions } from "../options.ts";
import { splitLines } from "./find/blocks.ts";

const HEADER = /\btype\s+\w+\s+(height|width)\s+(\d+)\s+(?:height|width)\s+(\d+)\s+map[^\S\n]*$/im;
const HEADER_REACH = 2000;

const UNKNOWN = 2;
/** By character code. `G` is ground and `S` is swamp, not marks; `T` is trees and `W` water. */
const IS_WALL = Uint8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return ".GS".includes(char) ? 0 : "@OTW".includes(char) ? 1 : UNKNOWN;
});

/** Undefined where the text has no such header. */
export function readMovingAi(text: string, options: ParseOptions): Maze | undefined {
  const header = HEADER.exec(text.slice(0, HEADER_REACH));
  if (!header) return undefined;
  refuseUnused(options, READ.aMap);
  const sizes = [Number(header[2]), Number(header[3])];
  const [rows, cols] = header[1].toLowerCase() === "height" ? sizes : sizes.reverse();
  checkCellCount(rows * cols);
  const lines = splitLines(text.slice(header.index + header[0].length)).flatMap((line) => line.trim() || []);
  const caption = lines.findIndex((line, row) => row >= rows && /[^.GS@OTW]/.test(line));
  const count = caption < 0 ? lines.length : caption;
  if (count !== rows) throw new MazeError(READ.mapRows(rows, count));
  const odd = lines.findIndex((line, row) => row < rows && line.length !== cols);
  if (odd >= 0) throw new MazeError(READ.mapCols(cols, odd, lines[odd].length));

  const isWall = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const line = lines[row];
    for (let col = 0; col < cols; col++) {
      const kind = IS_WALL[Math.min(127, line.charCodeAt(col))];
      if (kind === UNKNOWN) throw new MazeError(READ.mapTile(quote(line[col]), `${row},${col}`));
      isWall[row * cols + col] = kind;
    }
  }
  return tileMaze({ rows, cols, isWall });
}
