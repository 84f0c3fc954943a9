// A run of puzzles from one set of options: all different, sized to their place on the page, and never getting easier.

import type { Batch } from "../generate/batch.ts";
import { resolveSpec } from "../generate/options.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError, nameIn, quote } from "../maze/error.ts";
import { GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Maze } from "../maze/maze.ts";
import { countCells, type Grade } from "../maze/spec.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { pickOptions } from "../options/option.ts";
import { agesIn, type DealOptions, type DesignName, type GradeRange, type ShapeName } from "../options/print.ts";
import { checkFitsPage } from "../print/figure.ts";
import type { Size } from "../print/paper.ts";
import { OUTLINES, type OutlineName } from "../shapes/outlines.ts";
import { withWord } from "../shapes/word/generate.ts";
import { analyze } from "../solve/analyze.ts";
import { GRADES } from "../solve/difficulty.ts";
import type { DealtEntry, Entry } from "./contents.ts";
import { adultOrders } from "./adult.ts";
import type { Decks } from "./deck.ts";
import { hasShape, hasSize, onShapeGrid, sized, worksheetCells } from "./sizes.ts";
import { storyOrders } from "./story.ts";

const VARIETY: readonly ShapeName[] = [
  "square",
  "polar",
  "heart",
  "hex",
  "star",
  "triangle",
  "cat",
  "rocket",
  "fish",
  "house",
  "butterfly",
  "tree",
];
const USUAL_AGES = "4..8";
const USUAL_ADULT_GRADES = "medium..expert";
const MAX_BOOK_CELLS = 10_000_000;
/** For a maze that takes less effort than one of a lower grade. */
const MOST_REDEALS = 20;

/** One puzzle that is still to be made. */
export interface Order {
  readonly options: GenerateOptions;
  readonly entry: Entry;
}

export interface Dealer {
  readonly design: DesignName;
  /** The book names a style, so no puzzle needs one. */
  readonly hasOwnStyle: boolean;
  /** What a puzzle has on its page. */
  readonly room: Size;
  readonly decks: Decks;
  readonly batch: Batch;
  readonly onDealt: () => void;
}

/** Refuses, before any maze is made, options that cannot work. */
export function ordersFor(options: DealOptions, { design, hasOwnStyle, room, decks }: Dealer): Order[] {
  const { count = 1, age } = options;
  const given = withWord(pickOptions(MAZE_OPTIONS, { ...options, age: undefined, difficulty: undefined }));
  // With nothing said about how hard they are, the puzzles are those that the design is for.
  const isOpen = options.difficulty === undefined && !hasSize(given) && !given.rules;
  const isStory = age !== undefined || (design === "story" && isOpen);
  const grades = gradesIn(design === "elegant" && isOpen && !isStory ? USUAL_ADULT_GRADES : options.difficulty);
  const shapes = shapesOf(options, isStory || design === "elegant");
  const table = grades.map((difficulty) => shapes.map((shape) => ({ ...given, ...shape, difficulty })));
  const turns = Array.from({ length: count }, (_, i) => i % shapes.length);
  if (shapes.length > 1 && hasSize({ ...given, cells: undefined })) {
    // One size gives each shape another number of cells. Only if the smaller come first can grade and effort both rise.
    const cells = table[0].map((kind) => cellsOf(worksheetOrder(kind, room).options));
    turns.sort((a, b) => cells[a] - cells[b]);
  }
  const kinds = turns.map((turn, i) => table[levelOf(i, count, grades.length)][turn]);

  let orders: Order[];
  if (isStory) orders = storyOrders(kinds, agesIn(age ?? USUAL_AGES), room, decks);
  else if (design === "elegant") orders = adultOrders(kinds, room, decks);
  else {
    const byKind = new Map([...new Set(kinds)].map((kind) => [kind, worksheetOrder(kind, room)]));
    orders = kinds.map((kind) => byKind.get(kind) as Order);
  }
  for (const { options: asked } of new Set(orders)) checkFits(asked, count, room);
  return orders.map((order, i) => ({
    ...order,
    entry: { ...order.entry, ...(hasOwnStyle && { style: undefined }), grade: kinds[i].difficulty },
  }));
}

function worksheetOrder(kind: GenerateOptions, room: Size): Order {
  return { options: sized(hasShape(kind) ? onShapeGrid(kind) : kind, worksheetCells(kind, room), room), entry: {} };
}

/** In order of effort. */
export function dealSeries(orders: readonly Order[], { batch, onDealt }: Dealer): DealtEntry[] {
  const runs = new Map<GenerateOptions, Generator<Maze, never>>();
  let [floor, highest] = [0, 0];
  const dealt = orders.map(({ options: asked, entry }, index) => {
    if (entry.grade !== orders[index - 1]?.entry.grade) floor = highest;
    const run = runs.get(asked) ?? batch.deal(asked);
    runs.set(asked, run);
    for (let tries = 0; ; tries++) {
      const maze = run.next().value;
      const effort = orders.length === 1 ? 0 : effortOf(maze);
      if (effort < floor && tries < MOST_REDEALS) continue;
      highest = Math.max(highest, effort);
      onDealt();
      return { entry: { ...entry, maze }, effort };
    }
  });
  return dealt.sort((a, b) => a.effort - b.effort).map(({ entry }) => entry);
}

export function effortOf(maze: Maze): number {
  return analyze(maze).effort ?? 0;
}

/** Grades get equal shares. With too few puzzles for all, the first and the last still get the ends of the range. */
function levelOf(index: number, count: number, levels: number): number {
  if (count >= levels) return Math.floor((index * levels) / count);
  return Math.round((index * (levels - 1)) / Math.max(1, count - 1));
}

function gradesIn(range: GradeRange | undefined): (Grade | undefined)[] {
  if (range === undefined) return [undefined];
  const names = Object.keys(GRADES) as Grade[];
  const ends = range
    .trim()
    .split(/\s*(?:\.{2,}|[-–])\s*/)
    .map((name) => names.indexOf(nameIn(GRADES, name, "difficulty")));
  const [first, last = first] = ends;
  if (ends.length <= 2 && first <= last) return names.slice(first, last + 1);
  throw new MazeError(PRINT.fallingGrades(quote(range)));
}

function shapesOf({ mix, grid }: DealOptions, hasOwnVariety: boolean): GenerateOptions[] {
  if (!mix || (mix === true && hasOwnVariety)) return [{}];
  // With a grid named, the variety is of outlines on that grid.
  const names = mix === true ? VARIETY.filter((name) => grid === undefined || name in OUTLINES) : mix;
  if (names.length === 0) throw new MazeError(PRINT.emptyMix);
  return names
    .map((name) => nameIn({ ...GRIDS, ...OUTLINES }, name, "shape"))
    .map((name) => (name in GRIDS ? { grid: name as GridName } : { outline: name as OutlineName }));
}

function cellsOf(options: GenerateOptions): number {
  return options.cells ?? countCells(resolveSpec(options));
}

/** Refuses, before any maze is made, a size that cannot fit however the page is cut or turned. */
function checkFits(options: GenerateOptions, count: number, room: Size): void {
  const cells = cellsOf(options);
  checkFitsPage(cells, room);
  if (cells * count > MAX_BOOK_CELLS) {
    throw new MazeError(PRINT.tooManyCells(count, cells, MAX_BOOK_CELLS), "limit");
  }
}
