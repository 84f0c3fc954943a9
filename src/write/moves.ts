import type { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";

/** By where a turn ends, in the three rows of places around where it began. */
const LETTERS = " U LWR D ";

/** A way on a square grid as one letter a turn, with W for a wait. Undefined with stairs or diagonals. */
export function movesOf({ grid }: Maze, { stands }: Path): string | undefined {
  if (!grid.kind.hasSquareCells) return undefined;
  const letters = new Uint8Array(stands.length - 1);
  for (let i = 0; i < letters.length; i++) {
    const [from, to] = [grid.positionOf(stands[i]), grid.positionOf(stands[i + 1])];
    const letter = LETTERS[4 + 3 * Math.sign(to.row - from.row) + Math.sign(to.col - from.col)];
    if (letter === " " || from.floor !== to.floor) return undefined;
    letters[i] = letter.charCodeAt(0);
  }
  return new TextDecoder().decode(letters);
}
