// Ice: a turn slides until a wall. Passing over the goal wins. The state is the cell.

import type { MazeParts } from "../maze.ts";
import { hasSide } from "../sides.ts";
import type { RuleKind, Rules } from "./rules.ts";
import { walk } from "./walk.ts";

export const ICE: RuleKind = {
  pieces: [],
  needsSquares: true,
  usualCells: 100,
  cellsATurn: 5,
  par: 3,
  slides: true,
};

export function ice(maze: MazeParts): Rules {
  const { grid, open, goalCells } = maze;
  return {
    ...walk(maze),
    after(from, side, passed) {
      let cell = grid.neighbor(from, side);
      for (; hasSide(open[cell], side) && !goalCells.includes(cell); cell = grid.neighbor(cell, side)) {
        passed?.push(cell);
      }
      return cell;
    },
  };
}
