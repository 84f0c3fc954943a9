import fc from "fast-check";
import { expect, test } from "vitest";
import { BitReader, BitWriter } from "../../src/code/bits.ts";
import { fromCode, generate, MazeError, solve, toCode } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { RULE_NAMES } from "../puzzles/support.ts";
import { anyOptions } from "../support/any-maze.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const TAGGED_RUNS = Number(process.env.FUZZ_RUNS ?? 150);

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
  return `${code.slice(0, 4)}${writer.toString()}`;
}

/** How many of the forgeries gave a maze. The others must be refused. */
function countOpened(codes: string[], runs: number, maxCells: number) {
  const random = new Random("fuzz");
  let opened = 0;
  for (let run = 0; run < runs; run++) {
    const code = forge(codes[random.below(codes.length)], random);
    let maze;
    try {
      maze = fromCode(code, { maxCells });
      solve(maze);
    } catch (error) {
      if (error instanceof MazeError) continue;
      throw new Error(`${code} crashed`, { cause: error });
    }
    expect(fromCode(toCode(maze)).open, code).toEqual(maze.open);
    opened++;
  }
  return opened;
}

const codesOf = (maze) => [toCode(maze), toCode(maze.with({}))].filter((code) => code !== null);

test("a forged code gives a maze or a clear refusal", { timeout: 60_000 + 20 * RUNS }, () => {
  const plain = fc.sample(anyOptions, { seed: 6, numRuns: 100 }).filter(({ grid }) => grid !== "organic");
  const opened = countOpened(plain.map((options) => generate(options)).flatMap(codesOf), RUNS, 5000);
  expect(opened).toBeGreaterThan(RUNS / 20);
  expect(opened).toBeLessThan(RUNS);
});

test(
  "so does one with a grade, an age, art, rooms, rules or an outline",
  { timeout: 60_000 + 100 * TAGGED_RUNS },
  () => {
    const mazes = [
      { size: 4, difficulty: "easy" },
      { size: 4, grid: "hex", difficulty: "medium", braid: 0.3 },
      { grid: "square", age: 3 },
      { size: 3, startArt: "mouse", goalArt: "🧀" },
      { size: 8, rooms: 2, sparse: 0.5 },
      { size: 8, rooms: 2, floors: 2, ends: "farthest" },
      { size: 4, grid: "polar", sparse: 0.25 },
      { size: 8, rooms: 2, rules: "keys" },
      { size: 5, rules: "ice", steps: 5, keepEnds: true },
      ...RULE_NAMES.map((rules) => ({ rules, size: 5 })),
      { grid: "organic", outline: "cat", cells: 30 },
      { grid: "organic", age: 3, startArt: "bee", goalArt: "tulip" },
    ].map((options) => generate({ ...options, seed: "f" }));
    const opened = countOpened(mazes.flatMap(codesOf), TAGGED_RUNS, 200);
    expect(opened).toBeGreaterThan(TAGGED_RUNS / 20);
    expect(opened).toBeLessThan(TAGGED_RUNS);
  },
);
