// Rooms are set into a finished maze, so they work after any algorithm. Direct corridors join them first, which is
// all that is left once the dead ends are filled in. The old passages then fill the space between, as far as they
// make no loop.

import { DisjointSets } from "../../maze/disjoint-sets.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Random } from "../../maze/random.ts";
import { cellsOfRoom, roomNumbers, type Room } from "../../maze/rooms.ts";
import { dropFirstSide, EAST, firstSide, NORTH, SOUTH, WEST, type Side, type Sides } from "../../maze/sides.ts";
import type { Spec } from "../../maze/spec.ts";
import { placeEnds } from "../ends.ts";
import type { Carved } from "../variations.ts";
import { placeRooms } from "./place.ts";

export function addRooms(maze: Carved, count: number, random: Random): Pick<Carved, "open" | "rooms"> {
  const { grid } = maze;
  const spec = maze.spec as Spec;
  const { startCell, goalCells } = placeEnds(maze, { ...spec, closed: true }, spec.seed);
  const ends = [startCell, ...goalCells];
  const rooms = placeRooms(grid, count, ends, random);
  const digger = new Digger(grid, rooms);
  for (const room of rooms) digger.digRoom(room, random);
  digger.digCorridors(ends);
  digger.openWithoutLoops(maze.open, false);
  digger.openWithoutLoops(grid.sides, false);
  // In a narrow shape, some cells can be reached only through a room's wall.
  digger.openWithoutLoops(grid.sides, true);
  return { open: digger.open, rooms };
}

class Digger {
  readonly open: Uint8Array;
  private readonly grid: Grid;
  private readonly inRoom: Int32Array;
  private readonly joined: DisjointSets;
  // The search for corridors spreads from all rooms at once. Per cell: where it came from, and the cell before.
  private readonly sources: Int32Array;
  private readonly parents: Int32Array;
  private readonly queue: Int32Array;
  private tail = 0;

  constructor(grid: Grid, rooms: readonly Room[]) {
    this.grid = grid;
    this.open = new Uint8Array(grid.size);
    this.inRoom = roomNumbers({ grid, rooms });
    this.joined = new DisjointSets(grid.size);
    this.sources = new Int32Array(grid.size);
    this.parents = new Int32Array(grid.size);
    this.queue = new Int32Array(grid.cellCount);
  }

  /** Clears a room, and picks one place in each of its walls where a door may be. */
  digRoom(room: Room, random: Random): void {
    const { grid, inRoom } = this;
    const { rows, cols } = room;
    const cells = cellsOfRoom(grid, room);
    for (const cell of cells) {
      if (inRoom[cell + 1]) this.dig(cell, EAST);
      if (inRoom[cell + grid.stride]) this.dig(cell, SOUTH);
    }
    // A door keeps out of the corners, where the wall is long enough.
    const along = (length: number): number => (length > 2 ? 1 + random.below(length - 2) : random.below(length));
    const places: [Cell, Side][] = [
      [cells[along(cols)], NORTH],
      [cells[along(rows) * cols + cols - 1], EAST],
      [cells[(rows - 1) * cols + along(cols)], SOUTH],
      [cells[along(rows) * cols], WEST],
    ];
    for (const [cell, side] of places) this.spread(cell, cell, grid.sides[cell] & (1 << side));
  }

  /** Where the searches from two places meet that are not joined yet, it digs back to both. */
  digCorridors(ends: readonly Cell[]): void {
    const { grid, queue, sources, inRoom } = this;
    for (const end of ends) if (!inRoom[end] && !sources[end]) sources[(queue[this.tail++] = end)] = end;
    for (let head = 0; head < this.tail; head++)
      this.spread(queue[head], sources[queue[head]], grid.sides[queue[head]]);
  }

  /** `sides` is per cell. */
  openWithoutLoops(sides: Uint8Array, makesDoors: boolean): void {
    const { grid, open, inRoom, joined } = this;
    for (let cell = 0; cell < grid.size; cell++) {
      for (let rest = grid.forwardSides(cell) & sides[cell] & ~open[cell]; rest !== 0; rest = dropFirstSide(rest)) {
        const next = grid.neighbor(cell, firstSide(rest));
        if (!makesDoors && (inRoom[cell] || inRoom[next])) continue;
        if (joined.join(cell, next)) grid.link(open, cell, firstSide(rest));
      }
    }
  }

  private spread(cell: Cell, source: Cell, sides: Sides): void {
    const { grid, sources, joined } = this;
    for (let rest = sides; rest !== 0; rest = dropFirstSide(rest)) {
      const next = grid.neighbor(cell, firstSide(rest));
      if (this.inRoom[next] || sources[next] === source) continue;
      if (!sources[next]) {
        sources[(this.queue[this.tail++] = next)] = source;
        this.parents[next] = cell;
      } else if (joined.find(sources[next]) !== joined.find(source)) {
        this.dig(cell, firstSide(rest));
        this.digBack(cell);
        this.digBack(next);
      }
    }
  }

  private digBack(from: Cell): void {
    const { grid, parents } = this;
    for (let cell = from; parents[cell]; cell = parents[cell]) this.dig(cell, grid.sideToward(cell, parents[cell]));
  }

  private dig(cell: Cell, side: Side): void {
    this.joined.join(cell, this.grid.link(this.open, cell, side));
  }
}
