// From a spec to its maze. Everything reached from here decides walls, so it is a promise: saved codes
// must give the same maze for good. Use integer arithmetic, and never change the order of random draws.

import { GRID } from "../i18n/en/grid.ts";
import { Grid } from "../maze/grid.ts";
import { Maze } from "../maze/maze.ts";
import { Random } from "../maze/random.ts";
import type { Recording } from "../maze/recording.ts";
import { hasSide, listSides } from "../maze/sides.ts";
import type { Spec } from "../maze/spec.ts";
import { VARIATIONS } from "../options/maze.ts";
import { ALGORITHMS } from "./algorithms/index.ts";
import { middleCells, randomCell } from "./cells.ts";
import { TOUR } from "./difficulty/aims.ts";
import { rewire } from "./difficulty/rewire.ts";
import { placeEnds } from "./ends.ts";
import { gridToCarve } from "./organic.ts";
import { carveWith, type Carver } from "./own-carver.ts";
import { puzzleMaker } from "./puzzle-maker.ts";
import { placeStairs } from "./stairs.ts";
import type { Carved } from "./variations.ts";

/** The stream of random numbers that an algorithm draws from. */
export function carvingRandom(seed: string): Random {
  return new Random(seed, "walls");
}

export function build(spec: Spec, log?: Recording, own?: Carver): Maze {
  const grid = gridOf(spec);
  // A wrong end is refused before the work, not after.
  if (spec.start) grid.requireCell(spec.start, GRID.start);
  if (spec.goal) grid.requireCell(spec.goal, GRID.goal);
  const toPuzzle = spec.rules && puzzleMaker().planPuzzle(grid, spec);

  const combed = gridToCarve(grid, spec.seed);
  const open = carve(combed, spec, log, own);
  const asCarved = log && open.slice();
  if (grid.kind.followsOutline && !spec.difficulty && !own)
    rewire({ grid: combed, open }, TOUR, new Random(spec.seed, "tour"), spec);
  const maze = vary({ grid, open, spec }, spec);
  const { startCell, goalCells, openings } = maze.ends ?? placeEnds(maze, spec, spec.seed);
  const endsFrom = spec.ends === "corners" && !spec.start && !spec.goal ? "corners" : "options";
  const { costs, rooms } = maze;
  const plain = new Maze({
    grid: maze.grid,
    open: maze.open,
    costs,
    rooms,
    spec,
    startCell,
    goalCells,
    openings,
    endsFrom,
  });
  const made = toPuzzle ? toPuzzle(plain) : plain;
  if (log && asCarved && !spec.weave) logChanges(grid, asCarved, made.open, log);
  return made;
}

function vary(maze: Carved, spec: Spec): Carved {
  for (const [name, option] of VARIATIONS) {
    const value = spec[name as keyof Spec] as never;
    if (value) maze = { ...maze, ...option.vary?.(maze, value, new Random(spec.seed, name)) };
  }
  return maze;
}

/** The grid that is carved, before any variation changes it. */
export function gridOf({ grid: name, rows, cols, floors, mask, shape, seed }: Spec): Grid {
  const floor = new Grid({ name, rows, cols, mask, shape });
  if (floors === 1) return floor;
  const stairs = placeStairs(floor, floors, new Random(seed, "stairs"));
  if (!mask) return new Grid({ ...floor.plan, floors, stairs });
  const stacked = new Uint8Array(floor.size + (floors - 1) * floor.floorSize);
  for (let level = 0; level < floors; level++) stacked.set(mask, level * floor.floorSize);
  return new Grid({ name, rows, cols, floors, stairs, mask: stacked });
}

function carve(grid: Grid, spec: Spec, log?: Recording, own?: Carver): Uint8Array {
  const algorithm = ALGORITHMS[spec.algorithm];
  const open = new Uint8Array(grid.size);
  const origin = spec.origin
    ? grid.requireCell(spec.origin, GRID.origin)
    : algorithm.origin === "middle"
      ? middleCells(grid, grid.floors >> 1)[0]
      : randomCell(grid, new Random(spec.seed, "origin"));
  if (grid.cellCount === 1) return open;
  const carving = { grid, open, origin, random: carvingRandom(spec.seed), pick: spec.pick, log };
  if (own) carveWith(own, carving, Boolean(spec.difficulty ?? spec.rules ?? spec.rooms));
  else algorithm.carve(carving);
  return open;
}

/** Adds the walls that variations moved, so that the recording ends on the finished maze. */
function logChanges(grid: Grid, before: Uint8Array, after: Uint8Array, log: Recording): void {
  for (let cell = 0; cell < grid.size; cell++) {
    for (const side of listSides(grid.forwardSides(cell) & (before[cell] ^ after[cell]))) {
      log.add(hasSide(after[cell], side) ? "carve" : "wall", cell, side);
    }
  }
}
