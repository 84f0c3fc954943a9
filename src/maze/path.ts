import { USING } from "../i18n/en/maze.ts";
import { tileBeside } from "./diagonal.ts";
import { MazeError } from "./error.ts";
import type { Grid } from "./grid.ts";
import type { MazeParts } from "./maze.ts";
import { describePosition, type Position } from "./position.ts";
import { RULES } from "./rules/index.ts";
import { hasSide } from "./sides.ts";

/** A way through a maze, both ends included. It makes positions only when asked for them. */
export class Path implements Iterable<Position> {
  /** The grid's own numbers for every cell on the way. */
  readonly cells: Int32Array;
  /**
   * In a puzzle, where a turn may cross many cells or none: the place in `cells` at which the player stands at the
   * start and after each turn. Only those cells are the path's positions.
   */
  readonly stops: Int32Array | undefined;
  /** The cells of the path's positions. */
  readonly stands: Int32Array;
  readonly #grid: Grid;

  constructor(grid: Grid, cells: Int32Array, stops?: Int32Array) {
    this.#grid = grid;
    this.cells = cells;
    this.stops = stops;
    this.stands = stops?.map((stop) => cells[stop]) ?? cells;
  }

  get length(): number {
    return this.stands.length;
  }

  /** As on an array: a negative index counts from the goal. */
  at(index: number): Position | undefined {
    const cell = this.stands.at(index);
    return cell === undefined ? undefined : this.#grid.positionOf(cell);
  }

  *[Symbol.iterator](): Iterator<Position> {
    for (const cell of this.stands) yield this.#grid.positionOf(cell);
  }

  toJSON(): Position[] {
    return [...this];
  }

  /** Refuses a maze in which this way cannot be walked. */
  checkFits(maze: MazeParts): void {
    const { grid, open } = maze;
    const { cells } = this;
    const own = this.#grid;
    if (own.name !== grid.name || own.rows !== grid.rows || own.size !== grid.size || !grid.has(cells[0])) {
      throw new MazeError(USING.ofAnotherMaze("solution"));
    }
    for (let i = 1; i < cells.length; i++) {
      const side = grid.sideToward(cells[i - 1], cells[i]);
      if (side >= 0 && hasSide(open[cells[i - 1]], side)) continue;
      if (tileBeside(maze, cells[i - 1], cells[i])) continue;
      const [from, to] = [cells[i - 1], cells[i]].map((cell) => describePosition(own.positionOf(cell)));
      throw new MazeError(USING.throughWall(from, to));
    }
  }
}

/** The path with these positions. In a puzzle one may repeat, as a wait, and on ice the next may be far along a line. */
export function pathThrough({ grid, rules }: MazeParts, stands: Int32Array): Path {
  if (!rules) return new Path(grid, stands);
  const cells = [stands[0]];
  const stops = stands.map((to) => {
    const from = cells[cells.length - 1];
    const [down, across] = [grid.rowOf(to) - grid.rowOf(from), grid.colOf(to) - grid.colOf(from)];
    const steps = RULES[rules].slides && down * across === 0 ? Math.abs(down + across) : Number(to !== from);
    for (let step = 1; step <= steps; step++) cells.push(from + ((to - from) * step) / steps);
    return cells.length - 1;
  });
  return new Path(grid, Int32Array.from(cells), stops);
}
