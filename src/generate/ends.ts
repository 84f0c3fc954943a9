// Where a maze begins and ends, for one that is generated and for one that is read.

import { GRID } from "../i18n/en/grid.ts";
import { Border } from "../maze/border.ts";
import { MazeError } from "../maze/error.ts";
import { NO_CELL, type Cell, type Grid } from "../maze/grid.ts";
import type { MazeParts, Opening } from "../maze/maze.ts";
import { distance } from "../maze/points.ts";
import { Random } from "../maze/random.ts";
import type { Side } from "../maze/sides.ts";
import type { EndsName } from "../maze/spec.ts";
import type { EndsOptions } from "../options/maze.ts";
import { cornerCell, highestScoring, middleCells } from "./cells.ts";
import { farthestFrom, farthestPair } from "./farthest.ts";

export type Ends = Pick<MazeParts, "startCell" | "goalCells">;
type Passages = Pick<MazeParts, "grid" | "open">;

/** What a rule has to go on. Starts are on the first floor, and goals on the last. */
interface Placing {
  readonly maze: Passages;
  readonly grid: Grid;
  readonly lastFloor: number;
  readonly random: Random;
  /** An end that the user has fixed, or `NO_CELL`. */
  readonly start: Cell;
  readonly goal: Cell;
  borderCells(floor: number): Int32Array;
}

/** Codes store a rule by its place in this table: add new ones at the end. */
export const ENDS: Readonly<Record<EndsName, (placing: Placing) => Ends>> = {
  corners: atCorners,
  random: atRandom,
  farthest: farthestApart,
  center: toCenter,
};

const RANDOM_TRIES = 50;

function atCorners(placing: Placing): Ends {
  const { grid, lastFloor } = placing;
  const [start, goal] = grid.lattice.ends ?? [];
  if (start)
    return { startCell: grid.slotAt(start.row, start.col), goalCells: [grid.slotAt(goal.row, goal.col, lastFloor)] };
  if (!grid.kind.isRound) {
    return {
      startCell: cornerCell(grid, 0, "top", "left"),
      goalCells: [cornerCell(grid, lastFloor, "bottom", "right")],
    };
  }
  const startCell = cornerCell(grid, 0, "bottom", "left");
  const farAround = (cell: Cell): number => separation(grid, startCell, cell) * grid.rowOf(cell);
  return { startCell, goalCells: [highestScoring(placing.borderCells(lastFloor), farAround)] };
}

function atRandom(placing: Placing): Ends {
  const { grid, random } = placing;
  const starts = placing.borderCells(0);
  const goals = placing.goal ? Int32Array.of(placing.goal) : placing.borderCells(placing.lastFloor);
  const isFar = (a: Cell, b: Cell): boolean => isFarApart(grid, a, b);
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const start = placing.start || starts[random.below(starts.length)];
    const count = goals.reduce((far, goal) => far + Number(isFar(start, goal)), 0);
    if (count === 0) continue;
    let toSkip = random.below(count);
    return inReadingOrder(placing, start, goals[goals.findIndex((goal) => isFar(start, goal) && toSkip-- === 0)]);
  }
  // The shape is too small within its grid for any pair to be that far apart.
  return atCorners(placing);
}

function farthestApart(placing: Placing): Ends {
  const { maze, start, goal } = placing;
  const starts = placing.borderCells(0);
  const goals = placing.borderCells(placing.lastFloor);
  if (start) return { startCell: start, goalCells: [farthestFrom(maze, start, goals)] };
  if (goal) return { startCell: farthestFrom(maze, goal, starts), goalCells: [goal] };
  return inReadingOrder(placing, ...farthestPair(maze, starts, goals));
}

function toCenter(placing: Placing): Ends {
  const { grid, lastFloor } = placing;
  const startCell = grid.lattice.ends ? atCorners(placing).startCell : cornerCell(grid, 0, "bottom", "left");
  return { startCell, goalCells: middleCells(grid, lastFloor) };
}

/** A reader takes the first of two openings for the start, so a maze is made that way round. */
function inReadingOrder({ grid, start, goal }: Placing, a: Cell, b: Cell): Ends {
  const isSwapped = !start && !goal && grid.readingOrder(b) < grid.readingOrder(a);
  return isSwapped ? { startCell: b, goalCells: [a] } : { startCell: a, goalCells: [b] };
}

/** At least half the maze's longer side. */
function isFarApart(grid: Grid, a: Cell, b: Cell): boolean {
  const { lattice } = grid;
  if (!grid.kind.followsOutline) return 2 * separation(grid, a, b) >= Math.max(grid.rows, grid.cols);
  const [from, to] = [a, b].map((cell) => lattice.center(grid.rowOf(cell), grid.colOf(cell)));
  return 2 * distance(from, to) >= Math.max(lattice.width, lattice.height);
}

/** The larger of the rows and the columns between two cells; on a round grid, `cols` for half a turn. */
function separation(grid: Grid, a: Cell, b: Cell): number {
  if (!grid.kind.isRound) {
    return Math.max(Math.abs(grid.rowOf(a) - grid.rowOf(b)), Math.abs(grid.colOf(a) - grid.colOf(b)));
  }
  const slots = Math.abs((a % grid.stride) - (b % grid.stride));
  return 2 * Math.min(slots, grid.cols - slots);
}

/** Works out the ends and their openings. An end that is not given follows the rule, or else stays as in `kept`. */
export function placeEnds(
  maze: Passages,
  options: EndsOptions,
  seed: string,
  kept?: Ends,
  cellsOnBorder?: (floor: number) => Int32Array,
): Ends & { openings: Opening[] } {
  const { grid } = maze;
  const start = options.start ? grid.requireCell(options.start, GRID.start) : NO_CELL;
  const goal = options.goal ? grid.requireCell(options.goal, GRID.goal) : NO_CELL;
  const borders: Border[] = [];
  const borderOf = (floor: number): Border => (borders[floor] ??= new Border(grid, floor));
  const lists: Int32Array[] = [];
  const rule = ENDS[options.ends ?? "corners"];
  const byRule = (): Ends =>
    rule({
      maze,
      grid,
      start,
      goal,
      lastFloor: grid.floors - 1,
      random: new Random(seed, "ends"),
      borderCells: (floor) => (lists[floor] ??= cellsOnBorder?.(floor) ?? borderOf(floor).cells()),
    });

  let { startCell, goalCells } = start && goal ? { startCell: start, goalCells: [goal] } : (kept ?? byRule());
  // One given end that lands on the other trades places with it, rather than leave nothing to solve.
  if (start && !goal && !kept && goalCells.length === 1 && goalCells[0] === start) goalCells = [startCell];
  if (goal && !start && !kept && startCell === goal) startCell = goalCells[0];
  if (start) startCell = start;
  if (goal) goalCells = [goal];
  if (startCell === NO_CELL || goalCells[0] === NO_CELL) throw new MazeError(GRID.noPlaceForEnd);

  return { startCell, goalCells, openings: options.closed ? [] : openingsFor(grid, borderOf, startCell, goalCells) };
}

function openingsFor(grid: Grid, borderOf: (floor: number) => Border, start: Cell, goals: readonly Cell[]): Opening[] {
  const { entranceSides, exitSides } = grid.lattice;
  const facesOutside = (cell: Cell, side: Side): boolean => borderOf(grid.floorOf(cell)).facesOutside(cell, side);
  const openings: Opening[] = [];
  const entrance = entranceSides.find((side) => facesOutside(start, side));
  if (entrance !== undefined) openings.push({ cell: start, side: entrance });
  // Several goals are a room in the middle, not a way out.
  if (goals.length > 1) return openings;
  const [goal] = goals;
  const exit = exitSides.find((side) => facesOutside(goal, side) && !(goal === start && side === entrance));
  if (exit !== undefined) openings.push({ cell: goal, side: exit });
  return openings;
}
