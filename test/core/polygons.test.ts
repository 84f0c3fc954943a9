import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { ENDS } from "../../src/generate/ends.ts";
import { analyze, fromCode, generate, Maze, parseText, solve, toCode, toJson } from "../../src/index.ts";
import { cellUnder, cornersOf } from "../../src/maze/geometry.ts";
import { GRIDS, type GridName } from "../../src/maze/lattices/index.ts";
import { polygonKind, PolygonLattice } from "../../src/maze/lattices/polygon.ts";
import { planOfTiles } from "../../src/maze/lattices/tiling.ts";
import { between } from "../../src/maze/points.ts";
import { SOLVERS } from "../../src/solve/solvers.ts";
import { namesOf } from "../support/any-maze.ts";
import { costsFrom, describeMaze, expectSound, expectWalkable, keyOf } from "../support/invariants.ts";
import { LISTED_GRIDS } from "../support/listed-grids.ts";

const [CAIRO, OCTAGONS, WAVES] = LISTED_GRIDS;

describe.each(LISTED_GRIDS)("on %s", (grid) => {
  test("every general algorithm, and every rule for the ends, makes a perfect maze", () => {
    const algorithms = namesOf(ALGORITHMS).filter((name) => !ALGORITHMS[name].needsRows);
    for (const [seed, algorithm] of algorithms.entries()) {
      const ends = namesOf(ENDS)[seed % 4];
      const outline = seed % 3 === 0 ? "star" : undefined;
      expectSound(generate({ grid, size: "9x8", algorithm, ends, outline, floors: 1 + (seed % 2), seed }));
    }
  });

  test("the solvers that promise the cheapest way find it", () => {
    for (let seed = 0; seed < 5; seed++) {
      const maze = generate({ grid, size: 11, braid: 1, terrain: 0.3, seed });
      for (const solver of namesOf(SOLVERS).filter((name) => name === "astar" || name === "dijkstra")) {
        const way = solve(maze, { solver });
        expect(way?.cost).toBe(costsFrom(maze, maze.start).get(keyOf(maze.goal)));
        if (way) expectWalkable(maze, way, maze.start, maze.goals);
      }
      expect(analyze(maze).cells).toBe(121);
    }
  });

  test("a maze comes back whole from its code, its saved file and a worker's data, edited or not", () => {
    const made = generate({ grid, size: 7, floors: 2, seed: 1 });
    for (const maze of [made, made.closeWall(made.start, made.exits(made.start)[0])]) {
      const copies = [
        fromCode(toCode(maze) ?? ""),
        parseText(toJson(maze)),
        Maze.fromData(structuredClone(maze.toData())),
      ];
      for (const copy of copies) {
        expect(describeMaze(copy)).toEqual(describeMaze(maze));
        expect(copy.grid.centerOf(copy.startCell)).toEqual(maze.grid.centerOf(maze.startCell));
      }
    }
  });
});

test("walls that move to suit a maze are where its own grid says, on each floor", () => {
  const [maze, other] = [1, 2].map((seed) => generate({ grid: WAVES, size: 6, floors: 2, seed }));
  const shapesOf = ({ grid }: Maze, floor: number) => {
    const shapes: unknown[] = [];
    grid.forEachCell((cell) => shapes.push([grid.centerOf(cell), cornersOf(grid, cell)]), floor);
    return shapes;
  };
  expect(shapesOf(maze, 0)).not.toEqual(shapesOf(other, 0));
  expect(shapesOf(maze, 0)).not.toEqual(shapesOf(maze, 1));
  expect(shapesOf(other.with({ open: maze.open }), 1)).toEqual(shapesOf(maze, 1));
  const { grid } = maze;
  grid.forEachCell((cell, _row, _col, floor) => {
    const found = cornersOf(grid, cell).map((corner) =>
      cellUnder(grid, between(corner, grid.centerOf(cell), 0.02), floor),
    );
    expect(new Set(found)).toEqual(new Set([cell]));
  });
});

test("a cell with eight neighbors opens to six at most", () => {
  const maze = generate({ grid: OCTAGONS, size: 9 });
  const counts: number[] = [];
  maze.grid.forEachCell((cell) => counts.push(maze.neighbors(maze.grid.positionOf(cell)).length));
  expect(Math.max(...counts)).toBe(6);
});

test("thousands of cells can each have neighbors of their own", () => {
  // Bricks of uneven widths, so that no two rows line up.
  const ends = (row: number) => [
    0,
    ...Array.from({ length: 59 - (row % 17) }, (_, i) => i + 0.7 + ((row * 31 + i * i) % 7) / 10),
    61,
  ];
  const tiles = Array.from({ length: 70 }, (_, row) =>
    ends(row)
      .slice(1)
      .map((right, col) => {
        const left = ends(row)[col];
        const cuts = (y: number, other: number) =>
          [left, ...ends(other).filter((x) => x > left && x < right), right].map((x) => ({ x, y }));
        return { row, outline: [...cuts(row, Math.max(0, row - 1)), ...cuts(row + 1, row + 1).reverse()] };
      }),
  ).flat();
  Object.assign(GRIDS, { bricks: polygonKind(() => planOfTiles(tiles)) });
  const maze = generate({ grid: "bricks" as GridName, algorithm: "kruskal", seed: 1 });
  expect(maze.grid.cellCount).toBe(tiles.length);
  expectSound(maze);
});

test("the wall round an island never opens, and cells that cannot be joined are refused", () => {
  const square = (x: number, y: number) => ({
    row: y,
    outline: [
      { x, y },
      { x: x + 1, y },
      { x: x + 1, y: y + 1 },
      { x, y: y + 1 },
    ],
  });
  const ring = [0, 1, 2, 3, 5, 6, 7, 8].map((place) => square(place % 3, Math.floor(place / 3)));
  expect(planOfTiles(ring).walls.filter(({ canOpen }) => !canOpen)).toHaveLength(4);
  expect(new PolygonLattice(planOfTiles(ring)).locate(1.5, 1.5)).toEqual({ row: -1, col: -1 });
  expect(() => planOfTiles([square(0, 0), square(2, 0)])).toThrow(/cannot be joined/);
});

test("too many listed cells are refused before any is listed", () => {
  expect(() => generate({ grid: CAIRO, size: 5000 })).toThrow(/25,000,000 cells.*60,000/);
});
