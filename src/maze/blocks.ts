// A maze that was written as blocks has a tile for each cell, each wall and each post:
//
//     # # # # #      Cells lie where the row and the column are both odd,
//     # c w c #      and posts, which are never floor, where both are even.
//     # # # # #

import { Grid, NO_CELL, type Cell } from "./grid.ts";
import type { MazeParts } from "./maze.ts";
import { EAST, hasSide, SOUTH, UP } from "./sides.ts";

/** The maze of cells that a tile maze is the blocks of, if it is. */
export function cellsOfBlocks({ grid: tiles, unit, startCell, goalCells }: MazeParts): MazeParts | undefined {
  if (unit !== "tile" || !(tiles.rows & tiles.cols & 1) || Math.min(tiles.rows, tiles.cols) < 3) return undefined;
  const bare = new Grid({ name: tiles.name, rows: tiles.rows >> 1, cols: tiles.cols >> 1, floors: tiles.floors });
  const mask = new Uint8Array(bare.size);
  const open = new Uint8Array(bare.size);
  const stairs: Cell[] = [];
  let fits = true;
  tiles.forEachCell((tile, row, col, floor) => {
    const isInside = row > 0 && col > 0 && row < tiles.rows - 1 && col < tiles.cols - 1;
    const cell = bare.slotAt((row - 1) >> 1, (col - 1) >> 1, floor);
    if (row & col & 1) {
      mask[cell] = 1;
      if (hasSide(tiles.sides[tile], UP)) stairs.push(cell);
    } else if (!((row | col) & 1) || tiles.sides[tile] >= 1 << UP) fits = false;
    else if (isInside) bare.link(open, cell, row & 1 ? EAST : SOUTH);
  });
  if (!fits) return undefined;

  const grid = bare.with({ mask, stairs });
  for (const cell of stairs) grid.link(open, cell, UP);
  // An opening in the outer wall is a tile that leads to no second cell.
  for (let cell = 0; cell < grid.size; cell++) open[cell] &= grid.sides[cell];
  const cellOf = (tile: Cell): Cell => {
    const { row, col, floor } = tiles.positionOf(tile);
    const beside = [row - 1, row].flatMap((r) => [col - 1, col].map((c) => ({ row: r >> 1, col: c >> 1, floor })));
    const cells = new Set(beside.map((position) => grid.cellAt(position)).filter((cell) => cell !== NO_CELL));
    return cells.size === 1 ? [...cells][0] : NO_CELL;
  };
  const [start, ...goals] = [startCell, ...goalCells].map(cellOf);
  return start === NO_CELL || goals.includes(NO_CELL) ? undefined : { grid, open, startCell: start, goalCells: goals };
}
