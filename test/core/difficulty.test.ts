import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyze, fromCode, generate, parseText, Recording, solve, toCode, toSvg, toText } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { expectSound } from "../support/invariants.ts";

const GRADES = ["easy", "medium", "hard", "expert"];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const isAt = (a, b) => a.row === b.row && a.col === b.col;

/** The leaning walker once more, step by step and through the public methods alone. */
function leaningWalk(maze, from, to, random) {
  const seen = new Set([`${from.row},${from.col}`]);
  const trail = [from];
  const farness = ({ row, col }) => Math.hypot(row - to.row, col - to.col) + random.below(100) / 1e6;
  let steps = 0;
  for (; !isAt(trail.at(-1), to); steps++) {
    const turns = maze.exits(trail.at(-1)).filter(({ row, col }) => !seen.has(`${row},${col}`));
    const ranked = turns.map((turn) => [farness(turn), turn]).sort(([a], [b]) => a - b);
    const next = ranked[ranked.length < 2 || random.below(5) < 4 ? 0 : 1 + random.below(ranked.length - 1)]?.[1];
    if (next) seen.add(`${next.row},${next.col}`);
    if (next) trail.push(next);
    else trail.pop();
  }
  return steps;
}

function wallFollowerSteps(maze, hand) {
  const [down, across] = [
    [-1, 0, 1, 0],
    [0, 1, 0, -1],
  ];
  let [at, heading, steps] = [maze.start, 2, 0];
  for (; !isAt(at, maze.goal); steps++) {
    const ahead = (side) => ({ row: at.row + down[side], col: at.col + across[side] });
    heading = [hand, 0, -hand, 2].map((turn) => (heading + turn + 4) % 4).find((side) => maze.isOpen(at, ahead(side)));
    at = ahead(heading);
  }
  return steps;
}

describe.each(["backtracker", "kruskal"])("at 25×25, from %s", (algorithm) => {
  const mazes = GRADES.map((difficulty) => times(15, (seed) => generate({ size: 25, algorithm, difficulty, seed })));
  const random = new Random("walks");

  test.each([
    ["start", "goal"],
    ["goal", "start"],
  ])("from the %s, each grade costs a quarter more than the one before, and expert 800 steps", (from, to) => {
    const costs = mazes.map((graded) =>
      median(graded.map((maze) => median(times(9, () => leaningWalk(maze, maze[from], maze[to], random))))),
    );
    for (const grade of [1, 2, 3]) expect(costs[grade] / costs[grade - 1]).toBeGreaterThanOrEqual(1.25);
    expect(costs[3]).toBeGreaterThanOrEqual(800);
  });

  test("an expert maze gives nothing to a hand on the wall, and its way goes nearly everywhere", () => {
    const zones = (maze) =>
      new Set([...solve(maze).path].map(({ row, col }) => `${(row / 6.25) | 0},${(col / 6.25) | 0}`));
    const hands = mazes[3].map((maze) => Math.min(wallFollowerSteps(maze, 1), wallFollowerSteps(maze, -1)));
    expect(median(hands)).toBeGreaterThanOrEqual(550);
    expect(median(mazes[3].map((maze) => zones(maze).size))).toBeGreaterThanOrEqual(14);
  });
});

test("an easy maze still has wrong turns, and they are short", () => {
  for (let seed = 0; seed < 10; seed++) {
    const maze = generate({ size: 8, difficulty: "easy", seed });
    const { decisions, steps, cells } = analyze(maze);
    expect(decisions).toBeGreaterThanOrEqual(3);
    expect((cells - steps) / decisions).toBeLessThan(9);
  }
});

test.each([0, 0.5])("with a braid of %d, effort is what a walker who really walks takes", (braid) => {
  const maze = generate({ size: 12, algorithm: "kruskal", braid, seed: "owl" });
  const random = new Random("walks");
  const walks = times(600, (i) =>
    leaningWalk(maze, ...(i % 2 ? [maze.start, maze.goal] : [maze.goal, maze.start]), random),
  );
  const mean = walks.reduce((sum, steps) => sum + steps) / walks.length;
  expect(Math.abs(analyze(maze).effort / mean - 1)).toBeLessThan(0.15);
});

test("a score stays the same when the maze is mirrored, transposed, walked backward or written as blocks", () => {
  const options = fc.record({
    rows: fc.integer({ min: 2, max: 14 }),
    cols: fc.integer({ min: 2, max: 14 }),
    algorithm: fc.constantFrom("backtracker", "prim", "division"),
    braid: fc.constantFrom(0, 0, 0.4, 1),
    ends: fc.constantFrom("corners", "random", "farthest"),
    closed: fc.boolean(),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, (given) => {
      const maze = generate(given);
      const rows = toText(maze, { format: "blocks" })
        .trimEnd()
        .split("\n")
        .map((line) => Array.from(line));
      const transposed = rows[0].map((_, col) => rows.map((row) => row[col]));
      for (const turned of [rows, rows.toReversed(), rows.map((row) => row.toReversed()), transposed]) {
        const read = parseText(turned.map((row) => row.join("")).join("\n"));
        expect(analyze(read).difficultyScore).toBe(analyze(maze).difficultyScore);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});

test("a corridor with no wrong turn is easy, however it winds", () => {
  const corridor = parseText(["#######", "S     #", "##### #", "#     #", "# #####", "#     G", "#######"].join("\n"));
  expect(analyze(corridor).difficulty).toBe("easy");
});

test.each([
  { outline: "butterfly", grid: "square", ends: "corners" },
  { outline: "cat", grid: "hex", ends: "center" },
  { outline: "heart", grid: "triangle", ends: "random" },
  { outline: "star", grid: "polar", ends: "farthest" },
  { ends: "center", size: 10, cells: undefined },
  { weave: 1 },
  { floors: 2 },
  { braid: 0.3 },
  { algorithm: "binary-tree" },
])("%j has every grade at 100 cells, and a code for it", (options) => {
  for (const difficulty of GRADES) {
    const maze = generate({ cells: 100, ...options, difficulty, seed: "owl" });
    expect(analyze(maze)).toMatchObject({ difficulty, regions: 1 });
    if (!options.braid) expectSound(maze);
    if (difficulty === "expert") expect(fromCode(toCode(maze)).open).toEqual(maze.open);
  }
});

test("the recording of a graded maze ends on that maze", () => {
  const recording = new Recording();
  const { grid, open } = generate({ size: 8, difficulty: "hard", seed: "owl", recording });
  const played = new Uint8Array(grid.size);
  for (const { kind, cell, side } of times(recording.length, (i) => recording.at(i))) {
    if (kind === "carve") grid.link(played, cell, side);
    if (kind === "wall") grid.unlink(played, cell, side);
  }
  expect(played).toEqual(open);
});

test("each age gets more work than the one before, from a dozen bends of road at 3", () => {
  const ages = times(10, (i) => analyze(generate({ age: i + 3, seed: "owl" })));
  for (let i = 1; i < ages.length; i++) expect(ages[i].effort).toBeGreaterThan(1.2 * ages[i - 1].effort);
  expect(ages[0].steps).toBeGreaterThanOrEqual(8);
  expect(ages[0].steps).toBeLessThanOrEqual(18);
  expect(ages.at(-1).difficulty).toBe("expert");
});

test("an age picks only what is not given, and what goes with the rest", () => {
  expect(generate({ age: 4, seed: "owl" }).grid.name).toBe("organic");
  expect(generate({ age: 4, grid: "square", size: 9, difficulty: "hard", seed: "owl" }).spec).toMatchObject({
    grid: "square",
    rows: 9,
    difficulty: "hard",
  });
  expect(generate({ age: 8, weave: 0.5, seed: "owl" }).spec).toMatchObject({ grid: "square", difficulty: "medium" });
});

test.each([
  { age: 12, size: 2, grid: "square" },
  { age: 10, rules: "no-left-turn", steps: 8, size: 4 },
])("a grade that only the age suggests gives way to the nearest that can be had: %j", (options) => {
  const maze = generate({ ...options, seed: "owl" });
  expect(analyze(maze).difficulty).toBe(maze.spec.difficulty);
  expect(fromCode(toCode(maze)).open).toEqual(maze.open);
  expect(() => generate({ ...options, difficulty: options.age > 10 ? "expert" : "hard", seed: "owl" })).toThrow(
    expect.objectContaining({ kind: "unsupported" }),
  );
});

test("an age gives each letter of a text enough cells to be read, on however many lines", () => {
  const cellsFor = (text) => generate({ age: 3, text, seed: "owl" }).grid.cellCount;
  expect(cellsFor("Happy Birthday Leo") / cellsFor("Leo")).toBeGreaterThan(5);
});

test("the youngest get roads, also from a code", () => {
  const young = generate({ age: 4, seed: "owl" });
  expect(toSvg(fromCode(toCode(young)))).toBe(toSvg(young, { style: "corridor" }));
  const older = generate({ age: 7, seed: "owl" });
  expect(toSvg(older)).toBe(toSvg(older, { style: "line" }));
});
