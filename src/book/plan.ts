// From a book with its puzzles fixed to its pages and its cover.

import { toCode } from "../code/code.ts";
import { pickOptions } from "../options/option.ts";
import { layOutCover } from "../print/cover.ts";
import { resolveDesign, type Design } from "../print/design.ts";
import type { Chapter } from "../print/edition.ts";
import { BOOK, type Book, type Puzzle } from "../print/page.ts";
import { layOutBook } from "../print/pages.ts";
import { tidyText } from "../shapes/fonts/setting.ts";
import { solve } from "../solve/solve.ts";
import { ENTRY_LOOK, type BookOptions, type DealtEntry, type DealtSection } from "./contents.ts";
import { dealBook } from "./deal.ts";
import { SCENES, SETTINGS, TINTS, type Scene } from "./scenes.ts";

/** These make the best covers, and the last the very best. */
const FAVORITES = `snail turtle rocket fish penguin panda whale elephant lion owl cat unicorn dinosaur
  the-heart the-turtle the-fox the-cat the-lion the-owl the-butterfly`.split(/\s+/);

/**
 * Lays out a book's pages, for `writeBook` or `paintPage`, after making whatever puzzles it still lacks.
 *
 * @throws {MazeError} If an option is wrong, a maze is too fine for its page, or the size has too few mazes.
 */
export function planBook(options: BookOptions = {}): Book {
  const { sections, ...layout } = dealBook(options);
  const entries = sections.flatMap(({ puzzles }) => puzzles);
  const design = resolveDesign(layout, entries.length);
  const isLonePage = entries.length === 1 && design.runningTitle === "" && design.author === "" && !design.isBound;
  const puzzles = entries.map((entry, index) => {
    const puzzle = puzzleOf(entry, index, design);
    return isLonePage && design.title ? { ...puzzle, title: design.title, note: puzzle.note ?? puzzle.title } : puzzle;
  });

  return { ...layOutBook(design, puzzles, chaptersOf(sections, design)), options: layout };
}

/**
 * The cover that wraps around a planned book, as a book of one page for `writeBook` or `paintPage`.
 *
 * @throws {MazeError} If the book has too few pages to be bound, or too many.
 */
export function planCover(book: Book): Book {
  const { options, puzzles, pages } = BOOK.check(book, "book");
  const landscape = pages[0].width > pages[0].height;
  return layOutCover(resolveDesign({ ...options, landscape }, puzzles.length), book);
}

/** A section with no opener runs on in the one before it. */
function chaptersOf(sections: readonly DealtSection[], { isBound }: Design): Chapter[] {
  const chapters: (Chapter & { puzzles: number[] })[] = [];
  let [index, number] = [0, 0];
  for (const { title = "", note, stage, puzzles } of sections) {
    const shown = isBound || stage === undefined ? tidyText(title) : "";
    if (shown !== "") number++;
    if (shown !== "" || index === 0) chapters.push({ number, title: shown, note: note && tidyText(note), puzzles: [] });
    chapters[chapters.length - 1].puzzles.push(...puzzles.map(() => index++));
  }
  return chapters;
}

function puzzleOf(entry: DealtEntry, index: number, { edition, words }: Design): Puzzle {
  const { maze, grade, scene = "", note, cover } = entry;
  const { outline, hero, visitor, setting, tint }: Partial<Scene> = Object(SCENES)[scene] ?? {};
  const title = entry.title ?? (edition.isForChildren ? words.anyWay : undefined);
  const tints = Object.values(TINTS);
  const isShape = maze.startArt === undefined || visitor !== undefined;
  return {
    maze,
    grade,
    code: toCode(maze),
    solution: solve(maze)?.path,
    title: title && tidyText(title),
    note: note && tidyText(note),
    look: pickOptions(ENTRY_LOOK, entry),
    tint: tint ? TINTS[tint] : tints[index % tints.length],
    // A sock or a key makes a fair hero of one page, but not of the book.
    hero: outline && hero,
    scenery: setting && SETTINGS[setting],
    appeal: cover ? FAVORITES.length + 2 : isShape ? FAVORITES.indexOf(scene) + 2 : 0,
  };
}
