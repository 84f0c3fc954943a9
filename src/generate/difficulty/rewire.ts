// Difficulty by design: swap a wall for a passage, and keep the swap if the maze is nearer its aim.

import { isTunnel, tunnelUnder } from "../../maze/crossings.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Random } from "../../maze/random.ts";
import { roomNumbers } from "../../maze/rooms.ts";
import { listSides, NO_SIDE } from "../../maze/sides.ts";
import type { Spec } from "../../maze/spec.ts";
import { placeEnds, type Ends } from "../ends.ts";
import type { Carved } from "../variations.ts";
import type { Aim } from "./aims.ts";
import { Judge } from "./judge.ts";
import { Tree } from "./tree.ts";

const WORK_A_TRY = 10;
/** At first a swap may be a little worse, which gets the search out of corners. In points, times the cells. */
const LENIENCE = 500;
const WORK_A_CELL_FOR_ENDS = 6;

/** Changes a perfect maze's `open` into that of another perfect maze. Rooms and their doors stay as they are. */
export function rewire(maze: Carved, aim: Aim, random: Random, spec: Spec): void {
  const { grid, open } = maze;
  const cells = grid.cellCount;
  const endsAsItStands = (): Ends => placeEnds(maze, { ...spec, closed: true }, spec.seed);
  const ends = endsAsItStands();
  const tree = new Tree(grid, open, ends.startCell);
  const judge = new Judge(tree, ends, aim);
  if (!maze.rooms) joinGoals(tree, judge);
  // Only the farthest ends depend on the walls.
  const keepsEnds = (): boolean => {
    if (spec.ends !== "farthest") return true;
    tree.work += WORK_A_CELL_FOR_ENDS * cells;
    const { startCell, goalCells } = endsAsItStands();
    return startCell === ends.startCell && goalCells[0] === ends.goalCells[0];
  };
  climb(tree, judge, random, budgetFor(cells), keepsEnds, roomNumbers(maze));
}

/** In cells stepped on. It comes to about 20 ms at 25×25, and grows no faster than a large maze does. */
function budgetFor(cells: number): number {
  const forSmall = Math.min(100 * cells * cells, 1_000_000);
  const forUsual = Math.min(3000 * cells, 30_000_000);
  return Math.max(forSmall, forUsual, 100 * cells);
}

function climb(
  tree: Tree,
  judge: Judge,
  random: Random,
  budget: number,
  isAllowed: () => boolean,
  rooms: Int32Array,
): void {
  const { grid, open, parents, cells } = tree;
  const lenience = LENIENCE / grid.cellCount;
  let miss = judge.miss();
  judge.keep();
  for (; miss > 0 && tree.work < budget; tree.work += WORK_A_TRY) {
    const from = random.below(grid.size);
    const walls = grid.sides[from] & ~open[from];
    if (walls === 0) continue;
    const to = grid.neighbor(from, random.side(walls));
    const fork = tree.forkOf(from, to);
    if (fork === from) continue;
    const cut = cells[random.below(tree.listUpTo(from, fork))];
    const above = parents[cut];
    if (isFixed(tree, judge, cut) || rooms[from] | rooms[to] | rooms[cut] | rooms[above]) continue;
    tree.swap(from, to, cut, fork);
    const after = judge.miss(fork);
    // A swap that changes nothing would only wear away the algorithm's look.
    const isBetter = after !== miss && after < miss + lenience * (1 - tree.work / budget);
    if (isBetter && isAllowed()) {
      miss = after;
      judge.keep();
    } else tree.swap(cut, above, from, fork);
  }
}

/** Whether the passage above a cell has to stay: one of a crossing, or one within the goals' room. */
function isFixed({ grid, parents }: Tree, { goals }: Judge, cell: Cell): boolean {
  const above = parents[cell];
  if (goals.has(cell) && goals.has(above)) return true;
  if (!grid.plan.crossings) return false;
  return (
    isTunnel(grid, cell, grid.sideToward(cell, above)) ||
    [cell, above].some((end) => tunnelUnder(grid, end) !== NO_SIDE)
  );
}

/** With all goals in one piece, no wrong turn hides one. */
function joinGoals(tree: Tree, judge: Judge): void {
  const { grid, open, cells } = tree;
  for (const from of judge.goals.cells) {
    for (const side of listSides(grid.sides[from] & ~open[from])) {
      const to = grid.neighbor(from, side);
      if (!judge.goals.has(to)) continue;
      const fork = tree.forkOf(from, to);
      const cut = cells.subarray(0, tree.listUpTo(from, fork)).find((cell) => !isFixed(tree, judge, cell));
      if (cut !== undefined) tree.swap(from, to, cut, fork);
    }
  }
}
