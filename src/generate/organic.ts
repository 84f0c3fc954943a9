import { loadEngine } from "#platform/organic";
import type { Grid } from "../maze/grid.ts";
import { organicEngine, setOrganicEngine } from "../maze/lattices/organic/organic.ts";
import { Random } from "../maze/random.ts";
import { loadOutlines } from "../shapes/outlines.ts";

/**
 * Fetches the organic grid and the built-in outlines, which a page's bundle leaves out for their size. In a browser,
 * await this once before an organic maze is made or opened. In Node there is no need.
 */
export async function loadOrganic(): Promise<void> {
  const [engine] = await Promise.all([loadEngine(), loadOutlines()]);
  setOrganicEngine(engine);
}

/** The grid with only those sides that carving may open. */
export function gridToCarve(grid: Grid, seed: string): Grid {
  return grid.kind.followsOutline ? organicEngine().comb(grid, new Random(seed, "comb")) : grid;
}
