import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { traceCell } from "../../src/draw/cells.ts";
import { regionOf, stripsOf } from "../../src/draw/region.ts";
import { traceRoute } from "../../src/draw/route.ts";
import { traceWalls, traceWallsIn } from "../../src/draw/walls.ts";
import { generate, solve } from "../../src/index.ts";
import { cellAcross, doorOf, edgeOf, isAmong, isSeam, outlineSides, pointOnStep } from "../../src/maze/geometry.ts";
import { NO_CELL } from "../../src/maze/grid.ts";
import { lengthOf } from "../../src/maze/points.ts";
import { forMazes, GRID_NAMES, REGULAR_GRIDS, traced } from "./support.ts";
import { LISTED_GRIDS } from "../support/listed-grids.ts";

/** Every side of every cell on a floor, worked out the slow way. */
function sidesOf({ grid, open, openings }, onFloor = 0) {
  const sides = [];
  grid.forEachCell((cell, _row, _col, floor) => {
    for (const side of floor === onFloor ? outlineSides(grid, cell) : []) {
      const { from, to, arc, via = [] } = edgeOf(grid, cell, side);
      sides.push({
        middle: doorOf(grid, cell, side),
        length: arc ? arc.radius * Math.abs(arc.toAngle - arc.fromAngle) : lengthOf([from, ...via, to]),
        isShared: cellAcross(grid, cell, side) !== NO_CELL,
        isWall: !isAmong(open[cell], side) && !openings.some((gap) => gap.cell === cell && gap.side === side),
      });
    }
  });
  return sides;
}

describe("walls", () => {
  test("each wall is traced once, and no passage or opening is", () =>
    forMazes((maze) => {
      const floor = maze.floors - 1;
      const pen = traced((pen) => traceWalls(maze, pen, { floor }));
      const sides = sidesOf(maze, floor);
      expect(sides.filter(({ middle, isWall }) => pen.distanceTo(middle) < 0.01 !== isWall)).toEqual([]);
      const length = sides.reduce((sum, side) => sum + (side.isWall * side.length) / (side.isShared ? 2 : 1), 0);
      expect(pen.length / length).toBeCloseTo(1, 3);
    }));

  test("walls in line are one line, and a ring is one arc", () => {
    const corridor = generate({ rows: 1, cols: 30, closed: true, seed: 1 });
    expect(traced((pen) => traceWalls(corridor, pen)).pieces).toHaveLength(4);
    const zigzag = generate({ grid: "triangle", rows: 1, cols: 30, closed: true, seed: 1 });
    expect(traced((pen) => traceWalls(zigzag, pen)).pieces).toHaveLength(4);
    const round = generate({ grid: "polar", size: 1, closed: true, seed: 1 });
    expect(traced((pen) => traceWalls(round, pen))).toMatchObject({ moves: 1, arcs: 1 });
  });

  test.each([...REGULAR_GRIDS.map((grid) => ({ grid })), { weave: 0.3 }, { outline: "star" }])(
    "the strips of a large maze add up to its walls: %o",
    (options) => {
      const maze = generate({ size: options.grid === "polar" ? 120 : "18x4000", seed: 1, ...options });
      const strips = [...stripsOf(regionOf(maze.grid))];
      expect(strips.length).toBeGreaterThan(1);
      const inStrips = traced((pen) => strips.forEach((strip) => traceWallsIn(maze, pen, strip)));
      expect(inStrips.length).toBeCloseTo(traced((pen) => traceWalls(maze, pen)).length, 1);
    },
  );

  test.each([...GRID_NAMES, "octagons", "waves"])(
    "an area of a %s maze has all the walls that show in it, and few others",
    (grid) => {
      const maze = generate({ grid, size: grid === "polar" ? 20 : 40, seed: 2 });
      const walls = sidesOf(maze).filter(({ isWall }) => isWall);
      const whole = traced((pen) => traceWalls(maze, pen)).length;
      const place = fc.integer({ min: -60, max: 450 }).map((tenths) => tenths / 10);
      fc.assert(
        fc.property(place, place, (left, top) => {
          const area = { left, top, right: left + 7, bottom: top + 5 };
          const pen = traced((pen) => traceWalls(maze, pen, { area }));
          const shows = ({ x, y }) => x > left - 0.7 && x < area.right + 0.7 && y > top - 0.7 && y < area.bottom + 0.7;
          expect(
            walls.filter(
              ({ middle }) => shows(middle) && pen.distanceTo(middle) > (maze.grid.lattice.isSmooth ? 0.05 : 0.01),
            ),
          ).toEqual([]);
          expect(pen.length).toBeLessThan(whole / 6);
        }),
        { seed: 3, numRuns: 30 },
      );
    },
  );
});

describe("routes", () => {
  test("a route joins its ends in one line a floor, and keeps clear of every wall", () =>
    forMazes((maze) => {
      const { cells } = solve(maze).path;
      const line = traced((pen) => traceRoute(maze, cells, pen));
      const walls = traced((pen) => traceWalls(maze, pen));
      const gaps = line.pieces.map(([, , x, y]) => walls.distanceTo({ x, y }));
      expect(Math.min(...gaps)).toBeGreaterThan(0.19);
      if (maze.floors > 1 || cells.length === 1) return;
      expect(line.moves).toBe(1);
      for (const end of [cells[0], cells.at(-1)]) expect(line.distanceTo(maze.grid.centerOf(end))).toBeLessThan(1e-6);
    }));

  test("a straight route is one line", () => {
    const maze = generate({ rows: 1, cols: 30, seed: 1 });
    const { pieces } = traced((pen) => traceRoute(maze, solve(maze).path.cells, pen));
    expect(pieces.length).toBeLessThanOrEqual(3);
  });

  test("a route breaks off under each bridge", () => {
    const maze = generate({ size: 15, weave: 1, seed: "a" });
    const way = [...solve(maze).path];
    const tunnels = way.slice(1).filter(({ row, col }, i) => Math.abs(row - way[i].row + col - way[i].col) === 2);
    expect(tunnels.length).toBeGreaterThan(0);
    expect(traced((pen) => traceRoute(maze, solve(maze).path.cells, pen)).moves).toBe(tunnels.length + 1);
  });
});

test.each(REGULAR_GRIDS)("the outlines of %s cells are closed, clockwise, and fill the grid", (name) => {
  const { grid } = generate({ grid: name, size: 6, seed: 1 });
  const { pieces } = traced((pen) => grid.forEachCell((cell) => traceCell(grid, cell, pen)));
  const area = pieces.reduce((sum, [x1, y1, x2, y2]) => sum + (x1 * y2 - x2 * y1) / 2, 0);
  const expected = { square: 1, hex: Math.sqrt(3) / 2, triangle: (Math.sqrt(3) / 4) * 1.5 ** 2, polar: Math.PI };
  expect(area / 36).toBeCloseTo(expected[name], 3);
});

describe.each(LISTED_GRIDS)("on %s, a grid that lists its cells", (grid) => {
  test("each wall is traced once, permanent or not, and no passage or opening is", () =>
    forMazes(
      (maze) => {
        const floor = maze.floors - 1;
        const pen = traced((pen) => traceWalls(maze, pen, { floor }));
        const sides = sidesOf(maze, floor);
        // A smooth wall cuts the corners of its points.
        expect(sides.filter(({ middle, isWall }) => pen.distanceTo(middle) < 0.05 !== isWall)).toEqual([]);
        const length = sides.reduce((sum, side) => sum + (side.isWall * side.length) / (side.isShared ? 2 : 1), 0);
        expect(pen.length / length).toBeCloseTo(1, maze.grid.lattice.isSmooth ? 1 : 6);
      },
      20,
      { grid },
    ));

  test("walls are joined into long lines", () => {
    const maze = generate({ grid, size: 12, seed: 1 });
    const walls = sidesOf(maze).reduce((count, side) => count + side.isWall / (side.isShared ? 2 : 1), 0);
    expect(traced((pen) => traceWalls(maze, pen)).moves).toBeLessThan(walls / 3);
  });

  test("a route and a walker keep clear of every wall", () =>
    forMazes(
      (maze) => {
        const { cells } = solve(maze).path;
        const line = traced((pen) => traceRoute(maze, cells, pen));
        const walls = traced((pen) => traceWalls(maze, pen));
        const steps = Array.from(cells.slice(1), (to, i) => [cells[i], to]);
        const places = [
          ...line.pieces.flatMap(([x1, y1, x2, y2]) =>
            [0.25, 0.5, 1].map((share) => ({ x: x1 + share * (x2 - x1), y: y1 + share * (y2 - y1) })),
          ),
          ...steps.flatMap(([from, to]) =>
            [0.2, 0.4, 0.6, 0.8].map((share) => pointOnStep(maze.grid, from, to, share)),
          ),
        ];
        expect(Math.min(...places.map((place) => walls.distanceTo(place)))).toBeGreaterThan(0.19);
        const seams = steps.filter(([from, to]) => isSeam(maze.grid, from, maze.grid.sideToward(from, to)));
        expect(line.moves).toBe(cells.length === 1 ? 0 : seams.length + 1);
      },
      20,
      { grid, floors: 1 },
    ));
});
