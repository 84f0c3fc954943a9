import { MAZE } from "../i18n/en/maze.ts";
import { MazeError } from "./error.ts";

export const MAX_CELLS = 100_000_000;
export const MAX_FLOORS = 1000;
/** The most that a cell may cost to enter, and that all may together: twice that still fits in 32 bits. */
export const MAX_COST = 255;
export const MAX_TOTAL_COST = 1_000_000_000;
export const MAX_TEXT_BYTES = 256_000_000;
export const MAX_PIXELS = 100_000_000;

/** Call this before allocating anything for a maze. */
export function checkCellCount(cells: number, limit: number = MAX_CELLS): void {
  if (cells <= limit) return;
  throw new MazeError(MAZE.tooManyCells(cells, limit), "limit");
}
