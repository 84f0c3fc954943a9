import type { Cell } from "../maze/grid.ts";
import type { MazeParts } from "../maze/maze.ts";
import { countSides } from "../maze/sides.ts";
import { distancesFromCell, UNREACHED } from "../solve/distances.ts";
import { highestScoring } from "./cells.ts";

type Passages = Pick<MazeParts, "grid" | "open">;

/** With loops, the search for a better pair ends once it has flooded this many cells. */
const CELL_BUDGET = 30_000_000;
const FEWEST_FLOODS = 4;
const UNBOUNDED = 2 ** 31 - 1;

export function farthestFrom(maze: Passages, from: Cell, candidates: Int32Array): Cell {
  const distances = flood(maze, from, new Int32Array(maze.grid.size));
  return highestScoring(candidates, (cell) => distances[cell]);
}

/**
 * The start and the goal, one from each list, that are the most steps apart.
 *
 * One flood from a start bounds all the others: none can do better than its distance to that start
 * plus that start's best. So only the starts that might still win need a flood of their own.
 */
export function farthestPair(maze: Passages, starts: Int32Array, goals: Int32Array): [Cell, Cell] {
  const { grid, open } = maze;
  const distances = flood(maze, starts[0], new Int32Array(grid.size));
  const farthestOf = (cells: Int32Array): Cell => highestScoring(cells, (cell) => distances[cell]);
  const passageEnds = open.reduce((sum, sides) => sum + countSides(sides), 0);
  const isTree = passageEnds === 2 * (grid.cellCount - 1) && goals.every((goal) => distances[goal] !== UNREACHED);
  if (isTree && starts[0] === goals[0]) {
    // In a tree, the cell farthest from anywhere is one end of a longest way.
    const end = farthestOf(starts);
    flood(maze, end, distances);
    return [end, farthestOf(goals)];
  }

  // Per start: the most steps that a way from it can have.
  const bounds = new Int32Array(starts.length).fill(UNBOUNDED);
  let best = { steps: -Infinity, start: starts[0], goal: goals[0] };
  const floods = Math.max(FEWEST_FLOODS, Math.floor(CELL_BUDGET / grid.size));
  for (let done = 0, next = 0; done < floods && bounds[next] > best.steps; done++) {
    const start = starts[next];
    if (done > 0) flood(maze, start, distances);
    const goal = farthestOf(goals);
    const steps = distances[goal];
    if (steps > best.steps) best = { steps, start, goal };
    starts.forEach((other, index) => {
      if (distances[other] !== UNREACHED) bounds[index] = Math.min(bounds[index], distances[other] + steps);
    });
    next = highestScoring(bounds.keys(), (index) => bounds[index]);
  }
  return [best.start, best.goal];
}

/** Uses one array again and again. Slots with no cell, which may be most of it, are never touched and take no memory. */
function flood(maze: Passages, from: Cell, distances: Int32Array): Int32Array {
  for (let slot = 0; slot < distances.length; slot++) if (maze.grid.has(slot)) distances[slot] = UNREACHED;
  return distancesFromCell(maze, from, distances);
}
