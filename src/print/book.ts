import { toCode } from "../code/code.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { ART_OPTIONS } from "../options/maze.ts";
import { checkOptions, pickOptions, withDefaults } from "../options/option.ts";
import { BOOK_OPTIONS, type BookOptions } from "../options/print.ts";
import type { Grade } from "../solve/difficulty.ts";
import { solve } from "../solve/solve.ts";
import { withWord } from "../shapes/word/generate.ts";
import { dealMazes } from "./deal.ts";
import { likelyRoom } from "./frame.ts";
import { cutFrames, layOutMargins } from "./margins.ts";
import { resolveDesign, type Design } from "./design.ts";
import type { Book, Puzzle } from "./page.ts";
import { layOutBook } from "./pages.ts";

const MAX_PUZZLES = 1000;
const BINDING = "0.25in";

/**
 * Makes a book's puzzles and lays out its pages, for `writeBook` or `paintPage`.
 *
 * @throws {MazeError} If an option is wrong, a maze is too fine for its page, or the size has too few mazes.
 */
export function planBook(options: BookOptions = {}): Book {
  const { mazes, perPage, answersPerPage, answers, ...rest } = withDefaults(
    BOOK_OPTIONS,
    checkOptions(BOOK_OPTIONS, options),
  );
  const count = mazes?.length ?? rest.count;
  if (count < 1 || count > MAX_PUZZLES) {
    throw new MazeError(PRINT.puzzleCount(count, MAX_PUZZLES), count < 1 ? "input" : "limit");
  }
  const design = resolveDesign({ ...options, binding: options.binding ?? (count > perPage ? BINDING : "0") });

  const puzzles =
    mazes?.map((maze) => puzzleOf(maze.withArt(pickOptions(ART_OPTIONS, options)))) ??
    dealPuzzles(options, count, design, perPage);
  return layOutBook(design, puzzles, { perPage, answersPerPage, answers: answers ? "key" : "none" });
}

function dealPuzzles(options: BookOptions, count: number, design: Design, perPage: number): Puzzle[] {
  const { body } = layOutMargins(design, { number: 1, isNumbered: true, isAnswers: false });
  const [frame] = cutFrames(body, perPage, { width: 1, height: 1 });
  return dealMazes(withWord(options), count, likelyRoom(design, frame)).map(({ maze, grade }) => puzzleOf(maze, grade));
}

function puzzleOf(maze: Maze, grade?: Grade): Puzzle {
  return { maze, grade, code: toCode(maze), solution: solve(maze)?.path };
}
