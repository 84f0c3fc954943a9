// Making and solving puzzles. The time to make one depends on its seed, so the slowest of many counts.

import assert from "node:assert/strict";
import { analyze, generate, solve, type Grade, type RuleName } from "mazewright";
import { RULES } from "../src/maze/rules/index.ts";
import { median, ms, race, took, type Check, type Result } from "./measure.ts";

const GRADES: Grade[] = ["easy", "medium", "hard", "expert"];
const SEEDS = 25;
const LARGE = [
  { rules: "switches", size: 50 },
  { rules: "minotaur", size: 25 },
] as const;

export async function* puzzles(): AsyncIterable<Result> {
  for (const rules of Object.keys(RULES) as RuleName[]) {
    generate({ rules });
    const times = GRADES.flatMap((difficulty) =>
      Array.from({ length: SEEDS }, (_, seed) => {
        const startedAt = performance.now();
        const maze = generate({ rules, difficulty, seed });
        const elapsed = performance.now() - startedAt;
        assert.equal(analyze(maze).difficulty, difficulty);
        return elapsed;
      }),
    );
    const job = `Library: make a puzzle of ${rules}, the slowest of ${times.length} over all grades`;
    yield took(job, Math.max(...times), 100, `median ${ms(median(times))}`);
  }

  for (const options of LARGE) {
    const make = (seed: number): Check => {
      const maze = generate({ ...options, seed });
      return () => assert.ok(solve(maze));
    };
    const [time] = await race([{ name: options.rules, run: make }], 3);
    yield took(`Library: make a puzzle of ${options.rules}, ${options.size}×${options.size}`, time);
  }

  const large = generate({ rules: "keys", size: 200, seed: 1 });
  const run = (): Check => {
    const way = solve(large);
    return () => assert.ok(way);
  };
  const [time] = await race([{ name: "solve", run }]);
  yield took("Library: solve 200×200 with four keys", time);
}
