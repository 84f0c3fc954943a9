// A large maze is drawn a region at a time: the cells on screen, in a band of pixels, or in the next chunk of a file.

import type { Cell, Grid } from "../maze/grid.ts";
import type { Area, Geometry } from "../maze/lattices/lattice.ts";
import { isIn } from "../maze/points.ts";
import { discOf } from "./disc.ts";

export type { Area };

/** Which part of a maze to trace. */
export interface View {
  /** 0 by default. */
  readonly floor?: number;
  /** In lattice units. All that shows in it is traced, and a little around it. */
  readonly area?: Area;
}

/** A block of one floor's cells. The `end` row and column are the first that lie outside it. */
export interface Region {
  readonly floor: number;
  readonly firstRow: number;
  readonly endRow: number;
  readonly firstCol: number;
  readonly endCol: number;
  /** Where rows do not run straight across, as with rings, the cells' centers must lie in this too. */
  readonly centersIn?: Area;
}

/** Nothing that is drawn for a cell lies farther than this outside it, or, for cells of the usual size, from its center. */
const OVERHANG = 0.75;
const REACH = 1.6;
const CELLS_IN_A_STRIP = 65_536;
const FEWEST_ROWS_IN_A_STRIP = 16;

export function regionOf(grid: Grid, { floor = 0, area }: View = {}): Region {
  const { lattice, rows, cols } = grid;
  const whole = { floor, firstRow: 0, endRow: rows, firstCol: 0, endCol: cols };
  if (!area) return whole;
  const geometry = grid.geometryOn(floor);
  const reach = geometry.outradius === undefined ? REACH : geometry.outradius + OVERHANG;
  const [left, top, right, bottom] = [area.left - reach, area.top - reach, area.right + reach, area.bottom + reach];
  if (left <= 0 && top <= 0 && right >= lattice.width && bottom >= lattice.height) return whole;
  const finder = finderOf(grid, floor);
  if (finder.rowsIn) {
    const centersIn = { left, top, right, bottom };
    const [first, end] = finder.rowsIn(centersIn);
    return { ...whole, firstRow: within(first, rows), endRow: within(end, rows), centersIn };
  }
  const first = geometry.locate(left, top);
  const last = geometry.locate(right, bottom);
  return {
    floor,
    firstRow: within(first.row, rows),
    endRow: within(last.row + 1, rows),
    firstCol: within(first.col, cols),
    endCol: within(last.col + 1, cols),
  };
}

/** What finds the cells in an area, where rows do not run across nor columns down. */
function finderOf(grid: Grid, floor: number): Pick<Geometry, "rowsIn" | "colsIn"> {
  return grid.kind.isRound ? discOf(grid.lattice) : grid.geometryOn(floor);
}

function within(index: number, length: number): number {
  return Math.max(0, Math.min(length, Math.floor(index)));
}

/** A region cut into smaller ones that share no cell. */
export function stripsOf(region: Region): Iterable<Region> {
  const rows = Math.max(FEWEST_ROWS_IN_A_STRIP, Math.floor(CELLS_IN_A_STRIP / (region.endCol - region.firstCol)));
  return blocksOf(region, rows, region.centersIn ? Infinity : CELLS_IN_A_STRIP);
}

/** The same, in blocks of at most this size. */
export function* blocksOf(region: Region, rows: number, cols: number): Iterable<Region> {
  for (let firstRow = region.firstRow; firstRow < region.endRow; firstRow += rows) {
    const endRow = Math.min(region.endRow, firstRow + rows);
    for (let firstCol = region.firstCol; firstCol < region.endCol; firstCol += cols) {
      yield { ...region, firstRow, endRow, firstCol, endCol: Math.min(region.endCol, firstCol + cols) };
    }
  }
}

/** Visits the stretches of each row that lie in a region, whether or not a mask has cells there. */
export function forEachStretch(
  grid: Grid,
  { floor, firstRow, endRow, firstCol, endCol, centersIn }: Region,
  visit: (row: number, firstCol: number, endCol: number) => void,
): void {
  const finder = centersIn && finderOf(grid, floor);
  for (let row = firstRow; row < endRow; row++) {
    if (centersIn) finder?.colsIn?.(row, centersIn, (first, end) => visit(row, first, end));
    else visit(row, firstCol, Math.min(endCol, grid.lattice.rowLength(row)));
  }
}

export function forEachCellIn(grid: Grid, region: Region, visit: (cell: Cell, row: number, col: number) => void): void {
  const { mask } = grid.plan;
  forEachStretch(grid, region, (row, firstCol, endCol) => {
    for (let col = firstCol; col < endCol; col++) {
      const cell = grid.slotAt(row, col, region.floor);
      if (!mask || mask[cell] === 1) visit(cell, row, col);
    }
  });
}

/** A test for whether a cell lies in the region. It is quickest for those in other rows. */
export function membership(grid: Grid, region: Region): (cell: Cell) => boolean {
  const { floor, firstCol, endCol, centersIn } = region;
  const firstSlot = floor * grid.floorSize + (region.firstRow + 1) * grid.stride;
  const endSlot = floor * grid.floorSize + (region.endRow + 1) * grid.stride;
  const hasWholeRows = !centersIn && firstCol === 0 && endCol === grid.cols;
  return (cell) => {
    if (cell < firstSlot || cell >= endSlot) return false;
    if (hasWholeRows) return true;
    if (!centersIn) return grid.colOf(cell) >= firstCol && grid.colOf(cell) < endCol;
    return isIn(centersIn, grid.centerOf(cell));
  };
}
