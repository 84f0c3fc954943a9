// Where a maze lies in its picture. Floors stand side by side, in rows where there are many, each over its caption.

import { DRAW } from "../i18n/en/draw.ts";
import { MazeError, quote } from "../maze/error.ts";
import type { Lattice, Point } from "../maze/lattices/lattice.ts";
import type { Maze, Unit } from "../maze/maze.ts";
import type { DrawOptions } from "./options.ts";

/** All in pixels. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** One lattice unit. */
  readonly scale: number;
  /** 0 where walls are tiles. */
  readonly wall: number;
  readonly margin: number;
  /** The clear width between the walls of the narrowest cell. */
  readonly passage: number;
  /** The height of a caption's letters, or 0 where there is none. */
  readonly caption: number;
  /** The floors that are shown, each with the place of its lattice's top left corner. */
  readonly floors: readonly { readonly floor: number; readonly origin: Point }[];
}

/** What a layout depends on, so that a streamed maze can have one too. */
export interface Extent {
  readonly lattice: Lattice;
  readonly isSquare: boolean;
  readonly floors: number;
  readonly unit: Unit;
  readonly hasWeave?: boolean;
  readonly isPuzzle?: boolean;
  readonly hasPieces?: boolean;
}

/** The default cell, and the least that it shrinks to in order to keep a picture within `ROOMY_SIDE`. */
const DEFAULT_CELLS = { tiles: [12, 1], squares: [24, 2], others: [24, 6] };
/** A maze that follows an outline is at least this large. Its walls are this share of a cell, or less where cells are few. */
const DRAWN_SIDE = 760;
const BOLD_WALL = 0.14;
/** Pieces and the numbers of turns need more room. */
const PUZZLE_CELL = 48;
const ROOMY_SIDE = 4096;
const LONGEST_SIDE = 10_000_000;
/** A crossing has two rails and a way between them, which a cell of fewer walls' widths cannot hold. */
export const WALLS_IN_A_CROSSING = 4;
/** In a cell of fewer pixels, a bridge looks like two walls. */
const CLEAR_CROSSING = 6;
const MOST_FLOORS_IN_ONE_ROW = 3;

export function layOut(extent: Extent, options: DrawOptions, longestSide: number = LONGEST_SIDE): Layout {
  const { lattice } = extent;
  const shown = shownFloors(extent.floors, options.floor);
  const across = shown.length <= MOST_FLOORS_IN_ONE_ROW ? shown.length : Math.ceil(Math.sqrt(shown.length));
  const down = Math.ceil(shown.length / across);
  const { scale, wall } = sizesOf(extent, options, Math.max(across * lattice.width, down * lattice.height));
  const margin = checkLength(options.margin, "margin", 0) ?? (scale > 2 ? Math.round(scale) : 0);

  const caption = extent.floors > 1 ? scale * Math.min(lattice.width / 6, Math.max(0.5, lattice.width / 28)) : 0;
  // Hexagons and triangles never end on a whole pixel, and a viewer would blur the picture to make them.
  const sideOf = (units: number): number => (extent.isSquare ? units * scale : Math.ceil(units * scale)) + wall;
  const floorWidth = sideOf(lattice.width);
  const floorHeight = sideOf(lattice.height) + Math.ceil(2.4 * caption);
  const gap = Math.ceil(scale + caption);
  const width = across * (floorWidth + gap) - gap + 2 * margin;
  const height = down * (floorHeight + gap) - gap + 2 * margin;
  if (Math.max(width, height) > longestSide) {
    throw new MazeError(DRAW.tooLarge(Math.ceil(width), Math.ceil(height), DRAW.perSide(longestSide)), "limit");
  }

  const floors = shown.map((floor, index) => ({
    floor,
    origin: {
      x: margin + wall / 2 + (index % across) * (floorWidth + gap),
      y: margin + wall / 2 + Math.floor(index / across) * (floorHeight + gap),
    },
  }));
  return { width, height, scale, wall, margin, passage: 2 * lattice.inradius * scale - wall, caption, floors };
}

/** Where a floor that is shown has its lattice's top left corner. */
export function originOf({ floors }: Layout, floor: number): Point {
  return floors[floor - floors[0].floor].origin;
}

export function isWoven({ grid }: Maze): boolean {
  return Boolean(grid.plan.crossings?.length);
}

function shownFloors(floors: number, only: number | undefined): number[] {
  if (only === undefined) return Array.from({ length: floors }, (_, floor) => floor);
  if (Number.isInteger(only) && only >= 0 && only < floors) return [only];
  throw new MazeError(DRAW.noSuchFloor(quote(only), floors - 1));
}

function sizesOf(extent: Extent, options: DrawOptions, longestSide: number): { scale: number; wall: number } {
  const isTiled = extent.unit === "tile";
  const [usual, least] = DEFAULT_CELLS[isTiled ? "tiles" : extent.isSquare ? "squares" : "others"];
  const askedWall = checkLength(options.wall, "wall", isTiled ? 0 : 0.01);
  const isDrawn = extent.lattice.parts !== undefined;
  const wanted = isDrawn ? Math.max(usual, Math.round(DRAWN_SIDE / longestSide)) : usual;
  const fitting = Math.max(
    least,
    Math.min(Math.max(wanted, extent.isPuzzle ? PUZZLE_CELL : 0), Math.floor(ROOMY_SIDE / longestSide)),
  );
  const needed = extent.hasWeave
    ? Math.max(CLEAR_CROSSING, WALLS_IN_A_CROSSING * (askedWall ?? 1))
    : 2 * (askedWall ?? 0);
  const cell = checkLength(options.cell, "cell", 0.1) ?? Math.max(fitting, needed);
  const thin = cell < 2 ? cell / 12 : Math.max(1, Math.round(cell / 12));
  const wall = askedWall ?? (isTiled ? 0 : isDrawn ? cell * Math.min(BOLD_WALL, Math.sqrt(longestSide) / 30) : thin);
  if (wall >= 2 * extent.lattice.inradius * cell) throw new MazeError(DRAW.wallTooThick(wall, cell));
  return isTiled ? { scale: cell - wall, wall: 0 } : { scale: cell, wall };
}

function checkLength(length: number | undefined, name: string, least: number): number | undefined {
  if (length === undefined || (typeof length === "number" && length >= least && length <= LONGEST_SIDE)) return length;
  throw new MazeError(DRAW.badLength(name, least, LONGEST_SIDE, quote(length)));
}
