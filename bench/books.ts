// Whole books, as a publisher waits for them.

import assert from "node:assert/strict";
import { command, fileOf } from "./commands.ts";
import { race, type Result } from "./measure.ts";

const BOUND = "--count 60 --title Mazes --author Name --paper 8.5x11in --seed owl -o book.pdf --cover cover.pdf";

const JOBS = [
  { job: "60 illustrated puzzles and their cover", line: `book --age 4..8 ${BOUND} --save book.json`, atMost: 10_000 },
  { job: "the same from its book file", line: "book book.json -o book.pdf --cover cover.pdf", atMost: 10_000 },
  { job: "60 puzzles for adults and their cover", line: `book --difficulty medium..expert ${BOUND}`, atMost: 30_000 },
];

export async function* books(): AsyncGenerator<Result> {
  for (const { job, line, atMost } of JOBS) {
    const isWhole = (): void => assert.match(fileOf("book.pdf").toString("latin1").slice(-8), /%%EOF/);
    const [amount] = await race([command(line, isWhole)], 1);
    yield { job, measured: "", value: { amount, unit: " ms" }, target: { atMost } };
  }
}
