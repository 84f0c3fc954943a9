import { drawingOf, extentOf, type Drawing, type Layer } from "../../draw/drawing.ts";
import { hasSolidMarks } from "../../draw/ground.ts";
import { isWoven, type Extent, type Layout } from "../../draw/layout.ts";
import { paletteOf } from "../../draw/options.ts";
import { DRAW } from "../../i18n/en/draw.ts";
import { WRITE } from "../../i18n/en/write.ts";
import { MazeError } from "../../maze/error.ts";
import { checkedLattice } from "../../maze/grid.ts";
import { DEFAULT_GRID } from "../../maze/lattices/index.ts";
import type { Maze } from "../../maze/maze.ts";
import { rowsOf, type MazeRows } from "../../maze/rows.ts";
import type { DrawOptions } from "../../options/draw.ts";
import { checkedLayout } from "../picture-layout.ts";
import { hasOpenings } from "../tile-rows.ts";
import type { Writer } from "../writer.ts";
import { crispImage, isOnWholePixels, stripesOf } from "./crisp.ts";
import { pngFile } from "./file.ts";
import { smoothImage } from "./smooth.ts";
import { withMarks } from "./marks.ts";
import { withWay } from "./way.ts";

/** libpng, which most viewers use, reads no more. */
const LONGEST_SIDE = 1_000_000;
const MOST_PIXELS = 1_000_000_000;
/** A maze too large for that limit may still have this many. */
const PIXELS_A_CELL = 16;

export const PNG_WRITER: Writer<DrawOptions> = { write: writePng, preflight: pngLayout, stream: streamPng };

/** Walls on a square grid take one bit a pixel, or a few with a way and marks that fill their places. All else is antialiased. */
export function writePng(maze: Maze, options: DrawOptions = {}): AsyncIterable<Uint8Array> {
  pngLayout(extentOf(maze), options);
  const drawing = drawingOf(maze, options);
  // Arrows and art may have made it larger.
  const layout = checkPixels(extentOf(maze), drawing.layout);
  if (!isCrisp(maze, drawing)) return pngFile(smoothImage(drawing));

  const palette = paletteOf(options);
  const colors: string[] = [];
  let stripes = stripesOf(rowsOf(maze), maze.unit, layout);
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

/** Whether a picture is made of whole tiles of a few colors. */
export function isCrisp(maze: Maze, { layout, layers }: Drawing): boolean {
  const { grid, unit, rooms } = maze;
  const isRectangle = grid.kind.hasSquareCells && !isWoven(maze) && (unit === "tile" || !grid.plan.mask);
  const isTile = ({ id, lineWidth }: Layer): boolean =>
    id === "walls" ||
    id === "posts" ||
    ((id === "start" || id === "goal") && hasSolidMarks(layout)) ||
    (id === "solution" && lineWidth === layout.passage);
  return isRectangle && !rooms && isOnWholePixels(layout) && layers.every(isTile);
}

/** In little memory, however large the maze is. */
export function streamPng(maze: MazeRows, options: DrawOptions = {}): AsyncIterable<Uint8Array> {
  const palette = paletteOf(options);
  const lattice = checkedLattice({ name: DEFAULT_GRID, rows: maze.rows, cols: maze.cols }, Infinity);
  const layout = pngLayout({ lattice, isSquare: true, floors: 1, unit: "cell" }, options);
  if (
    !isOnWholePixels(layout) ||
    options.solution ||
    options.heat ||
    options.arrows ||
    (options.style ?? "line") !== "line"
  ) {
    throw new MazeError(WRITE.streamIsPlain, "unsupported");
  }
  const stripes = stripesOf(maze, "cell", layout);
  if (!(options.marks ?? !hasOpenings(maze))) return pngFile(crispImage(stripes, layout, palette));
  return pngFile(crispImage(withMarks(stripes, 1, maze, layout), layout, palette, [palette.start, palette.goal]));
}

function pngLayout(extent: Extent, options: DrawOptions): Layout {
  return checkPixels(extent, checkedLayout(extent, options, LONGEST_SIDE));
}

function checkPixels(extent: Extent, layout: Layout): Layout {
  const { width, height, floors } = layout;
  const limit = Math.max(MOST_PIXELS, PIXELS_A_CELL * extent.lattice.cellCount * floors.length);
  if (width * height <= limit) return layout;
  throw new MazeError(DRAW.tooLarge(Math.ceil(width), Math.ceil(height), WRITE.inAll(limit)), "limit");
}
