// What a reader found in text or in a picture, made into a maze. The ends come from the first of
// these that gives them: marks, openings in the outer wall, corners.

import { GRID, GRID_CHECKS } from "../i18n/en/grid.ts";
import { READ } from "../i18n/en/read.ts";
import { cornerCell } from "../generate/cells.ts";
import { MazeError } from "../maze/error.ts";
import { checkFeatures } from "../maze/features.ts";
import { Grid, NO_CELL, type Cell } from "../maze/grid.ts";
import { Maze, type MazeParts, type Opening } from "../maze/maze.ts";
import type { Position } from "../maze/position.ts";
import { EAST, listSides, NORTH, SOUTH, STAIRS, WEST } from "../maze/sides.ts";
import { isBroken, shortSide } from "./outer-wall.ts";

export interface Marks {
  readonly start?: Position;
  readonly goals?: readonly Position[];
  /** The ends if marks of unknown meaning count too, such as coins or a token. Two openings outrank them. */
  readonly orElse?: () => Marks;
}

/** With several floors, each array holds one floor after another. */
interface Found {
  readonly rows: number;
  readonly cols: number;
  readonly floors?: number;
  /** The lower end of each flight. */
  readonly stairs?: readonly Position[];
  readonly marks?: Marks;
}

export interface FoundTiles extends Found {
  /** Per tile, in reading order: 1 for wall, else 0. */
  readonly isWall: Uint8Array;
}

export interface FoundLines extends Found {
  /** `(rows + 1) * cols`: 1 where a wall runs above that cell. The last row is the bottom of the maze. */
  readonly northWalls: Uint8Array;
  /** `rows * (cols + 1)`: 1 where a wall runs left of that cell. */
  readonly westWalls: Uint8Array;
  /** `rows * cols`: 1 for a place outside the maze's shape. */
  readonly isAbsent?: Uint8Array;
}

type FoundEnds = Pick<MazeParts, "startCell" | "goalCells" | "endsFrom">;

/** One gap in the outer wall: the cells along it, in reading order. */
type Gate = readonly Cell[];

/** With more of its edge open than this, a maze has no outer wall, and so no openings in one. */
const MOST_OPEN_EDGE = 0.25;

/** A maze whose walls are tiles. */
export function tileMaze(found: FoundTiles): Maze {
  const grid = gridOf(found, found.isWall);
  if (grid.cellCount === 0) throw new MazeError(READ.allWall);
  return new Maze({ grid, open: grid.sides, unit: "tile", ...tileEnds(grid, found.marks) });
}

/** The ends that a reader gives a tile maze. A writer asks, to learn whether it needs to mark them. */
export function tileEnds(grid: Grid, marks?: Marks): FoundEnds {
  const open = floorOnEdge(grid);
  return chooseEnds(grid, marks, isWalled(grid, open.length) ? joinIntoGates(grid, open) : []);
}

/** Whether wall tiles line the edge, but for a few openings. */
export function hasOuterWall(grid: Grid): boolean {
  const { rows, cols } = grid;
  const row = (at: number): number[] =>
    Array.from({ length: cols }, (_, col) => Number(!grid.has(grid.slotAt(at, col))));
  const col = (at: number): number[] => Array.from({ length: rows }, (_, y) => Number(!grid.has(grid.slotAt(y, at))));
  const wall = { top: row(0), bottom: row(rows - 1), left: col(0), right: col(cols - 1) };
  const isWhole = (side: number[]): boolean => side[0] === 1 && side.at(-1) === 1 && !isBroken(side);
  return isWalled(grid, floorOnEdge(grid).length) && Object.values(wall).every(isWhole) && !shortSide(wall);
}

function isWalled({ rows, cols, floors }: Grid, openings: number): boolean {
  return openings <= Math.max(2, MOST_OPEN_EDGE * 2 * (rows + cols - 2) * floors);
}

/** A maze whose walls are lines between cells. */
export function lineMaze(found: FoundLines): Maze {
  const { rows, cols, northWalls, westWalls } = found;
  const grid = gridOf(found, found.isAbsent);
  if (grid.cellCount === 0) throw new MazeError(READ.noCell);
  const { sides } = grid;
  const open = new Uint8Array(grid.size);
  const openings: Opening[] = [];
  for (let floor = 0; floor < grid.floors; floor++) {
    for (let row = 0; row < rows; row++) {
      let cell = grid.slotAt(row, 0, floor);
      let north = (floor * (rows + 1) + row) * cols;
      let west = (floor * rows + row) * (cols + 1);
      for (let col = 0; col < cols; col++, cell++, north++, west++) {
        const walls =
          (northWalls[north] << NORTH) |
          (westWalls[west + 1] << EAST) |
          (northWalls[north + cols] << SOUTH) |
          (westWalls[west] << WEST);
        const gaps = walls ^ 0b1111;
        open[cell] = (gaps | STAIRS) & sides[cell];
        const outward = gaps & ~sides[cell];
        if (outward !== 0 && grid.has(cell)) for (const side of listSides(outward)) openings.push({ cell, side });
      }
    }
  }
  const cells = openings.map(({ cell }) => cell);
  // Two openings side by side are the two ends. Among more, neighbors are one wide gate.
  const gates = cells.length <= 2 ? cells.map((cell) => [cell]) : joinIntoGates(grid, cells);
  return new Maze({
    grid,
    open,
    openings,
    ...chooseEnds(grid, found.marks, isWalled(grid, cells.length) ? gates : []),
  });
}

function gridOf({ rows, cols, floors = 1, stairs = [] }: Found, isAbsent: Uint8Array | undefined): Grid {
  const bare = new Grid({ name: "square", rows, cols, floors });
  const grid = isAbsent ? bare.with({ mask: maskOf(bare, isAbsent) }) : bare;
  if (stairs.length === 0) return grid;
  const flights = [...new Set(stairs.map((position) => grid.requireCell(position, GRID_CHECKS.stairs)))];
  checkFeatures(grid, { stairs: flights });
  return grid.with({ stairs: flights.sort((a, b) => a - b) });
}

/** `isAbsent` is in reading order. */
function maskOf(grid: Grid, isAbsent: Uint8Array): Uint8Array {
  const { rows, cols, floors } = grid;
  const mask = new Uint8Array(grid.size);
  for (let line = 0, from = 0; line < floors * rows; line++) {
    const first = grid.slotAt(line % rows, 0, Math.floor(line / rows));
    for (let col = 0; col < cols; col++) mask[first + col] = isAbsent[from++] ^ 1;
  }
  return mask;
}

/** In reading order. */
function floorOnEdge(grid: Grid): Cell[] {
  const cells: Cell[] = [];
  for (let line = 0; line < grid.floors * grid.rows; line++) {
    const row = line % grid.rows;
    const first = grid.slotAt(row, 0, Math.floor(line / grid.rows));
    const step = row === 0 || row === grid.rows - 1 ? 1 : Math.max(1, grid.cols - 1);
    for (let col = 0; col < grid.cols; col += step) if (grid.has(first + col)) cells.push(first + col);
  }
  return cells;
}

/** Groups the cells that touch. They come in reading order, and so do the gates. */
function joinIntoGates(grid: Grid, cells: readonly Cell[]): Gate[] {
  const left = new Set(cells);
  const gates: Gate[] = [];
  for (const first of cells) {
    if (!left.delete(first)) continue;
    const gate = [first];
    for (const cell of gate) {
      for (const next of [cell - grid.stride, cell - 1, cell + 1, cell + grid.stride]) {
        if (left.delete(next)) gate.push(next);
      }
    }
    gates.push(gate.sort((a, b) => a - b));
  }
  return gates;
}

function chooseEnds(grid: Grid, marks: Marks = {}, gates: readonly Gate[]): FoundEnds {
  const start = marks.start ? grid.requireCell(marks.start, GRID.start) : NO_CELL;
  const goals = (marks.goals ?? []).map((goal) => grid.requireCell(goal, GRID.goal));
  if (start && goals.length > 0) return { startCell: start, goalCells: goals, endsFrom: "marks" };
  if (marks.orElse && gates.length !== 2) return chooseEnds(grid, marks.orElse(), gates);

  const lastOf = (gate: Gate): Cell => gate[gate.length - 1];
  if (!start && goals.length === 0 && gates.length === 2) {
    return { startCell: gates[0][0], goalCells: [lastOf(gates[1])], endsFrom: "openings" };
  }
  const first = cornerCell(grid, 0, "top", "left");
  const last = cornerCell(grid, grid.floors - 1, "bottom", "right");
  if (first === NO_CELL || last === NO_CELL) throw new MazeError(GRID.noPlaceForEnd);
  if (!start && goals.length === 0) return { startCell: first, goalCells: [last], endsFrom: "corners" };

  // One end is marked. The other is at an opening, though not the one that the mark stands in or just inside of.
  const marked = new Set(start ? [start] : goals);
  const isAt = (gate: Gate, offsets: number[]): boolean =>
    gate.some((cell) => offsets.some((offset) => marked.has(cell + offset)));
  let others = gates.filter((gate) => !isAt(gate, [0]));
  if (others.length > 1) others = others.filter((gate) => !isAt(gate, [1, -1, grid.stride, -grid.stride]));
  const endsFrom = others.length === 1 ? "marks" : "guess";
  if (start) {
    const goalCells = others.length > 0 ? others.map(lastOf) : [last === start ? first : last];
    return { startCell: start, goalCells, endsFrom };
  }
  // A room of goals is micromouse, which starts at the bottom left.
  const corner = goals.length > 1 ? cornerCell(grid, 0, "bottom", "left") : first;
  return { startCell: others[0]?.[0] ?? (marked.has(corner) ? last : corner), goalCells: goals, endsFrom };
}
