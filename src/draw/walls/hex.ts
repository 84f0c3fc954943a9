// No two hex walls lie in line, so they are joined into zigzags instead. A cell's three upper sides
// all run from left to right, and a zigzag takes whichever wall goes on from the last.

import { HEX_NORTH, HEX_NORTHEAST, HEX_NORTHWEST, HEX_SOUTH, HEX_SOUTHEAST } from "../../maze/lattices/hex.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Pen } from "../pen.ts";
import type { Region } from "../region.ts";
import { WallTable, type Address, type Addressing } from "./table.ts";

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
  const { lattice } = maze.grid;
  const table = new WallTable(maze, region, ADDRESSING);
  for (let col = table.left; col < table.left + table.width; col++) {
    for (let row = table.top; row < table.top + table.height; row++) {
      for (const side of UPPER_SIDES) {
        if (!table.take(row, col, side)) continue;
        const { from } = lattice.edge(row, col, side);
        pen.moveTo(from.x, from.y);
        for (let wall: Address | undefined = [row, col, side]; wall; wall = takeNext(table, wall)) {
          const { to } = lattice.edge(wall[0], wall[1], wall[2]);
          pen.lineTo(to.x, to.y);
        }
      }
    }
  }
}

function takeNext(table: WallTable, [row, col, side]: Address): Address | undefined {
  const take = (...wall: Address): Address | undefined => (table.take(wall[0], wall[1], wall[2]) ? wall : undefined);
  const southeastRow = row + (col & 1);
  if (side === HEX_NORTHWEST) return take(row, col, HEX_NORTH);
  if (side === HEX_NORTHEAST) return take(southeastRow, col + 1, HEX_NORTH);
  return take(row, col, HEX_NORTHEAST) ?? take(southeastRow - 1, col + 1, HEX_NORTHWEST);
}
