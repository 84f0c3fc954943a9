// The corridor style draws the passages rather than the walls: the middle line of each, stroked
// wide in the walls' color and then a little narrower in the floor's.

import { isTunnel } from "../maze/crossings.ts";
import { doorOf, isSeam } from "../maze/geometry.ts";
import type { Cell } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { distance } from "../maze/points.ts";
import { countSides, firstSide, hasSide, listSides, NO_SIDE, STAIRS, type Side, type Sides } from "../maze/sides.ts";
import { middleOfBend } from "./bends.ts";
import { openingSides } from "./openings.ts";
import { traceLine, type Pen } from "./pen.ts";
import { forEachCellIn, membership, type Region } from "./region.ts";
import { WayTracer, type Gate } from "./way-tracer.ts";

/** How far a corridor runs past its last door, in lattice units. */
export interface Reach {
  readonly intoTunnel: number;
  readonly outOfOpening: number;
}

/** Lines that meet at a door run this far past it, to leave no seam. */
const OVERLAP = 0.04;
/** Where a door is this far from the center, or roads have settled, the bends of a junction leave a hole between them. */
const WIDE_CELL = 0.79;
const SPECK = 0.008;

export class Corridors {
  private readonly maze: Maze;
  private readonly openings: Map<Cell, Sides>;

  constructor(maze: Maze) {
    this.maze = maze;
    this.openings = openingSides(maze);
  }

  /** The middle lines in those cells that pass a test. Stroke them with butt caps and round joins. */
  trace(pen: Pen, region: Region, reach: Reach, isWanted: (cell: Cell) => boolean): void {
    const { grid, open } = this.maze;
    const line = new WayTracer(grid, pen);
    const isInRegion = membership(grid, region);
    const done = new Set<Cell>();

    const goesOn = (cell: Cell, side: Side): boolean => {
      const next = grid.neighbor(cell, side);
      if (!hasSide(open[cell], side) || isTunnel(grid, cell, side) || isSeam(grid, cell, side) || done.has(next))
        return false;
      return isInRegion(next) && isWanted(next) && countSides(this.waysOf(next)) <= 2;
    };
    const gate = (cell: Cell, side: Side, isEnd: boolean): Gate => {
      const inside = isTunnel(grid, cell, side) ? reach.intoTunnel : OVERLAP;
      const past = hasSide(open[cell], side) ? inside : reach.outOfOpening;
      return { door: doorOf(grid, cell, side), past: isEnd ? past : undefined };
    };
    /** One line, from a side of a cell (or `NO_SIDE` for its center) until a junction or a dead end. */
    const follow = (first: Cell, firstEntry: Side): void => {
      for (let cell = first, entry = firstEntry; ;) {
        done.add(cell);
        const exit = firstSide(this.waysOf(cell) & ~(1 << entry));
        const isLast = exit < 0 || !goesOn(cell, exit);
        line.cross(
          cell,
          entry < 0 ? undefined : gate(cell, entry, cell === first),
          exit < 0 ? undefined : gate(cell, exit, isLast),
        );
        if (isLast) return;
        [cell, entry] = [grid.neighbor(cell, exit), grid.back(cell, exit)];
      }
    };

    forEachCellIn(grid, region, (cell) => {
      if (!isWanted(cell)) return;
      const ways = listSides(this.waysOf(cell));
      if (ways.length < 2) traceSpeck(pen, grid.centerOf(cell));
      if (ways.length <= 2) {
        if (!done.has(cell)) follow(cell, ways.length < 2 ? NO_SIDE : ways[goesOn(cell, ways[0]) ? 1 : 0]);
        return;
      }
      const isWide =
        grid.lattice.settle !== undefined ||
        ways.some((side) => distance(doorOf(grid, cell, side), grid.centerOf(cell)) > WIDE_CELL);
      for (const side of isWide ? ways : []) line.cross(cell, undefined, gate(cell, side, true));
      // Bends from each door to the next around the cell fill a junction, and round its corners.
      ways.forEach((side, i) =>
        line.cross(cell, gate(cell, side, true), gate(cell, ways[(i + 1) % ways.length], true)),
      );
    });
  }

  /** The middle of a cell's corridor, which at a bend is off the cell's center. */
  middleOf(cell: Cell): Point {
    const { grid } = this.maze;
    const ways = listSides(this.waysOf(cell));
    if (ways.length !== 2) return grid.centerOf(cell);
    return middleOfBend(grid, cell, doorOf(grid, cell, ways[0]), doorOf(grid, cell, ways[1]));
  }

  private waysOf(cell: Cell): Sides {
    return (this.maze.open[cell] & ~STAIRS) | (this.openings.get(cell) ?? 0);
  }
}

/** Stroked, its joins make a disc: the round end that a butt cap does not give. */
function traceSpeck(pen: Pen, { x, y }: Point): void {
  const corners = [
    { x: x + SPECK, y },
    { x: x - SPECK, y: y + SPECK },
    { x: x - SPECK, y: y - SPECK },
  ];
  // Twice round the first corner, so that it too is a join for any renderer.
  traceLine(pen, [...corners, corners[0], corners[1]]);
}
