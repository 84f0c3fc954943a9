import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyze, Batch, fromCode, generate, solve, toCode, withRules } from "../../src/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { essenceOf, playEveryWay, refusalOf, RULE_NAMES } from "./support.ts";

const GRADES = ["easy", "medium", "hard", "expert"];

/** Holds a puzzle to every promise, by rules that share no code with the generator's. */
function checkMade(options) {
  const maze = generate(options);
  const { steps, path } = solve(maze);
  const { fewest, hasTraps } = playEveryWay(maze);
  const walked = solve(withRules(maze, undefined)).steps;
  const { difficulty, regions } = analyze(maze);
  const label = JSON.stringify(options);
  expect([steps, steps, difficulty, regions], label).toEqual([
    fewest,
    options.steps ?? steps,
    options.difficulty ?? difficulty,
    1,
  ]);
  const length = options.rules === "ice" ? path.cells.length - 1 : steps;
  expect(length, label).toBeGreaterThanOrEqual((["keys", "switches"].includes(options.rules) ? 4 / 3 : 2) * walked);
  expect(hasTraps && options.rules !== "minotaur", label).toBe(false);
  expect(steps, label).toBeGreaterThanOrEqual(["hard", "expert"].includes(difficulty) ? 12 : 1);
  expect(essenceOf(fromCode(toCode(maze))), label).toEqual(essenceOf(maze));
  return maze;
}

test.each(RULE_NAMES)("under %s, each grade and length comes out as asked, and the rule matters", (rules) => {
  for (const difficulty of GRADES) checkMade({ rules, difficulty, seed: difficulty });
  for (const steps of [8, 15, 24]) checkMade({ rules, steps, size: 8, seed: steps });
  checkMade({ rules, size: "5x9", seed: 1 });
  checkMade({ rules, size: 12, outline: "heart", seed: 2 });
});

test.each(Object.keys(GRIDS))("keys and switches work on the %s grid", (grid) => {
  for (const rules of ["keys", "switches"]) {
    checkMade({ rules, grid, cells: 80, difficulty: "hard", seed: 3 });
    checkMade({ rules, grid, cells: 80, floors: 2, seed: 4 });
  }
});

test("a puzzle that is both short and hard gets a board small enough for that", () => {
  checkMade({ rules: "minotaur", steps: 12, difficulty: "hard", seed: 4 });
});

test("keys work in a weave, and with a room of goals", () => {
  checkMade({ rules: "keys", weave: 1, seed: 5 });
  expect(checkMade({ rules: "keys", size: 10, ends: "center", seed: 6 }).goals.length).toBe(4);
});

test("ends that are given stay where they are", () => {
  const [start, goal] = [0, 5].map((row) => ({ row, col: row }));
  for (const given of [{ ends: "corners" }, { start, goal }]) {
    expect(checkMade({ rules: "minotaur", size: 6, seed: 7, ...given })).toMatchObject({ start, goal });
  }
});

test("a batch deals puzzles that differ", () => {
  const batch = new Batch("rinks");
  const codes = [1, 2, 3].map(() => toCode(batch.next({ rules: "ice", size: 6 }).with({})));
  expect(new Set(codes).size).toBe(3);
});

test.each([
  [{ steps: 20 }, "maze.needsRules"],
  [{ rules: "ice", grid: "hex" }, "maze.needsFlatSquares"],
  [{ rules: "minotaur", floors: 2 }, "maze.needsFlatSquares"],
  [{ rules: "keys", terrain: 0.2 }, "maze.notForPuzzles"],
  [{ rules: "keys", steps: 11, difficulty: "hard" }, "puzzle.tooShortToBeHard"],
  [{ rules: "minotaur", size: 40 }, "puzzle.tooLargeToMake"],
  [{ rules: "keys", size: "1x5" }, "puzzle.outOfReach"],
  [{ rules: "minotaur", size: 1 }, "puzzle.outOfReach"],
  [{ rules: "ice", size: 2, steps: 40 }, "puzzle.outOfReach"],
])("%j is refused", (options, reason) => {
  expect(refusalOf(() => generate({ seed: 1, ...options }))).toBe(reason);
});

test.each([
  ["keys", "hard", 12],
  ["minotaur", "expert", 11],
] as const)("too few turns for %s to be %s are refused with a number that works", (rules, difficulty, steps) => {
  let enough = 0;
  try {
    generate({ rules, difficulty, steps, seed: 1 });
  } catch (error) {
    enough = Number(/Ask for (\d+)/.exec(error.message)?.[1]);
  }
  expect(analyze(generate({ rules, difficulty, steps: enough, seed: 1 }))).toMatchObject({ steps: enough, difficulty });
});

// These codes are promises. If this test fails, mend the change and leave the fixture alone.
const frozen = readFileSync(new URL("../fixtures/frozen/puzzles.tsv", import.meta.url), "utf8")
  .trimEnd()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

test.each(frozen)("the codes for %s give the puzzle that they always gave", (_, code, wallsCode, steps) => {
  const maze = fromCode(code);
  expect([toCode(maze), toCode(maze.with({})), solve(fromCode(wallsCode)).steps]).toEqual([
    code,
    wallsCode,
    Number(steps),
  ]);
});
