import fc from "fast-check";
import { expect, test } from "vitest";
import { STYLES } from "../../src/draw/styles.ts";
import { THEMES } from "../../src/draw/themes.ts";
import { generate, MazeError, solve, toSvg } from "../../src/index.ts";

const mazes = [{ weave: 1 }, { grid: "hex", floors: 2 }, { grid: "triangle", terrain: 0.5 }, { grid: "polar", size: 2 }]
  .map((options) => generate({ size: 4, seed: 1, ...options }))
  .map((maze) => ({ maze, solution: solve(maze).path }));

const often = (usual, rare) => fc.oneof({ weight: 8, arbitrary: usual }, rare);
const length = (max) =>
  often(
    fc.double({ min: 0, max, noNaN: true }).map((size) => max - size),
    fc.double(),
  );
const color = often(
  fc.stringMatching(/^ ?(#?[\da-f]{3}|rgb\(1\d\d, ?\d\d,\d\)|Teal|none)$/),
  fc.string({ unit: "binary" }),
);
const name = (table) => often(fc.constantFrom(...Object.keys(table)), fc.string());
const looks = fc.record(
  {
    cell: length(40),
    wall: length(6),
    margin: length(30),
    floor: often(fc.nat(1), fc.double()),
    theme: name(THEMES),
    style: name(STYLES),
    wallColor: color,
    background: color,
    solutionColor: color,
    marks: fc.boolean(),
  },
  { requiredKeys: [] },
);

const PLAIN_SVG =
  /^<svg [^<>]+>\n(<rect( [a-z]+="[#\w.]+")+\/>\n)?(<g( [a-z-]+="[#\w.-]+")+>\n(<path d="m[mlhvqaz\d. -]+"\/>\n)*<\/g>\n)+<\/svg>\n$/;

test("any options give a plain SVG or our own refusal", () => {
  fc.assert(
    fc.property(fc.constantFrom(...mazes), looks, ({ maze, solution }, look) => {
      let svg;
      try {
        svg = toSvg(maze, { ...look, solution });
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
        return;
      }
      expect(svg).toMatch(PLAIN_SVG);
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
  );
}, 600_000);
