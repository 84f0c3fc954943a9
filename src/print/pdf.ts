import type { DrawOptions } from "../draw/drawing.ts";
import { toCode } from "../code/code.ts";
import type { Maze } from "../maze/maze.ts";
import { writeBook } from "./document.ts";
import { resolveDesign, type PageOptions } from "./options.ts";
import { layOutBook } from "./pages.ts";

export interface PdfOptions extends PageOptions, Pick<DrawOptions, "solution" | "heat"> {}

/**
 * One maze on one page, as the chunks of a PDF file.
 *
 * @throws {MazeError} If an option is wrong, or the maze is too fine for the page.
 */
export function writePdf(maze: Maze, options: PdfOptions = {}): AsyncIterable<Uint8Array> {
  const { solution, heat } = options;
  const puzzle = { maze, code: toCode(maze), solution, heat };
  return writeBook(layOutBook(resolveDesign(options), [puzzle], { perPage: 1, answers: solution ? "shown" : "none" }));
}
