import type { Cell } from "../grid.ts";
import type { Side } from "../sides.ts";

/** A thing that lies in a maze. There are few, so a maze lists them, and its rule says what they do. */
export interface Piece {
  readonly kind: "key" | "door" | "switch" | "gate" | "one-way" | "pursuer";
  readonly cell: Cell;
  /** For what stands in a passage: the side of `cell` that it is on. A one-way door lets the player out by it. */
  readonly side?: Side;
  /** From 0. A key opens the doors of its group, and a switch swaps which group of gates is open. */
  readonly group?: number;
}
