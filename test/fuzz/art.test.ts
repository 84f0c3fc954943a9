import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, MazeError, toSvg } from "../../src/index.ts";
import { FACES } from "../../src/shapes/fonts/faces.ts";
import { setText } from "../../src/shapes/fonts/setting.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 300);
const PIECES = [
  "🐭",
  "👩",
  "🚀",
  "\u200d",
  "\ufe0f",
  "🏽",
  "🇫",
  "\u20e3",
  "1",
  " ",
  "mouse",
  "ש",
  "(",
  "\u202e",
  "\u0301",
  "\ud83d",
  "ş",
  "猫",
];
const text = fc.oneof(
  fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join("")),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const part = fc.tuple(
  fc.constantFrom("floor", "floor", "paper", "line", "x"),
  fc.array(fc.constantFrom(0, 0, 9, -40, 9999), { maxLength: 8 }),
);
const traced = fc
  .array(part, { maxLength: 3 })
  .map((parts) => ({ outline: parts.map((each) => each.flat().join(" ")).join("; ") }));

test.each([
  ["art", fc.oneof(text, traced), (goalArt) => toSvg(generate({ size: 2, seed: 1, goalArt }))],
  [
    "a title",
    text,
    (title) =>
      setText(title, { fonts: FACES.friendly })
        .runs.map(({ x }) => x)
        .join(),
  ],
])("%s of any kind gives finite numbers or a MazeError", { timeout: 60_000 + 20 * RUNS }, (_, inputs, attempt) => {
  const outcomes = new Set();
  const property = fc.property(inputs, (input) => {
    try {
      expect(attempt(input)).not.toMatch(/NaN|Infinity/);
      outcomes.add("result");
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      outcomes.add("refusal");
    }
  });
  fc.assert(property, { seed: 1, numRuns: RUNS });
  expect(outcomes.size).toBe(2);
});
