import fc from "fast-check";
import { expect, test } from "vitest";
import { traceRoute } from "../../src/draw/route.ts";
import { traceWalls } from "../../src/draw/walls.ts";
import { generate, solve, toSvg } from "../../src/index.ts";
import { cellUnder } from "../../src/maze/geometry.ts";
import { listSides } from "../../src/maze/sides.ts";
import { OUTLINES } from "../../src/shapes/outlines.ts";
import { traced } from "../draw/support.ts";
import { faultsOf } from "./pixels.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 6);

const anyMaze = (fewest, most) =>
  fc.record({
    grid: fc.constant("organic"),
    outline: fc.constantFrom(undefined, ...Object.keys(OUTLINES)),
    cells: fc.integer({ min: fewest, max: most }),
    algorithm: fc.constantFrom("backtracker", "prim", "kruskal", "wilson"),
    braid: fc.constantFrom(0, 0, 0.5),
    seed: fc.nat(),
  });

test.each([
  ["line", 50, 400],
  ["corridor", 20, 150],
])(
  "in the pixels of the %s style, every passage has 60% of the usual width and no wall has a gap",
  (style, fewest, most) =>
    fc.assert(
      fc.asyncProperty(anyMaze(fewest, most), async (options) => {
        expect(await faultsOf(generate(options), style)).toEqual([]);
      }),
      { seed: 1, numRuns: RUNS, endOnFailure: true },
    ),
  RUNS * 5000,
);

test("two roads stay apart where a small shape's details squeeze them", async () => {
  expect(await faultsOf(generate({ grid: "organic", outline: "crown", cells: 20, seed: 1 }), "corridor")).toEqual([]);
});

test("the pixels tell a picture from that of a maze with one wall moved", async () => {
  const maze = generate({ grid: "organic", cells: 60, seed: 1 });
  const { grid } = maze;
  const way = solve(maze).path.cells;
  const cell = way.find((step) => grid.sides[step] !== maze.open[step]);
  const [wall] = listSides(grid.sides[cell] & ~maze.open[cell]);
  const opened = maze.openWall(grid.positionOf(cell), grid.positionOf(grid.neighbor(cell, wall)));
  const shut = maze.closeWall(grid.positionOf(way[3]), grid.positionOf(way[4]));
  expect((await faultsOf(maze, "line", opened)).join()).toMatch(/is open to/);
  expect((await faultsOf(maze, "line", shut)).join()).toMatch(/narrow/);
});

test.each([{ outline: "dinosaur" }, { text: "Ben" }, { outline: "heart", ends: "center" }])(
  "the answer is one line clear of every wall, and a finger on a cell's center finds that cell: %o",
  (options) => {
    const maze = generate({ grid: "organic", cells: 150, seed: 1, ...options });
    const line = traced((pen) => traceRoute(maze, solve(maze).path.cells, pen));
    const walls = traced((pen) => traceWalls(maze, pen));
    expect(line.moves).toBe(1);
    expect(Math.min(...line.pieces.map(([, , x, y]) => walls.distanceTo({ x, y })))).toBeGreaterThan(0.19);
    maze.grid.forEachCell((cell) => expect(cellUnder(maze.grid, maze.grid.centerOf(cell))).toBe(cell));
  },
);

test("a floor's color fills the shape, under walls and over decoration", () => {
  const svg = toSvg(generate({ grid: "organic", outline: "cat", cells: 60, seed: 1 }), { floorColor: "#abcdef" });
  const places = ["decoration-0", "#abcdef", '"walls"', '"outline"'].map((text) => svg.indexOf(text));
  expect(places[0]).toBeGreaterThan(0);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});
