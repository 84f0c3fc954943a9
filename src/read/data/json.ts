import { GRID, GRID_CHECKS } from "../../i18n/en/grid.ts";
import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import { MAX_COST } from "../../maze/limits.ts";
import type { Maze } from "../../maze/maze.ts";
import { describePosition } from "../../maze/position.ts";
import { dropFirstSide, firstSide, hasSide, UP } from "../../maze/sides.ts";
import {
  damaged,
  finishMaze,
  listOf,
  objectsOf,
  positionOf,
  readGrid,
  withFeatures,
  withMask,
  type Fields,
} from "./fields.ts";
import { DIGITS, NO_CELL_SIGN } from "../../write/data/saved.ts";
import { listedPieces } from "./pieces.ts";

const NO_CELL_VALUE = 254;
const NO_VALUE = 255;
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return char === NO_CELL_SIGN ? NO_CELL_VALUE : DIGITS.includes(char) ? DIGITS.indexOf(char) : NO_VALUE;
});

export function readJson(fields: Fields): Maze {
  const { bare, unit } = readGrid(fields);
  const { values: open, mask } = readDigits(bare, fields.cells, "cells");
  const shaped = withMask(bare, mask, unit);
  const cellOf = (value: unknown, field: "start" | "goal" | "stairs"): Cell =>
    shaped.requireCell(positionOf(value, field), field === "stairs" ? GRID_CHECKS.stairs : GRID[field]);

  const flights = objectsOf(fields.stairs, "stairs").map(({ at, open: isOpen }) => ({
    cell: cellOf(at, "stairs"),
    isOpen,
  }));
  const grid = withFeatures(
    shaped,
    fields,
    flights.map(({ cell }) => cell),
    unit,
  );
  for (const { cell, isOpen } of flights) if (isOpen !== false) grid.link(open, cell, UP);
  checkPassages(grid, open);
  const costs = fields.costs === undefined ? undefined : readCosts(grid, fields.costs);
  return finishMaze(fields, { grid, open, costs, unit }, cellOf, () => listedPieces(fields));
}

function readDigits(grid: Grid, value: unknown, field: string): { values: Uint8Array; mask: Uint8Array } {
  const { lattice, rows, floors } = grid;
  const lines = listOf(value, field);
  if (lines.length !== floors * rows) throw damaged(field, READ.rowStrings(floors * rows));
  const values = new Uint8Array(grid.size);
  const mask = new Uint8Array(grid.size);
  lines.forEach((line, index) => {
    const row = index % rows;
    const length = lattice.rowLength(row);
    if (typeof line !== "string" || line.length !== length)
      throw damaged(`${field}[${index}]`, READ.rowOfDigits(length));
    const first = grid.slotAt(row, 0, Math.floor(index / rows)) - lattice.slotOf(row, 0);
    for (let col = 0; col < length; col++) {
      const digit = VALUES[Math.min(127, line.charCodeAt(col))];
      if (digit === NO_VALUE) throw damaged(`${field}[${index}]`, READ.rowOfDigits(length));
      if (digit === NO_CELL_VALUE) continue;
      const slot = first + lattice.slotOf(row, col);
      values[slot] = digit;
      mask[slot] = 1;
    }
  });
  return { values, mask };
}

function checkPassages(grid: Grid, open: Uint8Array): void {
  for (let cell = 0; cell < grid.size; cell++) {
    for (let rest = open[cell]; rest !== 0; rest = dropFirstSide(rest)) {
      const side = firstSide(rest);
      if (hasSide(grid.sides[cell], side) && hasSide(open[grid.neighbor(cell, side)], grid.back(cell, side))) continue;
      throw new MazeError(READ.oneWayPassage(describePosition(grid.positionOf(cell)), side));
    }
  }
}

function readCosts(grid: Grid, value: unknown): Uint8Array {
  const lines = listOf(value, "costs");
  const costs = lines.every(Array.isArray) ? readCostLists(grid, lines) : readDigits(grid, lines, "costs").values;
  for (let slot = 0; slot < grid.size; slot++) {
    if (!grid.has(slot)) costs[slot] = 1;
    else if (costs[slot] < 1) throw damaged("costs", READ.aCost(MAX_COST));
  }
  return costs;
}

/** What is not a cost becomes 0. */
function readCostLists(grid: Grid, lines: readonly unknown[][]): Uint8Array {
  const costs = new Uint8Array(grid.size);
  grid.forEachCell((cell, row, col, floor) => {
    const cost = lines[floor * grid.rows + row]?.[col];
    if (typeof cost === "number" && Number.isInteger(cost) && cost > 0 && cost <= MAX_COST) costs[cell] = cost;
  });
  return costs;
}
