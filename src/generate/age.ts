// One number for a parent to choose. It is a model: no children were timed to make this table.

import type { GridName } from "../maze/lattices/index.ts";
import type { Grade } from "../maze/spec.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { conflictOf } from "../options/option.ts";
import { cellsUnder } from "./size.ts";

/** Each year asks about half as much effort again as the one before. */
export const AGES: Readonly<Record<number, { readonly cells: number; readonly difficulty: Grade }>> = {
  3: { cells: 22, difficulty: "easy" },
  4: { cells: 36, difficulty: "easy" },
  5: { cells: 56, difficulty: "easy" },
  6: { cells: 100, difficulty: "medium" },
  7: { cells: 160, difficulty: "medium" },
  8: { cells: 250, difficulty: "medium" },
  9: { cells: 350, difficulty: "hard" },
  10: { cells: 520, difficulty: "hard" },
  11: { cells: 650, difficulty: "expert" },
  12: { cells: 950, difficulty: "expert" },
};

const GRID_FOR_CHILDREN: GridName = "organic";
/** A word cannot be read with fewer cells than this share of those in its usual rows and columns. */
const LEGIBLE_SHARE = 0.08;

/** The options, with whatever their `age` picks and they leave open. */
export function withAge(options: GenerateOptions): GenerateOptions {
  if (options.age === undefined) return options;
  const { cells, difficulty } = AGES[options.age];
  const { mask, outline, rules } = options;
  const isShaped = (mask ?? outline) !== undefined;
  const legible = mask?.rows ? Math.round((LEGIBLE_SHARE * mask.rows ** 2 * mask.width) / mask.height) : 0;
  let picked = options;
  for (const [name, value] of Object.entries({
    grid: GRID_FOR_CHILDREN,
    cells: Math.max(rules && !isShaped ? cellsUnder(rules, cells) : cells, legible),
    difficulty,
  })) {
    const tried = { ...picked, [name]: value };
    const isOpen = options[name as keyof GenerateOptions] === undefined;
    if (isOpen && !Object.keys(MAZE_OPTIONS).some((other) => conflictOf(MAZE_OPTIONS, tried, other))) picked = tried;
  }
  return picked;
}
