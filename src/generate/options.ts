// What users may ask of `generate`, checked and resolved into a spec.

import { GRID } from "../i18n/en/grid.ts";
import { MazeError } from "../maze/error.ts";
import { checkedLattice } from "../maze/grid.ts";
import { DEFAULT_GRID, GRIDS } from "../maze/lattices/index.ts";
import type { Size } from "../maze/lattices/kind.ts";
import { organicEngine } from "../maze/lattices/organic/organic.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import type { Mask } from "../maze/mask.ts";
import { freshSeed, hashText } from "../maze/random.ts";
import { SHARE_STEPS, type Spec } from "../maze/spec.ts";
import { MAZE_OPTIONS, TAGGED_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { checkOptions, pickOptions } from "../options/option.ts";
import { drawingOfOutline, outlineMask } from "../shapes/outlines.ts";
import { withWord } from "../shapes/word/generate.ts";
import { withAge } from "./age.ts";
import { checkMask } from "./fit-mask.ts";
import { askedSize, cellsOfMask, sizeForCells, sizeForPuzzle, sizeOf } from "./size.ts";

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
  const floorOf = GRIDS[grid].followsOutline ? followingFloor : maskedFloor;
  const floor = floorOf({ ...options, grid, floors }, Math.min(limit, options.maxCells ?? limit));
  // Copies, since the caller may go on to change its own.
  const [origin, start, goal] = [options.origin, options.start, options.goal].map((at) => at && { ...at });
  const [braid, weave, terrain] = [options.braid, options.weave, options.terrain].map(inSteps);
  const seed = shortSeed(String(options.seed ?? freshSeed()));
  // A function cannot be part of a spec: `makeMaze` passes it on.
  const algorithm = typeof options.algorithm === "string" ? options.algorithm : MAZE_OPTIONS.algorithm.default;
  const spec = { grid, floors, algorithm, pick, origin, seed, ends, start, goal, closed, braid, weave, terrain };
  const keepEnds = options.rules && (options.keepEnds || options.ends !== undefined);
  return Object.assign(spec, floor, pickOptions(TAGGED_OPTIONS, { ...options, keepEnds }));
}

type Floor = Pick<Spec, "rows" | "cols" | "mask" | "shape">;
type Asked = GenerateOptions & Pick<Spec, "grid" | "floors">;

function maskedFloor(options: Asked, maxCells: number): Floor {
  const { grid, floors } = options;
  const asked = askedSize(options);
  const mask = shapeOf(options, asked);
  const size = options.cells
    ? sizeForCells(grid, options.cells / floors, mask)
    : sizeOf(grid, mask ? asked : sizeForPuzzle(options, asked), mask);
  const { rows, cols } = checkedLattice({ name: grid, floors, ...size }, maxCells);
  const cells = mask && cellsOfMask(mask, grid, { rows, cols });
  if (cells && !cells.includes(1)) throw new MazeError(GRID.shapeTooSmall);
  return { rows, cols, mask: cells };
}

function followingFloor(options: Asked, maxCells: number): Floor {
  const { grid, floors, cells, ends = "corners" } = options;
  const shape = organicEngine().resolveShape({
    ...askedSize(options),
    source: options.outline ? drawingOfOutline(options.outline) : shapeOf(options, {}),
    cells: cells && Math.round(cells / floors),
    rooms: ends === "center" ? ends : ends === "corners" && options.startArt && options.goalArt ? "ends" : undefined,
  });
  const { rows, cols } = checkedLattice({ name: grid, floors, rows: 1, cols: 1, shape }, maxCells);
  return { rows, cols, mask: undefined, shape };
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

function shapeOf({ outline, mask }: GenerateOptions, { rows = 0, cols = 0 }: Partial<Size>): Mask | undefined {
  if (mask) checkMask(mask);
  if (outline === undefined) return mask;
  return outlineMask(outline, Math.min(4096, Math.max(256, rows, cols) || 256));
}

function inSteps(share = 0): number {
  return Math.round(share * SHARE_STEPS) / SHARE_STEPS;
}
