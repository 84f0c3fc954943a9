// The worker's jobs that make and measure mazes.

import { fromCode, toCode } from "../../../code/code.ts";
import { withAge } from "../../../generate/age.ts";
import { generate } from "../../../generate/generate.ts";
import { cellsUnder } from "../../../generate/size.ts";
import { withEnds } from "../../../generate/with-ends.ts";
import { ART_FIELDS } from "../../../maze/art.ts";
import { MazeError } from "../../../maze/error.ts";
import { DEFAULT_GRID, GRIDS } from "../../../maze/lattices/index.ts";
import type { Mask } from "../../../maze/mask.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { Random } from "../../../maze/random.ts";
import { RULES } from "../../../maze/rules/index.ts";
import { ENDS_OPTIONS, MAZE_OPTIONS, type GenerateOptions, type MazeOption } from "../../../options/maze.ts";
import { pickOptions } from "../../../options/option.ts";
import { outlineMask } from "../../../shapes/outlines.ts";
import { analyze as analyzeMaze, type Analysis } from "../../../solve/analyze.ts";
import { gradesNear, type Grade } from "../../../solve/difficulty.ts";
import { distancesFrom } from "../../../solve/distances.ts";
import { solve } from "../../../solve/solve.ts";
import { applyEdits, type Edit } from "../design/edits.ts";
import { hasShape, sizeNameOf, type Recipe } from "../design/recipe.ts";
import { cellsOfWord, namedCells, namedSize } from "../design/sizes.ts";
import { ringsOf, type Rings } from "./rings.ts";

/** A tab has less memory than a command, and holds the maze more than once. */
export const MOST_CELLS = 16_000_000;

/** Where a maze comes from. */
export type Source =
  | { readonly recipe: Recipe }
  | { readonly code: string }
  | { readonly data: MazeData; readonly change?: Recipe };

export interface Made {
  readonly base: MazeData;
  readonly rings: Rings | undefined;
  readonly code: string | null;
  /** Left out where there are no edits. */
  readonly edited?: MazeData;
  /** Set where no maze had the grade that was asked for. */
  readonly nearestGrade?: Grade;
}

type Found = { readonly maze: Maze } & Pick<Made, "nearestGrade">;

export async function make(source: Source, edits: readonly Edit[] = []): Promise<Made> {
  const { maze: base, nearestGrade } = await mazeFrom(source);
  return {
    nearestGrade,
    base: base.toData(),
    rings: ringsOf(base),
    code: toCode(base),
    edited: edits.length > 0 ? applyEdits(base, edits).toData() : undefined,
  };
}

async function mazeFrom(source: Source): Promise<Found> {
  if ("code" in source) return { maze: fromCode(source.code, { maxCells: MOST_CELLS }) };
  if ("data" in source) return { maze: changed(Maze.fromData(source.data), source.change) };
  const options = sized({ ...(await withWordSet(source.recipe)), maxCells: MOST_CELLS });
  try {
    return { maze: generate(options) };
  } catch (error) {
    const isOutOfReach =
      error instanceof MazeError &&
      ["maze.gradeOutOfReach", "puzzle.outOfReach", "puzzle.tooShortToBeHard"].includes(error.reason.key);
    if (!isOutOfReach || !options.difficulty) throw error;
    return nearestTo(options.difficulty, options);
  }
}

/** A maze that was read, with options that move no wall: other ends, or mud. */
function changed(maze: Maze, change: Recipe = {}): Maze {
  const ends = pickOptions(ENDS_OPTIONS, change);
  // The outer wall opens only at an end that is placed.
  const start = ends.start ?? (ends.closed === false ? maze.start : undefined);
  let next = withEnds(maze, { closed: maze.openings.length === 0, ...ends, start });
  for (const end of ART_FIELDS) if (end in change) next = next.withArt({ [end]: change[end] });
  if ("terrain" in change) next = next.with({ costs: undefined });
  for (const [name, value] of Object.entries(change)) {
    const { vary } = MAZE_OPTIONS[name as keyof Recipe] as MazeOption;
    if (vary && value) next = next.with({ ...vary(next, value as never, new Random("", name)) });
  }
  return next;
}

/** Some shapes and sizes never give some grades. */
function nearestTo(asked: Grade, options: GenerateOptions): Found {
  let refusal: unknown;
  for (const difficulty of gradesNear(asked).slice(1)) {
    try {
      return { maze: generate({ ...options, difficulty }), nearestGrade: difficulty };
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

/** The name in the built-in fonts that was last set, which most changes keep. */
let lastWord: { readonly text: string; readonly mask: Mask } | undefined;

/** A browser cannot load a font in the middle of `generate`, so a word becomes a mask first. */
export async function withWordSet<Options extends Pick<Recipe, "text" | "font" | "mask">>(
  options: Options,
): Promise<Options> {
  const { text, font } = options;
  if (text === undefined) return options;
  const { maskFromWord } = await import("../../../shapes/word/mask.ts");
  const mask = !font && lastWord?.text === text ? lastWord.mask : await maskFromWord(text, { font });
  if (!font) lastWord = { text, mask };
  return { ...options, text: undefined, mask };
}

function sized(recipe: Recipe): GenerateOptions {
  const name = sizeNameOf(recipe);
  if (!name) return recipe;
  const { grid = DEFAULT_GRID } = withAge(recipe);
  if (recipe.rules && !hasShape(recipe)) {
    const cells = Math.max(
      cellsUnder(recipe.rules, namedCells(name)),
      RULES[recipe.rules].cellsATurn * (recipe.steps ?? 0),
    );
    const isSquare = GRIDS[grid].hasSquareCells;
    return {
      ...recipe,
      ...(isSquare ? { size: Math.round(Math.sqrt(cells)) } : { size: undefined, cells: Math.round(cells) }),
    };
  }
  const { mask, floors = 1 } = recipe;
  // A picture needs cells by its detail, which its rows stand for.
  if (GRIDS[grid].followsOutline && (!mask || mask.rows)) {
    const cells = mask ? cellsOfWord(name, mask) : namedCells(name);
    return { ...recipe, size: undefined, cells: cells && cells * floors };
  }
  return {
    ...recipe,
    size: namedSize(name, grid, recipe.outline ? outlineMask(recipe.outline, 256) : mask),
  };
}

export function findWay(
  data: MazeData,
  withHeat: boolean,
): { cells: Int32Array | null; stops?: Int32Array; heat?: Int32Array } {
  const maze = Maze.fromData(data);
  const { cells = null, stops } = solve(maze)?.path ?? {};
  return { cells, stops, heat: withHeat && !maze.rules ? distancesFrom(maze) : undefined };
}

export function analyze(data: MazeData): Analysis {
  return analyzeMaze(Maze.fromData(data));
}
