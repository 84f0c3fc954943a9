import type { Grid } from "../../maze/grid.ts";
import { placeOf } from "../../solve/lean.ts";

const ZONES_A_FLOOR = 16;

/** A floor cut into boxes that are about square, and that each hold a sixteenth of its cells where they are full. */
export interface Zones {
  /** Per cell: the number of its zone. */
  readonly of: Uint16Array;
  /** Per zone: its share of all cells. */
  readonly shares: Float64Array;
}

export function zonesOf(grid: Grid): Zones {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  grid.forEachCell((cell) => {
    const { x, y } = placeOf(grid, cell);
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  });
  // A cell is 16 steps wide, and about as high.
  const side = 16 * Math.sqrt(grid.cellCount / grid.floors / ZONES_A_FLOOR);
  const [across, down] = [right - left, bottom - top].map((length) => Math.min(64, Math.round(length / side) || 1));
  const of = new Uint16Array(grid.size);
  const shares = new Float64Array(across * down);
  grid.forEachCell((cell) => {
    const { x, y } = placeOf(grid, cell);
    of[cell] =
      across * Math.floor(((y - top) * down) / (bottom - top)) + Math.floor(((x - left) * across) / (right - left));
    shares[of[cell]] += 1 / grid.cellCount;
  });
  return { of, shares };
}
