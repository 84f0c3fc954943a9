// The player is on a cell at once; the piece only shows it. It follows the run move by move, so that however
// fast the presses come, each is seen as a hop of its own.

import { Run } from "../../../game/run.ts";
import { runInterval } from "../../../game/travel.ts";
import { isTunnel } from "../../../maze/crossings.ts";
import { pointOnStep } from "../../../maze/geometry.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";

const HOP_MS = 85;
/** Several hops that wait share about this time, and a long queue is skipped up to its last few. */
const CATCH_UP_MS = 130;
const LONGEST_QUEUE = 8;
const FRAME_MS = 16;
const BUMP_MS = 130;

/** Where the piece is seen. */
export interface Pose {
  readonly at: Point;
  /** The cell that it is on, or hopping to. */
  readonly cell: Cell;
  /** The thread up to the last cell that it reached. While it is between cells, a loose end leads on to it. */
  readonly trail: readonly Cell[];
  readonly isBetween: boolean;
  /** 1 in the open, and less under a bridge. */
  readonly opacity: number;
  /** 1, or less as it shrinks from a wall. */
  readonly size: number;
  /** How far it has rolled, in cells. */
  readonly rolled: number;
}

interface Hop {
  readonly from: Cell;
  readonly began: number;
  readonly duration: number;
  readonly glides: boolean;
}

export function restingPose({ maze, cell, trail }: Run): Pose {
  return { at: maze.grid.centerOf(cell), cell, trail, isBetween: false, opacity: 1, size: 1, rolled: trail.length };
}

export class Piece {
  /** In a run to a junction it moves evenly, with no stop on each cell. */
  glides = false;
  private readonly run: Run;
  /** The same run, as far as it has been shown. */
  private readonly shown: Run;
  private hop: Hop | undefined;
  private bumpedAt = -Infinity;

  constructor(run: Run) {
    this.run = run;
    this.shown = new Run(run.maze, 0);
    this.skipTo(run.steps);
  }

  bump(now: number): void {
    this.bumpedAt = now;
  }

  isMoving(now: number): boolean {
    return this.hop !== undefined || this.shown.steps < this.run.steps || now < this.bumpedAt + BUMP_MS;
  }

  /** Call it once a frame. With `jumps` it goes from cell to cell with no motion between. */
  poseAt(now: number, jumps: boolean): Pose {
    const hasLanded = (hop: Hop): boolean => now >= hop.began + hop.duration;
    if (this.hop?.glides && hasLanded(this.hop)) this.hop = undefined;
    const hop = (this.hop ??= this.nextHop(now));
    if (hop && hasLanded(hop)) this.hop = undefined;

    const { cell, trail, maze } = this.shown;
    const bump = jumps ? 1 : Math.min(1, (now - this.bumpedAt) / BUMP_MS);
    const resting = { ...restingPose(this.shown), size: 1 - 0.22 * Math.sin(Math.PI * bump) };
    if (!this.hop || !hop || jumps) return resting;

    const time = (now - hop.began) / hop.duration;
    const share = hop.glides ? time : 1 - (1 - time) ** 2;
    const advances = trail.at(-2) === hop.from;
    const isUnderBridge = isTunnel(maze.grid, hop.from, maze.grid.sideToward(hop.from, cell));
    return {
      ...resting,
      at: pointOnStep(maze.grid, hop.from, cell, share),
      trail: advances ? trail.slice(0, -1) : trail,
      isBetween: !isUnderBridge && maze.grid.floorOf(hop.from) === maze.grid.floorOf(cell),
      opacity: isUnderBridge ? Math.min(1, 0.15 + 8 * (share - 0.5) ** 2) : 1,
      rolled: trail.length + (advances ? share - 1 : 1 - share),
    };
  }

  private nextHop(now: number): Hop | undefined {
    const { run, shown } = this;
    this.skipTo(run.steps - LONGEST_QUEUE);
    const waiting = run.steps - shown.steps;
    if (waiting === 0) return undefined;
    const from = shown.cell;
    this.skipTo(shown.steps + 1);
    const glides = this.glides || waiting > 3;
    const duration = Math.min(this.glides ? runInterval(run.maze) : HOP_MS, CATCH_UP_MS / waiting);
    // It began a frame ago, so that the very next frame shows it under way.
    return { from, began: now - Math.min(FRAME_MS, duration / 2), duration, glides };
  }

  private skipTo(steps: number): void {
    while (this.shown.steps < steps) this.shown.move(this.run.moves[this.shown.steps], 0);
  }
}
