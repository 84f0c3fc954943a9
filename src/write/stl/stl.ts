import { layoutOf } from "../../draw/drawing.ts";
import type { Layout } from "../../draw/layout.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import { grouped } from "../../i18n/numbers.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { DOWN, hasSide, PERMANENT } from "../../maze/sides.ts";
import { FacetBytes, stlHeader } from "./facets.ts";
import { planOf, type Strip } from "./plan.ts";
import { BED, FLOOR, GROOVE, Solid, TOP, type Level, type Relief } from "./solid.ts";

/** The sizes of a model, in millimeters. */
export interface StlOptions {
  /** From one cell to the next: 10, or down to 4 to fit a bed of 200. A tile is half of that by default. */
  readonly cell?: number;
  /** A wall's thickness: a sixth of a cell by default, and at least 0.8. */
  readonly wall?: number;
  /** The walls' height above the base: 0.6 cells by default. */
  readonly height?: number;
  /** The base's thickness: 2 by default. */
  readonly base?: number;
  /** A way to sink into the base, by half its thickness. */
  readonly solution?: Path;
}

const MOST_CELLS = 100_000;
const BED_WIDTH = 200;
/** Wall tiles swell by this share of their width, so that two that touch at a corner are joined. */
const TILE_SWELL = 0.04;

/**
 * A watertight model to print, as chunks of a binary STL file: walls on a base that has the maze's shape.
 * Floors lie side by side, to be stacked, with a hole wherever stairs lead down.
 *
 * @throws {MazeError} If a size is not valid, or the maze has too many cells.
 */
export function writeStl(maze: Maze, options: StlOptions = {}): Iterable<Uint8Array> {
  const { lattice } = maze.grid;
  const isTiled = maze.unit === "tile";
  checkModelSize(isTiled ? lattice.cellCount * maze.floors : maze.grid.cellCount);

  const [usual, least] = isTiled ? [5, 2] : [10, 4];
  const fitting = Math.max(
    least,
    Math.min(usual, Math.floor(BED_WIDTH / (Math.max(lattice.width, lattice.height) + 1))),
  );
  const cell = millimeters(options.cell, "cell") ?? fitting;
  const thickest = (lattice.thickestWall ?? lattice.inradius) * cell;
  const wall = millimeters(options.wall, "wall") ?? (isTiled ? 0 : Math.min(thickest, Math.max(0.8, cell / 6)));
  if (wall > thickest || (wall < cell / 50 && !isTiled)) {
    const range = [cell / 50, thickest].map((size) => Number(size.toFixed(2))).join(" to ");
    throw new MazeError(`With cells of ${cell} mm, a model's walls can be ${range} mm thick, not ${wall}.`);
  }
  const base = millimeters(options.base, "base") ?? 2;
  const height = millimeters(options.height, "height") ?? cell * (isTiled ? 1.2 : 0.6);
  const layout = layoutOf(maze, { cell, wall, margin: 0 });
  return stlOf(maze, layout, [0, base / 2, base, base + height], options.solution);
}

export function checkModelSize(cells: number): void {
  if (cells <= MOST_CELLS) return;
  throw new MazeError(`That maze has ${grouped(cells)} cells; a model can have ${grouped(MOST_CELLS)}.`, "limit");
}

function millimeters(size: number | undefined, name: string): number | undefined {
  if (size === undefined || (typeof size === "number" && size >= 0.1 && size <= 1000)) return size;
  throw new MazeError(`${name} must be from 0.1 to 1,000 millimeters, not ${quote(size)}.`);
}

function* stlOf(maze: Maze, layout: Layout, heights: number[], solution: Path | undefined): Iterable<Uint8Array> {
  const isTiled = maze.unit === "tile";
  const grid = isTiled ? maze.grid.with({ mask: undefined }) : maze.grid;
  const relief = reliefOf(maze, grid, solution);
  const halfWall = isTiled ? TILE_SWELL / 2 : layout.wall / layout.scale / 2;
  const solids = layout.floors.map(({ floor }) => new Solid(grid, planOf(grid, floor, halfWall), relief));

  let count = 0;
  for (const solid of solids) Array.from(solid.trace({ add: () => count++ }));
  yield stlHeader(count);

  const facets = new FacetBytes(layout.scale, heights);
  for (const [index, { origin }] of layout.floors.entries()) {
    facets.origin = { x: origin.x, y: layout.height - origin.y };
    for (const _ of solids[index].trace(facets)) if (facets.isFull) yield facets.take();
  }
  yield facets.take();
}

/** In `grid`, a wall tile is a cell like any other. */
function reliefOf(maze: Maze, grid: Grid, solution: Path | undefined): Relief {
  const places = new Map(Array.from(solution?.cells ?? [], (cell, index) => [cell, index]));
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
  return { ofCell, ofStrip };
}
