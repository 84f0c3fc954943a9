import type { Maze } from "./maze.ts";
import { STAIRS } from "./sides.ts";

export function haveSameWalls(a: Maze, b: Maze): boolean {
  const shapeOf = ({ grid, unit }: Maze): string =>
    [grid.name, grid.rows, grid.cols, grid.floors, grid.cellCount, unit].join();
  if (shapeOf(a) !== shapeOf(b)) return false;
  // A place where stairs could have been, but are not, makes no difference.
  for (let cell = 0; cell < a.grid.size; cell++) {
    if (a.open[cell] !== b.open[cell] || (a.grid.sides[cell] ^ b.grid.sides[cell]) & ~STAIRS) return false;
  }
  return true;
}
