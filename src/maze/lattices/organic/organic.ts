// Rings of cells that follow an outline and flow around its islands. Row 0 is the ring along every edge.
//
//     outline ─► field ─► ground ─► seeds ─► grow ─► runs ─► doors, gates        the cells: rings.ts
//     cells + a maze's walls ─► strokes ─► relax                                 the drawing: settle.ts

import { BUNDLED } from "#platform/organic";
import { GRID } from "../../../i18n/en/grid.ts";
import { MazeError } from "../../error.ts";
import type { Grid } from "../../grid.ts";
import type { Mask } from "../../mask.ts";
import { plainShape } from "../../outline.ts";
import type { Random } from "../../random.ts";
import { gridKind, type GridKind, type Shape, type Size } from "../kind.ts";
import type { Lattice } from "../lattice.ts";
import type { Rings } from "./rings.ts";

const MOST_CELLS = 30_000;

export const ORGANIC: GridKind = /* @__PURE__ */ gridKind({
  lattice: (rows, cols, shape) => organicEngine().latticeOf(shape ?? plainShape(rows, cols)),
  countCells: ({ rows, cols, shape }) => shape?.cells ?? rows * cols,
  maxFloorCells: MOST_CELLS,
  sizeFields: ["cells"],
  sampleSize: { rows: 6, cols: 6 },
  icon: "M12 21C5 16 2 12 2 8a5 5 0 0 1 10-1 5 5 0 0 1 10 1c0 4-3 8-10 13ZM12 16c-4-3-6-5-6-7.500M12 11.500c2-3 6-5 6-2.500 0 1.500-1 3-3 4.500",
  followsOutline: true,
  hasRings: true,
});

export interface ShapeRequest extends Partial<Size> {
  /** An outline as text, or a picture of one. */
  readonly source: string | Mask | undefined;
  readonly cells: number | undefined;
  /** Where rooms are wanted. Only a plain shape gets them at its ends. */
  readonly rooms: "center" | "ends" | undefined;
}

/** All that takes much code. Node has it from the start, and a page only once it asks. */
export interface OrganicEngine {
  /** Given the `rings` that another thread has laid for this shape, it need not lay them again. */
  latticeOf(shape: Shape, rings?: Rings): Lattice;
  /** What an organic lattice was made from, as plain data. */
  ringsOf(lattice: Lattice): Rings | undefined;
  resolveShape(request: ShapeRequest): Shape;
  comb(grid: Grid, random: Random): Grid;
}

let engine = BUNDLED;

export function organicEngine(): OrganicEngine {
  if (!engine) throw new MazeError(GRID.organicNotLoaded, "unsupported");
  return engine;
}

export function setOrganicEngine(loaded: OrganicEngine): void {
  engine = loaded;
}
