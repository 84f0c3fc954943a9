import { MeshBasicMaterial, Raycaster, Vector3 } from "three";
import { expect, test } from "vitest";
import { parseText } from "../../src/read/text/parse.ts";
import { generate, solve } from "../../src/index.ts";
import { cellUnder, doorOf } from "../../src/maze/geometry.ts";
import { hasSide, listSides } from "../../src/maze/sides.ts";
import { isBridge } from "../../src/web/render3d/bridges.ts";
import { STEP_MS } from "../../src/web/render3d/glide.ts";
import { DAY } from "../../src/web/render3d/palette.ts";
import { Chunks } from "../../src/web/render3d/chunks.ts";
import { EYE_HEIGHT } from "../../src/web/render3d/scale.ts";
import { Walker } from "../../src/web/render3d/walker.ts";
import { LISTED_GRIDS } from "../support/listed-grids.ts";

const MATERIAL_NAMES = ["stone", "plain", "paving", "bright", "emblem", "shade", "glow"];
const MATERIALS = Object.fromEntries(MATERIAL_NAMES.map((name) => [name, new MeshBasicMaterial()]));

const TILES = `
#########
#   #   #
### # # #
#     # #
#########
`;

test.each([
  ["square", generate({ rows: 8, cols: 8, terrain: 0.3, seed: "a" })],
  ["hex", generate({ grid: "hex", rows: 7, cols: 8, floors: 2, seed: "a" })],
  ["triangle", generate({ grid: "triangle", rows: 6, cols: 9, floors: 2, seed: "a" })],
  ["polar", generate({ grid: "polar", rows: 5, floors: 2, seed: "a" })],
  ...LISTED_GRIDS.map((grid) => [grid, generate({ grid, size: 6, floors: 2, seed: "a" })]),
  ["heart-shaped", generate({ rows: 9, cols: 9, outline: "heart", floors: 2, seed: "a" })],
  ["woven", generate({ rows: 8, cols: 8, weave: 1, seed: "a" })],
  ["tile", parseText(TILES)],
])("in a %s maze the eye sees through every exit and through no wall", (_, maze) => {
  const { grid, open, openings } = maze;
  const chunks = new Chunks(maze, MATERIALS, DAY);
  chunks.surround({ x: 4, y: 4 }, 0);
  const wrong = [];
  grid.forEachCell((cell, row, col, floor) => {
    if (floor > 0 || isBridge(maze, cell)) return;
    const center = grid.centerOf(cell);
    const eye = new Vector3(center.x, EYE_HEIGHT, center.y);
    for (const side of listSides(grid.facesOf(cell))) {
      const door = doorOf(grid, cell, side);
      const way = new Vector3(door.x, EYE_HEIGHT, door.y).sub(eye);
      const ray = new Raycaster(eye, way.clone().normalize(), 0, way.length() + 0.02);
      const isOpen = hasSide(open[cell], side) || openings.some((gap) => gap.cell === cell && gap.side === side);
      if (isOpen === ray.intersectObject(chunks.group).length > 0) wrong.push({ row, col, side, isOpen });
    }
  });
  expect(wrong).toEqual([]);
});

test("a gate stands where a tile maze is open at its edge", () => {
  const chunks = new Chunks(parseText("# ###\n#   #\n### #\n#   #\n# ###"), MATERIALS, DAY);
  chunks.surround({ x: 2, y: 2 }, 0);
  const meets = (height) =>
    new Raycaster(new Vector3(1.5, height, 0.5), new Vector3(0, 0, -1), 0, 0.6).intersectObject(chunks.group).length >
    0;
  expect([meets(0.195), meets(EYE_HEIGHT)]).toEqual([true, false]);
});

test("a long walk through a large maze keeps only what is near, and never waits for more than one chunk", () => {
  const chunks = new Chunks(generate({ rows: 20, cols: 400, seed: "a" }), MATERIALS, DAY);
  expect(chunks.surround({ x: 0.5, y: 0.5 }, 0)).toBe("all");
  for (let x = 0.5; x < 60; x += 0.25) expect(chunks.surround({ x, y: 0.5 }, 0)).not.toBe("all");
  expect(chunks.group.children.length).toBeLessThan(15);
});

test("however quick the presses, the eye arrives one step's time after the last", () => {
  const maze = generate({ rows: 9, cols: 9, seed: "a" });
  const cells = solve(maze).path.cells.slice(0, 12);
  const walker = new Walker(maze, false);
  cells.forEach((cell, i) => walker.goTo(cell, 0, 10 * i));
  const { glide } = walker;
  const placeOf = () => cellUnder(maze.grid, { x: glide.place.x, y: glide.place.z });

  const passed = new Set();
  for (let now = 110; now < 110 + STEP_MS; now += 2) {
    expect(glide.advance(now)).toBe(true);
    passed.add(placeOf());
  }
  expect([...passed].slice(-8)).toEqual(Array.from(cells.slice(-8)));
  expect(glide.advance(110 + STEP_MS)).toBe(false);
});

test("three quick turns to the right turn to the right", () => {
  const maze = generate({ seed: "a" });
  const walker = new Walker(maze, false);
  [0, 0.5, 1, -0.5].forEach((halfTurns, i) => walker.goTo(maze.startCell, halfTurns * Math.PI, i));
  walker.glide.advance(1000);
  expect(walker.glide.heading).toBeCloseTo(1.5 * Math.PI);
});

test("with reduced motion a step and a turn are cuts", () => {
  const maze = generate({ seed: "a" });
  const [start, next] = solve(maze).path.cells;
  const walker = new Walker(maze, true);
  walker.goTo(start, 0, 0);
  walker.goTo(next, 1, 0);
  expect(walker.glide.advance(0)).toBe(false);
  expect(walker.glide.heading).toBe(1);
  expect({ x: walker.glide.place.x, y: walker.glide.place.z }).toEqual(maze.grid.centerOf(next));
});
