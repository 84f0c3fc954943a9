// What a grid says of itself before it has a size. Other code asks for these properties, never for a grid's name.

import type { Lattice } from "./lattice.ts";

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** All that makes a lattice which follows an outline. Its rows and columns come of these. */
export interface Shape {
  /** As text: see outline.ts. */
  readonly outline: string;
  /** About how many cells a floor has. */
  readonly cells: number;
}

export interface GridKind {
  lattice(rows: number, cols: number, shape?: Shape): Lattice;
  /** The cells of one floor, counted without making it, so that too large a size is refused at once. */
  countCells(size: Size & { readonly shape?: Shape }): number;
  readonly maxFloorCells: number;
  /** The numbers that a user gives for a size. The first is kept in `rows`; without `cols`, the lattice works out its own. */
  readonly sizeFields: readonly ["rows", "cols"] | readonly ["rings"] | readonly ["cells"];
  readonly defaultSize: Size;
  /** A few cells that show the pattern in a menu. */
  readonly sampleSize: Size;
  /** The rule for the ends that suits it in a game. */
  readonly playEnds: "corners" | "center";
  readonly supports: {
    /** Passages that cross under others. */
    readonly weave: boolean;
    /** Being shown as a table of tiles or characters: tile maps, text, the terminal. */
    readonly tiles: boolean;
    /** The algorithms that work along whole rows. */
    readonly rowAlgorithms: boolean;
  };
  /** The cell at a row and column is the unit square there, so walls fall on whole pixels and meet at right angles. */
  readonly hasSquareCells: boolean;
  /** Rows close on themselves, and are called rings. */
  readonly hasRings: boolean;
  /** The floor is a disc, with row 0 at its center. */
  readonly isRound: boolean;
  /** Its cells are made to fit a shape, with row 0 along the edge, where other grids lose cells to a mask. */
  readonly followsOutline: boolean;
  /** How many directions have a key: the four arrows, a hexagon's six sides, or the arrows and the diagonals. */
  readonly keyCount: 4 | 6 | 8;
}

/** A kind of grid, from the ways in which it differs from plain rows and columns of any shape. */
export function gridKind(own: Pick<GridKind, "lattice"> & Partial<GridKind>): GridKind {
  return {
    countCells: ({ rows, cols }) => rows * cols,
    maxFloorCells: Infinity,
    sizeFields: ["rows", "cols"],
    defaultSize: { rows: 15, cols: 17 },
    sampleSize: { rows: 4, cols: 4 },
    playEnds: "corners",
    supports: { weave: false, tiles: false, rowAlgorithms: false },
    hasSquareCells: false,
    hasRings: false,
    isRound: false,
    followsOutline: false,
    keyCount: 8,
    ...own,
  };
}

/** Whether a size has two numbers rather than one. */
export function hasCols({ sizeFields }: GridKind): boolean {
  return sizeFields.length > 1;
}

/** A size as the `size` option takes it: `15x17`, or `10` for rings. */
export function sizeOption(kind: GridKind, { rows, cols }: Size): string {
  return hasCols(kind) ? `${rows}x${cols}` : String(rows);
}
