// Ways to single out a cell, whatever the grid's shape and mask.

import { cellsWhere } from "../maze/border.ts";
import { NO_CELL, type Cell, type Grid } from "../maze/grid.ts";
import type { Random } from "../maze/random.ts";

export function randomCell(grid: Grid, random: Random): Cell {
  for (;;) {
    const slot = random.below(grid.size);
    if (grid.has(slot)) return slot;
  }
}

/** The first of the cells that score highest. */
export function highestScoring(cells: Iterable<Cell>, score: (cell: Cell) => number): Cell {
  let best = NO_CELL;
  let highest = -Infinity;
  for (const cell of cells) {
    const value = score(cell);
    if (value <= highest) continue;
    highest = value;
    best = cell;
  }
  return best;
}

/** The first or last cell of a floor's top or bottom row, counting only rows that have cells. */
export function cornerCell(grid: Grid, floor: number, edge: "top" | "bottom", end: "left" | "right"): Cell {
  for (let i = 0; i < grid.rows; i++) {
    const row = edge === "top" ? i : grid.rows - 1 - i;
    for (let j = 0, length = grid.lattice.rowLength(row); j < length; j++) {
      const slot = grid.slotAt(row, end === "left" ? j : length - 1 - j, floor);
      if (grid.has(slot)) return slot;
    }
  }
  return NO_CELL;
}

/** The one to four cells at the middle of a square grid, or one on another; where a mask has none there, the nearest. */
export function middleCells(grid: Grid, floor: number): Cell[] {
  if (grid.kind.isRound) return [cornerCell(grid, floor, "top", "left")];
  const { middle } = grid.lattice;
  if (middle) return [grid.slotAt(middle.row, middle.col, floor)];
  const middles = (length: number): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  const cells = middles(grid.rows)
    .flatMap((row) => middles(grid.cols).map((col) => grid.cellAt({ row, col, floor })))
    .filter((cell) => cell !== NO_CELL);
  if (cells.length > 0) return grid.kind.hasSquareCells ? cells : [cells[0]];

  const nearness = (cell: Cell): number => {
    const down = 2 * grid.rowOf(cell) - grid.rows + 1;
    const across = 2 * grid.colOf(cell) - grid.cols + 1;
    return -(down * down + across * across);
  };
  return [
    highestScoring(
      cellsWhere(grid, floor, () => true),
      nearness,
    ),
  ];
}
