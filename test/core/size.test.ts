import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";

const SHAPES = [
  {},
  { outline: "heart" },
  { outline: "butterfly" },
  { outline: "rocket" },
  { text: "Mia" },
  { floors: 3 },
];

test.each(["square", "hex", "triangle", "polar"])("a %s grid has about the cells asked for, in any shape", (grid) => {
  for (const shape of SHAPES) {
    for (const cells of [60, 150, 400, 1500, 20_000]) {
      const { cellCount } = generate({ grid, cells, ...shape }).grid;
      expect(Math.abs(cellCount / cells - 1), JSON.stringify({ cells, cellCount, shape })).toBeLessThanOrEqual(0.2);
    }
  }
});

test("too many cells are refused", () => {
  expect(() => generate({ cells: 1e12, outline: "cat" })).toThrow(expect.objectContaining({ kind: "limit" }));
});
