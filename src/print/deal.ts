// The mazes of a book: all different, sized to their place on the page, and rising in difficulty on request.

import { layOut } from "../draw/layout.ts";
import { Batch } from "../generate/batch.ts";
import { sizeForMask } from "../generate/fit-mask.ts";
import { resolveSpec } from "../generate/options.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError, nameIn, quote } from "../maze/error.ts";
import { checkedLattice } from "../maze/grid.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../maze/lattices/index.ts";
import { countCells } from "../maze/spec.ts";
import { MAZE_OPTIONS } from "../options/maze.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { pickOptions } from "../options/option.ts";
import type { BookOptions, GradeRange, ShapeName } from "../options/print.ts";
import { outlineMask, OUTLINES, type OutlineName } from "../shapes/outlines.ts";
import { difficultyOf, GRADES, type Grade } from "../solve/difficulty.ts";
import { checkFitsPage } from "./figure.ts";
import type { Puzzle } from "./page.ts";
import type { Size } from "./paper.ts";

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

const MAX_BOOK_CELLS = 10_000_000;

/** The width of a cell in points, on a whole A4 page. */
const CELL_BY_GRADE: Readonly<Record<Grade, number>> = { easy: 36, medium: 28, hard: 22, expert: 17 };
const A4_ROOM = 510 * 640;
/** An outline leaves much of its frame empty, and needs smaller cells to be recognized. */
const OUTLINE_DETAIL = 1.45;
const RING_DETAIL = 1.12;
/** The size of a maze that is measured to learn how many cells fit. */
const SAMPLE = 100;

/** `room` is what a puzzle has on its page. A maze has a grade only where one was asked for. */
export function dealMazes(options: BookOptions, count: number, room: Size): Pick<Puzzle, "maze" | "grade">[] {
  const grades = gradesIn(options.difficulty);
  const shapes = shapesOf(options);
  const kinds = grades.map((difficulty) =>
    shapes.map((shape) => sized(pickOptions(MAZE_OPTIONS, { ...options, ...shape, difficulty }), room)),
  );
  for (const kind of kinds.flat()) checkFits(kind, count, room);

  const batch = new Batch(options.seed);
  const decks = kinds.map((shaped) => shaped.map((kind) => batch.deal(kind)));
  const dealt = Array.from({ length: count }, (_, index) => {
    const level = levelOf(index, count, grades.length);
    const maze = decks[level][index % shapes.length].next().value;
    options.onProgress?.(index + 1, count);
    return { maze, grade: grades[level] };
  });
  // A mix keeps its shapes in turn. Otherwise difficulty rises within each grade too.
  if (options.difficulty === undefined || shapes.length > 1) return dealt;
  const scores = new Map(dealt.map(({ maze }) => [maze, difficultyOf(maze)?.effort]));
  return dealt.sort((a, b) => Number(scores.get(a.maze)) - Number(scores.get(b.maze)));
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
    .split(/\s*\.{2,}\s*/)
    .map((name) => names.indexOf(nameIn(GRADES, name, "difficulty")));
  const [first, last = first] = ends;
  if (ends.length <= 2 && first <= last) return names.slice(first, last + 1);
  throw new MazeError(PRINT.fallingGrades(quote(range)));
}

function shapesOf({ mix, grid }: BookOptions): GenerateOptions[] {
  if (!mix) return [{}];
  // With a grid named, the variety is of outlines on that grid.
  const names = mix === true ? VARIETY.filter((name) => grid === undefined || name in OUTLINES) : mix;
  if (names.length === 0) throw new MazeError(PRINT.emptyMix);
  return names
    .map((name) => nameIn({ ...GRIDS, ...OUTLINES }, name, "shape"))
    .map((name) => (name in GRIDS ? { grid: name as GridName } : { outline: name as OutlineName }));
}

/** Where the options leave the size open, one that fills the room. Positions refer to the default size. */
function sized(options: GenerateOptions, room: Size): GenerateOptions {
  const {
    rows,
    cols,
    size,
    tiles,
    cells,
    mask,
    start,
    goal,
    origin,
    outline,
    floors = 1,
    difficulty = "medium",
  } = options;
  if ([rows, cols, size, tiles, cells, mask, start, goal, origin].some((given) => given !== undefined)) return options;
  const grid = options.grid ?? DEFAULT_GRID;
  const { hasSquareCells: isSquare, isRound, followsOutline } = GRIDS[grid];
  // A smaller room, or one that floors share, gets both fewer cells and smaller ones.
  const share = (room.width * room.height) / A4_ROOM / floors;
  const cell = (CELL_BY_GRADE[difficulty] * share ** 0.35) / (outline === undefined ? 1 : OUTLINE_DETAIL);
  const lattice = checkedLattice(
    { name: followsOutline ? DEFAULT_GRID : grid, rows: SAMPLE, cols: SAMPLE, floors },
    Infinity,
  );
  const sample = layOut({ lattice, isSquare, floors, unit: "cell" }, { cell, margin: 0 });
  const [across, down] = [(SAMPLE * room.width) / sample.width, (SAMPLE * room.height) / sample.height];
  const whole = (count: number, least: number): number => Math.max(least, Math.floor(count));
  if (isRound) return { ...options, rows: whole(RING_DETAIL * Math.min(across, down), 5) };
  if (outline === undefined) return { ...options, rows: whole(down, 3), cols: whole(across, 3) };
  if (followsOutline) return { ...options, size: whole(Math.min(across, down), 20) };
  const fitted = sizeForMask(outlineMask(outline, 64), grid, undefined, Math.ceil(across));
  return { ...options, rows: whole(Math.min(down, fitted.rows), 15) };
}

/** Refuses, before any maze is made, a size that cannot fit however the page is cut or turned. */
function checkFits(options: GenerateOptions, count: number, room: Size): void {
  const cells = countCells(resolveSpec(options));
  checkFitsPage(cells, room);
  if (cells * count > MAX_BOOK_CELLS) {
    throw new MazeError(PRINT.tooManyCells(count, cells, MAX_BOOK_CELLS), "limit");
  }
}
