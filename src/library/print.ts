import { checkOptions } from "../options/option.ts";
import { BOOK_OPTIONS } from "../options/print.ts";
import type { FontOptions } from "../shapes/word/font.ts";
import * as books from "../print/book.ts";
import type { Book } from "../print/page.ts";
import * as pdf from "../print/pdf.ts";
import * as words from "../shapes/word/mask.ts";
import type { Mask } from "../maze/mask.ts";
import type { Maze } from "../maze/maze.ts";
import { BYTES, checked, checkedMaze, checkedOptions, PATH, TEXT } from "./checks.ts";
import { DRAW_KINDS } from "./draw.ts";
import { PAGE_KINDS } from "./page-kinds.ts";

/**
 * Makes a book's puzzles and lays out its pages, for `writeBook` or `paintPage`.
 *
 * @throws {MazeError} If an option is wrong, a maze is too fine for its page, or the size has too few mazes.
 */
export function planBook(options: books.BookOptions = {}): Book {
  return books.planBook(checkOptions(BOOK_OPTIONS, options));
}

/**
 * One maze on one page, as the chunks of a PDF file.
 *
 * @throws {MazeError} If an option is wrong, or the maze is too fine for the page.
 */
export function writePdf(maze: Maze, options: pdf.PdfOptions = {}): AsyncIterable<Uint8Array> {
  return pdf.writePdf(
    checkedMaze(maze),
    checkedOptions(options, { ...PAGE_KINDS, solution: PATH, heat: DRAW_KINDS.heat }),
  );
}

/**
 * A word as a shape for `generate`, in Latin or Chinese letters or in a font of your own.
 *
 * @throws {MazeError} If the font lacks one of its letters.
 */
export async function maskFromWord(text: string, options: FontOptions = {}): Promise<Mask> {
  return words.maskFromWord(checked(text, TEXT, "word"), checkedOptions(options, { font: BYTES }));
}
