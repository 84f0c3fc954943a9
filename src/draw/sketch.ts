import type { Pen } from "./pen.ts";
import type { Region } from "./region.ts";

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
