import { sizeForMask } from "../../../generate/fit-mask.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import { sizeOption } from "../../../maze/lattices/kind.ts";
import { organicEngine } from "../../../maze/lattices/organic/organic.ts";
import type { Mask } from "../../../maze/mask.ts";

/** Sizes by name, as the rows of a plain square maze. */
export const SIZES = { small: 8, medium: 15, large: 25, huge: 50 } as const;

export type SizeName = keyof typeof SIZES;

/** A shape needs more cells than a rectangle does, to be recognized and to be as much of a puzzle. */
const SHAPE_GROWTH = 1.5;
const RECTANGLE: Mask = { width: 17, height: 15, inside: new Uint8Array(17 * 15).fill(1) };
const RINGS_PER_ROW = 0.6;

export function isSizeName(size: string | number): size is SizeName {
  return Object.hasOwn(SIZES, size);
}

/** A named size in numbers, so that it looks about as fine on every grid and in every shape. */
export function namedSize(name: SizeName, grid: GridName = DEFAULT_GRID, mask?: Mask): string {
  const plainRows = SIZES[name];
  if (!mask && GRIDS[grid].isRound) return String(Math.round(plainRows * RINGS_PER_ROW));
  const shape = mask ? { ...mask, rows: Math.round(rowsOfShape(mask, plainRows)) } : { ...RECTANGLE, rows: plainRows };
  // Cells that follow an outline are about as wide as high, and would have to be grown to be measured.
  const measured = GRIDS[grid].followsOutline ? DEFAULT_GRID : grid;
  return sizeOption(GRIDS[measured], sizeForMask(shape, measured));
}

/** As many cells as a plain square maze has. */
export function namedCells(name: SizeName): number {
  return SIZES[name] ** 2;
}

/** For a word on a grid that follows an outline. Left open, it gets the fewest in which it can be read. */
export function cellsOfWord(name: SizeName, mask: Mask): number | undefined {
  if (SIZES[name] <= SIZES.medium) return undefined;
  const { cells } = organicEngine().resolveShape({ mask }, {});
  return Math.round((cells * namedCells(name)) / namedCells("medium"));
}

/** Letters have a height below which they cannot be read. */
function rowsOfShape({ rows: least }: Mask, plainRows: number): number {
  return least ? least * Math.max(1, plainRows / SIZES.medium) : plainRows * SHAPE_GROWTH;
}
