// Walls run straight in three directions. A north side goes on two columns to the right; a west
// side goes on in the next row, one column to the left (/) or to the right (\).

import type { Maze } from "../../maze/maze.ts";
import { hasSide, NORTH, WEST, type Side } from "../../maze/sides.ts";
import type { Pen } from "../pen.ts";
import type { Region } from "../region.ts";
import { NORTH_AND_WEST } from "./square.ts";
import { WallTable } from "./table.ts";

export function traceTriangleWalls(maze: Maze, pen: Pen, region: Region): void {
  const { lattice } = maze.grid;
  const table = new WallTable(maze, region, NORTH_AND_WEST);

  const traceFrom = (row: number, col: number, side: Side, down: number, across: number): void => {
    let length = 0;
    while (table.take(row + length * down, col + length * across, side)) length++;
    if (length === 0) return;
    const first = lattice.edge(row, col, side);
    const last = lattice.edge(row + (length - 1) * down, col + (length - 1) * across, side);
    // Edges run clockwise, so west sides run upward.
    const [from, to] = side === NORTH ? [first.from, last.to] : [first.to, last.from];
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  };

  for (let row = table.top; row < table.top + table.height; row++) {
    for (let col = table.left; col < table.left + table.width; col++) {
      const pointsDown = hasSide(lattice.faces(row, col), NORTH);
      if (pointsDown) traceFrom(row, col, NORTH, 0, 2);
      traceFrom(row, col, WEST, 1, pointsDown ? 1 : -1);
    }
  }
}
