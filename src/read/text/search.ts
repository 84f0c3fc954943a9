// Picks the maze out of all that a text holds.

import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { haveSameWalls, severalMazes, tooFewMazes } from "../choice.ts";
import { hasOuterWall } from "../found.ts";
import type { ParseOptions } from "../options.ts";
import { readArray, readPassage } from "./drawing.ts";
import { findArrays, findStrings } from "./literals.ts";
import { findPassages, type Passage } from "./passages.ts";

const SOURCES = [
  { find: findArrays, read: readArray },
  { find: findStrings, read: readPassage },
  { find: findPassages, read: readPassage },
];
const MOST_PASSAGES = 5000;
/** A passage longer than this, or than a third of the text, was meant as a maze, so its own fault is reported. */
const MEANT_SIZE = 300;

const sizeOf = ({ from, to }: Passage): number => to - from;

export function findMaze(text: string, options: ParseOptions): Maze {
  const mazes = findMazes(text, options);
  const { nth } = options;
  if (nth !== undefined) {
    if (nth > mazes.length) throw tooFewMazes(mazes.length);
    return mazes[nth - 1];
  }
  // A maze is often followed by its own solution.
  if (!mazes.every((maze) => haveSameWalls(maze, mazes[0]))) throw severalMazes(mazes.length);
  return mazes.find((maze) => maze.endsFrom === "marks") ?? mazes[0];
}

/** At least one, in the order of the text. */
function findMazes(text: string, options: ParseOptions): Maze[] {
  const found: { maze: Maze; passage: Passage }[] = [];
  let refusal = { error: noMaze(), size: Math.min(text.length / 3, MEANT_SIZE) / 1.5 };
  let count = 0;
  const length = text.trim().length;
  for (const { find, read } of SOURCES) {
    for (const passage of find(text)) {
      if (++count > MOST_PASSAGES)
        throw new MazeError("This text has thousands of separate blocks. Save the maze in a file of its own.");
      // An array or a list of strings is also a run of lines.
      if (found.some((other) => other.passage.from < passage.to && passage.from < other.passage.to)) continue;
      try {
        const maze = read(passage, options);
        if (isConvincing(maze, sizeOf(passage) / length)) found.push({ maze, passage });
      } catch (error) {
        if (!(error instanceof MazeError) || error.kind === "limit") throw error;
        if (sizeOf(passage) > 1.5 * refusal.size) refusal = { error, size: sizeOf(passage) };
      }
    }
  }
  // A scrap that happens to read does not stand in for a much larger maze that is damaged.
  const isScrap = ({ passage }: { passage: Passage }): boolean =>
    options.nth === undefined && 4 * sizeOf(passage) < refusal.size;
  if (found.every(isScrap)) throw refusal.error;
  return found.sort((a, b) => a.passage.from - b.passage.from).map(({ maze }) => maze);
}

/** The smaller its share of the text, the more like a maze it has to be. Code is full of small arrays and ruled boxes. */
function isConvincing({ grid, rows, cols, unit, endsFrom }: Maze, share: number): boolean {
  const side = Math.min(rows, cols);
  // One cell is only a box, unless it is alone and shows its ends.
  if (unit === "cell") return side > 1 || (rows * cols > 1 ? share > 1 / 3 : share > 0.8 && endsFrom !== "corners");
  return (
    (side >= 5 && hasOuterWall(grid)) || (side >= 4 && share > 1 / 10) || (side >= 3 && share > 1 / 3) || share > 0.8
  );
}

function noMaze(): MazeError {
  return new MazeError(
    "There is no maze here: this reads as words or code, with no block of walls drawn in lines, characters or 0s and 1s.",
  );
}
