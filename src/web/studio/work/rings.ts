// An organic maze's data names only its shape, and growing cells in that is most of the work of making it. So a worker
// sends the page its rings too. They are never stored: their form may change.

import { organicEngine } from "../../../maze/lattices/organic/organic.ts";
import type { Rings } from "../../../maze/lattices/organic/rings.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";

export type { Rings };

export function ringsOf({ grid }: Maze): Rings | undefined {
  return grid.plan.shape && organicEngine().ringsOf(grid.lattice);
}

export function mazeOnRings(data: MazeData, rings: Rings | undefined): Maze {
  if (rings && data.plan.shape) organicEngine().latticeOf(data.plan.shape, rings);
  return Maze.fromData(data);
}
