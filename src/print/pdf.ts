import { toCode } from "../code/code.ts";
import type { Maze } from "../maze/maze.ts";
import { checkOptionsFor, type WithWalk } from "../options/draw.ts";
import { PDF_OPTIONS, type PdfOptions } from "../options/print.ts";
import { resolveDesign } from "./design.ts";
import { writeBook } from "./document.ts";
import { checkFitsPage } from "./figure.ts";
import { loadFonts } from "./fonts.ts";
import { layOutBook } from "./pages.ts";

/**
 * One maze on one page, as the chunks of a PDF file.
 *
 * @throws {MazeError} If an option is wrong, or the maze is too fine for the page.
 */
export function writePdf(maze: Maze, options: WithWalk<PdfOptions> = {}): AsyncIterable<Uint8Array> {
  const { solution, heat } = checkOptionsFor<PdfOptions>(maze, PDF_OPTIONS, options);
  const puzzle = { maze, code: toCode(maze), solution, heat };
  const design = resolveDesign({ ...options, answers: false }, 1);
  return writeBook(layOutBook(design, [puzzle], [{ number: 1, title: "", puzzles: [0] }], solution !== undefined));
}

export const PDF_WRITER = {
  /** A browser has to load the fonts first, or it would lay the page out by estimates. */
  async write(maze: Maze, options: PdfOptions): Promise<AsyncIterable<Uint8Array>> {
    const { title, labels } = resolveDesign(options, 1);
    await loadFonts(title + labels.start + labels.finish);
    return writePdf(maze, options);
  },
  preflight: ({ cells }: { cells: number }, options: PdfOptions): void =>
    checkFitsPage(cells, resolveDesign(options, 1).paper),
};
