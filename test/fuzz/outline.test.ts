import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, generate, MazeError, toSvg } from "../../src/index.ts";
import { PART_KINDS } from "../../src/maze/outline.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 10);

const numbers = (least) =>
  fc
    .array(fc.tuple(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -300, max: 300 })), {
      minLength: least,
      maxLength: 7,
    })
    .map((pairs) => pairs.flat().join(" "));
const part = fc
  .tuple(fc.constantFrom(...PART_KINDS), fc.nat(60), numbers(1))
  .map(([kind, radius, steps]) => `${kind} ${/line|shine|room/.test(kind) ? `${radius} ` : ""}${steps}`);
const outline = fc
  .tuple(numbers(3), fc.array(part, { maxLength: 4 }))
  .map(([floor, parts]) => [`floor ${floor}`, ...parts].join("; "));
const damaged = fc
  .tuple(outline, fc.nat(), fc.string({ maxLength: 2 }))
  .map(([text, at, junk]) => text.slice(0, at % text.length) + junk + text.slice((at % text.length) + 1));

test(
  "any outline gives a perfect maze that can be drawn, or a refusal",
  () => {
    fc.assert(
      fc.property(
        fc.oneof({ weight: 4, arbitrary: outline }, damaged),
        fc.integer({ min: 8, max: 120 }),
        fc.constantFrom("line", "corridor"),
        (text, cells, style) => {
          let maze;
          try {
            maze = generate({
              grid: "organic",
              cells,
              seed: 1,
              mask: { width: 1, height: 1, inside: Uint8Array.of(1), outline: text },
            });
          } catch (error) {
            expect(error).toBeInstanceOf(MazeError);
            return;
          }
          expect(analyze(maze).perfect).toBe(true);
          expect(toSvg(maze, { style })).not.toMatch(/NaN|Infinity/);
        },
      ),
      { seed: 1, numRuns: RUNS, endOnFailure: true },
    );
  },
  RUNS * 1000,
);
