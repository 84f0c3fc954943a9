// No two hex walls lie in line, so they are joined into zigzags instead. A cell's three upper sides
// all run from left to right, and a zigzag takes whichever wall goes on from the last.

import { HEX_NORTH, HEX_NORTHEAST, HEX_NORTHWEST, HEX_SOUTH, HEX_SOUTHEAST } from "../../maze/lattices/hex.ts";
import type { Lattice } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Side } from "../../maze/sides.ts";
import type { Pen } from "../pen.ts";
import type { Region } from "../region.ts";
import { WallTable, type Addressing } from "./table.ts";

const UPPER_SIDES = [HEX_NORTHWEST, HEX_NORTH, HEX_NORTHEAST];

const ADDRESSING: Addressing = {
  ownSides: UPPER_SIDES.reduce((set, side) => set | (1 << side), 0),
  behind(row, col, side) {
    if (side === HEX_SOUTH) return [row + 1, col, HEX_NORTH];
    return side === HEX_SOUTHEAST
      ? [row + (col & 1), col + 1, HEX_NORTHWEST]
      : [row + (col & 1), col - 1, HEX_NORTHEAST];
  },
};

export function traceHexWalls(maze: Maze, pen: Pen, region: Region): void {
  const table = new WallTable(maze, region, ADDRESSING);
  for (let col = table.left; col < table.left + table.width; col++) {
    for (let row = table.top; row < table.top + table.height; row++) {
      for (const side of UPPER_SIDES)
        if (table.take(row, col, side)) traceZigzag(maze.grid.lattice, table, pen, row, col, side);
    }
  }
}

function traceZigzag(lattice: Lattice, table: WallTable, pen: Pen, row: number, col: number, side: Side): void {
  const { from } = lattice.edge(row, col, side);
  pen.moveTo(from.x, from.y);
  do {
    const { to } = lattice.edge(row, col, side);
    pen.lineTo(to.x, to.y);
    if (side === HEX_NORTHWEST) side = HEX_NORTH;
    else if (side === HEX_NORTH && table.has(row, col, HEX_NORTHEAST)) side = HEX_NORTHEAST;
    else {
      // On to the next column: up from a north side, and down from a northeast one.
      row += (col++ & 1) - (side === HEX_NORTH ? 1 : 0);
      side = side === HEX_NORTH ? HEX_NORTHWEST : HEX_NORTH;
    }
  } while (table.take(row, col, side));
}
