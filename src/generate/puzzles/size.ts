import { DEFAULT_GRID, GRIDS } from "../../maze/lattices/index.ts";
import type { Size } from "../../maze/lattices/kind.ts";
import { RULES, type RuleName } from "../../maze/rules/index.ts";
import type { GenerateOptions } from "../../options/maze.ts";
import { GRADES } from "../../solve/difficulty.ts";
import { sizeForCells } from "../size.ts";

const SMALLEST_SIDE = 4;
/** About the most points of doubt that the turns of a short puzzle can be given, on average. */
const POINTS_A_TURN = 1.75;

/** A size that suits the rule and has room for the steps. */
export function sizeForPuzzle({
  rules,
  steps = 0,
  difficulty,
  grid = DEFAULT_GRID,
  floors = 1,
}: GenerateOptions): Partial<Size> {
  const { usualCells, cellsATurn, par } = RULES[rules as RuleName];
  let cells = Math.max(usualCells, cellsATurn * steps);
  if (steps && difficulty) {
    // A grade is relative to the size, so a short puzzle can be hard only if it is small.
    const longestSide = Math.floor((100 * POINTS_A_TURN * steps) / (par * GRADES[difficulty]));
    cells = Math.max(SMALLEST_SIDE ** 2, Math.min(cellsATurn * steps, longestSide ** 2));
  }
  return GRIDS[grid].hasSquareCells
    ? { rows: Math.ceil(Math.sqrt(cells / floors)) }
    : sizeForCells(grid, cells / floors, undefined);
}
