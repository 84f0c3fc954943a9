// What may be done to a maze once it is carved. The table of options says which option asks for each.

import type { MazeParts } from "../maze/maze.ts";
import type { Random } from "../maze/random.ts";
import type { Spec } from "../maze/spec.ts";
import type { Grade } from "../solve/difficulty.ts";
import { braid } from "./braid.ts";
import { AIMS } from "./difficulty/aims.ts";
import { sidesWithinWrongTurns } from "./difficulty/harmless.ts";
import { rewire } from "./difficulty/rewire.ts";
import { gridToCarve } from "./organic.ts";
import { layTerrain } from "./terrain.ts";
import { weave } from "./weave.ts";

/** A maze that may have no ends yet. */
export interface Carved extends Pick<MazeParts, "grid" | "open" | "costs" | "rooms" | "spec"> {
  /** Once something depends on where they are. */
  readonly ends?: Pick<MazeParts, "startCell" | "goalCells" | "openings">;
  /** Per cell: the sides that can be opened without making a shortcut. Only where the difficulty matters. */
  readonly harmless?: Uint8Array;
}

/** Gives the parts that it replaces. It may also write to `open`. */
export type Variation<Value> = (maze: Carved, value: Value, random: Random) => Partial<Carved> | void;

export const woven: Variation<number> = ({ grid, open }, share, random) => weave(grid, open, share, random);

export const graded: Variation<Grade> = (maze, grade, random) => {
  const spec = maze.spec as Spec;
  // A puzzle has grades of its own.
  if (spec.rules) return {};
  rewire({ ...maze, grid: gridToCarve(maze.grid, spec.seed) }, AIMS[grade], random, spec);
  return { harmless: spec.braid > 0 ? sidesWithinWrongTurns(maze, spec) : undefined };
};

export const braided: Variation<number> = ({ grid, open, harmless }, share, random) =>
  braid(grid, open, share, random, harmless);

export const muddied: Variation<number> = ({ grid }, share, random) => ({ costs: layTerrain(grid, share, random) });
