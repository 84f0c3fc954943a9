// How large a book's mazes are where the options do not say.

import { layOut } from "../draw/layout.ts";
import { gridOf } from "../generate/build.ts";
import { resolveSpec } from "../generate/options.ts";
import { checkedLattice, NO_CELL } from "../maze/grid.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../maze/lattices/index.ts";
import { parseOutline } from "../maze/outline.ts";
import { areaAround, areaOf } from "../maze/points.ts";
import type { Position } from "../maze/position.ts";
import type { Grade } from "../maze/spec.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { conflictOf } from "../options/option.ts";
import type { Size } from "../print/paper.ts";
import { drawingOfOutline, type OutlineName } from "../shapes/outlines.ts";

const A4_ROOM = 510 * 640;
/** On a whole A4 page. */
const WORKSHEET_CELLS: Readonly<Record<Grade, number>> = { easy: 245, medium: 410, hard: 670, expert: 1120 };
/** An outline needs this many to be recognized. */
const FEWEST_IN_OUTLINE = 150;
/** The size of a maze that is measured to learn how cells fill a room. */
const SAMPLE = 100;
/** The side of a bay for a picture, as a share of the room's shorter side. */
const BAY = 0.32;
/** To a cell, in the mask. */
const BAY_PIXELS = 6;

/** The grid that a shape looks best on. */
const SHAPE_GRID = (Object.keys(GRIDS) as GridName[]).find((name) => GRIDS[name].followsOutline) as GridName;

/** Positions and tiles refer to the usual grid at its usual size. */
function isPinned({ tiles, start, goal, origin }: GenerateOptions): boolean {
  return (tiles ?? start ?? goal ?? origin) !== undefined;
}

export function hasSize(options: GenerateOptions): boolean {
  const { rows, cols, size, cells } = options;
  return (rows ?? cols ?? size ?? cells) !== undefined || isPinned(options);
}

export function hasShape({ outline, text, mask }: GenerateOptions): boolean {
  return (outline ?? text ?? mask) !== undefined;
}

export function goTogether(options: GenerateOptions): boolean {
  return Object.keys(MAZE_OPTIONS).every((name) => !conflictOf(MAZE_OPTIONS, options, name));
}

/** With no grid named, the one that follows a shape, if the other options allow it. */
export function onShapeGrid(options: GenerateOptions): GenerateOptions {
  const following = { ...options, grid: options.grid ?? SHAPE_GRID };
  return !isPinned(options) && goTogether(following) ? following : options;
}

/** A smaller room gets both fewer cells and smaller ones. With `shrinking` 1, it would get only fewer. */
export function cellsIn({ width, height }: Size, onA4: number, shrinking = 0.3): number {
  return Math.round(onA4 * ((width * height) / A4_ROOM) ** shrinking);
}

export function worksheetCells({ difficulty = "medium", outline }: GenerateOptions, room: Size): number {
  return Math.max(cellsIn(room, WORKSHEET_CELLS[difficulty]), outline === undefined ? 0 : FEWEST_IN_OUTLINE);
}

/** Where the options leave the size open: about this many cells, in the room's proportions. A word or a rule has its own size. */
export function sized(options: GenerateOptions, cells: number, room: Size): GenerateOptions {
  const { grid = DEFAULT_GRID, floors = 1, mask, outline, rules } = options;
  if (hasSize(options) || mask || rules) return options;
  const { hasSquareCells: isSquare, isRound, followsOutline } = GRIDS[grid];
  if (outline !== undefined || isRound) return { ...options, cells };
  const lattice = checkedLattice(
    { name: followsOutline ? DEFAULT_GRID : grid, rows: SAMPLE, cols: SAMPLE, floors },
    Infinity,
  );
  const sample = layOut({ lattice, isSquare, floors, unit: "cell" }, { cell: SAMPLE, margin: 0 });
  const colsPerRow = (room.width / sample.width) * (sample.height / room.height);
  const rows = Math.sqrt((cells * floors ** -0.3) / colsPerRow);
  const whole = (count: number): number => Math.max(3, Math.round(count));
  return { ...options, rows: whole(rows), cols: whole(rows * colsPerRow) };
}

/** About the share of a room that an outline's floor takes, when the whole drawing is as large as fits. */
export function shareOfRoom(name: OutlineName, room: Size): number {
  const drawn = parseOutline(drawingOfOutline(name)).filter(({ kind }) => kind !== "start" && kind !== "goal");
  const { left, top, right, bottom } = areaAround(drawn.flatMap(({ points }) => points));
  const zoom = Math.min(room.width / (right - left), room.height / (bottom - top));
  const floor = drawn.reduce((sum, { kind, points }) => sum + (kind === "floor" ? Math.abs(areaOf(points)) : 0), 0);
  return (floor * zoom ** 2) / (room.width * room.height);
}

/** A rectangle as large as the room, with a corner cut out for the picture at each end. Each end faces its picture. */
export function withBaysAtEnds(options: GenerateOptions, cells: number, room: Size): GenerateOptions {
  const bays = (2 * (BAY * Math.min(room.width, room.height)) ** 2) / (room.width * room.height);
  const whole = sized({ ...options, cells: undefined }, cells / (1 - bays), room);
  const { lattice } = gridOf(resolveSpec(whole));
  const [width, height] = [lattice.width, lattice.height].map((side) => Math.round(BAY_PIXELS * side));
  const bay = BAY * Math.min(width, height);
  const isInBay = (pixel: number): boolean => Math.max(pixel % width, pixel / width) < bay;
  const inside = new Uint8Array(width * height).map((_, at, { length }) =>
    Number(!isInBay(at) && !isInBay(length - 1 - at)),
  );
  const shaped = { ...whole, mask: { width, height, inside } };
  const grid = gridOf(resolveSpec(shaped));
  const cellsOfRow = (row: number): Position[] =>
    Array.from({ length: grid.cols }, (_, col) => ({ row, col })).filter((at) => grid.cellAt(at) !== NO_CELL);
  const row = Math.floor((grid.rows * bay) / height / 2);
  return { ...shaped, start: cellsOfRow(row)[0], goal: cellsOfRow(grid.rows - 1 - row).at(-1) };
}
