// From puzzles to pages.

import { onItsSide, type Design } from "./design.ts";
import type { Chapter, Sheet } from "./edition.ts";
import { boundsOf, finestCell } from "./figure.ts";
import { answerFrame, answerTrimmings, puzzleFrame } from "./frame.ts";
import { gutterFor } from "./kdp.ts";
import { bodyOf, cutFrames, layOutMargins, marginOf, sheetSize } from "./margins.ts";
import { contentsPage, copyrightPage, ENTRIES_A_PAGE, type ContentsLine } from "./matter.ts";
import { orderPages, type Frames, type Leaf } from "./order.ts";
import type { Book, Item, Page, Puzzle } from "./page.ts";
import type { Size } from "./paper.ts";

/** How many answers a page may get by default. */
const ANSWERS_PER_PAGE = [1, 2, 4, 6];
/** By default, answers are no smaller than this many of the finest cells, so that the way still shows. */
const ANSWER_ROOM = 1.25;
/** About what arrows or a colored border take from a frame, in points. */
const ANSWER_BORDER = 16;
/** In points. In a smaller cell, the number of a puzzle's turn is hard to read. */
const NUMBERED_CELL = 26;
/** A maze this many times wider than high is better on paper that lies on its side. */
const WIDE = 1.5;

const SECTIONS: Readonly<Record<Leaf["holds"], Page["section"]>> = {
  title: "front",
  copyright: "front",
  owner: "front",
  contents: "front",
  opener: "opener",
  puzzles: "puzzles",
  answers: "answers",
  filler: "back",
  last: "back",
  blank: "blank",
};

/** With no key, a puzzle's solution is drawn on it if `isSolved`. */
export function layOutBook(
  asked: Design,
  given: readonly Puzzle[],
  chapters: readonly Chapter[],
  isSolved = false,
): Book {
  const puzzles = given.map((puzzle) => withRuleStated(puzzle, asked));
  const sizes = puzzles.map(({ maze }) => boundsOf(maze, asked.look));
  const isTurned = asked.mayTurn && asked.perPage === 1 && sizes.every(({ width, height }) => width > WIDE * height);
  const turned = isTurned ? { ...asked, paper: onItsSide(asked.paper) } : asked;
  const leaves = orderPages(turned, chapters, asked.hasKey ? keyPages(turned, puzzles, sizes) : []);
  const needed = asked.isBindingFixed || asked.binding === 0 ? 0 : gutterFor(leaves.length) - marginOf(asked);
  const design = { ...turned, binding: Math.max(asked.binding, needed) };
  const { edition, labels, words, perPage, isNumbered } = design;

  const pageOf: number[] = [];
  const entries: ContentsLine[] = [];
  leaves.forEach((leaf, index) => {
    if (leaf.holds === "puzzles") for (const puzzle of leaf.puzzles) pageOf[puzzle] = index + 1;
    if (leaf.holds === "opener") entries.push({ title: leaf.chapter.title, page: index + 1 });
    if (leaf.holds === "answers" && leaf.puzzles[0] === 0) entries.push({ title: labels.answers, page: index + 1 });
  });
  const numberOf = (index: number): number | undefined => (puzzles.length > 1 ? index + 1 : undefined);
  const nameOf = (index: number): string => {
    if (puzzles.length === 1 && !isNumbered) return "";
    if (!isNumbered) return puzzles[index].title ?? labels.maze(index + 1);
    if (edition.isPlain) return words.mazeOnPage(index + 1, pageOf[index]);
    return [words.page(pageOf[index]), perPage > 1 && puzzles[index].title].filter(Boolean).join(" · ");
  };

  const itemsOf = (leaf: Leaf, number: number): Item[] => {
    const body = bodyOf(design, number);
    const sheet: Sheet = { design, puzzles, body, ground: design.bleed ? { x: 0, y: 0, ...sheetSize(design) } : body };
    const framed = (holds: "puzzles" | "answers" | "other", fill: (inner: Sheet) => Item[]): Item[] => {
      const margins = layOutMargins(design, { number, isNumbered, holds });
      return [...margins.items, ...fill({ ...sheet, body: margins.body })];
    };
    switch (leaf.holds) {
      case "blank":
        return [];
      case "title":
        return edition.titlePage(sheet);
      case "copyright":
        return copyrightPage(sheet);
      case "owner":
        return edition.ownerPage?.(sheet) ?? [];
      case "last":
        return edition.lastPage?.(sheet) ?? [];
      case "contents":
        return contentsPage(sheet, entries.slice(leaf.first, leaf.first + ENTRIES_A_PAGE));
      case "filler":
        return framed("other", (inner) => edition.filler(inner, leaf.turn));
      case "opener":
        return edition.opener(sheet, leaf.chapter, (puzzle) => pageOf[puzzle]);
      case "puzzles":
        return framed("puzzles", (inner) => {
          const frames = cutFrames(inner.body, leaf.count, around(sizes));
          return leaf.puzzles.flatMap((index, i) =>
            puzzleFrame(design, puzzles[index], frames[i], { index, isSolved }, numberOf(index)),
          );
        });
      case "answers":
        return framed("answers", (inner) => {
          const frames = cutFrames(inner.body, leaf.count, around(leaf.puzzles.map((index) => sizes[index])));
          return leaf.puzzles.flatMap((index, i) =>
            answerFrame(design, puzzles[index], frames[i], index, nameOf(index)),
          );
        });
    }
  };
  const pages = leaves.map((leaf, i) => ({
    ...sheetSize(design),
    section: SECTIONS[leaf.holds],
    items: itemsOf(leaf, i + 1),
  }));
  const { title, language, font, look, isGray, isBound } = design;
  return { title, language, font, look, isGray, isBound, puzzles, pages };
}

/** Nobody could solve a puzzle without its rule, so that follows any note of its own. */
function withRuleStated(puzzle: Puzzle, { labels }: Design): Puzzle {
  const { note, maze } = puzzle;
  return maze.rules ? { ...puzzle, note: [note, labels[maze.rules]].filter(Boolean).join(" ") } : puzzle;
}

/** Frames are cut for the widest and the tallest maze. */
function around(sizes: readonly Size[]): Size {
  return {
    width: Math.max(...sizes.map(({ width }) => width)),
    height: Math.max(...sizes.map(({ height }) => height)),
  };
}

/** On each page as many answers as stay easy to follow, and no more frames than the book needs. */
function keyPages(design: Design, puzzles: readonly Puzzle[], sizes: readonly Size[]): Frames[] {
  const { body } = layOutMargins(design, { number: 1, isNumbered: design.isNumbered, holds: "answers" });
  const enough = ANSWERS_PER_PAGE.find((count) => count >= puzzles.length) ?? Infinity;
  const pages: Frames[] = [];
  for (let first = 0; first < puzzles.length;) {
    const next = (count: number): number[] => [...puzzles.keys()].slice(first, first + count);
    const fits = (count: number): boolean => {
      const [frame] = cutFrames(body, count, around(next(count).map((index) => sizes[index])));
      return next(count).every((index) => {
        const [puzzle, { width, height }] = [puzzles[index], sizes[index]];
        const cell = puzzle.maze.rules ? NUMBERED_CELL : ANSWER_ROOM * finestCell(puzzle.maze);
        const trimmings = answerTrimmings(design, puzzle, frame);
        const room = { width: frame.width - ANSWER_BORDER, height: frame.height - trimmings - ANSWER_BORDER };
        return trimmings < frame.height / 2 && room.width >= cell * width && room.height >= cell * height;
      });
    };
    const count = design.answersPerPage ?? ANSWERS_PER_PAGE.findLast((most) => most <= enough && fits(most)) ?? 1;
    pages.push({ puzzles: next(count), count });
    first += count;
  }
  return pages;
}
