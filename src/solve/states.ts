// One search for every rule: Dijkstra's algorithm over states in place of cells.

import { GAME } from "../i18n/en/game.ts";
import { grouped } from "../i18n/numbers.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { rulesOf } from "../maze/rules/index.ts";
import type { State } from "../maze/rules/rules.ts";
import { dropFirstSide, firstSide } from "../maze/sides.ts";
import { BucketQueue } from "../maze/bucket-queue.ts";
import { solve } from "./solve.ts";

export const MAX_STATES = 16_000_000;

/** A way to win, turn by turn. */
export interface Way {
  /** The state that it begins in, and the one after each turn. */
  readonly states: Int32Array;
  /** A turn costs what the cell that it ends on costs. */
  readonly cost: number;
}

/** The cheapest way to win by the maze's rules, from its start or from another state. Null where there is none. */
export function bestWay(maze: Maze, from: State = rulesOf(maze).start): Way | null {
  if (maze.rules) return searchStates(maze, from);
  // In plain walking a state is a cell, so the fast solvers serve.
  const solution = solve(maze, { start: maze.grid.positionOf(from) });
  return solution && { states: solution.path.cells, cost: solution.cost };
}

function searchStates(maze: Maze, from: State): Way | null {
  const rules = rulesOf(maze);
  if (rules.stateCount > MAX_STATES) throw new MazeError(GAME.tooManyStates(grouped(MAX_STATES)), "limit");
  // Per state: the one before it, or −1. Every turn into a state costs the same, so the first to reach it is the best.
  const previous = new Int32Array(rules.stateCount).fill(-1);
  const queue = new BucketQueue(maze.costs ? 255 : 1);
  previous[from] = from;
  queue.push(from, 0);
  while (queue.size > 0) {
    const state = queue.pop();
    if (rules.isWon(state)) return { states: statesUpTo(state, previous), cost: queue.key };
    for (let turns = rules.turns(state); turns !== 0; turns = dropFirstSide(turns)) {
      const next = rules.after(state, firstSide(turns));
      if (previous[next] >= 0) continue;
      previous[next] = state;
      queue.push(next, queue.key + (maze.costs?.[rules.cellOf(next)] ?? 1));
    }
  }
  return null;
}

function statesUpTo(last: State, previous: Int32Array): Int32Array {
  const states = [last];
  for (let state = last; previous[state] !== state; state = previous[state]) states.push(previous[state]);
  return Int32Array.from(states).reverse();
}
