import type { Extent } from "../../draw/layout.ts";
import { WRITE } from "../../i18n/en/write.ts";
import { tileBeside } from "../../maze/diagonal.ts";
import { MazeError } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Lattice } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { DOWN, hasSide, PERMANENT } from "../../maze/sides.ts";
import { MODEL_OPTIONS, type StlOptions } from "../../options/draw.ts";
import { millimetersOf } from "../../options/lengths.ts";
import { wallRefusal } from "../real-size.ts";
import type { Writer } from "../writer.ts";
import { FacetBytes, stlHeader } from "./facets.ts";
import { BED, FLOOR, GROOVE, heightsOf, TOP, type Level } from "./levels.ts";
import { marksOf, type Marks } from "./marks.ts";
import { planOf, type Strip } from "./plan.ts";
import { Solid, type Relief } from "./solid.ts";
import { Terraces, THINNEST_WALL } from "./terraces.ts";

const MOST_CELLS = 100_000;
/** Curved walls take over a hundred triangles a cell. */
const MOST_CURVED_CELLS = 5000;
const BED_WIDTH = 200;
/** Wall tiles swell by this share of their width, so that two that touch at a corner are joined. */
const TILE_SWELL = 0.04;

/** In millimeters. */
interface Sizes {
  readonly cell: number;
  readonly wall: number;
  /** By level. */
  readonly heights: readonly number[];
}

export const STL_WRITER: Writer = { write: writeStl, preflight: sizesOf };

/**
 * A watertight model to print: walls on a base that has the maze's shape, with its ends sunk into it.
 * Floors lie side by side, to be stacked, with a hole wherever stairs lead down.
 */
export function writeStl(maze: Maze, options: StlOptions = {}): Iterable<Uint8Array> {
  const { grid, floors, unit } = maze;
  const { lattice } = grid;
  const cells = unit === "tile" ? lattice.cellCount * floors : grid.cellCount;
  return stlOf(maze, sizesOf({ lattice, floors, unit, cells }, options), options);
}

function sizesOf(model: Pick<Extent, "lattice" | "floors" | "unit"> & { cells: number }, options: StlOptions): Sizes {
  const { lattice, floors, unit, cells } = model;
  const most = lattice.settle ? MOST_CURVED_CELLS : MOST_CELLS;
  if (cells > most) throw new MazeError(WRITE.modelTooLarge(cells, most), "limit");
  const isTiled = unit === "tile";
  const [usual, least] = isTiled ? [5, 2] : [10, 4];
  const fitting = Math.max(least, Math.min(usual, Math.floor(BED_WIDTH / arrange(lattice, floors).side)));
  const cell = millimetersOf(options.cell) ?? fitting;
  const thickest = (lattice.thickestWall ?? lattice.inradius) * cell;
  const wall = millimetersOf(options.wall) ?? (isTiled ? 0 : Math.min(thickest, Math.max(0.8, cell / 6)));
  const thinnest = lattice.settle ? THINNEST_WALL * cell : cell / 50;
  if (wall > thickest || (wall < thinnest && !isTiled)) throw wallRefusal(cell, thinnest, thickest, wall);
  const { base = MODEL_OPTIONS.base.default, height = cell * (isTiled ? 1.2 : 0.6) } = options;
  const heights = heightsOf(millimetersOf(base), millimetersOf(height));
  return isTiled ? { cell: cell - wall, wall: 0, heights } : { cell, wall, heights };
}

/** How many floors in a row take the smallest square, and its side in cells. Each floor has a cell of room beside it. */
function arrange({ width, height }: Lattice, floors: number): { across: number; side: number } {
  return Array.from({ length: floors }, (_, index) => {
    const across = floors - index;
    return { across, side: Math.max(across * (width + 1), Math.ceil(floors / across) * (height + 1)) };
  }).reduce((best, other) => (other.side < best.side ? other : best));
}

function* stlOf(maze: Maze, { cell, wall, heights }: Sizes, options: StlOptions): Iterable<Uint8Array> {
  const { solution } = options;
  const marks: Marks = options.marks === false ? new Map() : marksOf(maze);
  const isTiled = maze.unit === "tile";
  const grid = isTiled ? maze.grid.with({ mask: undefined }) : maze.grid;
  const relief = reliefOf(maze, grid, solution, marks);
  const halfWall = isTiled ? TILE_SWELL / 2 : wall / cell / 2;
  const solids = Array.from({ length: grid.floors }, (_, floor) =>
    grid.lattice.settle
      ? new Terraces(maze, floor, halfWall, solution, marks)
      : new Solid(grid, planOf(grid, floor, halfWall), relief),
  );

  let count = 0;
  for (const solid of solids) Array.from(solid.trace({ add: () => count++ }));
  yield stlHeader(count);

  const facets = new FacetBytes(cell, heights);
  const { width, height } = grid.lattice;
  const { across } = arrange(grid.lattice, grid.floors);
  for (const [floor, solid] of solids.entries()) {
    const rowsBelow = Math.ceil(grid.floors / across) - 1 - Math.floor(floor / across);
    facets.origin = {
      x: wall / 2 + (floor % across) * (width + 1) * cell,
      y: wall / 2 + (rowsBelow * (height + 1) + height) * cell,
    };
    for (const _ of solid.trace(facets)) if (facets.isFull) yield facets.take();
  }
  yield facets.take();
}

/** In `grid`, a wall tile is a cell like any other. */
function reliefOf(maze: Maze, grid: Grid, solution: Path | undefined, marks: Marks): Relief {
  // A groove cannot pass through a corner, so it goes round by a tile beside each diagonal step.
  const way = Array.from(solution?.cells ?? []).flatMap((cell, i, cells) => {
    const beside = i > 0 && tileBeside(maze, cells[i - 1], cell);
    return beside ? [beside, cell] : [cell];
  });
  const places = new Map(way.map((cell, index) => [cell, index]));
  const openings = new Set(maze.openings.map(({ cell, side }) => 8 * cell + side));
  const ofCell = (cell: Cell): Level => {
    if (!maze.grid.has(cell)) return TOP;
    if (hasSide(maze.open[cell], DOWN)) return BED;
    return places.has(cell) ? GROOVE : FLOOR;
  };
  const ofStrip = ({ cell, side }: Strip): Level => {
    if (side >= PERMANENT) return TOP;
    if (!hasSide(grid.sides[cell], side)) {
      return (maze.unit === "tile" ? maze.grid.has(cell) : openings.has(8 * cell + side)) ? FLOOR : TOP;
    }
    if (!hasSide(maze.open[cell], side)) return TOP;
    const apart = (places.get(cell) ?? NaN) - (places.get(grid.neighbor(cell, side)) ?? NaN);
    return Math.abs(apart) === 1 ? GROOVE : FLOOR;
  };
  return { marks, ofCell, ofStrip };
}
