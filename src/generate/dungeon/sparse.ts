import type { Cell } from "../../maze/grid.ts";
import type { Random } from "../../maze/random.ts";
import { countSides, firstSide, hasSide, UP } from "../../maze/sides.ts";
import type { Spec } from "../../maze/spec.ts";
import { placeEnds } from "../ends.ts";
import type { Carved } from "../variations.ts";
import { sample } from "./sample.ts";

/** Fills a share of the dead ends with rock, each back to where it forks. The ends, and every way between them, stay. */
export function fillDeadEnds(maze: Carved, share: number, random: Random): Pick<Carved, "grid" | "ends"> {
  const { grid, open } = maze;
  const spec = maze.spec as Spec;
  // They are placed now, since the rules that place them look at the border, which is about to change.
  const ends = placeEnds(maze, spec, spec.seed);
  const isDeadEnd = (cell: Cell): boolean =>
    countSides(open[cell]) === 1 && cell !== ends.startCell && !ends.goalCells.includes(cell);
  const mask = new Uint8Array(grid.size);
  const deadEnds: Cell[] = [];
  grid.forEachCell((cell) => {
    mask[cell] = 1;
    if (isDeadEnd(cell)) deadEnds.push(cell);
  });

  for (let cell of sample(deadEnds, Math.round(share * deadEnds.length), random)) {
    while (isDeadEnd(cell)) {
      const side = firstSide(open[cell]);
      mask[cell] = 0;
      grid.unlink(open, cell, side);
      cell = grid.neighbor(cell, side);
    }
  }
  const stairs = grid.plan.stairs?.filter((cell) => hasSide(open[cell], UP));
  return { grid: grid.with({ mask, stairs }), ends };
}
