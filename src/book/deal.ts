// From what a book asks for to a book with every puzzle fixed.

import { fromCode, isCode } from "../code/code.ts";
import { Batch } from "../generate/batch.ts";
import { makeMaze } from "../generate/generate.ts";
import { shortSeed } from "../generate/options.ts";
import { withEnds } from "../generate/with-ends.ts";
import { PRINT } from "../i18n/en/print.ts";
import { paletteOf } from "../draw/options.ts";
import { hasArt } from "../maze/art.ts";
import { MazeError, quote } from "../maze/error.ts";
import { Maze } from "../maze/maze.ts";
import { freshSeed, Random } from "../maze/random.ts";
import { ART_OPTIONS } from "../options/maze.ts";
import { amendOptions, checkOptions, pickOptions } from "../options/option.ts";
import { DEAL_OPTIONS, LAYOUT_OPTIONS, type DealOptions } from "../options/print.ts";
import { checkedText, resolveDesign, type Design } from "../print/design.ts";
import { likelyRoom } from "../print/frame.ts";
import { cutFrames, layOutMargins } from "../print/margins.ts";
import type { Size } from "../print/paper.ts";
import { widthOf } from "../print/text.ts";
import { parseText } from "../read/text/parse.ts";
import { GRADES, type Grade } from "../solve/difficulty.ts";
import { at, BOOK_FIELDS, checkFields, ENTRY_FIELDS, ENTRY_LOOK, SECTION_FIELDS } from "./contents.ts";
import type { BookOptions, DealtBook, DealtEntry, DealtSection, Entry, Section } from "./contents.ts";
import { Decks } from "./deck.ts";
import { dealSeries, effortOf, ordersFor, type Dealer } from "./series.ts";
import { keepFresh } from "./story.ts";
import { sectionTitle, titleOf } from "./titles.ts";

const MAX_PUZZLES = 1000;
const LONGEST_NOTE = 300;
const STAGES = ["first-steps", "on-our-way", "twists-and-turns", "brave-explorers", "maze-masters"] as const;
const MOST_TRIES = 12;

type Font = BookOptions["font"];

/**
 * Makes every puzzle that a book still lacks. The result is itself options for `planBook`, and for `saveBook`.
 *
 * @throws {MazeError} If an option is wrong, or the size has too few mazes. It names the place of a mistake in a section.
 */
export function dealBook(options: BookOptions = {}): DealtBook {
  const { mazes, sections: listed, seed = freshSeed(), font, onProgress } = checkOptions(BOOK_FIELDS, options);
  const forAll = pickOptions(DEAL_OPTIONS, options);
  const sections: Section[] = listed?.map((section, index) => checkSection(section, `sections[${index}]`, font)) ?? [
    mazes
      ? { puzzles: mazes.map((maze) => ({ maze, ...pickOptions(ART_OPTIONS, options) })) }
      : { count: options.count ?? 1 },
  ];
  if (listed) refuseBeside(listed, options);
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const toDeal = sum(sections.map(({ count = 0 }) => count));
  const count = toDeal + sum(sections.map(({ puzzles = [] }) => puzzles.length));
  if (count < 1 || count > MAX_PUZZLES) {
    throw new MazeError(PRINT.puzzleCount(count, MAX_PUZZLES), count < 1 ? "input" : "limit");
  }

  const layout = pickOptions(LAYOUT_OPTIONS, options);
  const isForChildren = sections.some(({ age }) => age !== undefined);
  const design = resolveDesign({ design: isForChildren ? "story" : undefined, ...layout }, count);
  let done = 0;
  const dealer: Dealer = {
    design: design.name,
    hasOwnStyle: options.style !== undefined,
    room: roomOf(design),
    decks: new Decks(new Random(String(seed), "book")),
    batch: new Batch(seed),
    onDealt: () => onProgress?.(++done, toDeal),
  };
  const placeOf = (index: number): string => (listed ? `sections[${index}]` : "");
  const earlier: DealtEntry[] = [];
  // Every mistake shows before the first maze is made.
  const steps = sections.map((section, index): (() => readonly DealtEntry[]) => {
    const own = section.puzzles?.map((entry, i) =>
      fixedEntry(entry, listed ? `${placeOf(index)}.puzzles[${i}]` : "", font),
    );
    if (own) return () => own;
    const asked: DealOptions = amendOptions(DEAL_OPTIONS, forAll, pickOptions(DEAL_OPTIONS, section));
    const orders = at(placeOf(index), () => ordersFor(asked, dealer));
    const table = section.seed === undefined ? dealer : { ...dealer, batch: new Batch(section.seed) };
    return () => {
      const puzzles = at(placeOf(index), () => dealSeries(orders, table));
      return hasArt(asked) ? puzzles : keepFresh(puzzles, earlier);
    };
  });
  const dealt = sections.map(({ title, note, stage }, index) => {
    const puzzles = steps[index]();
    earlier.push(...puzzles);
    return { title, note, stage, puzzles };
  });
  const titled = (listed || mazes ? dealt : inStages(dealt[0].puzzles, design)).map((section) => ({
    ...section,
    title: sectionTitle(section, design.words),
    puzzles: section.puzzles.map((entry) => ({ ...entry, title: titleOf(entry, design.words) })),
  }));
  return { ...layout, design: design.name, ...(design.author && { year: design.year }), sections: titled };
}

/** Measuring them refuses a letter that no font has. */
function checkWords(fields: Pick<Entry, "title" | "note">, font: Font): void {
  for (const text of [checkedText(fields, "title"), checkedText(fields, "note", LONGEST_NOTE)]) {
    if (text) widthOf(text, 1, { face: "friendly", font });
  }
}

function checkSection(section: Section, place: string, font: Font): Section {
  const { puzzles, count } = checkFields(SECTION_FIELDS, section, place);
  at(place, () => {
    checkWords(section, font);
    const asksToDeal = Object.keys(pickOptions(DEAL_OPTIONS, section)).length > 0;
    if (puzzles ? asksToDeal : count === undefined) throw new MazeError(PRINT.countOrPuzzles);
  });
  return section;
}

/** The book's own options for a maze need a section that deals. Its age is also for its cover. */
function refuseBeside(sections: readonly Section[], options: BookOptions): void {
  const isDealing = sections.some(({ count }) => count !== undefined);
  const idle = isDealing ? ["count"] : Object.keys(DEAL_OPTIONS).filter((name) => !(name in LAYOUT_OPTIONS));
  const given = ["mazes", ...idle].find((name) => Object(options)[name] !== undefined);
  if (given) throw new MazeError(PRINT.besideSections(given), "unsupported");
}

function fixedEntry(entry: Entry, place: string, font: Font): DealtEntry {
  const { maze: given, startArt, goalArt, ...rest } = checkFields(ENTRY_FIELDS, entry, place);
  const maze = at(place && `${place}.maze`, () => mazeOf(ENTRY_FIELDS.maze.kind.check(given, "maze")));
  return at(place, () => {
    checkWords(entry, font);
    paletteOf(pickOptions(ENTRY_LOOK, entry));
    return { ...rest, maze: withEnds(maze, { startArt, goalArt }) };
  });
}

function mazeOf(given: Maze | string | object): Maze {
  if (given instanceof Maze) return given;
  if (typeof given !== "string") return parseText(JSON.stringify(given));
  if (isCode(given)) return fromCode(given);
  throw new MazeError(PRINT.fileNotAtHand(quote(given)));
}

export function roomOf(design: Design): Size {
  const { body } = layOutMargins(design, { number: 1, isNumbered: design.isNumbered, holds: "puzzles" });
  return likelyRoom(design, cutFrames(body, design.perPage, { width: 1, height: 1 })[0]);
}

/** A section from the first puzzle of each grade on or, for children, equal ones: two from six puzzles, and five from forty. */
function inStages(puzzles: readonly DealtEntry[], { edition }: Design): DealtSection[] {
  const count = Math.min(STAGES.length, Math.floor(Math.sqrt(puzzles.length / 1.5)));
  const stageOf = (index: number): DealtSection["stage"] => {
    if (!edition.isForChildren) return highestGrade(puzzles.slice(0, index + 1));
    const step = Math.floor((index * count) / puzzles.length);
    return count < 2 ? undefined : STAGES[Math.round((step * (STAGES.length - 1)) / (count - 1))];
  };
  const stages = puzzles.map((_, index) => stageOf(index));
  return [...new Set(stages)].map((stage) => ({
    stage,
    puzzles: puzzles.filter((_, index) => stages[index] === stage),
  }));
}

function highestGrade(puzzles: readonly DealtEntry[]): Grade | undefined {
  return (Object.keys(GRADES) as Grade[]).findLast((name) => puzzles.some(({ grade }) => grade === name));
}

/**
 * The same book with another maze at one place, both counted from 0. The new one has the old one's shape, scene and
 * grade, and an effort between its neighbors' or as near as a few tries come.
 *
 * @throws {MazeError} If there is no such place, or the maze there was not made from options.
 */
export function dealAnother(book: DealtBook, section: number, index: number, seed: string = freshSeed()): DealtBook {
  const entry = book.sections[section]?.puzzles[index];
  if (!entry) throw new MazeError(PRINT.noSuchPuzzle);
  const { spec, startArt, goalArt } = entry.maze;
  if (!spec) throw new MazeError(PRINT.notDealt, "unsupported");
  const all = book.sections.flatMap(({ puzzles }) => puzzles);
  const [before, after] = [-1, 1].map((step) => all[all.indexOf(entry) + step]);
  const [least, most] = [before ? effortOf(before.maze) : 0, after ? effortOf(after.maze) : Infinity];
  const walls = new Set(all.map(({ maze }) => maze.open.join()));
  const taken = { size: walls.size, has: (maze: Maze): boolean => walls.has(maze.open.join()) };

  let best = { maze: entry.maze, miss: Infinity };
  for (let tries = 0; tries < MOST_TRIES && best.miss > 0; tries++) {
    const maze = makeMaze({ ...spec, seed: shortSeed(`${seed}${tries || ""}`) }, { difficulty: entry.grade }, taken);
    const effort = effortOf(maze);
    const miss = Math.max(0, least - effort, effort - most);
    if (miss < best.miss) best = { maze, miss };
  }
  const puzzles = book.sections[section].puzzles.with(index, {
    ...entry,
    maze: withEnds(best.maze, { startArt, goalArt }),
  });
  return { ...book, sections: book.sections.with(section, { ...book.sections[section], puzzles }) };
}
