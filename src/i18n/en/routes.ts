// Refusals about a game's own map, and routes on it.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const routes = {
  diagonalNeedsTiles: `${option("diagonal")} needs a maze of tiles, and this one's walls are lines between cells.`,
  notRows: "The tiles must be an array of rows, and each row an array or a string.",
  unevenRows: (row: number, length: number, first: number) =>
    `Row ${row} has ${grouped(length)} tiles, and row 0 has ${grouped(first)}.`,
  notATile: (place: string) => `The tile at ${place} must be a number, a string or a boolean.`,
  notCosts: `${option("costs")} must be a plain object, such as { 0: 1, 2: 5 }.`,
  badCost: (value: string, cost: string, most: number) =>
    `The cost of ${value} must be a whole number from 1 to ${most}, not ${cost}. For fractions, scale all the costs; for a wall, give none.`,
  noFloor: (values: readonly string[]) =>
    `No tile has a value that ${option("costs")} lists (${values.join(", ")}), so all is wall.`,
  tooCostly: (most: number) => `The costs of all cells add up to more than ${grouped(most)}. Scale them down.`,
};

export const ROUTES = /* @__PURE__ */ messages("routes", routes);
