// A game's own array as a maze. Unlike the readers of text, this infers nothing.

import { cornerCell } from "../generate/cells.ts";
import { GRID } from "../i18n/en/grid.ts";
import { ROUTES } from "../i18n/en/routes.ts";
import { checkTotalCost } from "../maze/costs.ts";
import { MazeError, quote } from "../maze/error.ts";
import { Grid } from "../maze/grid.ts";
import { MAX_COST } from "../maze/limits.ts";
import { Maze } from "../maze/maze.ts";
import { checkOptions } from "../options/option.ts";
import { FROM_TILES_OPTIONS, type FromTilesOptions } from "../options/routes.ts";

type Tile = number | string | boolean;

const WALL = 0;

/**
 * A maze of tiles, in which `rows[row][col]` keeps its row and column. A row is an array, a typed array or a string.
 *
 * @throws {MazeError} If the rows differ in length, a cost is out of range, or no tile is floor.
 * @example fromTiles([[0, 2, 0], [0, 1, 0]], { costs: { 0: 1, 2: 5 } })
 */
export function fromTiles(rows: readonly ArrayLike<Tile>[], options: FromTilesOptions = {}): Maze {
  const { costs: given = { 0: 1 }, start, goal } = checkOptions(FROM_TILES_OPTIONS, options);
  const costOf = checkedCosts(given);
  const lines = checkedRows(rows);
  const bare = new Grid({ name: "square", rows: lines.length, cols: lines[0].length });
  const mask = new Uint8Array(bare.size);
  const costs = new Uint8Array(bare.size).fill(1);
  let highest = WALL;
  lines.forEach((line, row) => {
    // Tiles come in runs of one value, and a run needs one lookup.
    for (let col = 0, slot = bare.slotAt(row, 0), cost = WALL; col < line.length; col++, slot++) {
      const tile = line[col];
      if (col === 0 || tile !== line[col - 1]) {
        if (!["number", "string", "boolean"].includes(typeof tile))
          throw new MazeError(ROUTES.notATile(`${row},${col}`));
        cost = costOf.get(String(tile)) ?? WALL;
        highest = Math.max(highest, cost);
      }
      if (cost === WALL) continue;
      mask[slot] = 1;
      costs[slot] = cost;
    }
  });
  if (highest === WALL) throw new MazeError(ROUTES.noFloor([...costOf.keys()].map((value) => quote(value))));

  const grid = bare.with({ mask });
  return new Maze({
    grid,
    open: grid.sides,
    unit: "tile",
    costs: highest > 1 ? checkTotalCost(grid, costs) : undefined,
    startCell: start ? grid.requireCell(start, GRID.start) : cornerCell(grid, 0, "top", "left"),
    goalCells: [goal ? grid.requireCell(goal, GRID.goal) : cornerCell(grid, 0, "bottom", "right")],
    endsFrom: start || goal ? "options" : "corners",
  });
}

function checkedCosts(costs: Readonly<Record<string, number>>): Map<string, number> {
  if (Symbol.iterator in costs) throw new MazeError(ROUTES.notCosts);
  for (const [value, cost] of Object.entries(costs)) {
    if (Number.isInteger(cost) && cost >= 1 && cost <= MAX_COST) continue;
    throw new MazeError(ROUTES.badCost(quote(value), typeof cost === "number" ? String(cost) : typeof cost, MAX_COST));
  }
  return new Map(Object.entries(costs));
}

/** A string is split by characters, so that an emoji is one tile. */
function checkedRows(rows: readonly ArrayLike<Tile>[]): ArrayLike<Tile>[] {
  if (!Array.isArray(rows) || rows.length === 0) throw new MazeError(ROUTES.notRows);
  const lines = Array.from(rows, (row: ArrayLike<Tile>) => (typeof row === "string" ? Array.from(row) : row));
  lines.forEach((line, row) => {
    if (typeof line?.length !== "number") throw new MazeError(ROUTES.notRows);
    if (line.length !== lines[0].length) throw new MazeError(ROUTES.unevenRows(row, line.length, lines[0].length));
  });
  return lines;
}
