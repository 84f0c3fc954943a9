// The worker's jobs that make and measure mazes.

import { fromCode, toCode } from "../../../code/code.ts";
import { withEnds } from "../../../generate/ends.ts";
import { layTerrain } from "../../../generate/terrain.ts";
import { Random } from "../../../maze/random.ts";
import { generate } from "../../../generate/generate.ts";
import { resolveSpec, type GenerateOptions } from "../../../generate/options.ts";
import { MazeError } from "../../../maze/error.ts";
import { checkCellCount } from "../../../maze/limits.ts";
import type { Mask } from "../../../maze/mask.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { outlineMask } from "../../../shapes/outlines.ts";
import { analyze as analyzeMaze, type Analysis } from "../../../solve/analyze.ts";
import { GRADES, type Grade } from "../../../solve/difficulty.ts";
import { distancesFrom } from "../../../solve/distances.ts";
import { runSolver } from "../../../solve/solve.ts";
import { applyEdits, type Edit } from "../design/edits.ts";
import type { Dressing, Recipe } from "../design/recipe.ts";
import { isSizeName, namedSize } from "../design/sizes.ts";

/** A tab has less memory than a command, and holds the maze more than once. */
const MOST_CELLS = 16_000_000;

/** Where a maze comes from. */
export type Source =
  | { readonly recipe: Recipe }
  | { readonly code: string }
  | { readonly data: MazeData; readonly dressing?: Dressing };

export interface Made {
  readonly base: MazeData;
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
    code: toCode(base),
    edited: edits.length > 0 ? applyEdits(base, edits).toData() : undefined,
  };
}

async function mazeFrom(source: Source): Promise<Found> {
  if ("code" in source) return { maze: fromCode(source.code, { maxCells: MOST_CELLS }) };
  if ("data" in source) return { maze: dress(Maze.fromData(source.data), source.dressing) };
  const options = await optionsOf(source.recipe);
  try {
    return { maze: generate(options) };
  } catch (error) {
    if (!(error instanceof MazeError) || options.difficulty === undefined) throw error;
    return nearestTo(options.difficulty, options);
  }
}

/** A maze that was read, with other ends or mud. */
function dress(maze: Maze, { terrain, ...ends }: Dressing = {}): Maze {
  const closed = ends.closed ?? maze.openings.length === 0;
  // The outer wall opens only at an end that is placed.
  const start = ends.start ?? (ends.closed === false ? maze.start : undefined);
  const placed = withEnds(maze, { ...ends, start, closed });
  if (terrain === undefined) return placed;
  return placed.with({ costs: terrain > 0 ? layTerrain(maze.grid, terrain, new Random("", "terrain")) : undefined });
}

/** Some shapes and sizes never give some grades. A refusal that has another cause comes again here. */
function nearestTo(asked: Grade, options: GenerateOptions): Found {
  const distance = (grade: Grade): number => Math.abs(GRADES[grade] - GRADES[asked]);
  const others = (Object.keys(GRADES) as Grade[]).filter((grade) => grade !== asked);
  let refusal: unknown;
  for (const difficulty of others.sort((a, b) => distance(a) - distance(b))) {
    try {
      return { maze: generate({ ...options, difficulty }), nearestGrade: difficulty };
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

/** A recipe as `generate` takes it. */
export async function optionsOf({ size, tiles, text, ...options }: Recipe): Promise<GenerateOptions> {
  const mask = text === undefined ? options.mask : await wordMask(text);
  if (isSizeName(size)) {
    const shape = options.outline ? outlineMask(options.outline, 256) : mask;
    return { ...options, mask, size: namedSize(size, options.grid, shape) };
  }
  const measure = tiles ? { tiles: size } : { size };
  resolveSpec({ grid: options.grid, floors: options.floors, ...measure }, MOST_CELLS);
  return { ...options, mask, ...measure };
}

export async function wordMask(text: string, font?: Uint8Array): Promise<Mask> {
  const { maskFromWord } = await import("../../../shapes/word/mask.ts");
  return maskFromWord(text, { font });
}

export function checkFits({ grid }: Maze): void {
  checkCellCount(grid.rows * grid.cols * grid.floors, MOST_CELLS);
}

export function findWay(data: MazeData, withHeat: boolean): { cells: Int32Array | null; heat?: Int32Array } {
  const maze = Maze.fromData(data);
  return { cells: runSolver(maze).cells, heat: withHeat ? distancesFrom(maze) : undefined };
}

export function analyze(data: MazeData): Analysis {
  return analyzeMaze(Maze.fromData(data));
}
