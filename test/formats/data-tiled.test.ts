import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { writeTiled } from "../../src/write/data/tiled.ts";
import { generate, solve, toTiles } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { textOf } from "./text-support.ts";

const options = { rows: 5, cols: 7, seed: "tiles" };
const maze = generate(options);

test("a map has its tileset, and spawn and goal objects at the middle of their tiles", () => {
  const { layers, tilesets, width, height } = JSON.parse(textOf(writeTiled(maze)));
  expect([width, height]).toEqual([15, 11]);
  expect(layers[0].data).toEqual(
    toTiles(maze)
      .tiles.flat()
      .map((tile) => (tile === 1 ? 1 : 2)),
  );
  expect(layers[1].objects).toMatchObject([
    { name: "spawn", x: 24, y: 24 },
    { name: "goal", x: 216, y: 152 },
  ]);
  expect(tilesets[0].image).toMatch(/^data:image\/png;base64,/);
});

test("floors lie side by side, and the solution is a layer of its own", () => {
  const tower = generate({ ...options, floors: 2 });
  const { layers, width, height } = JSON.parse(textOf(writeTiled(tower, { solution: solve(tower).path })));
  expect(layers.map(({ name }) => name)).toEqual(["maze", "solution", "objects"]);
  expect([width, layers[0].data.length, layers[1].data.length]).toEqual([31, width * height, width * height]);
  expect(layers[2].objects[1].x).toBe(216 + 16 * 16);
});

test("Tiled's own rasterizer draws every wall, floor and step of the solution", async (context) => {
  const folder = scratchFolder();
  const args = ["generate", "--size", "5x7", "--seed", "tiles", "--solution", "-o", "level.tmj"];
  expect(mazewright(args, { cwd: folder }).status).toBe(0);
  const { error, status } = spawnSync("tmxrasterizer", ["--hide-layer", "objects", "level.tmj", "drawn.png"], {
    cwd: folder,
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: folder },
  });
  if (error) {
    const warning =
      "NOT CHECKED: Tiled maps were not drawn, since tmxrasterizer is missing. Install Tiled to check them.";
    if (process.env.CI) throw new Error(warning);
    process.stderr.write(`\n${warning}\n\n`);
    context.skip(warning);
  }
  expect(status).toBe(0);

  const { data, info } = await sharp(readFileSync(join(folder, "drawn.png")))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const colorAt = (row, col) => data.readUInt32BE(4 * ((16 * row + 8) * info.width + 16 * col + 8)).toString(16);
  const map = toTiles(maze);
  const expected = map.tiles.map((row) => row.map((tile) => (tile === 1 ? "22252eff" : "faf6eeff")));
  for (const { row, col } of map.tilesAlong(solve(maze).path)) expected[row][col] = "d1342fff";
  expect(map.tiles.map((tiles, row) => tiles.map((_, col) => colorAt(row, col)))).toEqual(expected);
});
