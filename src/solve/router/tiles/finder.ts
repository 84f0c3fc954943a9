// Routes among tiles: A* that jumps across open floor, or that steps where costs or stairs forbid that.

import { ROUTES } from "../../../i18n/en/routes.ts";
import { MazeError } from "../../../maze/error.ts";
import { NO_CELL, type Cell } from "../../../maze/grid.ts";
import { checkWalkable, type Maze } from "../../../maze/maze.ts";
import { Path } from "../../../maze/path.ts";
import { dropFirstSide, firstSide } from "../../../maze/sides.ts";
import type { Solution } from "../../search.ts";
import { Frontier } from "./frontier.ts";
import { jumpFrom } from "./jump.ts";
import { Landmarks } from "./landmarks.ts";
import { MOVE_LENGTHS, Moves } from "./moves.ts";
import { Runs } from "./runs.ts";

export class TileFinder {
  /** How many tiles the last search went on from. */
  visited = 0;
  private readonly maze: Maze;
  private readonly moves: Moves;
  private readonly runs: Runs | undefined;
  private readonly landmarks: Landmarks;
  private readonly frontier: Frontier;
  /** A way is laid out here from its end. */
  private readonly scratch: Int32Array;

  /** Landmarks pay only over many routes. */
  constructor(maze: Maze, { diagonal, landmarks }: { diagonal: boolean; landmarks: boolean }) {
    const { grid, costs, unit } = checkWalkable(maze);
    if (unit !== "tile") throw new MazeError(ROUTES.diagonalNeedsTiles, "unsupported");
    this.maze = maze;
    this.moves = new Moves(grid, diagonal);
    this.runs = costs || grid.floors > 1 ? undefined : new Runs(this.moves);
    this.landmarks = new Landmarks(this.moves, costs, landmarks);
    this.frontier = new Frontier(this.moves, this.landmarks);
    this.scratch = new Int32Array(grid.cellCount);
  }

  setBlocked(cell: Cell, isBlocked: boolean): void {
    this.moves.setBlocked(cell, isBlocked);
    this.runs?.update(cell);
  }

  route(start: Cell, goal: Cell): Solution | null {
    const { frontier, moves, runs } = this;
    this.visited = 0;
    if (!this.landmarks.mayJoin(start, goal)) return null;
    frontier.restart(start, goal);
    for (let cell = frontier.next(); cell !== NO_CELL; cell = frontier.next()) {
      this.visited++;
      if (cell === goal) return this.wayTo(goal);
      if (runs) jumpFrom(cell, frontier, moves, runs);
      else this.stepFrom(cell);
      frontier.settle(cell);
    }
    return null;
  }

  private stepFrom(cell: Cell): void {
    const { frontier } = this;
    const { allowed, offsets } = this.moves;
    const { costs } = this.maze;
    const soFar = frontier.spent[cell];
    for (let rest = allowed[cell]; rest !== 0; rest = dropFirstSide(rest)) {
      const move = firstSide(rest);
      const next = cell + offsets[move];
      frontier.reach(next, soFar + MOVE_LENGTHS[move] * (costs === undefined ? 1 : costs[next]), cell, move);
    }
  }

  /** From its parent, a cell lies some steps along a sweep and then some straight on. */
  private wayTo(goal: Cell): Solution {
    const { scratch } = this;
    const { grid, hasDiagonals } = this.moves;
    const { parents, spent } = this.frontier;
    let first = scratch.length;
    let cell = goal;
    for (let parent = parents[cell]; parent !== NO_CELL; parent = parents[cell]) {
      const down = grid.rowOf(parent) - grid.rowOf(cell);
      const across = (parent % grid.stride) - (cell % grid.stride);
      const vertical = Math.sign(down) * grid.stride;
      const horizontal = Math.sign(across);
      const excess = (hasDiagonals ? Math.abs(down) : 0) - Math.abs(across);
      const straight = excess > 0 ? vertical : horizontal;
      for (let left = Math.abs(excess); left > 0; left--, cell += straight) scratch[--first] = cell;
      // With no row or column between them, they are the two ends of a flight of stairs.
      const step = vertical + (hasDiagonals ? horizontal : 0) || parent - cell;
      for (; cell !== parent; cell += step) scratch[--first] = cell;
    }
    scratch[--first] = cell;
    const cells = scratch.slice(first);
    return { steps: cells.length - 1, cost: spent[goal], visited: this.visited, path: new Path(grid, cells) };
  }
}

/** The cheapest way with diagonals from a maze's start to its nearest goal, and how many tiles were looked at. */
export function solveDiagonally(maze: Maze): { way: Solution | null; visited: number } {
  const finder = new TileFinder(maze, { diagonal: true, landmarks: false });
  let way: Solution | null = null;
  let visited = 0;
  for (const goal of maze.goalCells) {
    const found = finder.route(maze.startCell, goal);
    visited += finder.visited;
    if (found && found.cost < (way?.cost ?? Infinity)) way = found;
  }
  return { way, visited };
}
