import { toCode } from "../code/code.ts";
import { MazeError, quote } from "../maze/error.ts";
import { grouped } from "../i18n/numbers.ts";
import type { Maze } from "../maze/maze.ts";
import type { Grade } from "../solve/difficulty.ts";
import { solve } from "../solve/solve.ts";
import { withWord } from "../shapes/word/generate.ts";
import { dealMazes, type DealOptions } from "./deal.ts";
import { likelyRoom } from "./frame.ts";
import { cutFrames, furnish } from "./furniture.ts";
import { resolveDesign, type Design, type PageOptions } from "./options.ts";
import type { Book, Puzzle } from "./page.ts";
import { ANSWERS_PER_PAGE, layOutBook, PER_PAGE } from "./pages.ts";

export { writeBook } from "./document.ts";
export type { Book, Page } from "./page.ts";

const MAX_PUZZLES = 1000;
const BINDING = "0.25in";

export interface BookOptions extends DealOptions, PageOptions {
  /** How many puzzles to make, up to 1,000. 1 by default. */
  readonly count?: number;
  /** Mazes to print in this order, in place of making any. */
  readonly mazes?: readonly Maze[];
  /** A word that gives every maze its shape. In Node only: in a browser, pass `mask: await maskFromWord(text)`. */
  readonly text?: string;
  /** 1 (the default), 2, 4 or 6. */
  readonly perPage?: number;
  /** Adds an answer key at the back. On by default. */
  readonly answers?: boolean;
  /** 1, 2, 4, 6, 9 or 12. By default 6, or fewer where the mazes are fine. */
  readonly answersPerPage?: number;
}

/**
 * Makes a book's puzzles and lays out its pages, for `writeBook` or `paintPage`. It needs no font.
 *
 * @throws {MazeError} If an option is wrong, a maze is too fine for its page, or the size has too few mazes.
 */
export function planBook(options: BookOptions = {}): Book {
  const { mazes, perPage = 1, answersPerPage } = options;
  const count = mazes?.length ?? options.count ?? 1;
  if (!Number.isInteger(count) || count < 1 || count > MAX_PUZZLES) {
    const kind = count > MAX_PUZZLES ? "limit" : "input";
    throw new MazeError(`A book has from 1 to ${grouped(MAX_PUZZLES)} puzzles, not ${quote(count)}.`, kind);
  }
  checkChoice(perPage, PER_PAGE, "puzzles");
  if (answersPerPage !== undefined) checkChoice(answersPerPage, ANSWERS_PER_PAGE, "answers");
  const design = resolveDesign({ ...options, binding: options.binding ?? (count > perPage ? BINDING : "0") });

  const puzzles = mazes?.map((maze) => puzzleOf(maze)) ?? dealPuzzles(options, count, design, perPage);
  return layOutBook(design, puzzles, { perPage, answersPerPage, answers: options.answers === false ? "none" : "key" });
}

function checkChoice(count: number, choices: readonly number[], what: string): void {
  if (choices.includes(count)) return;
  throw new MazeError(
    `A page holds ${choices.slice(0, -1).join(", ")} or ${choices.at(-1)} ${what}, not ${quote(count)}.`,
  );
}

function dealPuzzles(options: BookOptions, count: number, design: Design, perPage: number): Puzzle[] {
  const { body } = furnish(design, { number: 1, isNumbered: true, isAnswers: false });
  const [frame] = cutFrames(body, perPage, { width: 1, height: 1 });
  return dealMazes(withWord(options), count, likelyRoom(design, frame)).map(({ maze, grade }) => puzzleOf(maze, grade));
}

function puzzleOf(maze: Maze, grade?: Grade): Puzzle {
  return { maze, grade, code: toCode(maze), solution: solve(maze)?.path };
}
