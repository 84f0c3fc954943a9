// The player is on a cell at once; the ball only shows it. It follows the run beat by beat, so that however
// fast the presses come, each is seen as a hop of its own.

import { BEAT_MS, beatsOf, type Beat } from "../../../game/beats.ts";
import { layThread, UNDO, type Run } from "../../../game/run.ts";
import { runInterval } from "../../../game/travel.ts";
import { isTunnel } from "../../../maze/crossings.ts";
import { pointOnStep } from "../../../maze/geometry.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { State } from "../../../maze/rules/rules.ts";

/** Several moves that wait share about this time, and a long queue is skipped up to its last few. */
const CATCH_UP_MS = 130;
const LONGEST_QUEUE = 8;
const FRAME_MS = 16;
const BUMP_MS = 130;

/** Where the ball is seen. */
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
  /** The last state that has been shown in full, and the beat under way, with the share of it that has passed. */
  readonly state: State;
  readonly beat?: Beat & { readonly share: number };
}

interface Hop extends Beat {
  readonly began: number;
  readonly duration: number;
  readonly glides: boolean;
}

export function restingPose({ maze, cell, trail, state }: Pick<Run, "maze" | "cell" | "trail" | "state">): Pose {
  const at = maze.grid.centerOf(cell);
  return { at, cell, trail, isBetween: false, opacity: 1, size: 1, rolled: trail.length, state };
}

export class Ball {
  /** In a run to a junction it moves evenly, with no stop on each cell. */
  glides = false;
  private readonly run: Run;
  /** The run as far as it has been shown, or has begun to be. */
  private readonly shown: { steps: number; state: State; trail: Cell[] };
  /** What is left of the move that is being shown. */
  private beats: Beat[] = [];
  private hop: Hop | undefined;
  private bumpedAt = -Infinity;

  constructor(run: Run) {
    this.run = run;
    this.shown = { steps: run.steps, state: run.state, trail: run.trail.slice() };
  }

  bump(now: number): void {
    this.bumpedAt = now;
  }

  isMoving(now: number): boolean {
    return this.hop !== undefined || this.shown.steps < this.run.steps || now < this.bumpedAt + BUMP_MS;
  }

  /** Call it once a frame. With `jumps` it goes from cell to cell with no motion between. */
  poseAt(now: number, jumps: boolean): Pose {
    this.advance(now);
    const { maze, rules } = this.run;
    const { hop, shown } = this;
    const { trail } = shown;
    const cell = rules.cellOf(shown.state);
    const bump = jumps ? 1 : Math.min(1, (now - this.bumpedAt) / BUMP_MS);
    const resting = { ...restingPose({ ...shown, maze, cell }), size: 1 - 0.22 * Math.sin(Math.PI * bump) };
    if (!hop) return resting;

    const time = jumps ? 1 : (now - hop.began) / hop.duration;
    const moving = { ...resting, state: hop.from, beat: { ...hop, share: time } };
    if (jumps || hop.kind === "chase") return moving;
    const from = rules.cellOf(hop.from);
    const share = hop.glides ? time : 1 - (1 - time) ** 2;
    const advances = trail.at(-2) === from;
    const isUnderBridge = isTunnel(maze.grid, from, maze.grid.sideToward(from, cell));
    return {
      ...moving,
      at: pointOnStep(maze.grid, from, cell, share),
      trail: advances ? trail.slice(0, -1) : trail,
      isBetween: !isUnderBridge && maze.grid.floorOf(from) === maze.grid.floorOf(cell),
      opacity: isUnderBridge ? Math.min(1, 0.15 + 8 * (share - 0.5) ** 2) : 1,
      rolled: trail.length + (advances ? share - 1 : 1 - share),
    };
  }

  private advance(now: number): void {
    this.hop ??= this.beginMove(now);
    while (this.hop && now >= this.hop.began + this.hop.duration) {
      const { began, duration, kind, glides } = this.hop;
      // The beats of one move follow each other with no gap, and a slide ends with a knock.
      this.hop = this.nextHop(began + duration);
      if (!this.hop && kind === "slide") this.bump(now);
      if (!this.hop && glides) this.hop = this.beginMove(now);
    }
  }

  private beginMove(now: number): Hop | undefined {
    const { run, shown } = this;
    for (; shown.steps < run.steps - LONGEST_QUEUE; shown.steps++) {
      for (const beat of beatsOf(run, shown.steps)) this.show(beat);
    }
    if (shown.steps === run.steps) return undefined;
    this.beats = beatsOf(run, shown.steps++);
    const hop = this.nextHop(now);
    // It began a frame ago, so that the very next frame shows it under way.
    return hop && { ...hop, began: now - Math.min(FRAME_MS, hop.duration / 2) };
  }

  private nextHop(began: number): Hop | undefined {
    const { run, shown } = this;
    const beat = this.beats.shift();
    if (!beat) return undefined;
    this.show(beat);
    const waiting = 1 + run.steps - shown.steps;
    if (beat.kind === "step") {
      const duration = Math.min(this.glides ? runInterval(run.maze) : BEAT_MS.step, CATCH_UP_MS / waiting);
      return { ...beat, began, duration, glides: this.glides || waiting > 3 };
    }
    const haste = waiting ** 2 + Number(run.moves[shown.steps - 1] === UNDO);
    return { ...beat, began, duration: BEAT_MS[beat.kind] / haste, glides: true };
  }

  private show({ to, kind }: Beat): void {
    this.shown.state = to;
    if (kind !== "chase") layThread(this.shown.trail, this.run.rules.cellOf(to));
  }
}
