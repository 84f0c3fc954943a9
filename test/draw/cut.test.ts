import DxfParser from "dxf-parser";
import { expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import { generate, solve, toSvg } from "../../src/index.ts";
import { doorOf } from "../../src/maze/geometry.ts";
import { areaOf, isInside, lengthOf, winding } from "../../src/maze/points.ts";
import { hasSide, listSides, STAIRS } from "../../src/maze/sides.ts";
import { mazewright } from "../support/command.ts";
import { decode, GRID_NAMES, tiles } from "./support.ts";

const textOf = async (maze, format, options) => new TextDecoder().decode(await toFile(maze, format, options));
const parse = (text) => new DxfParser().parseSync(text);
const wallsOf = async (maze, options) =>
  parse(await textOf(maze, "dxf", { margin: 0, ...options })).entities.filter(({ layer }) => layer === "walls");
const areaInside = (walls) => Math.abs(walls.reduce((sum, { vertices }) => sum + areaOf(vertices), 0));

function crossingsOf(walls) {
  const pieces = walls.flatMap(({ vertices }) => vertices.map((to, i) => [vertices.at(i - 1), to]));
  const parts = ([a, b], [c, d]) => winding(a, b, c) * winding(a, b, d) < 0;
  return pieces.filter((piece) => pieces.some((other) => parts(piece, other) && parts(other, piece)));
}

test("another program reads the command's DXF, in millimeters and with a layer for each thing", () => {
  const line = "generate --size 3x4 --seed 1 --closed --solution --format dxf --cell 1in --wall 0.2cm --margin 5mm";
  const { header, entities, tables } = parse(mazewright(line.split(" ")).stdout);
  expect(header.$INSUNITS).toBe(4);
  expect(header.$EXTMAX).toMatchObject({ x: 113.6, y: 88.2 });
  expect(Object.keys(tables.layer.layers)).toEqual(["walls", "solution", "start", "goal"]);
  expect(entities.map(({ layer, shape }) => [layer, shape])).toEqual([
    ["walls", true],
    ["walls", true],
    ["solution", false],
    ["start", true],
    ["goal", true],
  ]);
});

test("a cutter's outlines hold the walls' area exactly, and have only corners", async () => {
  const walls = await wallsOf(generate({ rows: 3, cols: 4, closed: true, seed: 1 }), { cell: 10, wall: 2 });
  // Twelve cells and eleven passages are cut out of a sheet.
  expect(areaInside(walls)).toBeCloseTo(42 * 32 - 12 * 8 * 8 - 11 * 8 * 2, 6);
  expect(Math.min(...walls.map(({ vertices }) => vertices.length))).toBe(4);
});

test.each(
  GRID_NAMES.flatMap((grid) => [
    [grid, { closed: true }],
    [grid, { outline: "heart", braid: 0.5 }],
  ]),
)("%s outlines are closed, never cross, and hold each wall and no passage: %o", async (name, options) => {
  const maze = generate({ grid: name, cells: 50, seed: 4, ...options });
  const { grid } = maze;
  const { header, entities } = parse(await textOf(maze, "dxf", { cell: 10, wall: 2, margin: 0, marks: false }));
  expect(entities.every(({ shape }) => shape)).toBe(true);
  expect(crossingsOf(entities)).toEqual([]);
  if (options.closed) expect(entities).toHaveLength(2);
  const depthAt = ({ x, y }) =>
    entities.filter(({ vertices }) => isInside({ x: 1 + 10 * x, y: header.$EXTMAX.y - 1 - 10 * y }, vertices)).length;
  grid.forEachCell((cell) => {
    for (const side of listSides(grid.sides[cell] & ~STAIRS))
      expect(depthAt(doorOf(grid, cell, side)) % 2).toBe(hasSide(maze.open[cell], side) ? 0 : 1);
  });
});

test("a plotter draws each wall once", async () => {
  const walls = await wallsOf(generate({ rows: 3, cols: 4, closed: true, seed: 1 }), { cell: "1cm", tool: "plotter" });
  const lengths = walls.map(({ vertices, shape }) => lengthOf(shape ? [...vertices, vertices[0]] : vertices));
  // Eleven of the grid's 31 edges are passages.
  expect(lengths.reduce((sum, length) => sum + length)).toBeCloseTo(10 * (31 - 11), 6);
});

test.each(["cutter", "plotter"])("wall tiles are outlined together for a %s", async (tool) => {
  const walls = await wallsOf(tiles("# ###", "#   #", "### #"), { cell: 5, tool });
  expect(walls).toHaveLength(2);
  expect(areaInside(walls)).toBeCloseTo(10 * 25, 6);
});

test("an SVG for a cutter has its real size, and nothing but closed lines", async () => {
  const svg = await textOf(generate({ rows: 3, cols: 4, seed: 1 }), "svg", { tool: "cutter", cell: "10mm", margin: 0 });
  expect(svg).toContain('width="42mm" height="32mm" viewBox="0 0 42 32"');
  expect(svg).not.toMatch(/<rect|fill="#/);
  expect(svg.match(/ d="(.*)"/)[1]).toMatch(/^(m[^mz]+z){2}$/);
});

test("a picture in real units is the same picture, at that size", async () => {
  const maze = generate({ rows: 3, cols: 4, seed: 1 });
  const solution = solve(maze).path;
  const real = toSvg(maze, { cell: "48pt", wall: "4pt", margin: 0, solution });
  expect(real).toContain('width="69.144mm" height="52.211mm"');
  // The other program takes a point for a pixel.
  const [a, b] = await Promise.all(
    [real, toSvg(maze, { cell: 48, wall: 4, margin: 0, solution })].map((svg) => decode([svg])),
  );
  expect([a.width, a.height]).toEqual([b.width, b.height]);
  expect(a.data.filter((value, i) => Math.abs(value - b.data[i]) > 32)).toHaveLength(0);
});

test.each([
  ["png", { cell: "10mm" }, {}, "write.noUnits"],
  ["svg", { cell: "10mm", wall: 2 }, {}, "write.mixedUnits"],
  ["svg", { cell: "10 furlongs" }, {}, "maze.mustBe"],
  ["svg", { cell: "10mm", wall: "1cm" }, {}, "write.wallOutOfRange"],
  ["svg", { tool: "cutter", theme: "night" }, {}, "write.unusedByTools"],
  ["svg", { tool: "plotter" }, { weave: 1 }, "write.toolsCannotShow"],
  ["dxf", { wall: 0 }, {}, "write.wallOutOfRange"],
  ["dxf", { cell: "2000mm" }, {}, "maze.mustBe"],
  ["dxf", {}, { terrain: 0.5 }, "write.cannotShow"],
  ["dxf", {}, { size: 142 }, "write.tooLargeForTools"],
])("%s with %o is refused for a maze of %o", async (format, options, asked, key) => {
  await expect(toFile(generate({ seed: 1, ...asked }), format, options)).rejects.toMatchObject({ reason: { key } });
});

test("toSvg, which cannot load anything, says where to ask for a tool", () => {
  expect(() => toSvg(generate({ seed: 1 }), { tool: "cutter" })).toThrow(/toFile/);
});
