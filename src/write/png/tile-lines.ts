// A square maze as lines of tiles, eight to a byte from the high bit down: 1 is open and 0 is wall.
// Each row of cells gives two lines, with two tiles for each cell:
//
//     post north     post north     …  post
//     west  cell     west  cell     …  east

import { ABSENT, type MazeRows } from "../../maze/rows.ts";
import { EAST, NORTH, SOUTH, WEST, type Side } from "../../maze/sides.ts";

/** A line is used again for later ones. */
export function* linesOfCells(maze: MazeRows, keepsLonePosts: boolean): Iterable<Uint8Array> {
  const { cols } = maze;
  const line = new Uint8Array((cols >> 2) + 1);
  const cells = new Uint8Array(4 * line.length);
  const fours = new DataView(cells.buffer);
  const above = new Uint8Array(cols);
  for (const row of maze.eachRow()) {
    cells.set(row);
    cells[cols] = ((row[cols - 1] >> EAST) & 1) << WEST;
    pack(fours, NORTH, 0, 0, line);
    if (!keepsLonePosts) {
      openLonePosts(above, cells, line);
      above.set(row);
    }
    yield line;
    pack(fours, WEST, 1, 0b01010101, line);
    yield line;
  }
  pack(fours, SOUTH, 0, 0, line);
  yield line;
}

/** One multiplication gathers a bit from each of four bytes into every other bit of the top byte. */
function pack(fours: DataView, side: Side, shift: number, others: number, line: Uint8Array): void {
  for (let i = 0; i < line.length; i++) {
    const bits = (fours.getInt32(4 * i, true) >> side) & 0x01010101;
    line[i] = ((Math.imul(bits, 0x40100401) >>> 24) << shift) | others;
  }
}

/** A post that no wall touches would be a speck among thin lines. */
function openLonePosts(above: Uint8Array, cells: Uint8Array, line: Uint8Array): void {
  for (let col = 1; col < above.length; col++) {
    const isLone =
      (above[col - 1] >> EAST) & (above[col - 1] >> SOUTH) & (cells[col] >> NORTH) & (cells[col] >> WEST) & 1;
    line[col >> 2] |= isLone << (7 - 2 * (col & 3));
  }
}

/** The lines of a maze that is made of tiles already. */
export function* linesOfTiles(maze: MazeRows): Iterable<Uint8Array> {
  const line = new Uint8Array((maze.cols + 7) >> 3);
  for (const row of maze.eachRow()) {
    line.fill(0);
    for (let col = 0; col < row.length; col++) line[col >> 3] |= Number(row[col] < ABSENT) << (7 - (col & 7));
    yield line;
  }
}
