// Grades, batches and animations.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyze, generate } from "mazewright";
import { command } from "./commands.ts";
import { ms, race, type Contender, type Result } from "./measure.ts";

const BATCH = 100_000;

async function timed(job: string, contender: Contender, rounds: number, atMost?: number): Promise<Result> {
  const [time] = await race([contender], rounds);
  return { job, measured: ms(time), value: { amount: time, unit: " ms" }, target: atMost ? { atMost } : undefined };
}

export async function* grades(): AsyncIterable<Result> {
  for (const difficulty of ["easy", "expert"] as const) {
    const run = (seed: number) => {
      const maze = generate({ size: 25, difficulty, seed });
      return () => assert.equal(analyze(maze).difficulty, difficulty);
    };
    yield timed(`An ${difficulty} maze of 25×25`, { name: difficulty, run }, 21, 50);
  }
}

export async function* lessons(): AsyncIterable<Result> {
  const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
  const [batch, table, gif] = ["batch.jsonl", "batch.csv", "maze.gif"].map((name) => join(folder, name));
  const isGif = (): void => assert.match(readFileSync(gif, "latin1"), /^GIF89a/);
  const hasAllRows = (): void => assert.equal(readFileSync(table, "utf8").split("\n").length, BATCH + 2);
  yield timed("A GIF of 15×17 being made", command(`generate -o ${gif}`, isGif), 1);
  yield timed("A GIF of 200×200 being made", command(`generate --size 200 -o ${gif}`, isGif), 1);
  await command(`generate --size 16 --count ${BATCH} -o ${batch}`, () => undefined).run(0);
  yield timed("100,000 mazes of 16×16 analyzed to CSV", command(`analyze ${batch} -o ${table}`, hasAllRows), 1, 20_000);
  rmSync(folder, { recursive: true });
}
