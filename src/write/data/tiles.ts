import { WRITE } from "../../i18n/en/write.ts";
import { MazeError } from "../../maze/error.ts";
import { checkCellCount } from "../../maze/limits.ts";
import { checkMaze, type Maze } from "../../maze/maze.ts";
import { describePosition, type Position } from "../../maze/position.ts";
import { LOOK_OPTIONS } from "../../options/draw.ts";
import { kindOf } from "../../options/kinds.ts";
import { checkOptions } from "../../options/option.ts";
import { featureAmong } from "../formats.ts";
import { floorsOf, inTiles, STAIRS_BOTH, STAIRS_DOWN, STAIRS_UP, tileOf, tileRows, WALL } from "../tile-rows.ts";

const POSITIONS = /* @__PURE__ */ kindOf<Iterable<Position>>(
  "code",
  WRITE.positions,
  (value) => Symbol.iterator in Object(value),
);

/** One floor of a maze as a game's tile map. Every position here counts tiles, not cells. */
export interface TileMap {
  readonly rows: number;
  readonly cols: number;
  /** `tiles[row][col]` is 1 for wall and 0 for floor. */
  readonly tiles: number[][];
  readonly spawn: Position;
  /** The first of `goals`. */
  readonly goal: Position;
  readonly goals: Position[];
  /** The tiles of this floor from which stairs lead to the same tile of the next floor, and of the one before. */
  readonly stairsUp: Position[];
  readonly stairsDown: Position[];
  /** The tile at the middle of a cell. */
  tileOf(cell: Position): Position;
  /** Every tile along a way through the maze's cells, such as a solution's `path`, each next to the one before. */
  tilesAlong(path: Iterable<Position>): Position[];
}

export interface TileOptions {
  /** Which floor to lay out, counted from 0. */
  readonly floor?: number;
}

/**
 * A square maze as wall and floor tiles: `2 * rows + 1` by `2 * cols + 1` of them, unless it is made of tiles already.
 *
 * @throws {MazeError} For another grid, or a weave.
 */
export function toTiles(maze: Maze, options: TileOptions = {}): TileMap {
  const { grid, unit } = checkMaze(maze);
  const { floor = 0 } = checkOptions({ floor: LOOK_OPTIONS.floor }, options);
  const feature = featureAmong(["grid", "weave", "pieces"], maze);
  if (feature) throw new MazeError(WRITE.tilesCannotShow(feature), "unsupported");
  const floors = floorsOf(maze);
  if (floor >= floors.length) throw new MazeError(WRITE.noSuchFloor(floor, floors.length - 1));
  const rows = inTiles(unit, maze.rows);
  const cols = inTiles(unit, maze.cols);
  checkCellCount(rows * cols);

  const tiles: number[][] = [];
  const stairsUp: Position[] = [];
  const stairsDown: Position[] = [];
  for (const kinds of tileRows(floors[floor])) {
    const line: number[] = [];
    for (let col = 0; col < cols; col++) {
      const kind = kinds[col];
      line.push(kind === WALL ? 1 : 0);
      if (kind === STAIRS_UP || kind === STAIRS_BOTH) stairsUp.push({ row: tiles.length, col, floor });
      if (kind === STAIRS_DOWN || kind === STAIRS_BOTH) stairsDown.push({ row: tiles.length, col, floor });
    }
    tiles.push(line);
  }

  const tileOfCell = (cell: Position): Position => tileOf(unit, grid.positionOf(grid.requireCell(cell)));
  const tilesAlong = (path: Iterable<Position>): Position[] => {
    const along: Position[] = [];
    let from: Position | undefined;
    for (const cell of POSITIONS.check(path, "path")) {
      const tile = tileOfCell(cell);
      if (from && !maze.isOpen(from, cell)) {
        throw new MazeError(WRITE.noPassage(describePosition(from), describePosition(cell)));
      }
      from = cell;
      const last = along.at(-1);
      if (unit === "cell" && last && last.floor === tile.floor) {
        along.push({ ...tile, row: (last.row + tile.row) / 2, col: (last.col + tile.col) / 2 });
      }
      along.push(tile);
    }
    return along;
  };
  const goals = maze.goals.map(tileOfCell);
  const spawn = tileOfCell(maze.start);
  return { rows, cols, tiles, spawn, goal: goals[0], goals, stairsUp, stairsDown, tileOf: tileOfCell, tilesAlong };
}
