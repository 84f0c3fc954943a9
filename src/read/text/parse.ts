import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { readData } from "../data/read.ts";
import type { ParseOptions } from "../options.ts";
import { checkText, cleanText } from "./clean.ts";
import { readFloors } from "./floors.ts";
import { readMaz, readNum } from "./micromouse.ts";
import { readMovingAi } from "./moving-ai.ts";
import { findMaze } from "./search.ts";

export type { ParseOptions };

/**
 * Reads a maze from text: walls drawn as lines or blocks, a table or array of 0 and 1, a micromouse or Moving AI
 * file, or Mazewright's own JSON and graphs. The ends come from marks, or else openings, or else the corners;
 * `endsFrom` says which.
 *
 * @throws {MazeError} If the text is not a maze, is too large, or could mean two things.
 */
export function parseText(text: string, options: ParseOptions = {}): Maze {
  checkText(text);
  const { nth } = options;
  if (nth !== undefined && !(Number.isInteger(nth) && nth >= 1))
    throw new MazeError("nth must be a whole number, 1 or more.");
  const binary = readMaz(text);
  if (binary) return binary;
  const clean = cleanText(text);
  return (
    readData(clean, nth, (rest) => findMaze(rest, options)) ??
    readMovingAi(clean) ??
    readFloors(clean, options) ??
    readNum(clean) ??
    findMaze(clean, options)
  );
}
