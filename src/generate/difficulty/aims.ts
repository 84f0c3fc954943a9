// What each grade should feel like. Codes hold only the grade's name, so these numbers are fixed for good.

import type { Grade } from "../../solve/difficulty.ts";

/** A value to aim for, and the points that missing it by 1 costs. */
type Wish = readonly [value: number, weight: number];

export interface Aim {
  /** The difficulty score, from either end. */
  readonly score: Wish;
  /** How far the score may be off, and still be safely within the grade. */
  readonly leeway: number;
  /** The share of the spare cells that the way takes. */
  readonly way: Wish;
  /** The most cells that a wrong turn hides, in lengths of the maze's side. */
  readonly wrongTurn: Wish;
  /** The least share of the maze that lies in zones that the way visits. */
  readonly tour: Wish;
  /** How much more of the maze may lie to one hand of the way. With half on each, a hand on the wall gains nothing. */
  readonly imbalance: Wish;
}

const ANY: Wish = [0, 0];

export const AIMS: Readonly<Record<Grade, Aim>> = {
  easy: { score: [45, 1], leeway: 10, way: [0.2, 30], wrongTurn: [0.7, 60], tour: [0.7, 60], imbalance: ANY },
  medium: { score: [72, 1], leeway: 10, way: [0.2, 50], wrongTurn: [2, 30], tour: [0.8, 100], imbalance: [0.1, 20] },
  hard: { score: [99, 1], leeway: 10, way: [0.2, 50], wrongTurn: [3, 30], tour: [0.85, 150], imbalance: [0.1, 40] },
  expert: {
    score: [147, 1],
    leeway: 29,
    way: [0.2, 20],
    wrongTurn: [6, 20],
    tour: [0.92, 400],
    imbalance: [0.06, 100],
  },
};

/** For a maze that follows an outline and has no grade. Left alone, its way would often hug the outer rings. */
export const TOUR: Aim = { score: ANY, leeway: Infinity, way: ANY, wrongTurn: ANY, tour: [0.85, 400], imbalance: ANY };
