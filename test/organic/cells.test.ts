import { expect, test } from "vitest";
import { analyze, fromCode, generate, maskFromText, parseText, solve, toCode, toJson } from "../../src/index.ts";
import { fillPolygons } from "../../src/maze/mask.ts";
import { doorOf } from "../../src/maze/geometry.ts";
import { distance } from "../../src/maze/points.ts";
import { countSides } from "../../src/maze/sides.ts";
import { mazewright } from "../support/command.ts";
import { describeMaze, expectSound } from "../support/invariants.ts";

const organic = (options) => generate({ grid: "organic", seed: "owl", ...options });
const box = (left, top, right, bottom) =>
  [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ].map(([x, y]) => ({ x, y }));
const keyOfRefusal = (make) => {
  try {
    make();
  } catch (error) {
    return error.reason.key;
  }
};
const placesOnWay = (maze) => Array.from(solve(maze).path.cells, (cell) => maze.grid.centerOf(cell));

test.each([12, 40, 150, 1500])("about %i cells are joined, with six sides at most and two openings", (cells) => {
  for (const outline of [undefined, "dinosaur"]) {
    const maze = organic({ cells, outline });
    expect(Math.abs(maze.grid.cellCount / cells - 1)).toBeLessThanOrEqual(0.2);
    expect(Math.max(...maze.grid.sides.map(countSides))).toBeLessThanOrEqual(6);
    expect([analyze(maze).perfect, maze.openings.length]).toEqual([true, 2]);
  }
});

test("passages run mostly along the rings, whatever the algorithm", () => {
  for (const algorithm of ["backtracker", "prim", "kruskal", "aldous-broder"]) {
    const maze = organic({ cells: 400, algorithm });
    let along = 0;
    maze.grid.forEachCell(
      (_, row, col) => (along += maze.exits({ row, col }).filter((next) => next.row === row).length / 2),
    );
    expect(along / maze.grid.cellCount).toBeGreaterThan(0.7);
  }
});

test.each([
  ["separate pieces", [box(0, 0, 100, 100), box(160, 20, 260, 120)]],
  ["a neck like a thread", [box(0, 0, 100, 100), box(100, 50, 160, 52), box(160, 20, 260, 120)]],
  ["a pinhole and a speck", [box(0, 0, 240, 120), box(50, 50, 54, 54).reverse(), box(250, 5, 254, 9)]],
])("a shape with %s is filled from end to end", (_, polygons) => {
  const maze = organic({ cells: 80, mask: fillPolygons(polygons, 260, 120) });
  expectSound(maze);
  const across = placesOnWay(maze).map(({ x }) => x / maze.grid.lattice.width);
  expect([Math.min(...across) < 0.2, Math.max(...across) > 0.75]).toEqual([true, true]);
});

test.each([undefined, "easy", "expert"])(
  "the way of grade %s leads through every letter and both wings",
  (difficulty) => {
    for (const [shape, parts] of [
      [{ text: "ANNA" }, 4],
      [{ outline: "butterfly" }, 2],
    ]) {
      const maze = organic({ ...shape, difficulty });
      const places = placesOnWay(maze);
      const counts = Array.from(
        { length: parts },
        (_, part) => places.filter(({ x }) => Math.floor((parts * x) / maze.grid.lattice.width) === part).length,
      );
      expect(Math.min(...counts)).toBeGreaterThan(places.length / parts / 3);
    }
  },
);

test.each([
  [{ outline: "heart", ends: "center" }, 1],
  [{ age: 4, startArt: "mouse", goalArt: "cheese" }, 2],
])("%o opens into %i rooms", (options, count) => {
  const { grid, openings } = organic(options);
  const rooms = grid.lattice.parts.filter(({ kind }) => kind === "room");
  const isEntered = ({ points, radius }) =>
    openings.some(({ cell, side }) => distance(doorOf(grid, cell, side), points[0]) < radius + 0.2);
  expect(rooms.map(isEntered)).toEqual(Array(count).fill(true));
});

test("a code and a saved file give the maze back, also once it is edited", () => {
  const made = organic({ cells: 90, mask: maskFromText("######\n##  ##\n######\n###") });
  const edited = made.closeWall(made.start, made.exits(made.start)[0]);
  for (const maze of [made, edited]) {
    expect(describeMaze(fromCode(toCode(maze)))).toEqual(describeMaze(maze));
    expect(describeMaze(parseText(toJson(maze)))).toEqual(describeMaze(maze));
  }
  expect(toCode(organic({ outline: "dinosaur" })).length).toBeLessThan(30);
});

test("what cannot be made is refused with its reason", () => {
  const hairline = fillPolygons([box(0, 0, 2000, 3)], 2000, 3);
  expect(keyOfRefusal(() => organic({ cells: 3 }))).toBe("grid.tooFewCells");
  expect(keyOfRefusal(() => organic({ cells: 12, mask: hairline }))).toBe("grid.shapeTooThin");
  const saved = JSON.parse(toJson(organic({ cells: 20 })));
  saved.shape.outline = "floor 1 2 three";
  expect(keyOfRefusal(() => parseText(JSON.stringify(saved)))).toBe("grid.badOutline");
  const { status, stderr } = mazewright(["generate", "--grid", "organic", "--cells", "30001", "--format", "svg"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("30,000")]);
});
