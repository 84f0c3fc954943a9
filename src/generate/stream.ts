// Eller's algorithm remembers one row, so it can make a maze too large for memory while it is written.

import { STREAMING } from "../i18n/en/carving.ts";
import { MazeError } from "../maze/error.ts";
import type { MazeRows } from "../maze/rows.ts";
import { NORTH, SOUTH } from "../maze/sides.ts";
import type { Spec } from "../maze/spec.ts";
import { VARIATIONS } from "../options/maze.ts";
import { EllerRows } from "./algorithms/eller.ts";
import { carvingRandom } from "./build.ts";

export const MAX_STREAMED_CELLS = 10_000_000_000;
const MAX_STREAMED_COLS = 1_000_000;

/** The rows of the same maze that `build` would make from an Eller spec. */
export function streamRows(spec: Spec): MazeRows {
  const { rows, cols, seed, closed } = spec;
  const isVaried = VARIATIONS.some(([name]) => spec[name as keyof Spec]);
  if (isVaried || spec.rules || spec.ends !== "corners" || spec.start || spec.goal)
    throw new MazeError(STREAMING.streamIsPlain, "limit");
  if (cols > MAX_STREAMED_COLS) throw new MazeError(STREAMING.streamTooWide(MAX_STREAMED_COLS), "limit");
  return {
    rows,
    cols,
    start: { row: 0, col: 0 },
    goals: [{ row: rows - 1, col: cols - 1 }],
    *eachRow(): Iterable<Uint8Array> {
      const eller = new EllerRows(cols, carvingRandom(seed));
      for (let row = 0; row < rows; row++) {
        const sides = eller.next(row === rows - 1);
        if (!closed && row === 0) sides[0] |= 1 << NORTH;
        if (!closed && row === rows - 1) sides[cols - 1] |= 1 << SOUTH;
        yield sides;
      }
    },
  };
}
