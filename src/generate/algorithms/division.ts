// Recursive division: begin with one open room, split it by a wall with a single door, and do the same
// in both halves. It adds walls where the others remove them. Long straight walls make it easy to survey.

import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.ts";
import type { Carving } from "./carving.ts";

// A room is cut across its longer axis: 0 for its columns, 1 for its rows. Looking things up by that number serves both
// with one piece of code, and has no branch for the processor to mispredict.
const BEFORE_WALL = Uint8Array.of(EAST, SOUTH);
const BEHIND_WALL = Uint8Array.of(WEST, NORTH);
const CORNER = 2;
const ROOM = 3;

export function division({ grid, open, random, log }: Carving): void {
  open.set(grid.sides);
  if (log) log.startsOpen = true;
  const steps = Int32Array.of(1, grid.stride);
  // A stack of the rooms still to split, three numbers each: columns, rows, top left cell.
  const rooms = new Int32Array(ROOM * (grid.rows + grid.cols));
  rooms.set([grid.cols, grid.rows, grid.slotAt(0, 0)]);

  for (let top = grid.rows > 1 && grid.cols > 1 ? 0 : -ROOM; top >= 0;) {
    const axis = rooms[top] === rooms[top + 1] ? 1 - random.coin() : isBelow(rooms[top], rooms[top + 1]);
    const depth = rooms[top + axis];
    const length = rooms[top + 1 - axis];
    const corner = rooms[top + CORNER];
    const across = steps[axis];
    const along = steps[1 - axis];
    const before = 1 << BEFORE_WALL[axis];
    const behind = 1 << BEHIND_WALL[axis];

    const split = 1 + random.below(depth - 1);
    const first = corner + (split - 1) * across;
    const door = random.below(length);
    for (let i = 1; i < length; i++) {
      // The wall's pieces lie before the door or after it.
      const cell = (first + Math.imul(i - isBelow(i - 1, door), along)) | 0;
      open[cell] ^= before;
      open[(cell + across) | 0] ^= behind;
      log?.add("wall", cell, BEFORE_WALL[axis]);
    }

    // The far half takes the room's place, and the near half goes on top. One that is a mere corridor is finished.
    rooms[top + axis] = depth - split;
    rooms[top + CORNER] = first + across;
    top += ROOM * isBelow(1, depth - split);
    rooms[top + axis] = split;
    rooms[top + 1 - axis] = length;
    rooms[top + CORNER] = corner;
    top -= ROOM * isBelow(split, 2);
  }
}

/** 1 if `a < b`, else 0. */
function isBelow(a: number, b: number): number {
  return (a - b) >>> 31;
}
