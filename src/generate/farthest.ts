import type { Cell } from "../maze/grid.ts";
import type { MazeParts } from "../maze/maze.ts";
import { countSides } from "../maze/sides.ts";
import { distancesFromCell, UNREACHED } from "../solve/distances.ts";
import { highestScoring } from "./cells.ts";

type Passages = Pick<MazeParts, "grid" | "open">;

/** With loops, the search for a better pair ends once it has flooded this many cells. */
const CELL_BUDGET = 30_000_000;
const FEWEST_FLOODS = 4;

export function farthestFrom(maze: Passages, from: Cell, candidates: readonly Cell[]): Cell {
  const distances = distancesFromCell(maze, from);
  return highestScoring(candidates, (cell) => distances[cell]);
}

/**
 * The start and the goal, one from each list, that are the most steps apart.
 *
 * One flood from a start bounds all the others: none can do better than its distance to that start
 * plus that start's best. So only the starts that might still win need a flood of their own.
 */
export function farthestPair(maze: Passages, starts: readonly Cell[], goals: readonly Cell[]): [Cell, Cell] {
  const { grid, open } = maze;
  const first = distancesFromCell(maze, starts[0]);
  const passageEnds = open.reduce((sum, sides) => sum + countSides(sides), 0);
  const isTree = passageEnds === 2 * (grid.cellCount - 1) && goals.every((goal) => first[goal] !== UNREACHED);
  if (isTree && starts[0] === goals[0]) {
    // In a tree, the cell farthest from anywhere is one end of a longest way.
    const end = highestScoring(starts, (cell) => first[cell]);
    return [end, farthestFrom(maze, end, goals)];
  }

  const bounds = new Map(starts.map((start) => [start, Infinity]));
  let best = { steps: -Infinity, start: starts[0], goal: goals[0] };
  let start = starts[0];
  const floods = Math.max(FEWEST_FLOODS, Math.floor(CELL_BUDGET / grid.size));
  for (let flood = 0; flood < floods && (bounds.get(start) ?? 0) > best.steps; flood++) {
    const distances = flood === 0 ? first : distancesFromCell(maze, start);
    const goal = highestScoring(goals, (cell) => distances[cell]);
    const steps = distances[goal];
    if (steps > best.steps) best = { steps, start, goal };
    for (const [other, bound] of bounds) {
      if (distances[other] !== UNREACHED) bounds.set(other, Math.min(bound, distances[other] + steps));
    }
    start = highestScoring(starts, (cell) => bounds.get(cell) ?? 0);
  }
  return [best.start, best.goal];
}
