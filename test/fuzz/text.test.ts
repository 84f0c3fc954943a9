import { expect, test } from "vitest";
import { writeGraph } from "../../src/write/data/graph.ts";
import { writeJson } from "../../src/write/data/json.ts";
import { generate, maskFromText, MazeError, parseText, solve } from "../../src/index.ts";
import {
  dice,
  dressed,
  randomPlan,
  STYLES,
  textOf,
  writeAscii,
  writeBlocks,
  writeBox,
} from "../formats/text-support.ts";
import { RULE_NAMES } from "../puzzles/support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);
const TIME_LIMIT = 60_000 + 10 * RUNS;
const CHARACTERS = Array.from("  \n\n\r\t##++--||__..01012SGUD§,;[]{}\"'>/\\·:░█▀┌┼│─═⬛🧱\u200d\ufe0f\0\x1b").concat(
  "\ud83d",
);
const VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  7,
  1.5,
  1e9,
  "",
  "hex",
  "polar",
  "tile",
  "ff",
  [],
  [0, 0],
  [1, 1, 1],
  [[]],
  [{}],
  {},
  { toString: 1 },
];

const MAZES = [
  { rows: 4, cols: 5 },
  { rows: 3, cols: 3, floors: 3 },
  { rows: 8, cols: 12, outline: "heart" },
].map((options) => generate({ ...options, seed: "fuzz" }));
const OWN_TEXTS = [
  ...MAZES.flatMap((maze) =>
    [writeAscii, writeBox, writeBlocks, writeJson].map((write) => textOf(write(maze, { solution: solve(maze).path }))),
  ),
  "type octile\nheight 3\nwidth 4\nmap\n.@..\n.@T.\n....\n",
  Array.from({ length: 9 }, (_, cell) => `${Math.floor(cell / 3)} ${cell % 3} 1 1 1 1\n`).join(""),
  "BB9553\nAC457A\nA93952\nC6C6BA\nD55546\n\n0,0\n5,4\n",
  'cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(1, 2)",0,1,0,0\n"(2, 1)",1,0,1,0\n"(2, 2)",0,1,0,0\n',
  '{"start": [0, 0], "cells": [[["N", "W"], ["N", "E", "S"]], [["W", "S"], ["N", "E", "S"]]]}',
  "\x0e\x09\x06\x03",
];
const PUZZLE_TEXTS = [
  ...RULE_NAMES.map((rules) => generate({ rules, size: 5, seed: "fuzz" })).flatMap((maze) =>
    [writeAscii, writeBox].map((write) => textOf(write(maze, { solution: solve(maze).path }))),
  ),
  "Rules: keys\n#########\n#a.SAB.G#\n###b#####\n#########",
  "Rules: switches\n########\n#S./.B.#\n#.####v#\n#.A..<G#\n########",
  "Rules: minotaur\n#######\n#TG..M#\n#######",
  "Rules: ice\nS..#.\n.....\n..G..\n.....",
];

function mutated(text, roll, characters = CHARACTERS) {
  for (let edits = 1 + roll.below(4); edits > 0; edits--) {
    const at = roll.below(text.length + 1);
    const inserted = roll.pick([
      "",
      roll.pick(characters),
      roll.pick(characters).repeat(9),
      text.substr(roll.below(text.length), 40),
    ]);
    text = text.slice(0, at) + inserted + text.slice(at + roll.pick([0, 1, 1, 1, 30, 500]));
  }
  return text;
}

function randomText(roll) {
  const alphabet = Array.from({ length: 2 + roll.below(5) }, () => roll.pick(CHARACTERS));
  const width = 1 + roll.below(12);
  const line = () => Array.from({ length: width }, () => roll.pick(alphabet)).join("");
  return Array.from({ length: 1 + roll.below(9) }, line).join("\n");
}

function foreignText(roll) {
  const spelling = roll.pick(Object.values(STYLES))(randomPlan(roll), roll);
  return spelling ? dressed(spelling, roll) : "";
}

/** Counts the inputs that were read. Each of those must be a maze that can be solved and saved. */
function survive(inputFor) {
  let read = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const roll = dice(seed);
    const text = inputFor(roll);
    const options = roll.chance(0.9)
      ? {}
      : { [roll.pick(["wallChars", "floorChars", "startChar", "goalChar"])]: roll.pick(CHARACTERS) };
    const attempt = (reader) => {
      try {
        return reader(text, options);
      } catch (error) {
        if (error instanceof MazeError) return undefined;
        throw new Error(`Seed ${seed} gave ${String(error)} for ${JSON.stringify(text)}`, { cause: error });
      }
    };
    attempt(maskFromText);
    const maze = attempt(parseText);
    if (!maze) continue;
    expect(solve(parseText(textOf(writeJson(maze))))?.cost, JSON.stringify(text)).toBe(solve(maze)?.cost);
    read++;
  }
  return read;
}

test("random and damaged text gives a maze or a refusal", { timeout: TIME_LIMIT }, () => {
  const sources = [
    randomText,
    (roll) => mutated(roll.pick(OWN_TEXTS), roll),
    (roll) => mutated(foreignText(roll), roll),
  ];
  expect(survive((roll) => roll.pick(sources)(roll))).toBeGreaterThan(RUNS / 50);
});

test("damaged puzzle text gives a puzzle or a refusal", { timeout: TIME_LIMIT }, () => {
  const characters = [...CHARACTERS, ...Array.from("abcdABCDMT/<>^v↑→\ue061")];
  const underAnyRule = (text, roll) =>
    text.replace(/(?<=Rules: ).*/, (own) => (roll.chance(0.2) ? roll.pick(RULE_NAMES) : own));
  const damaged = (roll) => mutated(underAnyRule(roll.pick(PUZZLE_TEXTS), roll), roll, characters);
  expect(survive(damaged)).toBeGreaterThan(RUNS / 50);
});

test("saved mazes and graphs with a wrong value give a maze or a refusal", { timeout: TIME_LIMIT }, () => {
  const rich = [
    { grid: "polar", rows: 3 },
    { grid: "hex", rows: 3, cols: 3, floors: 2 },
    { rows: 5, cols: 5, weave: 1, terrain: 0.5 },
    { rules: "switches", size: 5 },
    { rules: "minotaur", size: 5 },
    { rules: "keys", size: 5 },
  ];
  // A puzzle's code would deal it again for each input, which takes far longer than to read it.
  const mazes = rich
    .map((options) => generate({ ...options, seed: "fuzz" }))
    .map((maze) => (maze.rules ? maze.with({}) : maze));
  const texts = mazes.flatMap((maze) => [writeJson, writeGraph].map((write) => textOf(write(maze))));
  const damaged = (roll) => {
    const data = JSON.parse(roll.pick(texts));
    let [parent, key] = [data, roll.pick(Object.keys(data))];
    while (typeof parent[key] === "object" && Object.keys(parent[key]).length > 0 && roll.chance(0.8)) {
      [parent, key] = [parent[key], roll.pick(Object.keys(parent[key]))];
    }
    parent[key] = roll.pick([undefined, ...VALUES]);
    return JSON.stringify(data);
  };
  expect(survive(damaged)).toBeGreaterThan(RUNS / 50);
});
