import { DRAW } from "../../i18n/en/draw.ts";
import { USING } from "../../i18n/en/maze.ts";
import { WRITE } from "../../i18n/en/write.ts";
import { tileBeside } from "../../maze/diagonal.ts";
import { MazeError, quote } from "../../maze/error.ts";
import { checkCellCount } from "../../maze/limits.ts";
import { checkMaze, type Maze } from "../../maze/maze.ts";
import { describePosition, type Position } from "../../maze/position.ts";
import { DOWN, hasSide, UP } from "../../maze/sides.ts";
import { LOOK_OPTIONS, TILE_OPTIONS } from "../../options/draw.ts";
import { kindOf } from "../../options/kinds.ts";
import { checkOptions, type ValuesOf } from "../../options/option.ts";
import { featureAmong } from "../formats.ts";
import { floorsOf, WALL } from "../tile-rows.ts";
import { wallShapeRows } from "./autotile.ts";
import { isOn, TileLayout, type TileArea, type TileDoor, type TileKey } from "./tile-map.ts";

const POSITIONS = /* @__PURE__ */ kindOf<Iterable<Position>>(
  "code",
  USING.aPath,
  (value) => Symbol.iterator in Object(value),
);

/** One floor of a maze as a game's tile map. Every position here counts tiles, not cells. */
export interface TileMap {
  readonly rows: number;
  readonly cols: number;
  /** `tiles[row][col]` is 1 for wall and 0 for floor. A door is floor. */
  readonly tiles: number[][];
  readonly spawn: Position;
  /** The first of `goals`. */
  readonly goal: Position;
  readonly goals: Position[];
  /** The tiles of this floor from which stairs lead to the same tile of the next floor, and of the one before. */
  readonly stairsUp: Position[];
  readonly stairsDown: Position[];
  readonly rooms: TileArea[];
  /** Each gap in a room's wall that leads to a passage, and each locked door. */
  readonly doors: TileDoor[];
  readonly keys: TileKey[];
  /**
   * Like `tiles`, with -1 for floor, and for a wall the sum of its neighbors that are wall: 1 for north, 2 for
   * northeast, and so on to 128. A corner counts only with both of its sides, as in a tileset of 47 "blob" tiles.
   */
  wallShapes(): number[][];
  /** The tile at the middle of a cell. */
  tileOf(cell: Position): Position;
  /** Every tile along a way through the maze's cells, such as a solution's `path`, each next to the one before. */
  tilesAlong(path: Iterable<Position>): Position[];
}

export interface TileOptions extends ValuesOf<typeof TILE_OPTIONS> {
  /** Which floor to lay out, counted from 0. */
  readonly floor?: number;
}

/**
 * A square maze as wall and floor tiles: by default `2 * rows + 1` by `2 * cols + 1` of them, unless it is made of tiles already.
 *
 * @throws {MazeError} For another grid, or a weave.
 */
export function toTiles(maze: Maze, options: TileOptions = {}): TileMap {
  const { grid, open } = checkMaze(maze);
  const { floor = 0, corridor } = checkOptions({ ...TILE_OPTIONS, floor: LOOK_OPTIONS.floor }, options);
  const feature = featureAmong(["grid", "weave", "otherPieces"], maze);
  if (feature) throw new MazeError(WRITE.tilesCannotShow(feature), "unsupported");
  const floors = floorsOf(maze);
  if (floor >= floors.length) throw new MazeError(DRAW.noSuchFloor(quote(floor), floors.length - 1));
  const layout = new TileLayout(maze, corridor);
  const { rows, cols } = layout;
  checkCellCount(rows * cols);

  const tiles: number[][] = [];
  const solid = Array.from({ length: cols }, () => 1);
  for (const kinds of layout.tileRows(floors[floor])) {
    const line = solid.slice();
    for (let col = 0; col < cols; col++) line[col] = Number(kinds[col] === WALL);
    tiles.push(line);
  }

  const landings = [...new Set(grid.plan.stairs?.flatMap((cell) => [cell, cell + grid.floorSize]))].sort(
    (a, b) => a - b,
  );
  const stairs = (side: number): Position[] =>
    landings.flatMap((cell) => (hasSide(open[cell], side) ? layout.middleOf(cell) : [])).filter(isOn(floor));
  const tileOf = (cell: Position): Position => layout.middleOf(grid.requireCell(cell));
  const goals = maze.goals.map(tileOf);
  return {
    rows,
    cols,
    tiles,
    spawn: tileOf(maze.start),
    goal: goals[0],
    goals,
    stairsUp: stairs(UP),
    stairsDown: stairs(DOWN),
    rooms: layout.rooms(floor),
    doors: layout.doors(floor),
    keys: layout.keys().filter(isOn(floor)),
    wallShapes: () => Array.from(wallShapeRows(layout.tileRows(floors[floor]), cols), (shapes) => Array.from(shapes)),
    tileOf,
    tilesAlong: (path) => tilesAlong(maze, layout, POSITIONS.check(path, "path")),
  };
}

function tilesAlong(maze: Maze, layout: TileLayout, path: Iterable<Position>): Position[] {
  const { grid } = maze;
  const cells = Array.from(path, (position) => grid.requireCell(position));
  cells.forEach((cell, i) => {
    const [from, to] = [cells[Math.max(0, i - 1)], cell].map((end) => grid.positionOf(end));
    if (i === 0 || maze.isOpen(from, to) || tileBeside(maze, cells[i - 1], cell)) return;
    throw new MazeError(WRITE.noPassage(describePosition(from), describePosition(to)));
  });
  return layout.tilesAlong(cells);
}
