// These codes are promises. If this test fails, mend the change and leave the fixture alone.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { fromCode, toCode } from "../../src/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { wallsOf } from "../support/invariants.ts";

const lines = ["frozen/codes.tsv", "frozen/dungeon-codes.tsv", "frozen/organic-codes.tsv"].flatMap((name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n")
    .slice(1),
);
const text = lines.join();
const rows = lines.map((line) => line.split("\t"));

test.each(rows)("the code for %s gives the maze that it always gave", (_, code, walls) => {
  const maze = fromCode(code);
  expect([wallsOf(maze), toCode(maze)]).toEqual([walls, code]);
});

test("every grid and algorithm has a code among them", () => {
  expect([...Object.keys(GRIDS), ...Object.keys(ALGORITHMS)].filter((name) => !text.includes(`"${name}"`))).toEqual([]);
});
