// Two micromouse formats that list each cell's walls. Both count x from the left and y from the bottom.

import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { EAST, NORTH, SOUTH, WEST, type Sides } from "../../maze/sides.ts";
import { lineMaze } from "../found.ts";

const MAZ_SIDES = [16, 32];
const NUM_LINE = /^[ \t]*(\d+)[ \t\xa0]+(\d+)((?:[ \t\xa0]+[01]){4})[ \t]*$/gm;
/** Far more than the largest contest maze takes. */
const LONGEST_NUM = 200_000;

/** A `.maz` file is a byte for each cell, column after column. Its bytes are below 16, and so survive as text. */
export function readMaz(text: string): Maze | undefined {
  const side = MAZ_SIDES.find((length) => length * length === text.length);
  if (side === undefined || !text.split("").every((char) => char < "\x10") || /^[\s\0]*$/.test(text)) return undefined;
  return mazeOfWalls(side, side, (x, y) => text.charCodeAt(x * side + y));
}

/** A `.num` file has a line `X Y NORTH EAST SOUTH WEST` for each cell. */
export function readNum(text: string): Maze | undefined {
  if (text.length > LONGEST_NUM) return undefined;
  const cells = Array.from(text.matchAll(NUM_LINE), ([, x, y, flags]) => ({
    x: Number(x),
    y: Number(y),
    walls: flags
      .trim()
      .split(/\s+/)
      .reduce((walls, flag, side) => walls | (Number(flag) << side), 0),
  }));
  const cols = 1 + cells.reduce((most, { x }) => Math.max(most, x), 0);
  const rows = 1 + cells.reduce((most, { y }) => Math.max(most, y), 0);
  const byPlace = new Map(cells.map(({ x, y, walls }) => [x * rows + y, walls]));
  // A table of six columns may have such lines too, but it neither counts past 1 nor names each place once.
  if (Math.min(rows, cols) < 3 || byPlace.size < cells.length || cells.length < 9) return undefined;
  if (cells.length !== rows * cols) {
    throw new MazeError(
      `This micromouse list has ${cells.length} of the ${rows * cols} cells of a ${rows}×${cols} maze.`,
    );
  }
  return mazeOfWalls(rows, cols, (x, y) => byPlace.get(x * rows + y) ?? 0);
}

function mazeOfWalls(rows: number, cols: number, wallsAt: (x: number, y: number) => Sides): Maze {
  const northWalls = new Uint8Array((rows + 1) * cols);
  const westWalls = new Uint8Array(rows * (cols + 1));
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const walls = wallsAt(col, rows - 1 - row);
      const [north, west] = [row * cols + col, row * (cols + 1) + col];
      const [hasNorth, hasWest] = [(walls >> NORTH) & 1, (walls >> WEST) & 1];
      if ((row > 0 && northWalls[north] !== hasNorth) || (col > 0 && westWalls[west] !== hasWest)) {
        throw new MazeError(
          `In this micromouse file, the cell at ${row},${col} and its neighbor disagree about the wall between them.`,
        );
      }
      northWalls[north] = hasNorth;
      westWalls[west] = hasWest;
      northWalls[north + cols] = (walls >> SOUTH) & 1;
      westWalls[west + 1] = (walls >> EAST) & 1;
    }
  }
  return lineMaze({ rows, cols, northWalls, westWalls });
}
