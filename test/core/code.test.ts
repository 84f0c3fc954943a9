import fc from "fast-check";
import { expect, test } from "vitest";
import { fromCode, generate, parseText, toCode } from "../../src/index.ts";
import { anyOptions } from "../support/any-maze.ts";
import { describeMaze } from "../support/invariants.ts";

const codeOf = (...args: Parameters<typeof generate>) => toCode(generate(...args)) ?? "";

test("a code alone gives the maze back, whether it holds a spec or walls", () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const maze = generate(options);
      const code = toCode(maze) ?? "";
      expect(code).toMatch(/^mz1-[0-9a-z]+$/);
      expect(describeMaze(fromCode(code))).toEqual(describeMaze(maze));
      expect(toCode(fromCode(code))).toBe(code);
      const withWalls = toCode(maze.with({}));
      if (withWalls !== null || maze.grid.cellCount < 500)
        expect(describeMaze(fromCode(withWalls ?? ""))).toEqual(describeMaze(maze));
    }),
    { seed: 5, numRuns: 100 },
  );
});

test("a tile maze that was read has a code too", () => {
  const maze = parseText("#####\n#S#G#\n# # #\n#   #\n#####");
  expect(describeMaze(fromCode(toCode(maze) ?? ""))).toEqual(describeMaze(maze));
});

test("a code is short even for a long seed, and there is none past 2,000 characters", () => {
  expect(codeOf({ seed: "8letters" }).length).toBeLessThan(32);
  expect(codeOf({ seed: "owl ".repeat(1000) }).length).toBeLessThan(40);
  expect(toCode(generate({ size: 100, seed: "owl" }).with({}))).toBeNull();
});

test("a code typed from paper works in capitals, over two lines, and with O for 0", () => {
  const code = codeOf({ seed: "owl" });
  const typed = `${code.slice(0, 9)}\n${code.slice(9).replaceAll("0", "O")}`.toUpperCase();
  expect(toCode(fromCode(typed))).toBe(code);
});

test("a wrong or missing letter is noticed", () => {
  const code = codeOf({ seed: "owl" });
  for (let i = "mz1-".length; i < code.length; i++) {
    expect(() => fromCode(code.slice(0, i))).toThrow(/damaged/);
    expect(() => fromCode(code.slice(0, i) + (code[i] === "x" ? "y" : "x") + code.slice(i + 1))).toThrow(/damaged/);
  }
});

test("a newer or larger code is refused as such", () => {
  expect(() => fromCode("mz3-abcdefgh")).toThrow(expect.objectContaining({ kind: "version" }));
  expect(() => fromCode(codeOf({ size: 100 }), { maxCells: 9999 })).toThrow(expect.objectContaining({ kind: "limit" }));
});
