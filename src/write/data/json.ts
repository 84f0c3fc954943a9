import type { Cell, Grid } from "../../maze/grid.ts";
import { checkMaze, type Maze } from "../../maze/maze.ts";
import { positionArray } from "../../maze/position.ts";
import { piecesOf } from "../../maze/rules/placed.ts";
import { hasSide, STAIRS, UP } from "../../maze/sides.ts";
import type { SolutionOptions } from "../../options/draw.ts";
import { textOf } from "../chunks.ts";
import { eachAs, jsonList } from "./json-text.ts";
import { describeMaze, DIGITS, NO_CELL_SIGN } from "./saved.ts";

const DIGIT_BYTES = Uint8Array.from({ length: 256 }, (_, sides) => DIGITS.charCodeAt(sides & ~STAIRS));

/** The whole maze as JSON, which `parseText` reads back in this and every later version. */
export function toJson(maze: Maze): string {
  return textOf(writeJson(checkMaze(maze)));
}

/** The whole maze on one line, so that a batch is JSON Lines. docs/formats.md describes the fields. */
export function* writeJson(maze: Maze, { solution }: SolutionOptions = {}): Iterable<string> {
  const { grid, open, costs } = maze;
  const at = (cell: Cell): number[] => positionArray(grid.positionOf(cell));
  yield "{";
  yield* describeMaze(maze, at);
  if (grid.plan.stairs?.length) {
    yield `,"stairs":`;
    yield* jsonList(
      eachAs(grid.plan.stairs, (cell) => JSON.stringify({ at: at(cell), open: hasSide(open[cell], UP) })),
    );
  }
  if (maze.rules) {
    const pieces = piecesOf(maze).map((piece) => ({
      ...piece,
      at: positionArray(piece.at),
      to: piece.to && positionArray(piece.to),
    }));
    yield `,"pieces":${JSON.stringify(pieces)}`;
  }
  yield `,"cells":`;
  yield* jsonList(rowsOfDigits(grid, open));
  if (costs) {
    yield `,"costs":`;
    yield* jsonList(costs.some((cost) => cost > 9) ? rowsOfNumbers(grid, costs) : rowsOfDigits(grid, costs));
  }
  if (solution) {
    yield `,"solution":`;
    yield* jsonList(eachAs(solution, (position) => `[${positionArray(position).join()}]`));
  }
  yield "}\n";
}

/** A string for each row, floor after floor, with a character for each cell. */
function* rowsOfDigits(grid: Grid, values: Uint8Array): Iterable<string> {
  const { lattice } = grid;
  const { mask } = grid.plan;
  const decoder = new TextDecoder();
  const bytes = new Uint8Array(grid.cols);
  const absent = NO_CELL_SIGN.charCodeAt(0);
  for (let line = 0; line < grid.floors * grid.rows; line++) {
    const row = line % grid.rows;
    const first = grid.slotAt(row, 0, Math.floor(line / grid.rows)) - lattice.slotOf(row, 0);
    const length = lattice.rowLength(row);
    for (let col = 0; col < length; col++) {
      const slot = first + lattice.slotOf(row, col);
      bytes[col] = mask && mask[slot] === 0 ? absent : DIGIT_BYTES[values[slot]];
    }
    yield `"${decoder.decode(bytes.subarray(0, length))}"`;
  }
}

/** As `rowsOfDigits`, with a list for each row, and 0 where there is no cell. */
function* rowsOfNumbers(grid: Grid, values: Uint8Array): Iterable<string> {
  for (let line = 0; line < grid.floors * grid.rows; line++) {
    const [row, floor] = [line % grid.rows, Math.floor(line / grid.rows)];
    const slots = Array.from({ length: grid.lattice.rowLength(row) }, (_, col) => grid.slotAt(row, col, floor));
    yield JSON.stringify(slots.map((slot) => (grid.has(slot) ? values[slot] : 0)));
  }
}
