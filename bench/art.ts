// Art and packed fonts, as whole commands: most of their cost is loading.

import assert from "node:assert/strict";
import { command } from "./commands.ts";
import { ms, race, type Result } from "./measure.ts";

const ART = "--start-art mouse --goal-art cheese --format svg --seed bench";

const JOBS = [
  { job: "A maze with art, as SVG", line: `generate ${ART}`, expected: /id="goal-art"/, atMost: 500 },
  {
    job: "An organic cat with art",
    line: `generate --grid organic --outline cat ${ART}`,
    expected: /id="goal-art"/,
    atMost: 1000,
  },
  {
    job: "A page with a title in three scripts",
    line: "generate --title Šárka·Маша·♥ --format pdf",
    expected: /^%PDF/,
    atMost: 1000,
  },
];

export async function* art(): AsyncIterable<Result> {
  for (const { job, line, expected, atMost } of JOBS) {
    const [time] = await race([command(line, (output) => assert.match(output, expected))], 3);
    yield { job, measured: ms(time), value: { amount: time, unit: " ms" }, target: { atMost } };
  }
}
