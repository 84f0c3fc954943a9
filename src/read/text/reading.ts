// What a block of text shows, before the notes around it have had their say.

import type { Position } from "../../maze/position.ts";
import type { FoundLines, FoundTiles } from "../found.ts";
import type { Signs } from "./marks.ts";
import type { PassageSign } from "./puzzle.ts";

export type TextReading = TileReading | LineReading;

interface Common {
  readonly signs: Signs;
  /** What the block holds besides the maze. */
  readonly notes?: string;
}

export interface TileReading extends Common {
  readonly unit: "tile";
  readonly found: FoundTiles;
  /** Set where either of two values could be the wall. `found` takes the first. */
  readonly either?: { readonly names: readonly [string, string]; swapped(): FoundTiles };
  /** Dots for floor show where the maze ends, so it needs no outer wall. */
  readonly hasDottedFloor?: boolean;
}

export interface LineReading extends Common {
  readonly unit: "cell";
  readonly found: FoundLines;
  /** The cells in which a sign stands where an underscore could have been. */
  readonly hidden?: readonly Position[];
  /** The pieces of a puzzle that stand between two cells. */
  readonly passages?: readonly PassageSign[];
  /** Set where the file lists each cell's walls. */
  readonly list?: CellList;
}

export interface CellList {
  /** A micromouse file, whose ends go without saying. */
  readonly isContest?: boolean;
  /** Whether the file gives places as x,y. */
  readonly isXFirst?: boolean;
  /** From the file's own coordinates, where it has some. */
  locate?(row: number, col: number): Position;
}
