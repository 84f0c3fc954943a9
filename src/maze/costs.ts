import { ROUTES } from "../i18n/en/routes.ts";
import { MazeError } from "./error.ts";
import { MAX_TOTAL_COST } from "./limits.ts";
import type { Grid } from "./grid.ts";

/** Gives back costs that come from outside, if no way through them can overflow a search. */
export function checkTotalCost(grid: Grid, costs: Uint8Array): Uint8Array {
  let total = 0;
  for (let slot = 0; slot < grid.size; slot++) if (grid.has(slot)) total += costs[slot];
  if (total > MAX_TOTAL_COST) throw new MazeError(ROUTES.tooCostly(MAX_TOTAL_COST), "limit");
  return costs;
}
