import type { Cell, Grid } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import type { Pen } from "./pen.ts";
import { membership, type Region } from "./region.ts";

/** How a layer is painted: filled by the nonzero rule or stroked, never both. */
export interface Ink {
  /** Unique in a drawing: `walls`, `solution`, `start`, `goal`, `terrain`, `heat-3` and so on. */
  readonly id: string;
  readonly fill?: string;
  readonly stroke?: string;
  /** In pixels. */
  readonly lineWidth: number;
  readonly cap: "butt" | "round" | "square";
  readonly join: "round";
}

/** A layer before it is placed in the picture: it traces one region of a floor, in lattice units. */
export interface FloorLayer extends Ink {
  readonly trace: (pen: Pen, region: Region) => void;
}

/** All that differs between the styles. */
export interface Style {
  /** The maze with its cells where this style draws them. */
  readonly maze: Maze;
  /** The clear width of a passage, in pixels. */
  readonly passage: number;
  /** What lies under the colors of the floor, and what lies over them. */
  readonly under: FloorLayer[];
  readonly over: FloorLayer[];
  /** Colors the floor of some cells. */
  tint(id: string, color: string, isWanted: (cell: Cell) => boolean): FloorLayer;
  middleOf(cell: Cell): Point;
}

export function filled<Trace extends FloorLayer["trace"]>(
  id: string,
  fill: string,
  trace: Trace,
): Ink & { trace: Trace } {
  return { id, fill, lineWidth: 0, cap: "butt", join: "round", trace };
}

export function stroked<Trace extends FloorLayer["trace"]>(
  id: string,
  stroke: string,
  lineWidth: number,
  cap: Ink["cap"],
  trace: Trace,
): Ink & { trace: Trace } {
  return { id, stroke, lineWidth, cap, join: "round", trace };
}

export function everyCell(): boolean {
  return true;
}

/** Traces each of the things whose cell lies in the region. */
export function eachOf<Thing extends { readonly cell: Cell }>(
  grid: Grid,
  things: readonly Thing[],
  trace: (pen: Pen, thing: Thing) => void,
): FloorLayer["trace"] {
  return (pen, region) => {
    const isInRegion = membership(grid, region);
    for (const thing of things) if (isInRegion(thing.cell)) trace(pen, thing);
  };
}
