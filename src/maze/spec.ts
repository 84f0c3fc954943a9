import type { EndArt } from "./art.ts";
import { GRIDS, type GridName } from "./lattices/index.ts";
import type { Shape } from "./lattices/kind.ts";
import type { Position } from "./position.ts";
import type { RuleName } from "./rules/index.ts";

export type AlgorithmName =
  | "backtracker"
  | "prim"
  | "kruskal"
  | "wilson"
  | "aldous-broder"
  | "hunt-and-kill"
  | "growing-tree"
  | "eller"
  | "division"
  | "sidewinder"
  | "binary-tree";

/** Which of its active cells growing-tree grows from next. */
export type PickName = "mixed" | "newest" | "random" | "oldest" | "middle";

/** A rule that places the start and the goal. */
export type EndsName = "corners" | "random" | "farthest" | "center";

export type Grade = "easy" | "medium" | "hard" | "expert";

/** Shares such as `braid` count in these steps, so that a code holds them exactly. */
export const SHARE_STEPS = 10_000;

/** How a maze was generated, with nothing left to resolve: the same spec is the same maze, for good. */
export interface Spec extends EndArt {
  readonly grid: GridName;
  readonly rows: number;
  readonly cols: number;
  readonly floors: number;
  /** Per slot of a one-floor grid of this size: 1 for a cell that exists. */
  readonly mask: Uint8Array | undefined;
  /** In place of a mask, on a grid that follows an outline. */
  readonly shape?: Shape;
  readonly algorithm: AlgorithmName;
  readonly pick: PickName;
  readonly origin: Position | undefined;
  readonly seed: string;
  readonly ends: EndsName;
  readonly start: Position | undefined;
  readonly goal: Position | undefined;
  readonly closed: boolean;
  readonly braid: number;
  readonly weave: number;
  readonly terrain: number;
  readonly rooms?: number;
  readonly sparse?: number;
  readonly rules?: RuleName;
  readonly steps?: number;
  readonly keepEnds?: boolean;
  readonly difficulty?: Grade;
  /** What it picked is in the fields above. It stays for the style, which is not. */
  readonly age?: number;
}

/** How many cells its maze has. */
export function countCells({ grid, rows, cols, floors, mask, shape }: Spec): number {
  return floors * (mask?.reduce((sum, cell) => sum + cell, 0) ?? GRIDS[grid].countCells({ rows, cols, shape }));
}
