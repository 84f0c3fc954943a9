import fc from "fast-check";
import { expect, test } from "vitest";
import { BitReader, BitWriter } from "../../src/code/bits.ts";
import { fromCode, generate, MazeError, solve, toCode } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { RULE_NAMES } from "../puzzles/support.ts";
import { anyOptions } from "../support/any-maze.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);

/** Flips, drops or adds bits, and puts the check letters right so that the damage reaches the parser. */
function forge(code: string, random: Random) {
  const letters = code.slice("mz1-".length);
  const reader = new BitReader(letters, "code");
  const bits = Array.from({ length: 5 * (letters.length - 4) }, () => reader.flag());
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const at = random.below(bits.length);
    if (random.below(4) > 0) bits[at] = !bits[at];
    else bits.splice(at, random.below(4), ...Array.from({ length: random.below(4) }, () => random.bits() < 0));
  }
  const writer = new BitWriter();
  for (const bit of bits) writer.flag(bit);
  return `mz1-${writer.toString()}`;
}

test("a forged code gives a maze or a clear refusal", { timeout: 60_000 + 5 * RUNS }, () => {
  const random = new Random("fuzz");
  const mazes = fc.sample(anyOptions, { seed: 6, numRuns: 100 }).map((options) => generate(options));
  const codes = mazes.flatMap((maze) => [toCode(maze), toCode(maze.with({}))]).filter((code) => code !== null);
  // Puzzles by their walls, since making each anew would take most of the time.
  for (const rules of RULE_NAMES)
    codes.push(...[1, 2, 3].map((seed) => toCode(generate({ rules, size: 6, seed }).with({}))));
  let opened = 0;
  for (let run = 0; run < RUNS; run++) {
    const code = forge(codes[random.below(codes.length)], random);
    try {
      solve(fromCode(code, { maxCells: 5000 }));
      opened++;
    } catch (error) {
      if (!(error instanceof MazeError)) throw new Error(`${code} crashed`, { cause: error });
    }
  }
  expect(opened).toBeGreaterThan(RUNS / 20);
  expect(opened).toBeLessThan(RUNS);
});
