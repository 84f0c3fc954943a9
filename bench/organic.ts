// Organic mazes: the cells, the grade and the drawing.

import assert from "node:assert/strict";
import { generate, toSvg, type OutlineName } from "mazewright";
import { wait } from "./commands.ts";
import { race, took, type Check, type Result } from "./measure.ts";

const COMMANDS = [
  { cells: 1500, atMost: 1000 },
  { cells: 10_000, atMost: 4000 },
];
/** A shape's cells are kept for the next maze, so each round takes another. */
const OUTLINES: OutlineName[] = ["dog", "owl", "whale", "rocket", "apple", "castle", "turtle", "bus", "ghost", "fox"];

export async function* organic(): AsyncIterable<Result> {
  for (const { cells, atMost } of COMMANDS) {
    const line = `generate --grid organic --outline cat --cells ${cells} --difficulty expert --format svg --seed bench`;
    yield wait(`an expert cat of ${cells.toLocaleString("en")} cells, as SVG`, line, /id="outline"/, 3, atMost);
  }
  for (const cells of [600, 150]) {
    const run = (seed: number): Check => {
      const svg = toSvg(generate({ grid: "organic", outline: OUTLINES[seed], cells, difficulty: "hard", seed }));
      return () => assert.match(svg, /id="outline"/);
    };
    const [time] = await race([{ name: "organic", run }], OUTLINES.length - 1);
    yield took(`Library: a hard organic maze of ${cells} cells in a new shape, as SVG`, time);
  }
}
