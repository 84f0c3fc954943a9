// A solution that fills its narrow passages is one more set of tiles, laid over those of the walls.

import type { Layout } from "../../draw/layout.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { STEP_X, STEP_Y } from "../../maze/sides.ts";
import { inTiles } from "../tile-rows.ts";
import { SPREAD, stripesOfLines, type Stripe } from "./crisp.ts";

/** Widens stripes to two bits a pixel: color 3 is the way. */
export function* withWay(stripes: Iterable<Stripe>, maze: Maze, way: Int32Array, layout: Layout): Iterable<Stripe> {
  const others = stripesOfLines(linesOffWay(maze, way), maze, layout)[Symbol.iterator]();
  const wide = new DataView(new ArrayBuffer(2 * Math.ceil(layout.width / 8)));
  for (const [open, height] of stripes) {
    const [offWay]: Stripe = others.next().value;
    for (let i = 0; 2 * i < wide.byteLength; i++) {
      wide.setUint16(2 * i, (SPREAD[open[i] & ~offWay[i]] << 1) | SPREAD[open[i]]);
    }
    yield [new Uint8Array(wide.buffer), height];
  }
}

/** Lines of tiles as in tile-lines.ts, in which 0 is a tile of the way. */
function* linesOffWay({ grid, unit, rows, cols, openings }: Maze, way: Int32Array): Iterable<Uint8Array> {
  const lineLength = (inTiles(unit, cols) + 7) >> 3;
  const tiles = new Uint8Array(inTiles(unit, rows) * lineLength).fill(255);
  const mark = (row: number, col: number): void => void (tiles[row * lineLength + (col >> 3)] &= ~(128 >> (col & 7)));
  const rowOf = (cell: Cell): number => inTiles(unit, grid.rowOf(cell));
  const colOf = (cell: Cell): number => inTiles(unit, grid.colOf(cell));

  let [lastRow, lastCol] = [rowOf(way[0]), colOf(way[0])];
  for (const cell of way) {
    const row = rowOf(cell);
    const col = colOf(cell);
    mark(row, col);
    if (unit === "cell") mark((row + lastRow) >> 1, (col + lastCol) >> 1);
    lastRow = row;
    lastCol = col;
  }
  for (const { cell, side } of unit === "cell" ? openings : []) {
    if (cell === way[0] || cell === way.at(-1)) mark(rowOf(cell) + STEP_Y[side], colOf(cell) + STEP_X[side]);
  }
  for (let first = 0; first < tiles.length; first += lineLength) yield tiles.subarray(first, first + lineLength);
}
