// For a file that holds more than one maze.

import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { STAIRS } from "../maze/sides.ts";

export function severalMazes(count: number): MazeError {
  return new MazeError(`This text holds ${count} mazes. Choose one with --nth, from 1 to ${count}.`);
}

export function tooFewMazes(count: number): MazeError {
  return new MazeError(`--nth is too large: this text holds ${count === 1 ? "one maze" : `${count} mazes`}.`);
}

export function haveSameWalls(a: Maze, b: Maze): boolean {
  const shapeOf = ({ grid, unit }: Maze): string =>
    [grid.name, grid.rows, grid.cols, grid.floors, grid.cellCount, unit].join();
  if (shapeOf(a) !== shapeOf(b)) return false;
  // A place where stairs could have been, but are not, makes no difference.
  for (let cell = 0; cell < a.grid.size; cell++) {
    if (a.open[cell] !== b.open[cell] || (a.grid.sides[cell] ^ b.grid.sides[cell]) & ~STAIRS) return false;
  }
  return true;
}
