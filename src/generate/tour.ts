// Left alone, the way through a maze that follows an outline would often hug the outer rings.

import type { Grid } from "../maze/grid.ts";
import { Random } from "../maze/random.ts";
import type { Spec } from "../maze/spec.ts";
import { ANY, type Aim } from "./difficulty/aims.ts";
import { rewire } from "./difficulty/rewire.ts";

const TOUR: Aim = { score: ANY, leeway: Infinity, way: ANY, wrongTurn: ANY, tour: [0.85, 400], imbalance: ANY };

/** Moves walls until the way visits most of the shape. A maze with a grade has that among its aims already. */
export function tour(grid: Grid, open: Uint8Array, spec: Spec): void {
  rewire({ grid, open }, TOUR, new Random(spec.seed, "tour"), spec);
}
