// A text that is cut off ends in an inner line of the maze, which can pass for its bottom wall. Its gaps then lead
// nowhere: they are not the ends, or they part the maze into pieces that met further down.
//
//     +--+--+--+--+
//     |  |        |
//     +  +--+--+  +

import { READ } from "../../../i18n/en/read.ts";
import { MazeError } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { distancesFromCell, UNREACHED } from "../../../solve/distances.ts";
import { solve } from "../../../solve/solve.ts";
import type { FoundLines, FoundTiles } from "../../found.ts";
import { gatesBeside, outerWall } from "../../outer-wall.ts";

export function checkLastLine(maze: Maze, found: FoundTiles | FoundLines): void {
  const wall = outerWall(found);
  const gaps = wall.bottom.flatMap((isWall, col) => (isWall ? [] : maze.grid.slotAt(maze.rows - 1, col)));
  if (gaps.length === 0 || gatesBeside(wall, "bottom", maze.unit) === undefined) return;
  const isUnexplained = maze.endsFrom === "corners" && !gaps.includes(maze.goalCells[0]);
  if (isUnexplained || (areApart(maze, gaps) && !(maze.endsFrom === "marks" && solve(maze)))) {
    throw new MazeError(READ.endsInOpenSide(READ.bottom));
  }
}

function areApart(maze: Maze, cells: readonly number[]): boolean {
  if (cells.length < 2) return false;
  const distances = distancesFromCell(maze, cells[0]);
  return cells.some((cell) => distances[cell] === UNREACHED);
}
