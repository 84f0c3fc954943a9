// A generator of the user's own: a plain function, which is given a few tools and whose result is checked.

import { MAZE } from "../i18n/en/maze.ts";
import { DisjointSets } from "../maze/disjoint-sets.ts";
import { MazeError } from "../maze/error.ts";
import type { Cell } from "../maze/grid.ts";
import { describePosition, type Position } from "../maze/position.ts";
import { hasSide, listSides } from "../maze/sides.ts";
import type { Carving } from "./algorithms/carving.ts";

/** A cell is a number that stands for itself: keep cells in arrays, sets and maps, and do no sums with them. */
export interface CarverTools {
  /** All of them, in reading order. Every wall is shut at first. */
  readonly cells: Cell[];
  /** Where to begin, for an algorithm that grows from one cell. */
  readonly origin: Cell;
  readonly neighbors: (cell: Cell) => Cell[];
  /** Opens the wall between two neighbors. */
  readonly link: (a: Cell, b: Cell) => void;
  /** A whole number from 0 to `count` − 1, which follows from the seed. */
  readonly random: (count: number) => number;
  readonly positionOf: (cell: Cell) => Position;
}

/** Its job is to join all the cells. */
export type Carver = (tools: CarverTools) => void;

export function carveWith(carver: Carver, { grid, open, origin, random, log }: Carving, needsPerfect: boolean): void {
  const cells: Cell[] = [];
  grid.forEachCell((cell) => cells.push(cell));
  const joined = new DisjointSets(grid.size);
  const positionOf = (cell: Cell): Position => grid.positionOf(grid.checkCell(cell));
  const named = (cell: Cell): string => describePosition(positionOf(cell));
  carver({
    cells: [...cells],
    origin,
    neighbors: (cell) => listSides(grid.sides[grid.checkCell(cell)]).map((side) => grid.neighbor(cell, side)),
    link(a, b) {
      const side = grid.sideToward(grid.checkCell(a), b);
      if (side < 0) throw new MazeError(MAZE.notNeighbors(named(a), named(b)));
      if (hasSide(open[a], side)) return;
      if (!joined.join(a, b) && needsPerfect) throw new MazeError(MAZE.madeLoop(named(a), named(b)));
      grid.link(open, a, side);
      log?.add("carve", a, side);
    },
    random: (count) => random.below(count),
    positionOf,
  });
  // A cell that nothing leads to is the likelier slip, so it is named before two pieces are.
  const apart = cells.find((cell) => !open[cell]) ?? cells.find((cell) => joined.find(cell) !== joined.find(origin));
  if (apart) throw new MazeError(MAZE.leftOut(named(apart)));
}
