import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { THEMES } from "../../src/draw/themes.ts";
import { solvePicture } from "../../src/files.ts";
import { planBook, writeBook } from "../../src/print.ts";
import { writePng } from "../../src/write/png/png.ts";
import { generate } from "../../src/generate/generate.ts";
import { distancesFrom, solve, toSvg } from "../../src/index.ts";
import { blocksOf, blocksRead, readPicture } from "./picture-support.ts";

async function fileOf(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

const readBack = async (maze, options = {}) => (await readPicture(await fileOf(writePng(maze, options)))).maze;

const lookOf = (maze, { solution, heat, ...look }) => ({
  ...look,
  ...(solution && { solution: solve(maze).path }),
  ...(heat && { heat: distancesFrom(maze, maze.start) }),
});

/** Less the rows and columns that a shape leaves empty. */
function cropped(blocks) {
  const rows = blocks.filter((row) => row.includes(" "));
  const left = Math.min(...rows.map((row) => row.indexOf(" ")));
  const right = Math.max(...rows.map((row) => row.lastIndexOf(" ")));
  return rows.map((row) => row.slice(left, right + 1));
}

function expectSame(found, maze) {
  expect(cropped(blocksRead(found))).toEqual(cropped(blocksOf(maze)));
  expect(solve(found).steps).toBe(solve(maze).steps);
}

describe("our own PNG reads back", () => {
  test.each(Object.keys(THEMES))("in the theme %s, as lines and as corridors", async (theme) => {
    for (const ends of ["corners", "farthest"]) {
      const maze = generate({ rows: 7, cols: 9, ends, seed: theme });
      for (const style of ["line", "corridor"]) expectSame(await readBack(maze, { theme, style }), maze);
    }
  });

  test.each(["heart", "star", "circle"])("in the shape of a %s", async (outline) => {
    const maze = generate({ outline, size: 15, seed: outline });
    expectSame(await readBack(maze), maze);
    expectSame(await readBack(maze, { theme: "garden", solution: solve(maze).path }), maze);
  });

  test("with its ends in the middle, closed, or on a clear ground", async () => {
    const center = generate({ size: 16, ends: "center", seed: "mouse" });
    expect((await readBack(center)).goals).toEqual(center.goals);
    expectSame(await readBack(center, { solution: solve(center).path }), center);
    const closed = generate({ closed: true, start: { row: 9, col: 3 }, goal: { row: 2, col: 12 }, seed: "closed" });
    const found = await readBack(closed, { background: "transparent" });
    expect([found.start, found.goal, found.endsFrom]).toEqual([closed.start, closed.goal, "marks"]);
  });

  test("with four goals, as corridors or on a heat map", async () => {
    const maze = generate({ size: 12, ends: "center", seed: "heatcenter-night-line" });
    const heat = distancesFrom(maze, maze.start);
    for (const options of [{ style: "corridor" }, { theme: "night", heat }, { theme: "blueprint", heat }]) {
      const found = await readBack(maze, options);
      expect([found.start, found.goals]).toEqual([maze.start, maze.goals]);
    }
  });

  test.each([2, 3, 9, 40])("when it is one row of %i cells", async (cols) => {
    const maze = generate({ rows: 1, cols, seed: "corridor" });
    for (const theme of ["classic", "night"]) expectSame(await readBack(maze, { theme, style: "line" }), maze);
  });

  const clear = { theme: "candy", style: "corridor", background: "transparent" };
  test.each([
    [
      { size: 9, ends: "farthest", algorithm: "division", seed: 67 },
      { style: "corridor", arrows: true },
    ],
    [
      { outline: "diamond", size: 17, seed: 76 },
      { theme: "candy", cell: 3 },
    ],
    [
      { size: 10, closed: true, seed: 245 },
      { theme: "night", cell: 6 },
    ],
    [
      { size: 12, ends: "center", seed: 333 },
      { theme: "night", cell: 6, wall: 3 },
    ],
    [
      { size: 16, rooms: 2, algorithm: "binary-tree", seed: 413 },
      { theme: "paper", style: "line", cell: 8 },
    ],
    [{ size: 16, rooms: 2, algorithm: "binary-tree", seed: 63 }, clear],
    [
      { size: 16, rooms: 2, algorithm: "kruskal", seed: 377 },
      { theme: "paper", marks: false, solution: true },
    ],
    [
      { rows: 2, cols: 11, algorithm: "prim", seed: 191 },
      { theme: "candy", style: "line", arrows: true, heat: true },
    ],
    [
      { size: 10, closed: true, algorithm: "division", seed: 304 },
      { theme: "blueprint", style: "corridor", cell: 14, wall: 5 },
    ],
    [
      { rows: 9, cols: 17, algorithm: "sidewinder", seed: 222 },
      { theme: "candy", style: "corridor", cell: 14, wall: 5, solution: true },
    ],
  ])("for %j with %j", async (options, look) => {
    const maze = generate(options);
    const found = await readBack(maze, lookOf(maze, look));
    expect(solve(found).steps).toBe(solve(maze).steps * (found.unit === "tile" ? 2 : 1));
  });

  test("at one pixel a tile, where n steps between two openings become 2n + 2", async () => {
    for (const options of [{ size: 150 }, { size: 2 }, { outline: "heart" }]) {
      const maze = generate({ ...options, seed: "pixels" });
      const found = await readBack(maze, { cell: 2, wall: 1, margin: 0, marks: false });
      expect([found.unit, found.endsFrom, solve(found).steps]).toEqual(["tile", "openings", 2 * solve(maze).steps + 2]);
    }
  });
});

test.each([
  [{ floors: 2 }, THEMES.night.stairs, "#ffc857", /several floors/],
  [{ terrain: 0.3 }, THEMES.night.terrain, "#3b3733", /terrain|mud/],
])("a night picture of %j is refused in the colors of 0.1.0 too", async (options, color, older, cause) => {
  const svg = toSvg(generate({ size: 6, ...options, seed: "refused" }), { theme: "night", marks: true });
  for (const text of [svg, svg.replaceAll(color, older)])
    await expect(readPicture(Buffer.from(text))).rejects.toThrow(cause);
});

test.each([
  [{ size: 12, ends: "center", algorithm: "kruskal", seed: 299 }, { cell: 4 }],
  [{ size: 9, ends: "farthest", braid: 1, algorithm: "division", seed: 169 }, { cell: 5 }],
  [
    { size: 10, closed: true, algorithm: "division", seed: 117 },
    { theme: "blueprint", cell: 4 },
  ],
  [
    { size: 10, closed: true, algorithm: "binary-tree", seed: 30 },
    { theme: "candy", cell: 5, solution: true },
  ],
  [
    { size: 9, ends: "farthest", algorithm: "sidewinder", seed: 354 },
    { theme: "garden", cell: 6, heat: true },
  ],
  [
    { grid: "hex", rows: 6, cols: 3, algorithm: "prim", seed: 449 },
    { theme: "candy", cell: 4 },
  ],
])("corridors that are too fine to follow get no way, for %j with %j", async (options, look) => {
  const maze = generate(options);
  const file = await fileOf(writePng(maze, lookOf(maze, { style: "corridor", ...look })));
  await expect(solvePicture(file)).rejects.toMatchObject({ name: "MazeError" });
  await expect(readPicture(file)).rejects.toMatchObject({ name: "MazeError" });
});

test.each([
  ["hex", { grid: "hex" }, /No square grid/],
  ["triangle", { grid: "triangle" }, /No square grid/],
  ["round", { grid: "polar" }, /No square grid/],
  ["woven", { weave: 0.5 }, /is a weave/],
  ["slightly woven", { weave: 0.03, size: 14 }, /is a weave/],
  ["two-floor", { floors: 2, size: 5 }, /several floors/],
])("a %s maze is refused with the cause", async (_, options, cause) => {
  const maze = generate({ size: 8, ...options, seed: "refused" });
  await expect(readBack(maze, { style: "line" })).rejects.toThrow(cause);
  await expect(readBack(maze, { style: "corridor", theme: "night" })).rejects.toThrow(/maze/);
});

test.each(Object.keys(THEMES))("terrain in the theme %s is refused, since its costs would be lost", async (theme) => {
  await expect(readBack(generate({ size: 8, terrain: 0.3, seed: theme }), { theme })).rejects.toThrow(/terrain/);
});

test.each(["line", "corridor"])(
  "one column in the %s style is refused, since two bare lines show no cells",
  async (style) => {
    await expect(readBack(generate({ rows: 7, cols: 1, seed: "column" }), { style })).rejects.toThrow(/no maze/);
  },
);

test("rooms between outlined passages are not dropped from the maze", async () => {
  const maze = generate({ size: 16, rooms: 2, algorithm: "division", seed: 408 });
  await expect(readBack(maze, { theme: "paper", style: "corridor", cell: 24, margin: 0 })).rejects.toMatchObject({
    name: "MazeError",
  });
});

test("a weave with loops is refused also where only one side of each bridge shows", async () => {
  const file = await fileOf(
    writePng(generate({ size: 12, weave: 1, braid: 1, seed: "bars" }), { style: "line", cell: 8 }),
  );
  await expect(solvePicture(file)).rejects.toThrow(/is a weave/);
});

test("a weave too small to show its bridges is refused", async () => {
  const maze = generate({ size: 20, weave: 0.1, seed: "weave-4-line-0.1" });
  await expect(readBack(maze, { style: "line", cell: 4 })).rejects.toThrow(/is a weave/);
});

describe("a printed page", () => {
  async function scan(options, dotsPerInch) {
    const book = planBook({ title: "Mazes for 小明", link: "https://example.org/", nameLine: true, ...options });
    const input = await fileOf(writeBook(book));
    return spawnSync("pdftoppm", ["-png", "-singlefile", "-r", String(dotsPerInch), "-"], { input }).stdout;
  }

  test.each([60, 100])("with a title, a code and a QR code reads back at %i dots an inch", async (dotsPerInch) => {
    for (const options of [{ size: 5 }, { rows: 30, cols: 24 }, { outline: "heart" }]) {
      const maze = generate({ ...options, seed: "page" });
      expectSame((await readPicture(await scan({ mazes: [maze] }, dotsPerInch))).maze, maze);
    }
  });

  test("with four mazes is refused", async () => {
    await expect(readPicture(await scan({ count: 4, perPage: 4, seed: "page" }, 60))).rejects.toThrow(/several/);
  });
});
