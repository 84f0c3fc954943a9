// These codes and files are promises. If a test here fails, mend the change and leave the fixture alone.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { fromCode, parseText, toCode, toJson } from "../../src/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { TAGGED_OPTIONS } from "../../src/options/maze.ts";
import { pickOptions } from "../../src/options/option.ts";
import { wallsOf } from "../support/invariants.ts";

const linesOf = (name: string) =>
  readFileSync(new URL(`../fixtures/frozen/${name}`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n");
const rows = ["codes", "dungeon-codes", "organic-codes", "graded-codes", "field-codes"]
  .flatMap((name) => linesOf(`${name}.tsv`).slice(1))
  .map((line) => line.split("\t"));

test.each(rows)("the code for %s gives the maze that it always gave", (_, code, walls) => {
  const maze = fromCode(code);
  expect([wallsOf(maze), toCode(maze)]).toEqual([walls, code]);
});

test("a code gives back each of its tagged fields", () => {
  for (const [madeFrom, code] of linesOf("field-codes.tsv")
    .slice(1)
    .map((line) => line.split("\t"))) {
    const maze = fromCode(code);
    const { edited, ...options } = JSON.parse(madeFrom);
    const { rules, rooms, startArt, goalArt } = options;
    expect([maze.rules, maze.rooms?.length, maze.startArt, maze.goalArt]).toEqual([rules, rooms, startArt, goalArt]);
    if (!edited) expect(maze.spec).toMatchObject(pickOptions(TAGGED_OPTIONS, options));
  }
});

test("every grid, algorithm and tagged field has a code among them", () => {
  const text = rows.join();
  const names = [GRIDS, ALGORITHMS, TAGGED_OPTIONS].flatMap(Object.keys);
  expect(names.filter((name) => !text.includes(`"${name}"`))).toEqual([]);
});

test("saved puzzles, dungeons and organic mazes open as they were, from their code and from their walls alone", () => {
  for (const text of linesOf("saved-mazes.jsonl")) {
    const { code, ...walls } = JSON.parse(text);
    expect(JSON.parse(toJson(parseText(text)))).toEqual({ code, ...walls });
    const fromWalls = parseText(JSON.stringify(walls));
    expect({ ...JSON.parse(toJson(fromWalls)), code }).toEqual({ code, ...walls });
    expect(wallsOf(fromWalls)).toBe(wallsOf(fromCode(code)));
  }
});
