import { drawMaze, type DrawOptions, type Layer } from "../../draw/drawing.ts";
import { hasSolidMarks } from "../../draw/layers.ts";
import { checkWeaveShows, isWoven, layOut, tooLarge, type Layout } from "../../draw/layout.ts";
import { paletteOf } from "../../draw/options.ts";
import { MazeError } from "../../maze/error.ts";
import { GRIDS } from "../../maze/lattices/index.ts";
import type { Lattice } from "../../maze/lattices/lattice.ts";
import { grouped } from "../../i18n/numbers.ts";
import type { Maze } from "../../maze/maze.ts";
import { rowsOf, type MazeRows } from "../../maze/rows.ts";
import { hasOpenings } from "../tile-rows.ts";
import { crispImage, isOnWholePixels, stripesOf } from "./crisp.ts";
import { pngFile } from "./file.ts";
import { smoothImage } from "./smooth.ts";
import { withMarks } from "./marks.ts";
import { withWay } from "./way.ts";

const MOST_PIXELS = 1_000_000_000;
/** A maze too large for that limit may still have this many. */
const PIXELS_A_CELL = 16;

/**
 * A PNG picture, as chunks of a file. Bare walls on a square grid take one bit a pixel, or two with a solution
 * that fills the passages; all else is antialiased.
 *
 * @throws {MazeError} If an option is not valid, or the picture would be too large.
 */
export function writePng(maze: Maze, options: DrawOptions = {}): AsyncIterable<Uint8Array> {
  const { grid, unit } = maze;
  const drawing = drawMaze(maze, options);
  const { layout } = drawing;
  checkPngSize(layout, grid.lattice);
  checkWeaveShows(maze, layout);
  const isRectangle = grid.kind.hasSquareCells && !isWoven(maze) && (unit === "tile" || !grid.plan.mask);
  const isTile = ({ id, lineWidth }: Layer): boolean =>
    id === "walls" ||
    id === "posts" ||
    ((id === "start" || id === "goal") && hasSolidMarks(layout)) ||
    (id === "solution" && lineWidth === layout.passage);
  const isCrisp = isRectangle && isOnWholePixels(layout) && drawing.layers.every(isTile);
  if (!isCrisp) return pngFile(smoothImage(drawing));

  const palette = paletteOf(options);
  const colors: string[] = [];
  let stripes = stripesOf(rowsOf(maze), unit, layout);
  if (options.solution) {
    stripes = withWay(stripes, maze, options.solution.cells, layout);
    colors.push(palette.solution, palette.solution);
  }
  if (drawing.layers.some(({ id }) => id === "start")) {
    stripes = withMarks(stripes, options.solution ? 2 : 1, maze, layout);
    colors.push(palette.start, palette.goal);
  }
  return pngFile(crispImage(stripes, layout, palette, colors));
}

/**
 * A PNG of a maze that is made a row at a time, in little memory however large it is.
 *
 * @throws {MazeError} If the options ask for more than lines on whole pixels.
 */
export function streamPng(maze: MazeRows, options: DrawOptions = {}): AsyncIterable<Uint8Array> {
  const palette = paletteOf(options);
  const lattice = GRIDS.square.lattice(maze.rows, maze.cols);
  const layout = layOut({ lattice, isSquare: true, floors: 1, unit: "cell" }, options);
  checkPngSize(layout, lattice);
  if (!isOnWholePixels(layout) || options.solution || options.heat || (options.style ?? "line") !== "line") {
    throw new MazeError(
      "A streamed maze is drawn in the line style alone, with cell, wall and margin in whole pixels.",
      "unsupported",
    );
  }
  const stripes = stripesOf(maze, "cell", layout);
  if (!(options.marks ?? !hasOpenings(maze))) return pngFile(crispImage(stripes, layout, palette));
  return pngFile(crispImage(withMarks(stripes, 1, maze, layout), layout, palette, [palette.start, palette.goal]));
}

export function checkPngSize({ width, height, floors }: Layout, { cellCount }: Lattice): void {
  const limit = Math.max(MOST_PIXELS, PIXELS_A_CELL * cellCount * floors.length);
  if (width * height > limit) throw tooLarge(width, height, `${grouped(limit)} in all`);
}
