// What may be done to a maze once it is carved. The table of options says which option asks for each.

import type { MazeParts } from "../maze/maze.ts";
import type { Random } from "../maze/random.ts";
import { braid } from "./braid.ts";
import { layTerrain } from "./terrain.ts";
import { weave } from "./weave.ts";

/** A maze that has no ends yet. */
export type Carved = Pick<MazeParts, "grid" | "open" | "costs">;

/** Gives the parts that it replaces. It may also write to `open`. */
export type Variation<Value> = (maze: Carved, value: Value, random: Random) => Partial<Carved> | void;

export const woven: Variation<number> = ({ grid, open }, share, random) => weave(grid, open, share, random);

export const braided: Variation<number> = ({ grid, open }, share, random) => braid(grid, open, share, random);

export const muddied: Variation<number> = ({ grid }, share, random) => ({ costs: layTerrain(grid, share, random) });
