// What users may ask of `generate`, checked and resolved into a spec.

import { MazeError, nameIn, quote } from "../maze/error.ts";
import { checkedLattice, Grid } from "../maze/grid.ts";
import { GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Mask } from "../maze/mask.ts";
import { outlineMask, OUTLINES, type OutlineName } from "../shapes/outlines.ts";
import type { Position } from "../maze/position.ts";
import { freshSeed, hashText } from "../maze/random.ts";
import type { Recording } from "../maze/recording.ts";
import { SHARE_STEPS, type AlgorithmName, type PickName, type Spec } from "../maze/spec.ts";
import type { Grade } from "../solve/difficulty.ts";
import { PICKS } from "./algorithms/growing-tree.ts";
import { ALGORITHMS } from "./algorithms/index.ts";
import { bridgePieces } from "./bridge.ts";
import { ENDS, type EndsOptions } from "./ends.ts";
import { checkMask, fitMask, sizeForMask } from "./fit-mask.ts";

export interface GenerateOptions extends EndsOptions {
  /** 15 by default; the rings of a polar grid. Given alone, it sets `cols` too. */
  readonly rows?: number;
  /** 17 by default. */
  readonly cols?: number;
  /** In place of `rows` and `cols`: `"ROWSxCOLS"`, or one number for both. */
  readonly size?: string | number;
  /** Like `size`, but in block tiles: 21 tiles are 10 cells. An even side is rounded up. */
  readonly tiles?: string | number;
  /** `square` by default. */
  readonly grid?: GridName;
  /** More than 1 makes a 3D maze, joined by stairs. */
  readonly floors?: number;
  /** `backtracker` by default. */
  readonly algorithm?: AlgorithmName;
  /** Which cell `growing-tree` grows from. The default, `mixed`, takes the newest three times in four. */
  readonly pick?: PickName;
  /** The cell where carving begins, for the algorithms that grow from one. */
  readonly origin?: Position;
  /** Any text: the same seed gives the same maze. A fresh one by default. */
  readonly seed?: string | number;
  /** 0 to 1: the share of dead ends that are opened into loops. */
  readonly braid?: number;
  /** 0 to 1: how many passages cross under others. Square grids only. */
  readonly weave?: number;
  /** 0 to 1: the share of cells that cost 5 to enter. */
  readonly terrain?: number;
  /** A built-in shape for the maze. */
  readonly outline?: OutlineName;
  /** A shape of your own. Separate pieces are bridged. */
  readonly mask?: Mask;
  /** Tries seeds that follow from `seed` until one gives a maze of this grade. */
  readonly difficulty?: Grade;
  /** Receives each step of the carving, to animate it. A weave comes after, and is not recorded. */
  readonly recording?: Recording;
}

const DEFAULT_SIZE = { rows: 15, cols: 17 };
const DEFAULT_RINGS = 10;
export const LONGEST_SEED = 40;

/** `maxCells` lets a maze that is streamed pass the limit for mazes in memory. */
export function resolveSpec(options: GenerateOptions, maxCells?: number): Spec {
  const grid = nameIn(GRIDS, options.grid ?? "square", "grid");
  const floors = options.floors ?? 1;
  const asked = askedSize(options, grid);
  const mask = shapeOf(options, asked);
  const size = mask ? sizeForMask(mask, grid, asked.rows, asked.cols) : plainSize(asked, grid);
  const { rows, cols } = checkedLattice({ name: grid, floors, ...size }, maxCells);
  return {
    grid,
    rows,
    cols,
    floors,
    algorithm: nameIn(ALGORITHMS, options.algorithm ?? "backtracker", "algorithm"),
    pick: nameIn(PICKS, options.pick ?? "mixed", "pick"),
    origin: options.origin,
    seed: shortSeed(String(options.seed ?? freshSeed())),
    ends: nameIn(ENDS, options.ends ?? "corners", "rule for the ends"),
    start: options.start,
    goal: options.goal,
    closed: options.closed ?? false,
    braid: shareOf(options.braid, "braid"),
    weave: shareOf(options.weave, "weave"),
    terrain: shareOf(options.terrain, "terrain"),
    mask: mask && cellsOfMask(mask, new Grid({ name: grid, rows, cols })),
  };
}

/** A long seed is replaced by its digest, to keep the code short. An é is the same however it was typed. */
export function shortSeed(text: string): string {
  const seed = text.normalize("NFC");
  if (seed.length <= LONGEST_SEED) return seed;
  return [0, 1].map((salt) => (hashText(seed, salt) >>> 0).toString(36).padStart(7, "0")).join("");
}

interface AskedSize {
  readonly rows?: number;
  readonly cols?: number;
}

function askedSize({ rows, cols, size, tiles }: GenerateOptions, grid: GridName): AskedSize {
  if ([rows ?? cols, size, tiles].filter((given) => given !== undefined).length > 1) {
    throw new MazeError("Give the size in one way only: as size, as tiles, or as rows and cols.");
  }
  if (tiles === undefined) return size === undefined ? { rows, cols } : parseSize(size, "size", 1);
  if (grid !== "square") throw new MazeError(`Tiles measure a square grid; give a ${grid} grid a size.`, "unsupported");
  const inTiles = parseSize(tiles, "size in tiles", 2);
  return { rows: Math.floor(inTiles.rows / 2), cols: Math.floor(inTiles.cols / 2) };
}

function parseSize(size: string | number, what: string, least: number): Required<AskedSize> {
  const match = /^\s*(\d+)\s*(?:[x×*]\s*(\d+)\s*)?$/i.exec(String(size));
  const rows = Number(match?.[1]);
  const cols = Number(match?.[2] ?? rows);
  if (rows >= least && cols >= least) return { rows, cols };
  throw new MazeError(
    `The ${what} ${quote(size)} should be ROWSxCOLS or one number, each ${least} or more, such as 15x17.`,
  );
}

function plainSize({ rows, cols }: AskedSize, grid: GridName): Required<AskedSize> {
  if (grid === "polar") return { rows: rows ?? cols ?? DEFAULT_RINGS, cols: 1 };
  return { rows: rows ?? cols ?? DEFAULT_SIZE.rows, cols: cols ?? rows ?? DEFAULT_SIZE.cols };
}

function shapeOf({ outline, mask }: GenerateOptions, { rows = 0, cols = 0 }: AskedSize): Mask | undefined {
  if (outline !== undefined && mask) throw new MazeError("Give one shape only: an outline, a text or a mask.");
  if (mask) checkMask(mask);
  if (outline === undefined) return mask;
  return outlineMask(nameIn(OUTLINES, outline, "outline"), Math.min(4096, Math.max(256, rows, cols) || 256));
}

function cellsOfMask(mask: Mask, floor: Grid): Uint8Array {
  const cells = fitMask(mask, floor);
  bridgePieces(floor, cells);
  return cells;
}

function shareOf(share: number | undefined, name: string): number {
  if (share === undefined) return 0;
  if (typeof share === "number" && share >= 0 && share <= 1) return Math.round(share * SHARE_STEPS) / SHARE_STEPS;
  throw new MazeError(`${name} must be a number from 0 to 1, not ${quote(share)}.`);
}
