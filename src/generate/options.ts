// What users may ask of `generate`, checked and resolved into a spec.

import { GRID } from "../i18n/en/grid.ts";
import { MazeError } from "../maze/error.ts";
import { checkedLattice } from "../maze/grid.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Size } from "../maze/lattices/kind.ts";
import { organicEngine } from "../maze/lattices/organic/organic.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import type { Mask } from "../maze/mask.ts";
import { freshSeed, hashText } from "../maze/random.ts";
import { SHARE_STEPS, type Spec } from "../maze/spec.ts";
import { MAZE_OPTIONS, TAGGED_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { checkOptions, pickOptions } from "../options/option.ts";
import { outlineMask } from "../shapes/outlines.ts";
import { withWord } from "../shapes/word/generate.ts";
import { withAge } from "./age.ts";
import { checkMask } from "./fit-mask.ts";
import { puzzleMaker } from "./puzzle-maker.ts";
import { askedSize, cellsOfMask, sizeForCells, sizeOf } from "./size.ts";

export const LONGEST_SEED = 40;

/** `limit` lets a maze that is streamed pass the limit for mazes in memory. */
export function resolveSpec(given: GenerateOptions, limit: number = MAX_CELLS): Spec {
  const options = withAge(withWord(checkOptions(MAZE_OPTIONS, given)));
  const {
    grid = DEFAULT_GRID,
    floors = 1,
    pick = MAZE_OPTIONS.pick.default,
    ends = "corners",
    closed = false,
  } = options;
  if (options.mask) checkMask(options.mask);
  const asked = askedSize(options);
  const shape = GRIDS[grid].followsOutline ? organicEngine().resolveShape(options, asked) : undefined;
  const picture = shape ? undefined : maskOf(options, asked);
  const size = shape ? { rows: 1, cols: 1 } : floorSize(options, grid, asked, picture);
  const plan = { name: grid, rows: size.rows, cols: size.cols, floors, shape };
  const { rows, cols } = checkedLattice(plan, Math.min(limit, options.maxCells ?? limit));
  const mask = picture && cellsOfMask(picture, grid, { rows, cols });
  if (mask && !mask.includes(1)) throw new MazeError(GRID.shapeTooSmall);
  // Copies, since the caller may go on to change its own.
  const [origin, start, goal] = [options.origin, options.start, options.goal].map((at) => at && { ...at });
  const [braid, weave, terrain] = [options.braid, options.weave, options.terrain].map(inSteps);
  const seed = shortSeed(String(options.seed ?? freshSeed()));
  // A function cannot be part of a spec: `makeMaze` passes it on.
  const algorithm = typeof options.algorithm === "string" ? options.algorithm : MAZE_OPTIONS.algorithm.default;
  const spec = {
    grid,
    rows,
    cols,
    floors,
    mask,
    algorithm,
    pick,
    origin,
    seed,
    ends,
    start,
    goal,
    closed,
    braid,
    weave,
    terrain,
  };
  const keepEnds = options.rules && (options.keepEnds || options.ends !== undefined);
  return Object.assign(spec, shape && { shape }, pickOptions(TAGGED_OPTIONS, options), options.rules && { keepEnds });
}

function floorSize(options: GenerateOptions, grid: GridName, asked: Partial<Size>, mask: Mask | undefined): Size {
  const { cells, floors = 1, rules } = options;
  if (cells) return sizeForCells(grid, cells / floors, mask);
  return sizeOf(
    grid,
    rules && !(mask ?? asked.rows ?? asked.cols) ? puzzleMaker().sizeForPuzzle(options) : asked,
    mask,
  );
}

/** A long seed is replaced by its digest, to keep the code short. An é is the same however it was typed. */
export function shortSeed(text: string): string {
  const seed = text.normalize("NFC");
  if (seed.length <= LONGEST_SEED) return seed;
  return digest(seed);
}

/** Fourteen letters and digits that stand for any text. */
export function digest(text: string): string {
  return [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(36).padStart(7, "0")).join("");
}

function maskOf({ outline, mask }: GenerateOptions, { rows = 0, cols = 0 }: Partial<Size>): Mask | undefined {
  if (outline === undefined) return mask;
  return outlineMask(outline, Math.min(4096, Math.max(256, rows, cols) || 256));
}

function inSteps(share = 0): number {
  return Math.round(share * SHARE_STEPS) / SHARE_STEPS;
}
