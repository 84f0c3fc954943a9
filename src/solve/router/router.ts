import { GRID } from "../../i18n/en/grid.ts";
import { checkWalkable, type Maze } from "../../maze/maze.ts";
import type { Position } from "../../maze/position.ts";
import { checkOptions } from "../../options/option.ts";
import { ROUTER_OPTIONS, type RouterOptions } from "../../options/routes.ts";
import type { Solution } from "../search.ts";
import { TileFinder } from "./tiles/finder.ts";
import { MazeFinder } from "./maze-finder.ts";

/** Where more than this share of the tiles have floor on every side, jumping beats going from junction to junction. */
const OPEN_SHARE = 0.5;

/** Answers many route questions about one maze. Each method throws a `MazeError` for a position off the grid or in a wall. */
export interface Router {
  /** The cheapest way between two cells, or null where there is none, as when either of them is blocked. */
  route(from: Position, to: Position): Solution | null;
  /** Makes routes avoid a cell as they do a wall. The maze itself does not change. */
  block(at: Position): void;
  /** Frees a cell, however often it was blocked. */
  unblock(at: Position): void;
  isBlocked(at: Position): boolean;
}

/**
 * Prepares a maze once, at the cost of a few solves, so that each route after that is quick.
 *
 * @throws {MazeError} For diagonals in a maze that is not made of tiles.
 * @example createRouter(maze).route({ row: 1, col: 1 }, { row: 9, col: 5 })
 */
export function createRouter(maze: Maze, options: RouterOptions = {}): Router {
  const { grid } = checkWalkable(maze);
  const { diagonal = false } = checkOptions(ROUTER_OPTIONS, options);
  const finder =
    diagonal || isOpenGround(maze) ? new TileFinder(maze, { diagonal, landmarks: true }) : new MazeFinder(maze);
  const blocked = new Uint8Array(grid.size);
  const setBlocked = (at: Position, state: 0 | 1): void => {
    const cell = grid.requireCell(at);
    if (blocked[cell] === state) return;
    blocked[cell] = state;
    finder.setBlocked(cell, state === 1);
  };
  return {
    route(from, to) {
      const start = grid.requireCell(from, GRID.start);
      const goal = grid.requireCell(to, GRID.goal);
      return blocked[start] | blocked[goal] ? null : finder.route(start, goal);
    },
    block: (at) => setBlocked(at, 1),
    unblock: (at) => setBlocked(at, 0),
    isBlocked: (at) => blocked[grid.requireCell(at)] === 1,
  };
}

function isOpenGround({ grid, open, unit, costs }: Maze): boolean {
  if (unit !== "tile" || costs || grid.floors > 1) return false;
  let count = 0;
  for (let slot = 0; slot < grid.size; slot++) count += Number(open[slot] === 0b1111);
  return count > OPEN_SHARE * grid.cellCount;
}
