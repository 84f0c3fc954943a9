// Organic mazes as whole commands: the cells, the grade and the drawing.

import assert from "node:assert/strict";
import { command } from "./commands.ts";
import { ms, race, type Result } from "./measure.ts";

const JOBS = [
  { cells: 1500, atMost: 1000 },
  { cells: 10_000, atMost: 4000 },
];

export async function* organic(): AsyncIterable<Result> {
  for (const { cells, atMost } of JOBS) {
    const line = `generate --grid organic --outline cat --cells ${cells} --difficulty expert --format svg --seed bench`;
    const [time] = await race([command(line, (output) => assert.match(output, /id="outline"/))], 3);
    const job = `An expert cat of ${cells.toLocaleString("en")} cells, as SVG`;
    yield { job, measured: ms(time), value: { amount: time, unit: " ms" }, target: { atMost } };
  }
}
