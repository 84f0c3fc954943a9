// From the many ways to ask for a size to a grid's rows and columns.

import { MAZE } from "../i18n/en/maze.ts";
import { MazeError, quote } from "../maze/error.ts";
import { Grid } from "../maze/grid.ts";
import { GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Size } from "../maze/lattices/kind.ts";
import type { Mask } from "../maze/mask.ts";
import { RULES, type RuleName } from "../maze/rules/index.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { bridgePieces } from "./bridge.ts";
import { fitMask, sizeForMask } from "./fit-mask.ts";

/** The proportions of a maze with no shape. */
const PLAIN: Mask = { width: 17, height: 15, inside: new Uint8Array(17 * 15).fill(1) };
/** A larger maze is scaled up from one of this many cells, which is quick to count. */
const MOST_COUNTED = 2500;

/** The rows and columns that the options state, if any. */
export function askedSize({ rows, cols, size, tiles }: GenerateOptions): Partial<Size> {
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

export function sizeOf(grid: GridName, { rows, cols }: Partial<Size>, mask: Mask | undefined): Size {
  if (mask) return sizeForMask(mask, grid, rows, cols);
  const side = rows ?? cols;
  return side === undefined ? GRIDS[grid].defaultSize : { rows: side, cols: cols ?? side };
}

/** A rule gives more to think about, so a puzzle needs fewer cells than a plain maze of its class, and grows more slowly. */
export function cellsUnder(rules: RuleName, plainCells: number): number {
  return Math.round(Math.min(plainCells, (RULES[rules].usualCells * Math.sqrt(plainCells)) / PLAIN.height));
}

/** The size at which a floor has nearest to this many cells. */
export function sizeForCells(grid: GridName, wanted: number, mask: Mask | undefined): Size {
  const sizeAt = (rows: number): Size => sizeForMask(mask ?? PLAIN, grid, Math.max(1, Math.round(rows)));
  const count = (size: Size): number =>
    mask ? cellsOfMask(mask, grid, size).reduce((sum, cell) => sum + cell) : GRIDS[grid].countCells(size);
  const scaled = (size: Size, cells: number): Size => sizeAt(size.rows * Math.sqrt(cells / Math.max(1, count(size))));

  const near = scaled(scaled(sizeAt(20), Math.min(wanted, MOST_COUNTED)), wanted);
  if (wanted > MOST_COUNTED) return near;
  // A small shape gains cells by fits and starts, so the sizes around it are counted too.
  const around = [0, -1, 1].flatMap((down) =>
    [0, -1, 1, -2, 2].map((across) => ({ rows: near.rows + down, cols: sizeAt(near.rows + down).cols + across })),
  );
  const misses = around.map((size) => (size.rows > 0 && size.cols > 0 ? Math.abs(count(size) - wanted) : Infinity));
  return misses[0] <= wanted / 10 ? near : around[misses.indexOf(Math.min(...misses))];
}

/** Per slot of a floor: 1 for a cell that is in the shape, or on a bridge between its pieces. */
export function cellsOfMask(mask: Mask, name: GridName, size: Size): Uint8Array {
  const floor = new Grid({ name, ...size });
  const cells = fitMask(mask, floor);
  if (cells.includes(1)) bridgePieces(floor, cells);
  return cells;
}
