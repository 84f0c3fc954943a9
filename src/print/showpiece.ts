// A book's own mazes as ornaments, on its cover and on the pages between the puzzles.

import { MazeError } from "../maze/error.ts";
import type { Design, PageLook } from "./design.ts";
import { boundsOf, finestCell } from "./figure.ts";
import { placePuzzle } from "./frame.ts";
import type { Item, Puzzle, Rect } from "./page.ts";
import type { Size } from "./paper.ts";

/** Arrows and art take up to this much more than the maze itself. */
const WITH_SIGNS = 1.35;

/** Those that make the best pictures in a place of this size, best first. Of equals, fewer cells show better. */
export function showpieces(
  puzzles: readonly Puzzle[],
  place: Size,
  among: Iterable<number> = puzzles.keys(),
): number[] {
  const appeal = (index: number): number => puzzles[index].appeal ?? 0;
  const cells = (index: number): number => puzzles[index].maze.grid.cellCount;
  const fits = (index: number): boolean => {
    const { maze } = puzzles[index];
    const [{ width, height }, cell] = [boundsOf(maze, {}), WITH_SIGNS * finestCell(maze)];
    return cell * width <= place.width && cell * height <= place.height;
  };
  return [...among].filter(fits).sort((a, b) => appeal(b) - appeal(a) || cells(a) - cells(b));
}

/** Nothing, where there is no maze or it is too fine for the place after all. */
export function showMaze(
  design: Design,
  puzzles: readonly Puzzle[],
  index: number | undefined,
  place: Rect,
  look?: PageLook,
): Item[] {
  if (index === undefined) return [];
  try {
    // The ornament lies on a page of another color, whatever background the puzzles have.
    const ornament = { theme: "classic", background: "transparent", ...look } as const;
    return placePuzzle(design, puzzles[index], place, { index, isSolved: false, isOrnament: true }, ornament);
  } catch (error) {
    if (error instanceof MazeError && error.kind === "limit") return [];
    throw error;
  }
}
