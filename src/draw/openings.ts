import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import type { Sides } from "../maze/sides.ts";

/** The cells that have gaps in the outer wall, with the sides that those are on. */
export function openingSides({ openings }: Maze): Map<Cell, Sides> {
  const sides = new Map<Cell, Sides>();
  for (const { cell, side } of openings) sides.set(cell, (sides.get(cell) ?? 0) | (1 << side));
  return sides;
}

/** Whether the eye finds both ends without marks: two gaps in a plain frame, of which the start comes first. */
export function openingsShowEnds({ grid, unit, endsFrom, openings, startCell, goalCells, rules }: Maze): boolean {
  // A puzzle cannot be walked backward, so its ends must be told apart.
  if (rules) return false;
  if (!grid.kind.hasSquareCells || grid.floors > 1 || goalCells.length > 1 || goalCells[0] < startCell) return false;
  if (unit === "tile") return endsFrom === "openings";
  const [first, second] = openings.map(({ cell }) => cell).sort((a, b) => a - b);
  return !grid.plan.mask && openings.length === 2 && first === startCell && second === goalCells[0];
}
