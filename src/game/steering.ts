// From what a player presses to the side that they mean, on every grid.

import { doorOf, isSeam } from "../maze/geometry.ts";
import type { Cell } from "../maze/grid.ts";
import { GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { dot } from "../maze/points.ts";
import { DOWN, hasSide, listSides, NO_SIDE, STAIRS, UP, type Side } from "../maze/sides.ts";

/** Clockwise from the top of the screen. */
const COMPASS = ["up", "upRight", "right", "downRight", "down", "downLeft", "left", "upLeft"] as const;

type Compass = (typeof COMPASS)[number];

export type Direction = Compass | "upstairs" | "downstairs";

const ARROWS = COMPASS.filter((direction) => !isDiagonal(direction));
const VECTORS = Object.fromEntries(
  COMPASS.map((name, index) => [name, { x: Math.sin((index * Math.PI) / 4), y: -Math.cos((index * Math.PI) / 4) }]),
) as Record<Compass, Point>;

/** Keys go by their `KeyboardEvent.key` names, in lower case. */
const KEYS = new Map<string, Direction>(
  Object.entries({
    up: "arrowup w k",
    right: "arrowright d l",
    down: "arrowdown s j",
    left: "arrowleft a h",
    upLeft: "q",
    upRight: "e",
    downLeft: "z",
    downRight: "c",
    upstairs: "pageup < ,",
    downstairs: "pagedown > .",
  }).flatMap(([direction, keys]) => keys.split(" ").map((key) => [key, direction as Direction] as const)),
);

/** An exit more than about 70° off is not what the player meant. */
const LEAST_MATCH = 0.35;
/** Exits that match equally must not be told apart by rounding. */
const TIE = 1e-6;

export function isStairs(direction: Direction): direction is "upstairs" | "downstairs" {
  return direction === "upstairs" || direction === "downstairs";
}

/** The direction of a key, named as in `KeyboardEvent.key`, in either case. Six keys are QWE and ASD. */
export function directionOfKey(key: string, grid: GridName): Direction | undefined {
  const name = key.toLowerCase();
  const { keyCount } = GRIDS[grid];
  if (keyCount === 6 && (name === "a" || name === "d")) return name === "a" ? "downLeft" : "downRight";
  const direction = KEYS.get(name);
  return direction && isDiagonal(direction) && keyCount === 4 ? undefined : direction;
}

/** What to print on screen for the key of a direction. */
export function keyLabel(direction: Direction, grid: GridName): string {
  if (isStairs(direction)) return direction === "upstairs" ? "PgUp" : "PgDn";
  return (GRIDS[grid].keyCount === 6 ? "WE→DSA←Q" : "↑E→C↓Z←Q")[COMPASS.indexOf(direction)];
}

/** The open exit that a key takes, or `NO_SIDE`. Every exit is taken by some direction: see `exitsOf`. */
export function exitToward(maze: Maze, cell: Cell, direction: Direction): Side {
  const exit = exitsOf(maze, cell).find(({ key }) => key === direction);
  if (exit) return exit.side;
  return isStairs(direction) ? NO_SIDE : exitAlong(maze, cell, VECTORS[direction]);
}

/** The open exit that best matches a swipe, with x to the right and y down, or `NO_SIDE`. Never stairs. */
export function exitAlong(maze: Maze, cell: Cell, vector: Point): Side {
  return bestMatch(flatExitsOf(maze, cell), vector);
}

interface FlatExit {
  readonly side: Side;
  readonly vector: Point;
}

function flatExitsOf(maze: Maze, cell: Cell): FlatExit[] {
  return listSides(maze.open[cell] & ~STAIRS).map((side) => ({ side, vector: vectorOfSide(maze, cell, side) }));
}

function bestMatch(exits: readonly FlatExit[], way: Point): Side {
  let [best, match] = [NO_SIDE, LEAST_MATCH];
  for (const { side, vector } of exits) {
    const own = cosine(vector, way);
    if (own <= match + TIE) continue;
    best = side;
    match = own;
  }
  return best;
}

/** One way out of a cell, as data for screen readers and for keys shown on screen. */
export interface Exit {
  readonly side: Side;
  /** The cell behind it. */
  readonly to: Cell;
  /** Where it lies, to the nearest of eight directions. */
  readonly direction: Direction;
  /** The direction that takes it, which no other exit of the cell has. `keyLabel` names its key. */
  readonly key: Direction;
  /** No arrow key takes it, so its key should be shown. */
  readonly needsExtraKey: boolean;
  /** What the step costs: over 1 into mud. */
  readonly cost: number;
  readonly isGoal: boolean;
}

/** The open exits of a cell, in the order of its sides. */
export function exitsOf(maze: Maze, cell: Cell): Exit[] {
  const flatExits = flatExitsOf(maze, cell);
  const takenByArrow = ARROWS.map((arrow) => bestMatch(flatExits, VECTORS[arrow]));
  let spare: readonly Compass[] = COMPASS;
  return listSides(maze.open[cell]).map((side, index) => {
    const to = maze.grid.neighbor(cell, side);
    const [cost, isGoal] = [maze.costs?.[to] ?? 1, maze.goalCells.includes(to)];
    if (hasSide(STAIRS, side)) {
      const direction = directionOf(maze, cell, side);
      return { side, to, cost, isGoal, direction, key: direction, needsExtraKey: true };
    }
    const { vector } = flatExits[index];
    const direction = nearest(COMPASS, vector);
    const ownArrows = ARROWS.filter((arrow, at) => takenByArrow[at] === side && spare.includes(arrow));
    // Only where exits crowd on one side of a cell do the diagonals run out.
    const choices = [ownArrows, spare.filter(isDiagonal)].find(({ length }) => length > 0) ?? spare;
    const key = maze.grid.kind.keyCount === 6 ? direction : nearest(choices, vector);
    spare = spare.filter((other) => other !== key);
    return { side, to, cost, isGoal, direction, key, needsExtraKey: ownArrows.length === 0 };
  });
}

/** Where a side of a cell lies, to the nearest of eight directions. */
export function directionOf(maze: Maze, cell: Cell, side: Side): Direction {
  if (hasSide(STAIRS, side)) return side === UP ? "upstairs" : "downstairs";
  return nearest(COMPASS, vectorOfSide(maze, cell, side));
}

/** The stairs that lead from a cell, up before down, or `NO_SIDE`: for one key or tap that takes either. */
export function stairsAt(maze: Maze, cell: Cell): Side {
  return [UP, DOWN].find((side) => hasSide(maze.open[cell], side)) ?? NO_SIDE;
}

function isDiagonal(direction: Direction): boolean {
  return (COMPASS as readonly Direction[]).indexOf(direction) % 2 === 1;
}

function vectorOfSide({ grid }: Maze, cell: Cell, side: Side): Point {
  const from = grid.centerOf(cell);
  const to = isSeam(grid, cell, side) ? doorOf(grid, cell, side) : grid.centerOf(grid.neighbor(cell, side));
  return { x: to.x - from.x, y: to.y - from.y };
}

function cosine(a: Point, b: Point): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

function nearest(directions: readonly Compass[], vector: Point): Compass {
  const match = (direction: Compass): number => cosine(VECTORS[direction], vector);
  return directions.reduce((best, direction) => (match(direction) > match(best) + TIE ? direction : best));
}
