// Walls as tiles, one character each.

import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import type { Position } from "../../maze/position.ts";
import type { MazeRows } from "../../maze/rows.ts";
import { STEP_X, STEP_Y } from "../../maze/sides.ts";
import {
  byRow,
  FLOOR,
  floorsOf,
  hasOpenings,
  inTiles,
  STAIRS_BOTH,
  STAIRS_UP,
  tileOf,
  tileRows,
  WAY,
  type Floor,
} from "../tile-rows.ts";
import { hasOuterWall, tileEnds } from "../../read/found.ts";
import {
  DOWN_SIGN,
  ENDS_ON_STAIRS,
  GOAL,
  STAIRS_LEGEND,
  START,
  START_AND_GOAL,
  UP_AND_DOWN,
  UP_SIGN,
} from "./signs.ts";
import { Pieces, writePage, type Line } from "./page.ts";

export interface TileStyle {
  readonly wall: string;
  readonly way: string;
}

// Pieces that follow the kinds of tile.
const START_PIECE = STAIRS_BOTH + 1;
const GOAL_PIECE = START_PIECE + 1;
const ON_STAIRS = 2;
const BOTH_ENDS_PIECE = GOAL_PIECE + ON_STAIRS + 1;

/** The tile that stands for an end. */
interface EndTile extends Position {
  /** Left out where an opening shows the end. */
  readonly piece?: number;
}

export function writeTiles(maze: Maze, solution: Path | undefined, style: TileStyle): Iterable<Uint8Array> {
  const floors = floorsOf(maze, solution);
  const ends = maze.unit === "tile" ? endsAmongTiles(maze) : endsAmongCells(maze);
  return drawTiles(floors, ends, style, needsVisibleFloor(maze) ? "." : " ");
}

export function streamTiles(rows: MazeRows, style: TileStyle): Iterable<Uint8Array> {
  const ends = [rows.start, ...rows.goals].map((end, index) => endTile(tileOf("cell", end), index));
  return drawTiles([{ level: 0, unit: "cell", rows }], hasOpenings(rows) ? [] : ends, style, " ");
}

/** `index` counts the start first, and then the goals. */
function endTile(tile: Position, index: number): EndTile {
  return { ...tile, piece: index === 0 ? START_PIECE : GOAL_PIECE };
}

function endsAmongTiles(maze: Maze): EndTile[] {
  const { startCell, goalCells, endsFrom } = tileEnds(maze.grid);
  const isShown = endsFrom === "openings" && startCell === maze.startCell && goalCells.join() === maze.goalCells.join();
  return isShown && !needsVisibleFloor(maze) ? [] : [maze.start, ...maze.goals].map(endTile);
}

/** An end with an opening lies in that opening, and needs no letter if a reader would take it for that end anyway. */
function endsAmongCells(maze: Maze): EndTile[] {
  const { grid } = maze;
  const unused = [...maze.openings];
  const ends = [maze.startCell, ...maze.goalCells].map((cell, index) => {
    const tile = tileOf("cell", grid.positionOf(cell));
    const found = maze.goalCells.length > 1 && index > 0 ? -1 : unused.findIndex((opening) => opening.cell === cell);
    if (found < 0) return endTile(tile, index);
    const [{ side }] = unused.splice(found, 1);
    return endTile({ ...tile, row: tile.row + STEP_Y[side], col: tile.col + STEP_X[side] }, index);
  });
  const isOnEdge = ({ row, col }: Position): boolean => row % (2 * maze.rows) === 0 || col % (2 * maze.cols) === 0;
  const [start, goal] = ends;
  const order = (goal.floor ?? 0) - (start.floor ?? 0) || goal.row - start.row || goal.col - start.col;
  const isPlain = unused.length === 0 && (order > 0 || !isOnEdge(start) || !isOnEdge(goal));
  return ends.map((end) => (isPlain && isOnEdge(end) ? { ...end, piece: undefined } : end));
}

/** Whether spaces would hide where the maze ends: it has no outer wall, or a row with no wall in it. */
function needsVisibleFloor({ grid, unit, rows, cols, floors }: Maze): boolean {
  const { mask } = grid.plan;
  if (unit === "cell") return false;
  if (!mask || !hasOuterWall(grid) || Math.min(rows, cols) < 3) return true;
  for (let line = 0; line < floors * rows; line++) {
    const first = grid.slotAt(line % rows, 0, Math.floor(line / rows));
    if (!mask.subarray(first, first + cols).includes(0)) return true;
  }
  return false;
}

function drawTiles(floors: Floor[], ends: EndTile[], { wall, way }: TileStyle, ground: string): Iterable<Uint8Array> {
  const kinds = [wall, ground, way, UP_SIGN, DOWN_SIGN, UP_AND_DOWN];
  const pieces = new Pieces([...kinds, START, GOAL, ...ENDS_ON_STAIRS, START_AND_GOAL]);
  const panels = floors.map((floor) => ({
    width: inTiles(floor.unit, floor.rows.cols),
    lines: linesOf(floor, ends, pieces),
  }));
  const both = floors.length > 2 ? `   ${UP_AND_DOWN}: both` : "";
  return writePage(panels, STAIRS_LEGEND + both);
}

function* linesOf(floor: Floor, ends: readonly EndTile[], pieces: Pieces): Iterable<Line> {
  const endsIn = byRow(ends, floor.level);
  let row = 0;
  for (const tiles of tileRows(floor)) {
    for (const { col, piece } of endsIn.get(row++) ?? []) {
      const under = tiles[col];
      if (piece === undefined) tiles[col] = floor.way ? WAY : FLOOR;
      else if (under >= START_PIECE) tiles[col] = BOTH_ENDS_PIECE;
      else tiles[col] = piece + (under === STAIRS_UP || under === STAIRS_BOTH ? ON_STAIRS : 0);
    }
    yield { pieces, numbers: tiles };
  }
}
