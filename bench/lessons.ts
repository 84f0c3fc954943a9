// Grades, batches and animations.

import assert from "node:assert/strict";
import { analyze, generate } from "mazewright";
import { wait } from "./commands.ts";
import { race, took, type Result } from "./measure.ts";

export async function* grades(): AsyncIterable<Result> {
  for (const difficulty of ["easy", "expert"] as const) {
    const run = (seed: number) => {
      const maze = generate({ size: 25, difficulty, seed });
      return () => assert.equal(analyze(maze).difficulty, difficulty);
    };
    const [time] = await race([{ name: difficulty, run }], 21);
    yield took(`Library: an ${difficulty} maze of 25×25`, time, 50);
  }
}

export async function* lessons(): AsyncIterable<Result> {
  yield wait("a GIF of 15×17 being made", "generate --seed bench -o maze.gif", /^GIF89a/, 1);
  yield wait("a GIF of 200×200 being made", "generate --size 200 --seed bench -o maze.gif", /^GIF89a/, 1);
  yield wait("100,000 mazes of 16×16 made", "generate --size 16 --count 100000 --seed bench -o batch.jsonl", /^\{/, 1);
  yield wait(
    "100,000 mazes of 16×16 analyzed to CSV",
    "analyze batch.jsonl -o batch.csv",
    /^(.+\n){100001}$/,
    1,
    20_000,
  );
}
