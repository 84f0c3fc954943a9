// What users may ask of `generate`, checked and resolved into a spec.

import { MAZE } from "../i18n/en/maze.ts";
import { MazeError, quote } from "../maze/error.ts";
import { checkedLattice, Grid } from "../maze/grid.ts";
import { GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Size } from "../maze/lattices/kind.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import type { Mask } from "../maze/mask.ts";
import { freshSeed, hashText } from "../maze/random.ts";
import { SHARE_STEPS, type Spec } from "../maze/spec.ts";
import { MAZE_OPTIONS, TAGGED_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { checkOptions, pickOptions, withDefaults } from "../options/option.ts";
import { outlineMask } from "../shapes/outlines.ts";
import { withWord } from "../shapes/word/generate.ts";
import { bridgePieces } from "./bridge.ts";
import { checkMask, fitMask, sizeForMask } from "./fit-mask.ts";

export const LONGEST_SEED = 40;

/** `limit` lets a maze that is streamed pass the limit for mazes in memory. */
export function resolveSpec(given: GenerateOptions, limit: number = MAX_CELLS): Spec {
  const options = withDefaults(MAZE_OPTIONS, withWord(checkOptions(MAZE_OPTIONS, given)));
  const { grid, floors, algorithm, pick, ends = "corners", closed } = options;
  const asked = askedSize(options);
  const mask = shapeOf(options, asked);
  const size = mask ? sizeForMask(mask, grid, asked.rows, asked.cols) : plainSize(asked, grid);
  const { rows, cols } = checkedLattice({ name: grid, floors, ...size }, Math.min(limit, options.maxCells ?? limit));
  // Copies, since the caller may go on to change its own.
  const [origin, start, goal] = [options.origin, options.start, options.goal].map((at) => at && { ...at });
  const [braid, weave, terrain] = [options.braid, options.weave, options.terrain].map(inSteps);
  const seed = shortSeed(String(options.seed ?? freshSeed()));
  const cells = mask && cellsOfMask(mask, new Grid({ name: grid, rows, cols }));
  const spec = { grid, rows, cols, floors, algorithm, pick, origin, seed, ends, start, goal, closed };
  return { ...pickOptions(TAGGED_OPTIONS, options), ...spec, braid, weave, terrain, mask: cells };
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

type AskedSize = Partial<Size>;

function askedSize({ rows, cols, size, tiles }: GenerateOptions): AskedSize {
  if (tiles === undefined) return size === undefined ? { rows, cols } : parseSize(size, "size", 1);
  const inTiles = parseSize(tiles, "tiles", 2);
  return { rows: Math.floor(inTiles.rows / 2), cols: Math.floor(inTiles.cols / 2) };
}

function parseSize(size: string | number, name: string, least: number): Size {
  const match = /^\s*(\d+)\s*(?:[x×*]\s*(\d+)\s*)?$/i.exec(String(size));
  const rows = Number(match?.[1]);
  const cols = Number(match?.[2] ?? rows);
  if (rows >= least && cols >= least) return { rows, cols };
  throw new MazeError(MAZE.badSize(name, quote(size), least));
}

function plainSize({ rows, cols }: AskedSize, grid: GridName): Size {
  const side = rows ?? cols;
  return side === undefined ? GRIDS[grid].defaultSize : { rows: side, cols: cols ?? side };
}

function shapeOf({ outline, mask }: GenerateOptions, { rows = 0, cols = 0 }: AskedSize): Mask | undefined {
  if (mask) checkMask(mask);
  if (outline === undefined) return mask;
  return outlineMask(outline, Math.min(4096, Math.max(256, rows, cols) || 256));
}

function cellsOfMask(mask: Mask, floor: Grid): Uint8Array {
  const cells = fitMask(mask, floor);
  bridgePieces(floor, cells);
  return cells;
}

function inSteps(share: number): number {
  return Math.round(share * SHARE_STEPS) / SHARE_STEPS;
}
