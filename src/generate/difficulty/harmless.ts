import { NO_CELL } from "../../maze/grid.ts";
import { listSides } from "../../maze/sides.ts";
import type { Spec } from "../../maze/spec.ts";
import { placeEnds } from "../ends.ts";
import type { Carved } from "../variations.ts";
import { Tree } from "./tree.ts";

/** Per cell of a perfect maze: its sides toward cells behind the same wrong turn. A loop there is no shortcut. */
export function sidesWithinWrongTurns(maze: Carved, spec: Spec): Uint8Array {
  const { grid, open } = maze;
  const { startCell, goalCells } = placeEnds(maze, { ...spec, closed: true }, spec.seed);
  const tree = new Tree(grid, open, startCell);
  // Per cell: the cell of the way from which it is reached.
  const entrances = new Int32Array(grid.size);
  for (let cell = goalCells[0]; cell !== NO_CELL; cell = tree.parents[cell]) entrances[cell] = cell;
  for (const cell of tree.cells) entrances[cell] ||= entrances[tree.parents[cell]];
  return grid.sides.map((sides, cell) =>
    listSides(sides)
      .filter((side) => entrances[grid.neighbor(cell, side)] === entrances[cell])
      .reduce((set, side) => set | (1 << side), 0),
  );
}
