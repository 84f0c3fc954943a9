import type { MazeParts } from "../maze.ts";
import type { Rules } from "./rules.ts";

/** Plain walking: the state is the player's cell, and a turn is one step through an open side. */
export function walk({ grid, open, startCell, goalCells }: MazeParts): Rules {
  return {
    start: startCell,
    stateCount: grid.size,
    cellOf: (cell) => cell,
    turns: (cell) => open[cell],
    after: (cell, side) => grid.neighbor(cell, side),
    isWon: (cell) => goalCells.includes(cell),
  };
}
