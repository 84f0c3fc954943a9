// On rings that follow an outline, most walls between rings are kept out of an algorithm's reach, a different few for
// each seed. Whatever the algorithm, its passages then run along the rings, and no wall is a mere stub.

import type { Cell, Grid } from "../maze/grid.ts";
import type { Random } from "../maze/random.ts";
import { listSides, STAIRS, UP, type Side } from "../maze/sides.ts";

/** A smaller maze has too few rings to flow, and winds freely instead. */
const FEWEST_TO_FLOW = 70;
const LONGEST_DETOUR = 11;
/** About one step in this many along the outermost ring waits its turn, or a way could simply follow the outline. */
const OUTER_RUN = 14;

/**
 * The same cells with fewer sides, all still joined. A side is kept only if it saves a long detour (a greedy spanner),
 * and those along a ring are asked first.
 */
export function comb(grid: Grid, random: Random): Grid {
  const { cellCount } = grid.lattice;
  const flows = cellCount >= FEWEST_TO_FLOW;
  const detour = flows ? Math.min(LONGEST_DETOUR, 2 + Math.round(Math.sqrt(cellCount) / 2)) : 2;

  const along: [Cell, Side][] = [];
  const across: [Cell, Side][] = [];
  grid.forEachCell((cell, row) => {
    for (const side of listSides(grid.forwardSides(cell) & ~STAIRS)) {
      const isAlong = flows && grid.neighbor(cell, side) === cell + 1 && (row > 0 || random.below(OUTER_RUN) > 0);
      if (isAlong) along.push([cell, side]);
      else {
        // Shuffled as they come.
        const place = random.below(across.length + 1);
        across.push(across[place]);
        across[place] = [cell, side];
      }
    }
  });

  const combed = grid.with({});
  const { sides } = combed;
  sides.set(grid.sides.map((all) => all & STAIRS));
  const isNear = (from: Cell, to: Cell, steps: number, back: Side): boolean => {
    for (let side = 0; side < UP && steps > 0; side++) {
      if (side === back || ((sides[from] >> side) & 1) === 0) continue;
      const next = grid.neighbor(from, side);
      if (next === to || isNear(next, to, steps - 1, grid.back(from, side))) return true;
    }
    return false;
  };
  for (const [cell, side] of [...along, ...across]) {
    if (!isNear(cell, grid.neighbor(cell, side), detour, side)) grid.link(sides, cell, side);
  }
  return combed;
}
