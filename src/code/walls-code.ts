// The code of a maze that was read or edited holds its walls.

import { crossingsOf, packCrossings } from "../maze/crossings.ts";
import { checkFeatures } from "../maze/features.ts";
import { Grid, type Cell } from "../maze/grid.ts";
import { MAX_COST } from "../maze/limits.ts";
import { Maze } from "../maze/maze.ts";
import type { Room } from "../maze/rooms.ts";
import { checkPuzzle } from "../maze/rules/check.ts";
import { PIECES, type Piece } from "../maze/rules/pieces.ts";
import { EAST, hasSide, listSides, NO_SIDE, SOUTH } from "../maze/sides.ts";
import type { Spec } from "../maze/spec.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import {
  isFull,
  readMask,
  readName,
  readPosition,
  readSize,
  writeMask,
  writeName,
  writePosition,
  writeSize,
} from "./fields.ts";

const NO_GROUP = -1;

export function writeWalls(bits: BitWriter, maze: Maze): void {
  const { grid, open, costs } = maze;
  const { mask, stairs = [] } = grid.plan;
  const writeCell = (cell: Cell): void => writePosition(bits, grid.positionOf(cell));
  const writeList = <Item>(items: readonly Item[], write: (item: Item) => void): void => {
    bits.number(items.length);
    for (const item of items) if (!isFull(bits)) write(item);
  };

  writeSize(bits, { ...grid.plan, cols: grid.cols });
  bits.flag(maze.unit === "tile");
  bits.flag(mask !== undefined);
  if (mask && maze.unit === "tile")
    grid.with({ mask: undefined }).forEachCell((slot) => isFull(bits) || bits.flag(mask[slot] === 1));
  else if (mask) writeMask(bits, grid.with({ mask: undefined }), mask);
  writeList(stairs, writeCell);
  writeList([...crossingsOf(grid)], ({ cell, tunnel }) => {
    writeCell(cell);
    bits.flag(tunnel === EAST);
  });

  for (let cell = 0; maze.unit === "cell" && cell < grid.size && !isFull(bits); cell++) {
    for (const side of listSides(grid.forwardSides(cell))) bits.flag(hasSide(open[cell], side));
  }
  bits.flag(costs !== undefined);
  if (costs) grid.forEachCell((cell) => isFull(bits) || bits.number(costs[cell] - 1));

  writeCell(maze.startCell);
  writeList(maze.goalCells, writeCell);
  writeList(maze.openings, ({ cell, side }) => {
    writeCell(cell);
    bits.number(side);
  });
  for (const room of maze.rooms ?? []) {
    writePosition(bits, room);
    bits.number(room.rows);
    bits.number(room.cols);
  }
  if (!maze.rules) return;
  writeList(maze.pieces ?? [], ({ kind, cell, side = NO_SIDE, group = NO_GROUP }) => {
    writeName(bits, PIECES, kind);
    writeCell(cell);
    bits.number(side + 1);
    bits.number(group + 1);
  });
}

/** `tagged` has the rules, and the number of rooms. */
export function readWalls(bits: BitReader, maxCells: number, tagged: Pick<Spec, "rules" | "rooms"> = {}): Maze {
  const { rules } = tagged;
  let grid = new Grid(readSize(bits, maxCells));
  const readCell = (): Cell => grid.requireCell(readPosition(bits));
  const readList = <Item>(read: () => Item): Item[] => {
    const items: Item[] = [];
    for (let count = bits.number(); count > 0; count--) items.push(read());
    return items;
  };

  const unit = bits.flag() ? "tile" : "cell";
  if (bits.flag()) grid = grid.with({ mask: unit === "tile" ? readTiles(bits, grid) : readMask(bits, grid) });
  const stairs = readList(readCell);
  const crossings = readList(() => ({ cell: readCell(), tunnel: bits.flag() ? EAST : SOUTH }));
  checkFeatures(grid, { stairs, crossings, unit });
  grid = grid.with({ stairs, crossings: packCrossings(crossings) });

  const open = unit === "tile" ? grid.sides : new Uint8Array(grid.size);
  for (let cell = 0; unit === "cell" && cell < grid.size; cell++) {
    for (const side of listSides(grid.forwardSides(cell))) if (bits.flag()) grid.link(open, cell, side);
  }
  const costs = bits.flag() ? readCosts(bits, grid) : undefined;

  const startCell = readCell();
  const goalCells = readList(readCell);
  const openings = readList(() => ({ cell: readCell(), side: bits.number() }));
  bits.check(goalCells.length > 0);
  const rooms: Room[] = [];
  while (rooms.length < (tagged.rooms ?? 0))
    rooms.push({ ...grid.positionOf(readCell()), rows: bits.number(), cols: bits.number() });
  checkFeatures(grid, { openings, rooms, unit });
  const readPiece = (): Piece => {
    const [kind, cell, side, group] = [readName(bits, PIECES), readCell(), bits.number() - 1, bits.number() - 1];
    return { kind, cell, ...(side !== NO_SIDE && { side }), ...(group !== NO_GROUP && { group }) };
  };
  const parts = {
    grid,
    open,
    unit,
    costs,
    startCell,
    goalCells,
    openings,
    rules,
    rooms: tagged.rooms ? rooms : undefined,
  } as const;
  return checkPuzzle(new Maze({ ...parts, pieces: rules && readList(readPiece), endsFrom: "marks" }));
}

function readTiles(bits: BitReader, bare: Grid): Uint8Array {
  const mask = new Uint8Array(bare.size);
  bare.forEachCell((slot) => (mask[slot] = Number(bits.flag())));
  return mask;
}

function readCosts(bits: BitReader, grid: Grid): Uint8Array {
  const costs = new Uint8Array(grid.size).fill(1);
  grid.forEachCell((cell) => {
    const cost = bits.number() + 1;
    bits.check(cost <= MAX_COST);
    costs[cell] = cost;
  });
  return costs;
}
