// Our own mazes, printed and photographed.

import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { readMaze, solvePicture, toFile } from "../../src/files.ts";
import { generate } from "../../src/index.ts";
import { pageOf, photograph, strayOf, type Camera } from "./photo-support.ts";
import { blocksOf, blocksRead, refusalOf, svgOf } from "./picture-support.ts";

const GRIDS = ["square", "hex", "triangle", "polar", "organic"];
const BAD_PHOTO: Camera = { turn: -12, perspective: 0.2, curve: 0.03, shadow: 0.4, blur: 0.9, noise: 6, width: 800 };

describe.each(GRIDS)("a photo of a %s maze, tilted, curved, shaded, blurred and noisy", (grid) => {
  test.each([
    ["marks", {}],
    ["openings", { hasWords: true }],
  ])("is solved between its %s", async (endsFrom, look) => {
    const page = await pageOf(generate({ grid, cells: 140, seed: endsFrom }), look);
    const { bytes, toPage } = await photograph(page, BAD_PHOTO);
    const way = await solvePicture(bytes);
    expect(way.endsFrom).toBe(endsFrom);
    expect(strayOf(way, page.way, toPage)).toBeLessThan(1);
  });
});

test.each([
  ["light walls", { theme: "night" }],
  ["outlined passages", { style: "corridor" }],
])("a photo of a maze with %s is solved", async (_, look) => {
  const page = await pageOf(generate({ grid: "hex", cells: 100, seed: "look" }), look);
  const { bytes, toPage } = await photograph(page, { turn: 8, perspective: 0.25, noise: 3, width: 800 });
  expect(strayOf(await solvePicture(bytes), page.way, toPage)).toBeLessThan(1);
});

test.each([
  ["hex", { cells: 250, braid: 0.5, seed: 1 }],
  ["organic", { cells: 250, braid: 0.5, seed: 2 }],
])("a photo of a %s maze is solved where the way runs along a bare outer wall", async (grid, options) => {
  const page = await pageOf(generate({ grid, ...options }));
  const { bytes, toPage } = await photograph(page, { turn: 7 * options.seed, perspective: 0.1, noise: 3, width: 800 });
  expect(strayOf(await solvePicture(bytes), page.way, toPage)).toBeLessThan(1);
});

test("a photo whose light fades to a tenth is solved", async () => {
  const page = await pageOf(generate({ grid: "hex", cells: 100, seed: "dim" }));
  const { bytes, toPage } = await photograph(page, { turn: 8, fade: 0.9, noise: 1, width: 800 });
  expect(strayOf(await solvePicture(bytes), page.way, toPage)).toBeLessThan(1);
});

test.each([
  ["turned by a third of a degree", { turn: 0.3, width: 800 }],
  ["taken badly", BAD_PHOTO],
])("a square maze in a photo that is %s gives its true walls", async (_, camera) => {
  const maze = generate({ rows: 11, cols: 13, seed: "true" });
  const { maze: found } = await readMaze((await photograph(await pageOf(maze), camera)).bytes);
  expect([blocksRead(found), found.start, found.goal]).toEqual([blocksOf(maze), maze.start, maze.goal]);
});

test.each([
  ["lines", {}],
  ["outlined passages", { style: "corridor" }],
])("a weave drawn as %s is refused as a weave, also in a photo", async (_, look) => {
  const maze = generate({ size: 12, weave: 1, seed: "weave" });
  const { bytes } = await photograph(await pageOf(maze, look), { turn: 5, perspective: 0.1, width: 800 });
  for (const file of [bytes, await toFile(maze, "png", look)]) {
    expect(await refusalOf(() => solvePicture(file))).toBe("picture.woven");
  }
});

test.each([{ cells: 72 }, { age: 5, outline: "whale" }])(
  "the gaps between our roads are not taken for the parts of a weave, for %j",
  async (options) => {
    const maze = generate({ grid: "organic", ...options, seed: "svg" });
    expect((await solvePicture(await toFile(maze, "png", { style: "corridor" }))).endsFrom).toBe("openings");
  },
);

test("a square grid has no default ends either, and takes them as pixels", async () => {
  const bytes = await svgOf(blocksOf(generate({ size: 6, seed: "closed" })))
    .png()
    .toBuffer();
  expect(await refusalOf(() => readMaze(bytes))).toBe("picture.noEnds");
  const { maze } = await readMaze(bytes, { startAt: [50, 20], goalAt: [20, 100] });
  expect([maze.start, maze.goal]).toEqual([
    { row: 0, col: 2 },
    { row: 5, col: 0 },
  ]);
});

test.each([3, 6])("the pixels of an SVG of %i cells a side are those of its own size", async (size) => {
  const maze = generate({ grid: "hex", size, seed: "svg" });
  const file = await toFile(maze, "svg");
  const { width, pixels } = await solvePicture(file);
  expect(width).toBe((await sharp(file).metadata()).width);
  expect(Math.max(...pixels.map(([x]) => x))).toBeLessThan(width);
});

test.each([
  [{ size: 6, rules: "keys" }, "puzzle"],
  [{ size: 6, rules: "minotaur" }, "puzzle"],
  [{ size: 8, grid: "hex", terrain: 0.3, braid: 1 }, "terrain"],
  [{ size: 6, grid: "hex", floors: 2 }, "several"],
])("a picture of %o is refused, since its walls are not all that counts", async (options, cause) => {
  const file = await toFile(generate({ ...options, seed: 1 }), "png");
  expect(await refusalOf(() => solvePicture(file))).toBe(`picture.${cause}`);
});

test("walls that change color along the maze are all read", async () => {
  const blocks = blocksOf(generate({ rows: 12, cols: 22, seed: "fade" }), [0, 21]);
  const under = () =>
    `<linearGradient id="fade" x1="0" y1="1" x2="1" y2="0"><stop stop-color="#06c"/><stop offset=".4" stop-color="#638"/><stop offset="1" stop-color="#c03"/></linearGradient>`;
  const { maze } = await readMaze(
    await svgOf(blocks, { pitch: 30, wall: 6, ink: "url(#fade)", under }).jpeg().toBuffer(),
  );
  expect(blocksRead(maze)).toEqual(blocksOf(generate({ rows: 12, cols: 22, seed: "fade" })));
});
