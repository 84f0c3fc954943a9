import type { PerspectiveCamera, Scene } from "three";
import type { Cell } from "../../maze/grid.ts";
import type { Heading } from "./heading.ts";

/** All that changes during a run. Arrays are read, never written, and may be the game's own. */
export interface PlayState {
  readonly cell: Cell;
  /** From heading.ts. */
  readonly heading: Heading;
  /** The red thread: cells in order, from the start to `cell`. */
  readonly trail?: ArrayLike<Cell> | null;
  /** The way that a hint shows: cells in order, from `cell` on. */
  readonly hint?: ArrayLike<Cell> | null;
  /** Where a ghost stands. */
  readonly ghost?: Cell | null;
  /** Only in fog. Per slot of the grid: 0 for a cell that is still hidden. */
  readonly seen?: ArrayLike<number> | null;
  /** The page hides the scene, so nothing should move by itself. */
  readonly isPaused?: boolean;
}

/** One way to look at a maze. Times are in milliseconds. */
export interface Stage {
  readonly scene: Scene;
  readonly camera: PerspectiveCamera;
  show(state: PlayState, now: number): void;
  /** Brings the scene up to this moment, and says whether it is still moving. */
  advance(now: number): boolean;
  /** The picture's width over its height. */
  frame(aspect: number): void;
}
