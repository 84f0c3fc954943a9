import { HEX } from "./hex.ts";
import { ORGANIC } from "./organic/organic.ts";
import { POLAR } from "./polar.ts";
import { SQUARE } from "./square.ts";
import { TRIANGLE } from "./triangle.ts";

/** Codes store a grid by its place in this table: add new ones at the end. */
export const GRIDS = { square: SQUARE, hex: HEX, triangle: TRIANGLE, polar: POLAR, organic: ORGANIC };

/** The shape of a maze's cells. */
export type GridName = keyof typeof GRIDS;

export const DEFAULT_GRID: GridName = "square";
