// One maze, as large as fits in a box, with signs at its openings.

import { drawingOf, layoutOf, type Drawing, type DrawOptions } from "../draw/drawing.ts";
import { paletteOf } from "../draw/options.ts";
import { Signer } from "../draw/signs/place.ts";
import { offsetOf } from "../draw/signs/surroundings.ts";
import { styleOf } from "../draw/style-of.ts";
import { PRINT } from "../i18n/en/print.ts";
import { hasArt } from "../maze/art.ts";
import { MazeError } from "../maze/error.ts";
import type { Area, Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { areaAround, moved } from "../maze/points.ts";
import type { Labels, PageLook } from "./design.ts";
import { THINNEST_LINE } from "./kdp.ts";
import { WHITE, type Rect, type Item, type MazeItem, type Puzzle } from "./page.ts";
import type { Size } from "./paper.ts";
import { placeWord } from "./signs.ts";
import { textItem, widthOf } from "./text.ts";

/** Mazes are drawn with cells of this many pixels, then scaled to points. */
export const DRAWN_CELL = 100;
/** In cells. It lets a solution run on past the openings. */
const DRAWN_MARGIN = 1;
/** Signs leave a maze at least this share of the size that it would have without them. */
const SHARE_BESIDE_SIGNS = 0.75;
/** The finest cell that the thinnest line leaves open, in points: about a millimeter. A tile may be half of it. */
const FINEST_CELL = 2.8;
const LARGEST_CELL = 110;
const THICKEST_WALL = 2.4;
/** How far a cell and its wall reach from its center, at most, in cells. */
const CELL_REACH = 0.95;
/** Around a maze on a colored background, in points. */
const BORDER = 12;

export interface FigureOptions {
  readonly puzzle: number;
  readonly isSolved: boolean;
  readonly look: PageLook;
  /** For the words beside the arrows. Left out where there should be none. */
  readonly labels?: Labels;
}

/** Signs take most of the time that a layout does, and most changes to a book leave a maze where it was. */
const placings = new WeakMap<Maze, Map<string, readonly Item[]>>();
const MOST_PLACINGS = 12;

export function placeMaze(maze: Maze, box: Rect, options: FigureOptions): readonly Item[] {
  const { labels } = options;
  // A word's width is an estimate until its font has loaded.
  const words = labels && [labels.start, labels.finish].map((word) => [word, widthOf(word, 1)]);
  const key = JSON.stringify([box, { ...options, labels: words }]);
  const known = placings.get(maze) ?? new Map<string, readonly Item[]>();
  const items = known.get(key) ?? placeAfresh(maze, box, options);
  if (known.size >= MOST_PLACINGS) known.clear();
  placings.set(maze, known.set(key, items));
  return items;
}

function placeAfresh(maze: Maze, box: Rect, { puzzle, isSolved, look, labels }: FigureOptions): Item[] {
  const palette = paletteOf(look);
  const border = palette.isTransparent || palette.background === WHITE ? 0 : BORDER;
  const fit = ({ width, height }: Size): number =>
    Math.min(LARGEST_CELL, (box.width - 2 * border) / width, (box.height - 2 * border) / height);
  const checked = (cell: number): number => {
    if (cell >= finestCell(maze)) return cell;
    throw new MazeError(PRINT.tooFine(maze.grid.cellCount), "limit");
  };

  // Walls and words keep their size in points, so a low guess at the cell leaves them enough room.
  const guess = SHARE_BESIDE_SIGNS * checked(fit(boundsOf(maze, look)));
  const drawn = drawnLook(look, Math.min(0.3, wallFor(maze, guess, look) / guess));
  const layout = layoutOf(maze, drawn);
  const showsArt = look.marks !== false;
  const signer = new Signer(styleOf(maze, layout, palette, look.style), layout, {
    hasArrows: look.arrows ?? showsArt,
    showsArt,
    aspect: box.width / box.height,
  });
  const size = signSize(box);
  const words = signer.signs.flatMap(({ end, cell, arrow }) => {
    if (!arrow || !labels || hasArt(maze)) return [];
    const [word, offset] = [end === "start" ? labels.start : labels.finish, offsetOf(layout, maze.grid.floorOf(cell))];
    const at = placeWord(
      signer,
      word,
      size / guess,
      { from: moved(arrow.from, offset), to: moved(arrow.to, offset) },
      end === "start",
    );
    return at ? { word, at } : [];
  });

  const extent = rectOf(signer.area);
  const cell = checked(fit(extent));
  const [width, height] = [extent.width, extent.height].map((side) => side * cell + 2 * border);
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  const onPage = (point: Point): Point => ({
    x: x + border + (point.x - extent.x) * cell,
    y: y + border + (point.y - extent.y) * cell,
  });
  const [origin, wall] = [onPage({ x: -DRAWN_MARGIN, y: -DRAWN_MARGIN }), wallFor(maze, cell, look)];
  return [
    { kind: "maze", puzzle, isSolved, x, y, width, height, origin, cell, wall, signs: signer.signs },
    ...words.map(({ word, at }) =>
      textItem(word, { ...moved(onPage(at), { x: 0, y: 0.36 * size }), size, align: "center", color: palette.wall }),
    ),
  ];
}

function rectOf({ left, top, right, bottom }: Area): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function signSize({ width, height }: Size): number {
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
  // Curved walls look drawn by hand only with a bolder pen.
  const share = maze.grid.kind.followsOutline ? 0.11 : 0.06;
  if (look.wall === undefined) return Math.max(THINNEST_LINE, Math.min(THICKEST_WALL, 0.3 + share * cell));
  const { wall, scale } = layoutOf(maze, look);
  return Math.max(THINNEST_LINE, (cell * wall) / scale);
}

/** What a maze's drawing covers without its signs, in the units of its first floor's grid. */
export function boundsOf(maze: Maze, look: PageLook): Rect {
  const { grid } = maze;
  if (!grid.kind.isRound || !grid.plan.mask || grid.floors > 1) {
    const { width, height, scale } = layoutOf(maze, { floor: look.floor, cell: DRAWN_CELL, wall: 0.01, margin: 0 });
    return { x: 0, y: 0, width: width / scale, height: height / scale };
  }
  // A shape may fill little of its rings.
  const centers: Point[] = [];
  grid.forEachCell((cell) => centers.push(grid.centerOf(cell)));
  const { x, y, width, height } = rectOf(areaAround(centers));
  return { x: x - CELL_REACH, y: y - CELL_REACH, width: width + 2 * CELL_REACH, height: height + 2 * CELL_REACH };
}

/** The drawing of a placed maze, in pixels of which `DRAWN_CELL` make a cell. */
export function drawPlaced({ maze, solution, heat }: Puzzle, item: MazeItem, look: PageLook): Drawing {
  const options = { ...drawnLook(look, item.wall / item.cell), heat, solution: item.isSolved ? solution : undefined };
  return drawingOf(maze, options, item.signs);
}

/** With walls of this share of a cell. */
function drawnLook(look: PageLook, share: number): DrawOptions {
  const wall = DRAWN_CELL * share;
  return { ...look, cell: DRAWN_CELL, wall, margin: DRAWN_MARGIN * DRAWN_CELL - wall / 2 };
}
