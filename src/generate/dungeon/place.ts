import { MAZE } from "../../i18n/en/maze.ts";
import { MazeError } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Random } from "../../maze/random.ts";
import type { Room } from "../../maze/rooms.ts";
import { sample } from "./sample.ts";

const SMALLEST_SIDE = 2;
const LARGEST_SIDE = 9;
/** A room's longest side, and the gap that it wants around it, as shares of the side of the square that it has to itself. */
const SPAN = 0.72;
const GAP = 0.45;
const TRIES_A_ROOM = 6;

/** Exactly `count` rooms that do not touch, the first around the `ends` if they fit. As space runs out they get closer, then smaller. */
export function placeRooms(grid: Grid, count: number, ends: readonly Cell[], random: Random): Room[] {
  const rooms: Room[] = [];
  const side = Math.sqrt(grid.cellCount / count);
  let most = Math.min(LARGEST_SIDE, Math.floor(SPAN * side));
  let gap = Math.ceil(GAP * side);
  // Per slot: 1 where a new room would be too close to another.
  const taken = new Uint8Array(grid.size);
  const take = ({ row, col, floor, rows, cols }: Room): void => {
    for (let line = Math.max(0, row - gap); line < Math.min(grid.rows, row + rows + gap); line++) {
      const first = grid.slotAt(line, 0, floor);
      taken.fill(1, first + Math.max(0, col - gap), first + Math.min(grid.cols, col + cols + gap));
    }
  };
  const add = (row: number, col: number, floor: number, rows: number, cols: number): void => {
    for (let down = 0, first = grid.slotAt(row, col, floor); down < rows; down++, first += grid.stride) {
      for (let slot = first; slot < first + cols; slot++) if (taken[slot] || !grid.has(slot)) return;
    }
    take(rooms[rooms.push({ row, col, ...(grid.floors > 1 && { floor }), rows, cols }) - 1]);
  };

  for (; most >= SMALLEST_SIDE && rooms.length < count; gap > 1 ? (gap = ((2 * gap) / 3) | 0) : most--) {
    taken.fill(0);
    rooms.forEach(take);
    const least = Math.max(SMALLEST_SIDE, (most + 1) >> 1);
    const anyLength = (limit: number): number =>
      Math.max(SMALLEST_SIDE, Math.min(limit, least + random.below(most - least + 1)));
    /** Where a wall of some length begins: around a place if there is one, else anywhere. */
    const begin = (length: number, limit: number, around?: number): number =>
      Math.max(
        0,
        Math.min(limit - length, around === undefined ? random.below(limit - length + 1) : around - (length >> 1)),
      );
    for (let tries = 0; tries < TRIES_A_ROOM * count && rooms.length < count; tries++) {
      const end = tries < ends.length ? grid.positionOf(ends[tries]) : undefined;
      const rows = anyLength(grid.rows);
      const cols = anyLength(grid.cols);
      const floor = end?.floor ?? tries % grid.floors;
      add(begin(rows, grid.rows, end?.row), begin(cols, grid.cols, end?.col), floor, rows, cols);
    }
  }
  if (rooms.length === count) return rooms;

  // Rooms at random waste space. The smallest ones, packed in reading order, waste none.
  rooms.length = 0;
  taken.fill(0);
  gap = 1;
  grid.forEachCell((_, row, col, floor) => add(row, col, floor, SMALLEST_SIDE, SMALLEST_SIDE));
  if (rooms.length < count) throw new MazeError(MAZE.tooManyRooms(count, rooms.length), "limit");
  return sample(rooms, count, random);
}
