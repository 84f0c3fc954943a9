// Lines as springy wires: each keeps its length, resists bending, and pushes others away. A few dozen small steps
// turn a net of crooked cell borders into even curves.

import { doubled } from "../../doubled.ts";
import type { Point } from "../lattice.ts";

/** Pairs of points, by index, and for each pair a distance. */
export class Pairs {
  count = 0;
  ends = new Int32Array(512);
  lengths = new Float64Array(256);

  add(a: number, b: number, length: number): void {
    if (this.count === this.lengths.length) {
      this.ends = doubled(this.ends);
      this.lengths = doubled(this.lengths);
    }
    this.ends[2 * this.count] = a;
    this.ends[2 * this.count + 1] = b;
    this.lengths[this.count++] = length;
  }
}

/** No point moves farther in one step, so none passes through a wire. */
const LONGEST_MOVE = 0.06;
/** The share of its last move that a point keeps. It spreads a change along a wire in far fewer steps. */
const MOMENTUM = 0.65;

export class Wires {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  private readonly movesX: Float64Array;
  private readonly movesY: Float64Array;

  constructor(points: readonly Point[]) {
    this.xs = new Float64Array(points.map(({ x }) => x));
    this.ys = new Float64Array(points.map(({ y }) => y));
    this.movesX = new Float64Array(points.length);
    this.movesY = new Float64Array(points.length);
  }

  at(point: number): Point {
    return { x: this.xs[point], y: this.ys[point] };
  }

  gap(a: number, b: number): number {
    const dx = this.xs[a] - this.xs[b];
    const dy = this.ys[a] - this.ys[b];
    return Math.sqrt(dx * dx + dy * dy + 1e-9);
  }

  /** Draws each pair toward its distance. */
  stretch({ ends, lengths, count }: Pairs, strength: number): void {
    for (let i = 0; i < count; i++) {
      this.separate(ends[2 * i], ends[2 * i + 1], strength * (lengths[i] / this.gap(ends[2 * i], ends[2 * i + 1]) - 1));
    }
  }

  /** Pushes apart each pair that is nearer than its distance: gently at first, and then very hard. */
  push({ ends, lengths, count }: Pairs, strength: number): void {
    const { xs, ys, movesX, movesY } = this;
    // Most of the time goes here. Pairs that begin with the same point come together, and add up their push on it.
    for (let i = 0; i < count;) {
      const a = ends[2 * i];
      const x = xs[a];
      const y = ys[a];
      let sumX = 0;
      let sumY = 0;
      for (; i < count && ends[2 * i] === a; i++) {
        const b = ends[2 * i + 1];
        const dx = x - xs[b];
        const dy = y - ys[b];
        const excess = lengths[i] / Math.sqrt(dx * dx + dy * dy + 1e-9) - 1;
        // The excess squared, or 0 where it is negative, without a branch that would be a coin toss.
        const share = (strength / 2) * excess * (excess + Math.abs(excess));
        sumX += share * dx;
        sumY += share * dy;
        movesX[b] -= share * dx;
        movesY[b] -= share * dy;
      }
      movesX[a] += sumX;
      movesY[a] += sumY;
    }
  }

  /** Draws the middle of each three points toward the others, and them toward it, so that a curve does not shrink. */
  bend(triples: readonly number[], strength: number): void {
    bendAlong(this.xs, this.movesX, triples, strength);
    bendAlong(this.ys, this.movesY, triples, strength);
  }

  /** Makes the moves that the forces have added up. */
  step(pinned: Uint8Array): void {
    const { xs, ys, movesX, movesY } = this;
    for (let i = 0; i < xs.length; i++) {
      if (pinned[i] === 1) continue;
      const share = Math.min(1, LONGEST_MOVE / Math.sqrt(movesX[i] * movesX[i] + movesY[i] * movesY[i]));
      xs[i] += share * movesX[i];
      ys[i] += share * movesY[i];
      movesX[i] *= share * MOMENTUM;
      movesY[i] *= share * MOMENTUM;
    }
  }

  private separate(a: number, b: number, share: number): void {
    const x = share * (this.xs[a] - this.xs[b]);
    const y = share * (this.ys[a] - this.ys[b]);
    this.movesX[a] += x;
    this.movesY[a] += y;
    this.movesX[b] -= x;
    this.movesY[b] -= y;
  }
}

function bendAlong(places: Float64Array, moves: Float64Array, triples: readonly number[], strength: number): void {
  for (let i = 0; i < triples.length; i += 3) {
    const kink = strength * (places[triples[i]] + places[triples[i + 2]] - 2 * places[triples[i + 1]]);
    moves[triples[i]] -= kink;
    moves[triples[i + 1]] += 2 * kink;
    moves[triples[i + 2]] -= kink;
  }
}
