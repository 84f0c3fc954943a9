// Whatever we write reads back as the same puzzle, or is refused.

import fc from "fast-check";
import { expect, test } from "vitest";
import { readMaze, toFile } from "../../src/files.ts";
import { distancesFrom, generate, MazeError, parseText, solve, toText } from "../../src/index.ts";
import { anyOptions } from "../support/any-maze.ts";

const THEMES = ["classic", "classic", "night", "garden"];

/** Where the goals lie as seen from the start, since a picture of a shape is cropped. */
function goalsOf({ start, goals }) {
  return goals.map(({ row, col, floor = 0 }) => [row - start.row, col - start.col, floor - (start.floor ?? 0)]).sort();
}

/** The maze that a file reads as, or nothing if either the writer or the reader refuses. */
async function readBack(maze, format, options = {}) {
  try {
    return (await readMaze(await toFile(maze, format, options))).maze;
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

function expectSamePuzzle(found, maze) {
  const way = solve(maze);
  if (found.unit === maze.unit) {
    expect([goalsOf(found), solve(found)?.cost]).toEqual([goalsOf(maze), way.cost]);
    return;
  }
  // As tiles, a step on one floor becomes two, and an end may move out into its opening.
  const stairs = [...way.path].filter(({ floor }, index) => index > 0 && floor !== way.path.at(index - 1).floor).length;
  expect([found.unit, way.cost, found.goals.length]).toEqual(["tile", way.steps, maze.goals.length]);
  const slack = maze.floors > 1 && maze.spec.braid > 0 ? way.steps : 0;
  expect(solve(found)?.steps).toBeGreaterThanOrEqual(2 * way.steps - stairs - slack);
  expect(solve(found)?.steps).toBeLessThanOrEqual(2 * way.steps - stairs + maze.openings.length);
}

const plainOptions = fc.record({
  rows: fc.integer({ min: 2, max: 12 }),
  cols: fc.integer({ min: 2, max: 12 }),
  ends: fc.constantFrom("corners", "random", "farthest", "center"),
  closed: fc.boolean(),
  braid: fc.constantFrom(0, 0.5, 1),
  weave: fc.constantFrom(0, 0, 0, 0, 0.1),
  terrain: fc.constantFrom(0, 0, 0, 0, 0.02, 1),
  seed: fc.nat(),
});

const small = fc.oneof(anyOptions, plainOptions).map((options) => generate(options));

/** A picture's cells shrink with its longer side, so a strip is drawn as a huge maze is. */
const large = fc
  .tuple(plainOptions, fc.constantFrom(400, 560, 800, 1025, 1400), fc.constantFrom(1, 1, 1, 1, 2))
  .map(([options, cols, floors]) => generate({ ...options, rows: options.rows + 4, cols, floors }));

const tiles = plainOptions.map((options) =>
  parseText(toText(generate({ ...options, weave: 0, terrain: 0 }), { format: "blocks" })),
);

test.each([
  ...["ascii", "box", "blocks", "json", "graph"].flatMap((format) => [
    [format, "small", fc.oneof(small, tiles), 100],
    [format, "large", large, 6],
  ]),
  ["png", "small", fc.oneof(small, tiles), 20],
  ["png", "large", large, 4],
  ["svg", "small", plainOptions.map((options) => generate(options)), 2],
])("%s of a %s maze gives the same ends and cost back, or a refusal", async (format, _, mazes, numRuns) => {
  let reads = 0;
  const property = fc.asyncProperty(mazes, fc.constantFrom(...THEMES), async (maze, theme) => {
    const found = await readBack(maze, format, ["png", "svg"].includes(format) ? { theme } : {});
    if (!found) return;
    expectSamePuzzle(found, maze);
    reads++;
  });
  await fc.assert(property, { seed: 11, numRuns, endOnFailure: true });
  expect(reads).toBeGreaterThanOrEqual(numRuns / 8);
});

test.each([800, 1025, 1400])("a picture of %i columns keeps its marks, also under a solution", async (cols) => {
  const maze = generate({ rows: 9, cols, ends: "center", seed: "marks" });
  expectSamePuzzle(await readBack(maze, "png"), maze);
  const closed = generate({ rows: 30, cols, ends: "random", closed: true, seed: "marks" });
  expectSamePuzzle(await readBack(closed, "png", { solution: solve(closed).path }), closed);
});

test.each([20, 560, 1400])("the terrain in a picture of %i columns is seen, however little there is", async (cols) => {
  const maze = generate({ rows: 9, cols, terrain: 0.01, seed: "mud" });
  for (const options of [{}, { wallColor: "navy" }, { heat: distancesFrom(maze) }]) {
    await expect(readMaze(await toFile(maze, "png", options))).rejects.toThrow(/terrain/);
  }
});

test.each([
  ["tiny tiles with light walls", { rows: 3, cols: 2, ends: "random", seed: 483 }, { theme: "night" }, true],
  ["two columns with no inner wall", { rows: 4, cols: 2, braid: 1, seed: 2800 }, {}, false],
  ["four long floors", { rows: 800, cols: 14, floors: 4, closed: true, seed: 508 }, {}, false],
  ["a long weave with loops", { rows: 5, cols: 1025, weave: 1, braid: 1, seed: 1 }, {}, false],
])("a picture of %s is not read as another maze", async (_, options, look, asTiles) => {
  const made = generate(options);
  const maze = asTiles ? parseText(toText(made, { format: "blocks" })) : made;
  const found = (await readBack(maze, "png", look)) ?? maze;
  expectSamePuzzle(found, maze);
});

test("no goal of four is lost on a heat map with outlined passages", async () => {
  for (const seed of [...Array(12).keys(), 151, 267]) {
    const maze = generate({ size: 8, ends: "center", seed });
    const look = { style: "corridor", heat: distancesFrom(maze), theme: THEMES[seed % 4] };
    expectSamePuzzle((await readBack(maze, "png", look)) ?? maze, maze);
  }
});
