import type { FontOptions } from "../shapes/word/font.ts";
import * as books from "../print/book.ts";
import type { Book } from "../print/page.ts";
import * as pdf from "../print/pdf.ts";
import * as words from "../shapes/word/mask.ts";
import type { Mask } from "../maze/mask.ts";
import { Maze } from "../maze/maze.ts";
import { BYTES, checked, checkedMaze, checkedOptions, FLAG, NUMBER, PATH, TEXT, type Kinds } from "./checks.ts";
import { DRAW_KINDS } from "./draw.ts";
import { GENERATE_KINDS } from "./make.ts";
import { PAGE_KINDS } from "./page-kinds.ts";

const { recording: _recording, ...DEAL_KINDS } = GENERATE_KINDS;

const BOOK_KINDS: Kinds<books.BookOptions> = {
  count: NUMBER,
  perPage: NUMBER,
  answers: FLAG,
  answersPerPage: NUMBER,
  mix: { words: "true, or an array of shapes", holds: (value) => typeof value === "boolean" || Array.isArray(value) },
  mazes: {
    words: "an array of mazes",
    holds: (value) => Array.isArray(value) && value.every((maze) => maze instanceof Maze),
  },
  onProgress: "a function",
  ...DEAL_KINDS,
  ...PAGE_KINDS,
};

/**
 * Makes a book's puzzles and lays out its pages, for `writeBook` or `paintPage`.
 *
 * @throws {MazeError} If an option is wrong, a maze is too fine for its page, or the size has too few mazes.
 */
export function planBook(options: books.BookOptions = {}): Book {
  return books.planBook(checkedOptions(options, BOOK_KINDS));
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
