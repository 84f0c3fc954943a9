// A weave lays crossings into a finished maze, so it works after any algorithm. The crossings are
// opened first, then as many of the old passages as make no loop, then whatever else is needed to
// join up the rest. That is Kruskal's algorithm with the walls in a chosen order.

import { crossingsOf, packCrossings } from "../maze/crossings.ts";
import { DisjointSets } from "../maze/disjoint-sets.ts";
import type { Crossing, Grid } from "../maze/grid.ts";
import type { Random } from "../maze/random.ts";
import { dropFirstSide, EAST, firstSide, SOUTH, WEST, type Sides } from "../maze/sides.ts";
import { SHARE_STEPS } from "../maze/spec.ts";

const ALL_FOUR = 0b1111;
const SIDEWAYS = (1 << EAST) | (1 << WEST);

export function weave(
  plain: Grid,
  plainOpen: Uint8Array,
  share: number,
  random: Random,
): { grid: Grid; open: Uint8Array } {
  const joined = new DisjointSets(plain.size);
  const grid = plain.with({ crossings: packCrossings(placeCrossings(plain, joined, share, random)) });
  const open = new Uint8Array(grid.size);
  for (const { cell, tunnel } of crossingsOf(grid)) {
    for (let rest = grid.sides[cell]; rest !== 0; rest = dropFirstSide(rest)) grid.link(open, cell, firstSide(rest));
    grid.link(open, cell - grid.offsets[tunnel], tunnel);
  }

  const openWithoutLoops = (cell: number, sides: Sides): void => {
    for (let rest = sides & ~open[cell]; rest !== 0; rest = dropFirstSide(rest)) {
      if (joined.join(cell, grid.neighbor(cell, firstSide(rest)))) grid.link(open, cell, firstSide(rest));
    }
  };
  for (let cell = 0; cell < grid.size; cell++) openWithoutLoops(cell, grid.forwardSides(cell) & plainOpen[cell]);
  for (let cell = 0; cell < grid.size; cell++) openWithoutLoops(cell, grid.forwardSides(cell));
  return { grid, open };
}

/** A crossing needs eight plain cells around it: they keep the maze in one piece, and the picture clear. */
function* placeCrossings(grid: Grid, joined: DisjointSets, share: number, random: Random): Iterable<Crossing> {
  const { sides, stride } = grid;
  const isTaken = new Uint8Array(grid.size);
  // At 1, every other site that is still free: taking them all would give a regular plaid.
  const chance = Math.round(share * SHARE_STEPS);
  for (let cell = 0; cell < grid.size; cell++) {
    if (sides[cell] !== ALL_FOUR || isTaken[cell] === 1 || random.below(2 * SHARE_STEPS) >= chance) continue;
    const hasCorners = (sides[cell - stride] & sides[cell + stride] & SIDEWAYS) === SIDEWAYS;
    const north = joined.find(cell - stride);
    const east = joined.find(cell + 1);
    const south = joined.find(cell + stride);
    const west = joined.find(cell - 1);
    // If two of them were joined already, a crossing here could close a loop.
    const areApart =
      north !== east && north !== south && north !== west && east !== south && east !== west && south !== west;
    if (!hasCorners || !areApart) continue;

    const tunnel = random.below(2) === 0 ? EAST : SOUTH;
    joined.join(north, south);
    joined.join(east, west);
    joined.join(cell, tunnel === EAST ? north : east);
    yield { cell, tunnel };
    isTaken[cell + 1] = 1;
    isTaken.fill(1, cell + stride - 1, cell + stride + 2);
  }
}
