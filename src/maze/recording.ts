import { USING } from "../i18n/en/maze.ts";
import { doubled } from "./doubled.ts";
import { MazeError } from "./error.ts";
import type { Cell } from "./grid.ts";
import type { Side } from "./sides.ts";

/**
 * What an algorithm did: `carve` opens a side and `wall` shuts one. `enter` and `leave` move a cell
 * into and out of its working set (stack, frontier, walk or row). `visit` is where it looks now,
 * and `fill` rules that cell out for good.
 */
export type StepKind = "carve" | "wall" | "enter" | "leave" | "visit" | "fill";

export interface Step {
  readonly kind: StepKind;
  readonly cell: Cell;
  /** For `carve` and `wall`. */
  readonly side: Side;
}

const KINDS: readonly StepKind[] = ["carve", "wall", "enter", "leave", "visit", "fill"];
const MAX_STEPS = 20_000_000;

/** The steps of one run of a generator or a solver, to play forward and back. */
export class Recording {
  length = 0;
  /** Whether the run begins with every inner wall open and adds walls, as division does. */
  startsOpen = false;
  /** Two numbers a step: the cell, then `8 * kind + side`. */
  private steps = new Int32Array(1024);

  add(kind: StepKind, cell: Cell, side: Side = 0): void {
    if (this.length === MAX_STEPS) throw new MazeError(USING.tooManySteps, "limit");
    if (2 * this.length === this.steps.length) this.steps = doubled(this.steps);
    this.steps[2 * this.length] = cell;
    this.steps[2 * this.length + 1] = 8 * KINDS.indexOf(kind) + side;
    this.length++;
  }

  at(index: number): Step {
    const tag = this.steps[2 * index + 1];
    return { kind: KINDS[tag >> 3], cell: this.steps[2 * index], side: tag & 7 };
  }
}
