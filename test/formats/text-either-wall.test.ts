import { describe, expect, test } from "vitest";
import { parseText } from "../../src/index.ts";
import { dice, isRefusal, outcomeOf, randomPlan, stepsBetween } from "./text-support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000) / 20;

function spelled(tiles, [wall, floor], roll, ends = []) {
  const rows = tiles.map((row) => row.map((tile) => (tile ? wall : floor)));
  ends.forEach(([row, col], index) => (rows[row][col] = "SE"[index]));
  const separator = roll.pick([",", " ", ...((wall + floor).length === 2 ? [""] : [])]);
  return rows.map((row) => row.join(separator)).join("\n");
}

/** Reads many cases. None may give a wrong answer, and at least `share` of them must give one. */
function expectRight(share, make) {
  const wrong = [];
  let read = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const { text, steps } = make(dice(seed));
    const outcome = outcomeOf(text);
    if (outcome === steps) read++;
    else if (!/eitherWall|wallStopsShort/.test(outcome)) wrong.push(`${text}\n${outcome}, not ${steps}`);
  }
  expect(wrong).toEqual([]);
  expect(read / RUNS).toBeGreaterThanOrEqual(share);
}

function field(roll, density, least, most) {
  const [rows, cols] = [0, 0].map(() => least + roll.below(most - least + 1));
  const tiles = Array.from({ length: rows }, () => Array.from({ length: cols }, () => Number(roll.chance(density))));
  return {
    tiles,
    corners: [
      [0, 0],
      [rows - 1, cols - 1],
    ],
    anywhere: (half) => [half * (rows >> 1) + roll.below(rows >> 1), roll.below(cols)],
  };
}

describe.each([
  ["1", "0"],
  ["0", "1"],
  ["2", "1"],
])("with %s for wall and %s for floor", (...values) => {
  describe.each([
    [0.1, 0.9],
    [0.2, 0.9],
    [0.3, 0.7],
    [0.4, 0.3],
  ])("a field with obstacles on %f of it", (density, share) => {
    test.each(["in the corners", "marked", "stated"])("is solved around them, with its ends %s", (how) =>
      expectRight(share, (roll) => {
        const { tiles, corners, anywhere } = field(roll, density, 10, 20);
        const ends = how === "in the corners" ? corners : [anywhere(0), anywhere(1)];
        for (const [row, col] of ends) tiles[row][col] = 0;
        const notes = how === "stated" ? `\nstart = (${ends[0].join()})\nend = (${ends[1].join()})` : "";
        return {
          text: spelled(tiles, values, roll, how === "marked" ? ends : []) + notes,
          steps: stepsBetween(tiles, ...ends),
        };
      }),
    );
  });

  test("a walled maze is read by its outer wall", () =>
    expectRight(1, (roll) => {
      const { tiles, ends, endsFrom } = randomPlan(roll, [3 + roll.below(6), 3 + roll.below(6)]);
      return {
        text: spelled(tiles, values, roll, endsFrom === "marks" ? ends : []),
        steps: stepsBetween(tiles, ...ends),
      };
    }));

  test("a walled maze with no way through is not solved along its walls", () =>
    expectRight(0.7, (roll) => {
      const { tiles, ends, endsFrom } = randomPlan(roll);
      for (const row of tiles) if (endsFrom !== "marks") row[4] = 1;
      if (endsFrom === "marks") tiles[2].fill(1);
      return {
        text: spelled(tiles, values, roll, endsFrom === "marks" ? ends : []),
        steps: stepsBetween(tiles, ...ends),
      };
    }));

  test("a maze with no outer wall runs from corner to corner", () =>
    expectRight(0.8, (roll) => {
      const tiles = randomPlan(roll)
        .tiles.slice(1, -1)
        .map((row) => row.slice(1, -1));
      const ends = [
        [0, 0],
        [tiles.length - 1, tiles[0].length - 1],
      ];
      return { text: spelled(tiles, values, roll, roll.chance(0.5) ? ends : []), steps: stepsBetween(tiles, ...ends) };
    }));

  test("a walled room with obstacles in it keeps its wall", () =>
    expectRight(0.8, (roll) => {
      const { tiles: inner, anywhere } = field(roll, roll.pick([0.1, 0.2, 0.3]), 6, 14);
      const wall = Array(inner[0].length + 2).fill(1);
      const tiles = [wall, ...inner.map((row) => [1, ...row, 1]), wall];
      const ends = [anywhere(0), anywhere(1)].map(([row, col]) => [row + 1, col + 1]);
      for (const [row, col] of ends) tiles[row][col] = 0;
      return { text: spelled(tiles, values, roll, ends), steps: stepsBetween(tiles, ...ends) };
    }));
});

test.each([
  [
    "a short way between two marks, which may be chance",
    "0 1 0 0 S 0\n0 0 0 1 1 1\n0 1 1 E 0 1\n0 0 0 1 1 1",
    "eitherWall",
  ],
  [
    "a short way between two marks over the value that is usually wall",
    "110100\n1S1111\n010011\n0101E1\n011011\n011100\n101100",
    "eitherWall",
  ],
  ["a heap of obstacles that could be a tiny maze", "11121\n12221\n11222\n11121\n11111", "eitherWall"],
  ["two obstacles that could be the ends", "1 1 1 2\n1 1 1 1\n2 1 1 1\n1 1 1 1", "wallOrFloor"],
])("a small table with %s brings a question", (_, text, key) => expect(outcomeOf(text)).toBe(`read.${key}`));

test.each([
  ["begins like a list of four cells", "1 0 1 1 1 1\n1 1 1 0 1 1\n0 1 1 0 1 0\n0 0 0 1 1 1", 4, 6],
  ["has one value only along its edge, like labels", "2 1 S 1\n2 1 1 1\nE 1 1 1\n2 1 2 1", 4, 4],
  ["changes only at even columns, like doubled tiles", "11001111\n11111111\n11111111\n11111111", 4, 8],
])("a small table that %s keeps its size", (_, text, rows, cols) => {
  expect(parseText(text, { floorChars: "1" })).toMatchObject({ unit: "tile", rows, cols });
});

test("a tiny maze is read by its outer wall of 0", () => {
  expect(outcomeOf("0 1 0 0 0\n0 1 1 1 0\n0 1 0 0 0\n0 1 1 1 0\n0 0 0 1 0")).toBe(6);
});

test("in small fields with any share of obstacles, under one in five hundred passes for a maze of the other value", () => {
  const wrong = [];
  for (let seed = 0; seed < 20 * RUNS; seed++) {
    const roll = dice(seed);
    const { tiles, corners, anywhere } = field(roll, roll.pick([0.1, 0.2, 0.3, 0.4]), 4, 9);
    const ends = roll.pick([corners, [anywhere(0), anywhere(1)]]);
    for (const [row, col] of ends) tiles[row][col] = 0;
    const text = spelled(tiles, roll.pick(["10", "01", "21"]), roll, ends === corners ? [] : ends);
    const outcome = outcomeOf(text);
    if (!isRefusal(outcome) && outcome !== stepsBetween(tiles, ...ends)) wrong.push(text);
  }
  expect(wrong.length, wrong.join("\n\n")).toBeLessThan((20 * RUNS) / 500);
});

test.each(["0", "1"])("naming %s as floor makes the other value the wall", (floorChars) => {
  expect(outcomeOf("S 1 1 1\n0 0 0 1\n0 0 0 1\n0 0 0 1\nE 1 1 1\n", { floorChars })).toBe(floorChars === "0" ? 4 : 10);
});

test.each([
  ["# 1 = open, 0 = blocked", 10],
  ["0 is a wall", 10],
  ["WALL = 1", 4],
  ["", "read.eitherWall"],
])("where both values join the ends, the legend %j settles it", (legend, outcome) => {
  expect(outcomeOf(`${legend}\n\nS 1 1 1\n0 0 0 1\n0 0 0 1\n0 0 0 1\nE 1 1 1\n`)).toBe(outcome);
});
