import type { Cell, Grid } from "../maze/grid.ts";
import type { Random } from "../maze/random.ts";
import { dropFirstSide, firstSide, STAIRS } from "../maze/sides.ts";
import { randomCell } from "./cells.ts";

/** What a cell of terrain costs to enter, where others cost 1. */
const TERRAIN_COST = 5;

const SMALLEST_PATCH = 5;
const LARGEST_PATCH = 20;

/** Per slot: its cost. A share of the cells, in patches that pay no heed to walls, cost more. */
export function layTerrain(grid: Grid, share: number, random: Random): Uint8Array {
  const muddy = Math.max(1, Math.round(share * grid.cellCount));
  // Patches are made of whichever kind is rarer, so that a free cell is always quick to find.
  const isMostlyMud = 2 * muddy > grid.cellCount;
  const [ground, patch] = isMostlyMud ? [TERRAIN_COST, 1] : [1, TERRAIN_COST];
  const costs = new Uint8Array(grid.size).fill(ground);

  for (let left = isMostlyMud ? grid.cellCount - muddy : muddy; left > 0;) {
    const rim: Cell[] = [randomCell(grid, random)];
    let size = Math.min(left, SMALLEST_PATCH + random.below(LARGEST_PATCH - SMALLEST_PATCH + 1));
    while (size > 0 && rim.length > 0) {
      const index = random.below(rim.length);
      const cell = rim[index];
      rim[index] = rim[rim.length - 1];
      rim.pop();
      if (costs[cell] === patch) continue;
      costs[cell] = patch;
      size--;
      left--;
      for (let rest = grid.sides[cell] & ~STAIRS; rest !== 0; rest = dropFirstSide(rest)) {
        rim.push(grid.neighbor(cell, firstSide(rest)));
      }
    }
  }
  return costs;
}
