import type { Cell, Grid } from "../grid.ts";
import { listSides, type Side } from "../sides.ts";

export type PieceKind = "key" | "door" | "switch" | "gate" | "one-way" | "pursuer";

/** A thing that lies in a maze. There are few, so a maze lists them, and its rule says what they do. */
export interface Piece {
  readonly kind: PieceKind;
  readonly cell: Cell;
  /**
   * For what stands in a passage: the side of `cell` that it is on. A one-way door lets the player out by it.
   * A door or a gate with no side fills its cell, as it does among tiles.
   */
  readonly side?: Side;
  /**
   * From 0. A key opens the doors of its group. Gates of group 0 begin open, and those of group 1 shut.
   * From `piecesIn`, a switch has the group that is open.
   */
  readonly group?: number;
  /** Only from `piecesIn`: a gate that is open now, or a door whose key is held. */
  readonly isOpen?: boolean;
}

/** Per kind: how many groups it comes in, and whether it stands in a passage. Codes store a kind by its place here. */
export const PIECES: Readonly<Record<PieceKind, { readonly groups: number; readonly isBarrier: boolean }>> = {
  key: { groups: 4, isBarrier: false },
  door: { groups: 4, isBarrier: true },
  switch: { groups: 0, isBarrier: false },
  gate: { groups: 2, isBarrier: true },
  "one-way": { groups: 0, isBarrier: true },
  pursuer: { groups: 0, isBarrier: false },
};

/** By group: what keys and their doors are called, in every format. */
export const KEY_LETTERS = "abcd";

/** Takes out of `exits` the steps that a shut barrier stops. */
export function bar(grid: Grid, exits: Uint8Array, { kind, cell, side }: Piece): void {
  for (const exit of side === undefined ? listSides(grid.sides[cell]) : [side]) {
    exits[grid.neighbor(cell, exit)] &= ~(1 << grid.back(cell, exit));
    if (side !== undefined && kind !== "one-way") exits[cell] &= ~(1 << exit);
  }
}

/** The cell that a piece is in, or the two that it stands between. */
export function cellsOfPiece(grid: Grid, { cell, side }: Piece): Cell[] {
  return side === undefined ? [cell] : [cell, grid.neighbor(cell, side)];
}
