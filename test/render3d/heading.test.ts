import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate, solve } from "../../src/index.ts";
import { parseText } from "../../src/read/text/parse.ts";
import { DOWN, EAST, listSides, NORTH, SOUTH, STAIRS, UP, WEST } from "../../src/maze/sides.ts";
import {
  angleBetween,
  firstHeading,
  headingAfter,
  headingOf,
  sideAhead,
  sideBehind,
  turn,
} from "../../src/web/render3d/heading.ts";

const FACING = { east: 0, south: Math.PI / 2, west: Math.PI, north: -Math.PI / 2 };

function expectHeading(actual, expected) {
  expect(angleBetween(actual, expected)).toBeCloseTo(0);
}

describe("on a square grid", () => {
  const maze = parseText(`
+---+---+---+
| S |       |
+   +   +---+
|         G |
+---+---+---+
`);
  const at = (row, col) => maze.grid.cellAt({ row, col });

  test("a walk begins facing down a passage, and resumes facing onward", () => {
    expectHeading(firstHeading(maze), FACING.south);
    expectHeading(firstHeading(maze, at(1, 0), at(0, 0)), FACING.east);
  });

  test("a turn is a quarter turn, toward a passage or a wall", () => {
    expectHeading(turn(maze, at(1, 0), FACING.south, "left"), FACING.east);
    expectHeading(turn(maze, at(1, 0), FACING.south, "right"), FACING.west);
    expectHeading(turn(maze, at(1, 0), FACING.east, "about"), FACING.west);
  });

  test("forward and back go straight, and never slip into a side passage", () => {
    expect(sideAhead(maze, at(1, 1), FACING.east)).toBe(EAST);
    expect(sideBehind(maze, at(1, 1), FACING.east)).toBe(WEST);
    expect(sideAhead(maze, at(1, 1), FACING.south)).toBe(-1);
    expect(sideBehind(maze, at(1, 1), FACING.north)).toBe(-1);
  });

  test("a step forward or back leaves the heading alone, and a step aside faces its way", () => {
    expectHeading(headingAfter(maze, at(0, 0), SOUTH, FACING.south), FACING.south);
    expectHeading(headingAfter(maze, at(1, 0), NORTH, FACING.south), FACING.south);
    expectHeading(headingAfter(maze, at(1, 1), NORTH, FACING.east), FACING.north);
  });
});

describe.each(["square", "hex", "triangle", "polar"])("on a %s grid", (grid) => {
  const mazes = fc
    .record({
      rows: fc.integer({ min: 2, max: 7 }),
      floors: fc.integer({ min: 1, max: 3 }),
      braid: fc.constantFrom(0, 1),
      weave: fc.constantFrom(0, grid === "square" ? 1 : 0),
      algorithm: fc.constantFrom("backtracker", "prim"),
      seed: fc.nat().map(String),
    })
    .map((options) => generate({ ...options, grid, cols: grid === "polar" ? undefined : 6 }));
  const forAll = (check) =>
    fc.assert(
      fc.property(mazes, fc.integer({ min: 0, max: 359 }), (maze, degrees) => check(maze, (degrees * Math.PI) / 180)),
      { seed: 5, numRuns: 15 },
    );
  const flatExits = (maze, cell) => listSides(maze.open[cell] & ~STAIRS);

  test.each(["left", "right"])("turning %s from any heading offers every exit within one round", (way) => {
    forAll((maze, first) => {
      maze.grid.forEachCell((cell) => {
        const offered = [];
        for (let turns = 0, heading = first; turns < 7; turns++) {
          offered.push(sideAhead(maze, cell, heading));
          heading = turn(maze, cell, heading, way);
        }
        expect(offered).toEqual(expect.arrayContaining(flatExits(maze, cell)));
      });
    });
  });

  test("no step leads through a wall", () => {
    forAll((maze, heading) => {
      maze.grid.forEachCell((cell) => {
        const allowed = [-1, ...listSides(maze.open[cell])];
        expect(allowed).toContain(sideAhead(maze, cell, heading));
        expect(allowed).toContain(sideBehind(maze, cell, heading));
      });
    });
  });

  test("after a step back, forward leads to the cell that was left", () => {
    forAll((maze, heading) => {
      maze.grid.forEachCell((cell) => {
        const side = sideBehind(maze, cell, heading);
        if (side < 0) return;
        const ahead = sideAhead(maze, maze.grid.neighbor(cell, side), headingAfter(maze, cell, side, heading));
        expect(ahead).toBe(maze.grid.back(cell, side));
      });
    });
  });

  test("in a passage with no fork, a step back undoes a step forward", () => {
    forAll((maze) => {
      maze.grid.forEachCell((cell) => {
        for (const side of flatExits(maze, cell)) {
          const next = maze.grid.neighbor(cell, side);
          if (flatExits(maze, next).length > 2) continue;
          const heading = headingAfter(maze, cell, side, headingOf(maze.grid, cell, side));
          expect(sideBehind(maze, next, heading)).toBe(maze.grid.back(cell, side));
        }
      });
    });
  });

  test("turns, steps forward and the stairs lead from the start to the goal", () => {
    forAll((maze) => {
      let cell = maze.startCell;
      let heading = firstHeading(maze);
      for (const next of solve(maze).path.cells.slice(1)) {
        const wanted = maze.grid.sideToward(cell, next);
        for (let turns = 0; turns < 6 && wanted < UP && sideAhead(maze, cell, heading) !== wanted; turns++) {
          heading = turn(maze, cell, heading, "right");
        }
        const side = wanted < UP ? sideAhead(maze, cell, heading) : wanted;
        heading = headingAfter(maze, cell, side, heading);
        cell = maze.grid.neighbor(cell, side);
      }
      expect(cell).toBe(maze.goalCells[0]);
    });
  });
});

test.each(["hex", "triangle", "polar"])("on a %s grid, forward alone follows a passage around its bends", (grid) => {
  const maze = generate({ grid, rows: 8, seed: "bends" });
  let bends = 0;
  maze.grid.forEachCell((cell) => {
    for (const side of listSides(maze.open[cell])) {
      const next = maze.grid.neighbor(cell, side);
      const onward = listSides(maze.open[next]).filter((exit) => exit !== maze.grid.back(cell, side));
      if (onward.length !== 1) continue;
      bends++;
      expect(sideAhead(maze, next, headingAfter(maze, cell, side, headingOf(maze.grid, cell, side)))).toBe(onward[0]);
    }
  });
  expect(bends).toBeGreaterThan(50);
});

test("forward takes the stairs where a passage ends at them", () => {
  const maze = generate({ rows: 1, cols: 1, floors: 2, seed: "tower" });
  expect(sideAhead(maze, maze.startCell, 0)).toBe(UP);
  expect(sideAhead(maze, maze.goalCells[0], 0)).toBe(DOWN);
});
