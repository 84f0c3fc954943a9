import type { Cell, Grid } from "./grid.ts";
import type { MazeParts } from "./maze.ts";
import type { Position } from "./position.ts";
import { EAST, listSides, NORTH, SOUTH, STAIRS, WEST, type Side } from "./sides.ts";

/** A rectangle with no walls inside. Its position is that of its top left corner. */
export interface Room extends Position {
  readonly rows: number;
  readonly cols: number;
}

/** A passage through a room's wall, as the cell inside sees it. */
export interface Doorway {
  /** Its place in the list of rooms. */
  readonly room: number;
  readonly cell: Cell;
  readonly side: Side;
}

/** In reading order. */
export function cellsOfRoom(grid: Grid, { row, col, floor, rows, cols }: Room): Cell[] {
  const cells: Cell[] = [];
  for (let down = 0, first = grid.slotAt(row, col, floor); down < rows; down++, first += grid.stride) {
    for (let across = 0; across < cols; across++) cells.push(first + across);
  }
  return cells;
}

/** Per slot: 1 + the place in the list of the room that it is in, or 0. */
export function roomNumbers({ grid, rooms = [] }: Pick<MazeParts, "grid" | "rooms">): Int32Array {
  const numbers = new Int32Array(grid.size);
  rooms.forEach((room, index) => cellsOfRoom(grid, room).forEach((cell) => (numbers[cell] = index + 1)));
  return numbers;
}

/** Room by room. A gap in the maze's outer wall is not among them. */
export function doorwaysOf(maze: Pick<MazeParts, "grid" | "open" | "rooms">): Doorway[] {
  const { grid, open, rooms = [] } = maze;
  const numbers = roomNumbers(maze);
  const doorways: Doorway[] = [];
  rooms.forEach((area, room) => {
    for (const cell of cellsOfRoom(grid, area)) {
      const outward = open[cell] & ~STAIRS;
      for (const side of listSides(outward)) {
        if (numbers[grid.neighbor(cell, side)] !== room + 1) doorways.push({ room, cell, side });
      }
    }
  });
  return doorways;
}

/** Per cell: 1 if the corner at its top left lies in a room, clear of any wall. No post stands there. */
export function clearCorners({ grid, open, rooms = [] }: Pick<MazeParts, "grid" | "open" | "rooms">): Uint8Array {
  const corners = new Uint8Array(grid.size);
  for (const room of rooms) {
    const inner = { ...room, row: room.row + 1, col: room.col + 1, rows: room.rows - 1, cols: room.cols - 1 };
    for (const cell of cellsOfRoom(grid, inner)) {
      const opposite = open[cell - grid.stride - 1];
      corners[cell] = (open[cell] >> NORTH) & (open[cell] >> WEST) & (opposite >> EAST) & (opposite >> SOUTH) & 1;
    }
  }
  return corners;
}
