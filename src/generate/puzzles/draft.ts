// A puzzle in the making, and the small random changes that are tried on it. A change never writes to its draft.

import { isTunnel, tunnelUnder } from "../../maze/crossings.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { MazeParts } from "../../maze/maze.ts";
import type { Random } from "../../maze/random.ts";
import { cellsOfPiece, PIECES, type Piece } from "../../maze/rules/pieces.ts";
import {
  countSides,
  dropFirstSide,
  firstSide,
  hasSide,
  listSides,
  NO_SIDE,
  STAIRS,
  UP,
  type Side,
} from "../../maze/sides.ts";
import { distancesFromCell, UNREACHED } from "../../solve/distances.ts";

export interface Draft extends MazeParts {
  readonly pieces: readonly Piece[];
  /** How many walls stand between cells. */
  readonly walls: number;
  /** In a dungeon, as `roomNumbers` gives them. */
  readonly inRoom?: Int32Array;
}

/** A piece that has no place yet. */
export type Unplaced = Pick<Piece, "kind" | "group">;

/** What a change has to go on. */
export interface Bench {
  readonly random: Random;
  /** Every cell, in reading order. */
  readonly cells: Int32Array;
  /** The cells along the draft's best way, or none. */
  readonly route: Int32Array;
  /** The cells of the positions from which there is no way to win. */
  readonly traps: readonly Cell[];
}

/** How many places are tried for a piece before the change is given up. */
const TRIES = 30;

export function pick(cells: ArrayLike<Cell>, random: Random): Cell {
  return cells[random.below(cells.length)];
}

/** Opens or shuts one wall, more often than not beside the way or in a trap. Every cell stays within walking reach. */
export function changeWall(draft: Draft, { random, cells, route, traps }: Bench, mayOpen: boolean): Draft | undefined {
  const { grid, walls, inRoom } = draft;
  const near = [cells, route, traps.length > 0 ? traps : route][random.below(3)];
  const cell = pick(near.length > 0 ? near : cells, random);
  const sides = (mayOpen ? grid.sides : draft.open)[cell];
  const side = sides === 0 ? NO_SIDE : random.side(sides);
  const mayChange = (from: Cell, way: Side): boolean =>
    isPlain(grid, from, way) && !inRoom?.[from] && !inRoom?.[grid.neighbor(from, way)];
  if (side === NO_SIDE || !mayChange(cell, side)) return undefined;
  const open = draft.open.slice();
  if (!hasSide(open[cell], side)) return (grid.link(open, cell, side), { ...draft, open, walls: walls - 1 });

  grid.unlink(open, cell, side);
  const reach = distancesFromCell({ grid, open }, cell);
  if (reach[grid.neighbor(cell, side)] !== UNREACHED) return { ...draft, open, walls: walls + 1 };
  const gaps: [Cell, Side][] = [];
  for (const from of cells) {
    for (const out of reach[from] === UNREACHED ? [] : listSides(grid.sides[from] & ~draft.open[from])) {
      if (reach[grid.neighbor(from, out)] === UNREACHED && mayChange(from, out)) gaps.push([from, out]);
    }
  }
  if (gaps.length === 0) return undefined;
  grid.link(open, ...gaps[random.below(gaps.length)]);
  return { ...draft, open };
}

/** Whether a side leads neither up or down, nor over or under a bridge. */
function isPlain(grid: Grid, cell: Cell, side: Side): boolean {
  if (side >= UP) return false;
  if (!grid.plan.crossings) return true;
  const ends = [cell, grid.neighbor(cell, side)];
  return !isTunnel(grid, cell, side) && ends.every((end) => tunnelUnder(grid, end) === NO_SIDE);
}

/** Puts a piece somewhere new, at a place in the list that may be one past its end. */
export function placePiece(draft: Draft, bench: Bench, index: number, unplaced: Unplaced): Draft | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const piece = somewhere(draft, bench, unplaced);
    const placed = piece && { ...draft, pieces: draft.pieces.toSpliced(index, 1, piece) };
    if (placed && fits(placed, piece)) return placed;
  }
  return undefined;
}

/** A barrier goes across the best way, where it has an effect. A one-way door mostly faces against it. */
function somewhere(
  { grid, inRoom }: Draft,
  { random, cells, route }: Bench,
  { kind, group }: Unplaced,
): Piece | undefined {
  const piece = group === undefined ? { kind } : { kind, group };
  if (!PIECES[kind].isBarrier) return { ...piece, cell: pick(cells, random) };
  if (route.length < 2) return undefined;
  // In a dungeon it goes in a room's doorway, if the way passes through one.
  const doorways = inRoom ? [...route.keys()].filter((i) => i > 0 && inRoom[route[i]] !== inRoom[route[i - 1]]) : [];
  const step = doorways.length > 0 ? doorways[random.below(doorways.length)] - 1 : random.below(route.length - 1);
  const [from, to] = random.below(4) === 0 ? [route[step], route[step + 1]] : [route[step + 1], route[step]];
  return { ...piece, cell: from, side: grid.sideToward(from, to) };
}

/** Whether a barrier here would reach a wall at both ends, so that no way leads just round one of its posts. */
function isBetweenWalls(grid: Grid, open: Uint8Array, cell: Cell, side: Side): boolean {
  const beyond = grid.neighbor(cell, side);
  const leadsThere = (from: Cell, back: Side, steps: number): boolean => {
    for (let rest = open[from] & ~(1 << back); rest !== 0; rest = dropFirstSide(rest)) {
      const next = grid.neighbor(from, firstSide(rest));
      if (next === beyond || (steps > 1 && leadsThere(next, grid.back(from, firstSide(rest)), steps - 1))) return true;
    }
    return false;
  };
  // Six triangles meet at a post, and at most four cells of other shapes.
  return !leadsThere(cell, side, countSides(grid.facesOf(cell)) === 3 ? 5 : 3);
}

/** Whether a piece has room to be seen: barriers do not touch, and no two other things share a cell. */
export function fits({ grid, open, startCell, goalCells, pieces, inRoom }: Draft, piece: Piece): boolean {
  const { kind, cell, side } = piece;
  const cells = cellsOfPiece(grid, piece);
  const isCrowded = (other: Piece): boolean =>
    other !== piece &&
    (other.side === undefined) === (side === undefined) &&
    cellsOfPiece(grid, other).some((taken) => cells.includes(taken));
  if (pieces.some(isCrowded)) return false;
  if (side !== undefined)
    return hasSide(open[cell], side) && isPlain(grid, cell, side) && isBetweenWalls(grid, open, cell, side);
  if (cell === startCell || goalCells.includes(cell) || grid.sides[cell] & STAIRS) return false;
  // At a dead end, a key is never picked up in passing. A dungeon may have none, so there any place in a room will do.
  return kind === "key" ? countSides(open[cell]) === 1 || Boolean(inRoom?.[cell]) : tunnelUnder(grid, cell) === NO_SIDE;
}
