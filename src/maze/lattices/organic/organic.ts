// Rings of cells that follow an outline and flow around its islands. Row 0 is the ring along every edge.
//
//     outline ─► field ─► ground ─► seeds ─► grow ─► runs ─► doors, gates        the cells: rings.ts
//     cells + a maze's walls ─► strokes ─► relax                                 the drawing: settle.ts

import { BUNDLED } from "#platform/organic";
import { GRID } from "../../../i18n/en/grid.ts";
import type { Art } from "../../art.ts";
import { MazeError } from "../../error.ts";
import type { Grid } from "../../grid.ts";
import type { Mask } from "../../mask.ts";
import type { Random } from "../../random.ts";
import type { EndsName } from "../../spec.ts";
import { gridKind, type GridKind, type Shape, type Size } from "../kind.ts";
import type { Lattice } from "../lattice.ts";
import type { Rings } from "./rings.ts";

const MOST_CELLS = 30_000;

export const ORGANIC: GridKind = /* @__PURE__ */ gridKind({
  lattice: (rows, cols, shape) => organicEngine().latticeOf(shape ?? organicEngine().plainShape(rows, cols)),
  countCells: ({ rows, cols, shape }) => shape?.cells ?? rows * cols,
  maxFloorCells: MOST_CELLS,
  sizeFields: ["cells"],
  sampleSize: { rows: 6, cols: 6 },
  followsOutline: true,
  hasRings: true,
});

/** Those options of `generate` that decide a shape, besides its size. */
export interface ShapeRequest {
  readonly outline?: string;
  readonly mask?: Mask;
  readonly cells?: number;
  readonly floors?: number;
  readonly ends?: EndsName;
  readonly startArt?: Art;
  readonly goalArt?: Art;
}

/** All that takes much code. Node has it from the start, and a page only once it asks. */
export interface OrganicEngine {
  /** Given the `rings` that another thread has laid for this shape, it need not lay them again. */
  latticeOf(shape: Shape, rings?: Rings): Lattice;
  /** What an organic lattice was made from, as plain data. */
  ringsOf(lattice: Lattice): Rings | undefined;
  plainShape(rows: number, cols: number): Shape;
  resolveShape(request: ShapeRequest, size: Partial<Size>): Shape;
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
