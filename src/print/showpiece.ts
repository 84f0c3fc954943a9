// A book's own mazes as ornaments, on its cover and on the pages between the puzzles.

import { MazeError } from "../maze/error.ts";
import type { Design, PageLook } from "./design.ts";
import { placePuzzle } from "./frame.ts";
import type { Item, Puzzle, Rect } from "./page.ts";

/** Those of some puzzles that make the best pictures, best first. Of equals, the one with fewer cells shows better. */
export function showpieces(
  puzzles: readonly Puzzle[],
  count: number,
  among: Iterable<number> = puzzles.keys(),
): number[] {
  const appeal = (index: number): number => puzzles[index].appeal ?? 0;
  const cells = (index: number): number => puzzles[index].maze.grid.cellCount;
  return [...among].sort((a, b) => appeal(b) - appeal(a) || cells(a) - cells(b)).slice(0, count);
}

/** Nothing, where the maze is too fine for so small a place. */
export function showMaze(
  design: Design,
  puzzles: readonly Puzzle[],
  index: number,
  place: Rect,
  look?: PageLook,
): Item[] {
  try {
    // The ornament lies on a page of another color, whatever background the puzzles have.
    const ornament = { theme: "classic", background: "transparent", ...look } as const;
    return placePuzzle(design, puzzles[index], place, { index, isSolved: false, isOrnament: true }, ornament);
  } catch (error) {
    if (error instanceof MazeError && error.kind === "limit") return [];
    throw error;
  }
}
