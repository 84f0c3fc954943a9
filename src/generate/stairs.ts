import type { Cell, Grid } from "../maze/grid.ts";
import type { Random } from "../maze/random.ts";
import { countSides } from "../maze/sides.ts";
import { highestScoring, randomCell } from "./cells.ts";

/** Each site is the best of this many random cells. */
const CANDIDATES = 8;
/** A site keeps its distance from only so many others, so that large floors stay quick. */
const SITES_TO_AVOID = 8;

/**
 * Picks the few places where an algorithm may join one floor to the next. Were every cell such a
 * place, a floor would fall into scraps. `floor` is one floor of the grid.
 */
export function placeStairs(floor: Grid, floors: number, random: Random): Cell[] {
  // About a fifth of the floor's width.
  const perFloor = Math.floor(Math.sqrt(floor.cellCount + 40) / 5);

  const stairs: Cell[] = [];
  let below = new Set<Cell>();
  for (let level = 0; level + 1 < floors; level++) {
    const sites = new Set<Cell>();
    const arrivals = [...below].slice(0, SITES_TO_AVOID);
    // Best is a cell clear of the border, where the ends are, and a long walk from the stairs that come up.
    const merit = (cell: Cell): number => {
      const isInner = countSides(floor.sides[cell]) === countSides(floor.facesOf(cell));
      const walk = Math.min(floor.rows + floor.cols, ...arrivals.map((arrival) => stepsBetween(floor, cell, arrival)));
      return below.has(cell) ? -1 : walk + (isInner ? floor.rows + floor.cols : 0);
    };
    while (sites.size < perFloor) {
      sites.add(
        highestScoring(
          Array.from({ length: CANDIDATES }, () => randomCell(floor, random)),
          merit,
        ),
      );
    }
    for (const site of sites) stairs.push(level * floor.floorSize + site);
    below = sites;
  }
  return stairs;
}

function stepsBetween(floor: Grid, a: Cell, b: Cell): number {
  return floor.lattice.fewestSteps(floor.rowOf(a), floor.colOf(a), floor.rowOf(b), floor.colOf(b));
}
