// One maze, as large as fits in a box, with signs at its openings.

import { drawingOf, layoutOf, type Drawing } from "../draw/drawing.ts";
import type { Layout } from "../draw/layout.ts";
import { paletteOf } from "../draw/options.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import type { Labels, PageLook } from "./design.ts";
import { THINNEST_LINE, WHITE, type Rect, type Item, type MazeItem, type Puzzle } from "./page.ts";
import type { Size } from "./paper.ts";
import { around, signItems, signsOf } from "./signs.ts";

/** Mazes are drawn with cells of this many pixels, then scaled to points. */
export const DRAWN_CELL = 100;
/** In cells. It lets a solution run on past the openings. */
const DRAWN_MARGIN = 1;
/** How far it does, with its round end, in cells. */
const SOLUTION_OVERHANG = 0.45;
/** The finest cell that the thinnest line leaves open, in points: about a millimeter. A tile may be half of it. */
const FINEST_CELL = 2.8;
const LARGEST_CELL = 64;
const THICKEST_WALL = 2.4;
/** How far a cell and its wall reach from its center, at most, in cells. */
const CELL_REACH = 0.95;
/** Around a maze on a colored background, in points. */
const BORDER = 12;

export interface FigureOptions {
  readonly puzzle: number;
  readonly isSolved: boolean;
  readonly look: PageLook;
  /** For the signs. Left out where there should be none. */
  readonly labels?: Labels;
}

export function placeMaze(maze: Maze, box: Rect, { puzzle, isSolved, look, labels }: FigureOptions): Item[] {
  const palette = paletteOf(look);
  const border = palette.isTransparent || palette.background === WHITE ? 0 : BORDER;
  const extent = boundsOf(maze, look);
  const fit = (padding: Size): number =>
    Math.min(LARGEST_CELL, (box.width - padding.width) / extent.width, (box.height - padding.height) / extent.height);

  // A sign keeps its size whatever the maze's, so a low guess at the cell tells how far it may stick out.
  const largest = fit({ width: 2 * border, height: 2 * border });
  const guess = 0.8 * largest;
  const reach = (box.width - extent.width * guess) / 2;
  const standoff = isSolved ? SOLUTION_OVERHANG * largest : 0;
  const signing = labels && { labels, size: signSize(box), reach, standoff, cellSizes: [guess, largest] };
  const signs = signing && look.marks !== false && guess > 0 ? signsOf(maze, bareLayout(maze, look), signing) : [];
  const room = { width: 0, height: 0 };
  for (const { at, box: sign } of signs) {
    const [x, y] = [(at.x - extent.x) * guess + sign.x, (at.y - extent.y) * guess + sign.y];
    room.width = Math.max(room.width, -x, x + sign.width - extent.width * guess);
    room.height = Math.max(room.height, -y, y + sign.height - extent.height * guess);
  }
  const padding = { width: 2 * (room.width + border), height: 2 * (room.height + border) };
  const cell = fit(padding);
  if (cell < finestCell(maze)) throw new MazeError(PRINT.tooFine(maze.grid.cellCount), "limit");

  const width = extent.width * cell + padding.width;
  const height = extent.height * cell + padding.height;
  const x = box.x + (box.width - width) / 2;
  const y = box.y + (box.height - height) / 2;
  const onPage = (point: Point): Point => ({
    x: x + padding.width / 2 + (point.x - extent.x) * cell,
    y: y + padding.height / 2 + (point.y - extent.y) * cell,
  });
  const [origin, wall] = [onPage({ x: -DRAWN_MARGIN, y: -DRAWN_MARGIN }), wallFor(maze, cell, look)];
  return [
    { kind: "maze", puzzle, isSolved, x, y, width, height, origin, cell, wall },
    ...signs.flatMap((sign) => signItems(sign, onPage(sign.at), palette.wall)),
  ];
}

export function signSize({ width, height }: Size): number {
  return Math.max(7, Math.min(10, Math.min(width, height) / 40));
}

export function finestCell({ unit }: Maze): number {
  return unit === "tile" ? FINEST_CELL / 2 : FINEST_CELL;
}

/** Refuses, with no maze at hand, a count of cells that cannot fit however the room is turned. */
export function checkFitsPage(cells: number, room: Size): void {
  if (cells * FINEST_CELL ** 2 > 2 * room.width * room.height) throw new MazeError(PRINT.tooFine(cells), "limit");
}

/** Walls grow more slowly than cells: large cells stay light, and small ones get no line that a printer would lose. */
function wallFor(maze: Maze, cell: number, look: PageLook): number {
  if (maze.unit === "tile") return 0;
  if (look.wall === undefined) return Math.max(THINNEST_LINE, Math.min(THICKEST_WALL, 0.3 + 0.06 * cell));
  const { wall, scale } = layoutOf(maze, look);
  return Math.max(THINNEST_LINE, (cell * wall) / scale);
}

/** Where the floors lie, with no margin and next to no wall. */
function bareLayout(maze: Maze, { floor }: PageLook): Layout {
  return layoutOf(maze, { floor, cell: DRAWN_CELL, wall: 0.01, margin: 0 });
}

/** What a maze's drawing covers, in the units of its first floor's grid. */
export function boundsOf(maze: Maze, look: PageLook): Rect {
  const { grid } = maze;
  if (!grid.kind.isRound || !grid.plan.mask || grid.floors > 1) {
    const { width, height, scale } = bareLayout(maze, look);
    return { x: 0, y: 0, width: width / scale, height: height / scale };
  }
  // A shape may fill little of its rings.
  const centers: Point[] = [];
  grid.forEachCell((cell) => centers.push(grid.centerOf(cell)));
  const { x, y, width, height } = around(centers);
  return { x: x - CELL_REACH, y: y - CELL_REACH, width: width + 2 * CELL_REACH, height: height + 2 * CELL_REACH };
}

/** The drawing of a placed maze, in pixels of which `DRAWN_CELL` make a cell. */
export function drawPlaced({ maze, solution, heat }: Puzzle, item: MazeItem, look: PageLook): Drawing {
  const wall = (DRAWN_CELL * item.wall) / item.cell;
  const margin = DRAWN_MARGIN * DRAWN_CELL - wall / 2;
  return drawingOf(maze, {
    ...look,
    cell: DRAWN_CELL,
    wall,
    margin,
    heat,
    solution: item.isSolved ? solution : undefined,
  });
}
