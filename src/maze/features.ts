import { GRID_CHECKS } from "../i18n/en/grid.ts";
import { MazeError } from "./error.ts";
import type { Cell, Crossing, Grid } from "./grid.ts";
import type { Opening, Unit } from "./maze.ts";
import { describePosition } from "./position.ts";
import { cellsOfRoom, type Room } from "./rooms.ts";
import { hasSide, UP } from "./sides.ts";

export interface Features {
  readonly stairs?: readonly Cell[];
  readonly crossings?: readonly Crossing[];
  readonly openings?: readonly Opening[];
  readonly rooms?: readonly Room[];
  readonly unit?: Unit;
}

/** `Grid` and `Maze` trust what they are given, so what comes from a file or a code is checked here first. */
export function checkFeatures(
  grid: Grid,
  { stairs = [], crossings = [], openings = [], rooms = [], unit }: Features,
): void {
  const refuse = (what: "stairs" | "crossing" | "opening" | "room", cell: Cell): never => {
    throw new MazeError(GRID_CHECKS.noRoomFor(GRID_CHECKS[what], describePosition(grid.positionOf(cell))));
  };
  if (unit === "tile" && !grid.kind.supports.tiles) throw new MazeError(GRID_CHECKS.tilesNeedSquares);
  for (const cell of stairs) if (!grid.has(cell) || !grid.has(cell + grid.floorSize)) refuse("stairs", cell);

  const onStairs = new Set(stairs.flatMap((cell) => [cell, cell + grid.floorSize]));
  const crossed = new Set<Cell>();
  for (const { cell } of crossings) {
    const isCrowded = [0, 1, -1, grid.stride, -grid.stride].some((offset) => crossed.has(cell + offset));
    const isEnclosed = grid.kind.supports.weave && grid.sides[cell] === 0b1111;
    if (unit === "tile" || !isEnclosed || isCrowded || onStairs.has(cell)) refuse("crossing", cell);
    crossed.add(cell);
  }

  const inRooms = new Uint8Array(rooms.length > 0 ? grid.size : 0);
  for (const room of rooms) {
    const corner = grid.requireCell(room, GRID_CHECKS.room);
    const { row, col, rows, cols } = room;
    const isOnGrid = Math.min(rows, cols) > 0 && row + rows <= grid.rows && col + cols <= grid.cols;
    if (unit === "tile" || !grid.kind.supports.tiles || grid.plan.crossings?.length || !isOnGrid)
      refuse("room", corner);
    for (const cell of cellsOfRoom(grid, room)) if (!grid.has(cell) || inRooms[cell]++) refuse("room", corner);
  }

  for (const { cell, side } of openings) {
    if (side < 0 || side >= UP || !hasSide(grid.facesOf(cell) & ~grid.sides[cell], side)) refuse("opening", cell);
  }
}
