import { describe, expect, test } from "vitest";
import { cellUnder, edgeOf, isSeam } from "../../src/maze/geometry.ts";
import { Grid } from "../../src/maze/grid.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { plainShape } from "../../src/maze/outline.ts";
import { listSides } from "../../src/maze/sides.ts";
import { namesOf } from "../support/any-maze.ts";
import "../support/listed-grids.ts";

describe.each(namesOf(GRIDS))("on a %s grid", (name) => {
  const grid = new Grid({ name, rows: 27, cols: 8, shape: GRIDS[name].followsOutline ? plainShape(27, 8) : undefined });
  const rounded = ({ x, y }: { x: number; y: number }) => [Math.round(x * 1e6), Math.round(y * 1e6)].join();

  test("the size that a code stores gives the same cells, and as many as were counted beforehand", () => {
    const { rows, cols, cellCount } = grid;
    const { shape } = grid.plan;
    expect(new Grid({ name, rows, cols, shape }).sides).toEqual(grid.sides);
    const miss = Math.abs(grid.kind.countCells({ rows, cols, shape }) / cellCount - 1);
    expect(miss).toBeLessThanOrEqual(shape ? 0.2 : 0);
  });

  test("two neighbors agree on the wall between them", () => {
    grid.forEachCell((cell) => {
      for (const side of listSides(grid.sides[cell])) {
        const [next, back] = [grid.neighbor(cell, side), grid.back(cell, side)];
        expect(grid.neighbor(next, back)).toBe(cell);
        if (isSeam(grid, cell, side)) continue;
        const [mine, theirs] = [edgeOf(grid, cell, side), edgeOf(grid, next, back)];
        expect([rounded(mine.from), rounded(mine.to)]).toEqual([rounded(theirs.to), rounded(theirs.from)]);
      }
    });
  });

  test("a cell is found again from its position, and from any point near its edge", () => {
    grid.forEachCell((cell, row, col) => {
      const center = grid.centerOf(cell);
      const nearCorners = listSides(grid.facesOf(cell)).map((side) => {
        const { from } = edgeOf(grid, cell, side);
        return cellUnder(grid, { x: 0.8 * from.x + 0.2 * center.x, y: 0.8 * from.y + 0.2 * center.y });
      });
      expect([grid.positionOf(cell), new Set(nearCorners)]).toEqual([{ row, col }, new Set([cell])]);
    });
  });
});

test("the cells of a polar grid stay about the same width", () => {
  const { lattice } = new Grid({ name: "polar", rows: 200, cols: 1 });
  const widths = Array.from({ length: 199 }, (_, i) => (2 * Math.PI * (i + 1.5)) / lattice.rowLength(i + 1));
  expect(Math.min(...widths)).toBeGreaterThan(0.74);
  expect(Math.max(...widths)).toBeLessThan(1.6);
});
