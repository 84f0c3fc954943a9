// From puzzles to pages: the puzzles first, then their answers.

import { boundsOf, finestCell } from "./figure.ts";
import { fillFrame } from "./frame.ts";
import { cutFrames, layOutMargins } from "./margins.ts";
import { onItsSide, type Design } from "./design.ts";
import type { Book, Rect, Page, Puzzle } from "./page.ts";
import type { Size } from "./paper.ts";

/** How many answers a page may get by default. */
const ANSWERS_PER_PAGE = [1, 2, 4, 6];
/** By default, answers are no smaller than this many of the finest cells, so that the way still shows. */
const ANSWER_ROOM = 1.4;
/** About what a caption or a colored border takes from a frame, in points. */
const ANSWER_TRIMMINGS = 30;
/** A maze this many times wider than high is better on paper that lies on its side. */
const WIDE = 1.5;

export interface Arrangement {
  readonly perPage: number;
  /** `key` puts them on pages of their own, and `shown` draws them on the puzzles. */
  readonly answers: "none" | "key" | "shown";
  readonly answersPerPage?: number;
}

export function layOutBook(asked: Design, puzzles: readonly Puzzle[], arrangement: Arrangement): Book {
  const { perPage, answers } = arrangement;
  const sizes = puzzles.map(({ maze }) => boundsOf(maze, asked.look));
  const isTurned = asked.mayTurn && perPage === 1 && sizes.every(({ width, height }) => width > WIDE * height);
  const design = isTurned ? { ...asked, paper: onItsSide(asked.paper) } : asked;
  // In cells. Frames are cut for the widest and the tallest maze.
  const shape = {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  };
  const isNumbered = design.pageNumbers ?? puzzles.length > 1;

  const pages: Page[] = [];
  const addSection = (section: Page["section"], count: number): void => {
    const isAnswer = section === "answers";
    const framing = { isAnswer, isSolved: isAnswer || answers === "shown", isNumbered: puzzles.length > 1 };
    for (let first = 0; first < puzzles.length; first += count) {
      const { items, body } = layOutMargins(design, { number: pages.length + 1, isNumbered, isAnswers: isAnswer });
      const frames = cutFrames(body, count, shape).slice(0, puzzles.length - first);
      items.push(
        ...frames.flatMap((frame, i) => fillFrame(design, puzzles[first + i], frame, { ...framing, index: first + i })),
      );
      pages.push({ ...design.paper, section, items });
    }
  };
  addSection("puzzles", perPage);
  if (answers === "key") {
    const { body } = layOutMargins(design, { number: 1, isNumbered, isAnswers: true });
    addSection("answers", arrangement.answersPerPage ?? fittingAnswers(puzzles, body, shape));
  }
  const { title, language, font, look } = design;
  return { title, language, font, look, puzzles, pages };
}

/** As many answers a page as stay easy to follow, and no more frames than the book needs. */
function fittingAnswers(puzzles: readonly Puzzle[], body: Rect, shape: Size): number {
  const enough = ANSWERS_PER_PAGE.find((count) => count >= puzzles.length) ?? Infinity;
  const cell = ANSWER_ROOM * Math.max(...puzzles.map(({ maze }) => finestCell(maze)));
  const fits = (count: number): boolean => {
    const [{ width, height }] = cutFrames(body, count, shape);
    return width - ANSWER_TRIMMINGS >= cell * shape.width && height - ANSWER_TRIMMINGS >= cell * shape.height;
  };
  return ANSWERS_PER_PAGE.findLast((count) => count <= enough && fits(count)) ?? 1;
}
