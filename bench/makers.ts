// Outlines for a cutter, as whole commands.

import assert from "node:assert/strict";
import { command } from "./commands.ts";
import { ms, race, type Result } from "./measure.ts";

export async function* makers(): AsyncIterable<Result> {
  for (const grid of ["square", "polar", "organic"]) {
    const line = `generate --grid ${grid} --cells 1000 --cell 10mm --format dxf --seed bench`;
    const [time] = await race([command(line, (output) => assert.match(output, /POLYLINE/))], 3);
    yield { job: `1,000 ${grid} cells, as DXF`, measured: ms(time), value: { amount: time, unit: " ms" } };
  }
}
