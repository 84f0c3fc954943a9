import fc from "fast-check";
import { expect, test } from "vitest";
import { readArt, readMask } from "../../src/files.ts";
import { generate, MazeError, toSvg } from "../../src/index.ts";
import { parseOutline } from "../../src/maze/outline.ts";
import { FACES } from "../../src/shapes/fonts/faces.ts";
import { setText } from "../../src/shapes/fonts/setting.ts";
import { outlineOfMask } from "../../src/shapes/trace.ts";
import { bytesOf } from "../../src/write/chunks.ts";
import { pngOfPixels } from "../../src/write/png/smooth.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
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

/** A few pixels of ink on paper, as a PNG that may be damaged. */
const picture = fc
  .tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.array(fc.constantFrom(0xff000000, 0xffffffff, 0xffffffff, 0xff808080, 0xff00ffff, 0), {
      minLength: 9,
      maxLength: 81,
      size: "max",
    }),
    fc.option(fc.tuple(fc.nat(), fc.nat(255)), { freq: 2 }),
  )
  .map(async ([width, colors, damage]) => {
    const height = Math.floor(colors.length / width);
    const rgba = new Uint8Array(Uint32Array.from(colors).buffer);
    const bytes = await bytesOf(pngOfPixels({ width, height, rgba }));
    if (damage) bytes[damage[0] % bytes.length] = damage[1];
    return bytes;
  });

// Art is traced at 480 pixels however small its picture is, so it gets fewer.
test.each([
  ["a shape", RUNS, async (bytes) => outlineOfMask(await readMask(bytes))],
  ["art", RUNS / 100, async (bytes) => (await readArt(bytes)).outline],
])("any picture gives an outline for %s, or a MazeError", { timeout: 60_000 + 20 * RUNS }, async (_, runs, trace) => {
  let traced = 0;
  const property = fc.asyncProperty(picture, async (bytes) => {
    const outline = await trace(await bytes).catch((error) => {
      if (!(error instanceof MazeError)) throw error;
    });
    if (outline !== undefined) traced += Math.sign(parseOutline(outline).length);
  });
  await fc.assert(property, { seed: 1, numRuns: Math.ceil(runs), endOnFailure: true });
  expect(traced).toBeGreaterThan(0);
});
