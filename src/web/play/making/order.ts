import { mazeLike } from "../../../game/game.ts";
import { fromCode } from "../../../code/code.ts";
import { build } from "../../../generate/build.ts";
import { resolveSpec } from "../../../generate/options.ts";
import { checkCellCount } from "../../../maze/limits.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import type { GenerateOptions } from "../../../options/maze.ts";

/** The largest maze that the game opens: 2,000 cells a side. */
export const MOST_CELLS = 4_000_000;
/** The page must dig each of a weave's tunnels again, which in a larger maze would hold it up for seconds. */
const MOST_WOVEN_CELLS = 1_000_000;

/** A maze to make, as data that a worker can be sent. */
export type Order = { readonly code: string } | { readonly options: GenerateOptions } | { readonly like: MazeData };

/** @throws {MazeError} With the kind `limit`, before any work, if the maze has over `maxCells` cells. */
export function fillOrder(order: Order, maxCells: number): Maze {
  if ("code" in order) return fromCode(order.code, { maxCells });
  if ("options" in order) return build(resolveSpec(order.options, maxCells));
  const maze = Maze.fromData(order.like);
  checkCellCount(maze.grid.cellCount, maxCells);
  return mazeLike(maze);
}

/** A worker's job. */
export function fillLargeOrder(order: Order): MazeData {
  const maze = fillOrder(order, MOST_CELLS);
  if (maze.grid.plan.crossings?.length) checkCellCount(maze.grid.cellCount, MOST_WOVEN_CELLS);
  return maze.toData();
}
