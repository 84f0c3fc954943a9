// The library as plain JavaScript uses it, with no type checker to catch a slip.

import { expect, test } from "vitest";
import { readMaze, toFile } from "../src/files.ts";
import {
  analyze,
  Batch,
  createRouter,
  distancesFrom,
  fromCode,
  generate,
  Maze,
  MazeError,
  parseText,
  solve,
  toSvg,
  toText,
  toTiles,
  withEnds,
} from "../src/index.ts";
import { planBook } from "../src/print.ts";

const maze = generate({ size: 4, seed: "owl" });

test.each([
  [() => generate({ algoritm: "prim" }), /Unknown option "algoritm". Choose from: .*algorithm/],
  [() => generate(10, 10), /options must be an object/],
  [() => generate({ rows: "10" }), /rows must be a whole number/],
  [() => generate({ closed: "false" }), /closed must be a boolean/],
  [() => generate({ start: [0, 0] }), /position must be { row, col }/],
  [() => generate({ mask: "shape.png" }), /mask must be an object/],
  [() => generate({ mask: Promise.resolve() }), /mask needs a width/],
  [() => new Batch({ seed: "owl" }), /seed must be a string or a number/],
  [() => new Batch().next({ width: 3 }), /Unknown option "width"/],
  [() => withEnds(maze, { end: maze.goal }), /Unknown option "end"/],
  [() => solve(maze, "astar"), /options must be an object/],
  [() => solve(maze, { algorithm: "astar" }), /Choose from: solver/],
  [() => analyze(maze.toData()), /must be a Maze/],
  [() => createRouter(toTiles(maze).tiles), /must be a Maze/],
  [() => createRouter(maze).route([0, 0], [1, 1]), /position must be { row, col }/],
  [() => createRouter(maze).route(maze.start), /position must be/],
  [() => maze.has({ x: 0, y: 0 }), /position must be/],
  [() => maze.isOpen([0, 0], [0, 1]), /position must be/],
  [() => parseText(new Uint8Array(9)), /text must be a string/],
  [() => fromCode(null), /code must be a string/],
  [() => toText(maze, { solution: true }), /solve\(maze\).path/],
  [() => toText(generate({ terrain: 0.5 })), /cannot show terrain/],
  [() => toSvg(maze, { solution: solve(maze) }), /solve\(maze\).path/],
  [() => toTiles(maze, 0), /options must be an object/],
  [() => toFile(maze, "png", { cellSize: 9 }), /Unknown option "cellSize"/],
  [() => readMaze("maze.png"), /must be a file's bytes/],
  [() => Maze.fromData({}), /not a maze's data/],
  [() => Maze.fromData(), /not a maze's data/],
  [() => Maze.fromData(JSON.parse(JSON.stringify(maze.toData()))), /not a maze's data/],
  [() => Maze.fromData({ ...maze.toData(), goalCells: [] }), /not a maze's data/],
  [() => Maze.fromData({ ...maze.toData(), open: maze.open.map(() => 15) }), /not a maze's data/],
  [() => parseText("#.#\n#.#\n#.#").withTile({ row: 1, col: 0 }, "flor"), /Unknown tile "flor"/],
  [() => planBook({ pages: 3 }), /Unknown option "pages"/],
])("a slip gets a MazeError that matches $1", async (slip, message) => {
  const outcome = Promise.resolve().then(slip);
  await expect(outcome).rejects.toThrow(MazeError);
  await expect(outcome).rejects.toThrow(message);
});

test("an option that is undefined counts as left out", () => {
  expect(generate({ size: 4, seed: "owl", grid: undefined }).open).toEqual(maze.open);
});

test("distances are counted from the start, or from a position", () => {
  const { steps } = solve(maze);
  expect(distancesFrom(maze)[maze.grid.cellAt(maze.goal)]).toBe(steps);
  expect(distancesFrom(maze, maze.goal)[maze.grid.cellAt(maze.start)]).toBe(steps);
});
