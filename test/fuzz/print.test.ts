import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, MazeError } from "../../src/index.ts";
import { maskFromWord, planBook, writePdf } from "../../src/print.ts";
import { bytesOf, CYRILLIC_FONT } from "../print/support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const TIMEOUT = 60_000 + 20 * RUNS;
const maze = generate({ size: 3, seed: 1 });

/** Runs `attempt` on each input: it must give a result or a MazeError, and some of each. */
async function fuzz(inputs, runs, attempt) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await attempt(input);
      outcomes.add("result");
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      expect(error.message).not.toMatch(/\p{Cc}/u);
      outcomes.add("refusal");
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Math.ceil(runs) });
  expect(outcomes.size).toBe(2);
}

function mutated(...samples) {
  const edit = fc.tuple(
    fc.constantFrom(...samples),
    fc.nat(20),
    fc.nat(3),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  return fc.oneof(
    edit.map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut)),
    fc.string({ unit: fc.constantFrom(..."0123456789.,x inmc".split("")), maxLength: 10 }),
  );
}

test("any page option gives a layout in real numbers or a refusal", { timeout: TIMEOUT }, async () => {
  const options = fc.oneof(
    fc.record({ paper: mutated("a4", "6x9in", "148 × 210 mm", "3x50", '8.5"x11"') }),
    fc.record({ binding: mutated("0.5in", "12mm", "0") }),
    fc.record({ link: mutated("https://example.org/maze/?a=1#b", "http://例子.example/迷宫") }),
    fc.record({ title: mutated("Mazes for Class 3B", "小明的迷宫") }),
    fc.record({ age: mutated("4..8", "5") }),
    fc.record({ coverColor: mutated("navy", "#204080", "rgb(1, 2, 3)") }),
    fc.record({ difficulty: mutated("easy..easy", "easy"), size: fc.constant(2), mazes: fc.constant(undefined) }),
  );
  await fuzz(options, RUNS, (option) => {
    const { pages } = planBook({ mazes: [maze], seed: 1, ...option });
    // JSON writes NaN and Infinity as null.
    expect(JSON.stringify(pages)).not.toContain(":null");
  });
});

// Each of the inputs below opens a font, so there are fewer.

test("any word gives a mask with ink or a refusal", { timeout: TIMEOUT }, async () => {
  const words = fc.oneof(
    fc.string({ unit: "grapheme-ascii", maxLength: 4 }),
    fc.string({ unit: fc.constantFrom(..."a.一_ \n\t\u0301\u200d\u202e\u00ad\ud800\0".split("")), maxLength: 5 }),
  );
  await fuzz(words, RUNS / 20, async (word) => expect((await maskFromWord(word)).inside).toContain(1));
});

test("any damaged font gives a mask and a page or a refusal", { timeout: TIMEOUT }, async () => {
  const whole = readFileSync(CYRILLIC_FONT);
  const place = fc.oneof(fc.nat(400), fc.nat(whole.length - 1));
  await fuzz(fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 }), RUNS / 10, async (edits) => {
    const font = Uint8Array.from(whole);
    for (const [at, byte] of edits) font[at] = byte;
    const print = async () => bytesOf(writePdf(maze, { title: "Оля", font }));
    await Promise.all([maskFromWord("Оля", { font }), print()]);
  });
});
