import type { Cell } from "../maze/grid.ts";
import { checkWalkable, type Maze, type MazeParts } from "../maze/maze.ts";
import type { Position } from "../maze/position.ts";
import { dropFirstSide, firstSide } from "../maze/sides.ts";

export const UNREACHED = -1;
/** After so many cells the queue moves back to its start. The rest of it is then never touched, and takes no memory. */
const SPENT = 1 << 17;

/**
 * The fewest steps to every cell, from the start or from another position; -1 where there is no way.
 * Draw them with the option `heat`, or look one up as `distances[maze.grid.cellAt(position)]`.
 */
export function distancesFrom(maze: Maze, from?: Position): Int32Array {
  const { grid, start } = checkWalkable(maze);
  return distancesFromCell(maze, grid.requireCell(from ?? start));
}

/** Per slot: the fewest steps from `from`, or `UNREACHED`. An array that is passed in has that for every cell. */
export function distancesFromCell(
  { grid, open }: Pick<MazeParts, "grid" | "open">,
  from: Cell,
  distances: Int32Array = new Int32Array(grid.size).fill(UNREACHED),
): Int32Array {
  const queue = new Int32Array(grid.cellCount);
  // As in bfs.ts.
  const exitsOf = new Uint8Array(grid.cellCount);
  distances[from] = 0;
  exitsOf[0] = open[from];
  queue[0] = from;
  for (let head = 0, tail = 1; head < tail; head++) {
    if (head === SPENT) {
      queue.copyWithin(0, head, tail);
      exitsOf.copyWithin(0, head, tail);
      tail -= head;
      head = 0;
    }
    const cell = queue[head];
    for (let exits = exitsOf[head]; exits !== 0; exits = dropFirstSide(exits)) {
      const side = firstSide(exits);
      const next = grid.neighbor(cell, side);
      if (distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      exitsOf[tail] = open[next] & ~(1 << grid.back(cell, side));
      queue[tail++] = next;
    }
  }
  return distances;
}
