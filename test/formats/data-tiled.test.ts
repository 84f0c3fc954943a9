import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test, type TestContext } from "vitest";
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

const pixelsOf = (path: string) => sharp(readFileSync(path)).ensureAlpha().raw().toBuffer({ resolveWithObject: true });

/** The tile layers of level.tmj, as Tiled draws them. */
function rasterize(folder: string, context: TestContext) {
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

  return pixelsOf(join(folder, "drawn.png"));
}

test("Tiled's own rasterizer draws every wall, floor and step of the solution", async (context) => {
  const folder = scratchFolder();
  const args = ["generate", "--size", "5x7", "--seed", "tiles", "--solution", "-o", "level.tmj"];
  expect(mazewright(args, { cwd: folder }).status).toBe(0);
  const { data, info } = await rasterize(folder, context);
  const colorAt = (row, col) => data.readUInt32BE(4 * ((16 * row + 8) * info.width + 16 * col + 8)).toString(16);
  const map = toTiles(maze);
  const expected = map.tiles.map((row) => row.map((tile) => (tile === 1 ? "22252eff" : "faf6eeff")));
  for (const { row, col } of map.tilesAlong(solve(maze).path)) expected[row][col] = "d1342fff";
  expect(map.tiles.map((tiles, row) => tiles.map((_, col) => colorAt(row, col)))).toEqual(expected);
});

test("a dungeon's map has matching walls, rooms, doors and keys, and Tiled draws each tile from its image", async (context) => {
  const folder = scratchFolder();
  const flags = "--size 9x12 --rooms 4 --sparse 0.7 --rules keys --seed owl --corridor 2 -o level.tmj".split(" ");
  expect(mazewright(["generate", ...flags], { cwd: folder }).status).toBe(0);
  const level = toTiles(generate({ size: "9x12", rooms: 4, sparse: 0.7, rules: "keys", seed: "owl" }), { corridor: 2 });
  const { layers, tilesets } = JSON.parse(readFileSync(join(folder, "level.tmj"), "utf8"));
  const [{ tiles, columns, image }] = tilesets;
  const property = (owner, name) => owner?.properties?.find((entry) => entry.name === name)?.value;
  const objects = (type) => layers.at(-1).objects.filter((object) => object.type === type);

  expect(layers.map(({ name }) => name)).toEqual(["maze", "scenery", "objects"]);
  expect(layers[0].data).toEqual(level.tiles.flat().map((tile) => 2 - tile));
  expect(layers[1].data.map((gid) => property(tiles[gid - 1], "shape") ?? -1)).toEqual(level.wallShapes().flat());
  expect(objects("room")).toMatchObject(level.rooms.map(({ row, cols }) => ({ y: 16 * row, width: 16 * cols })));
  for (const [type, places] of [
    ["door", level.doors],
    ["key", level.keys],
  ] as const) {
    expect(
      objects(type).map((object) => [
        object.x,
        object.y - object.height,
        property(object, "key"),
        tiles[object.gid - 1].type,
      ]),
    ).toEqual(places.map(({ row, col, key }) => [16 * col, 16 * row, key, type]));
  }

  const drawn = await rasterize(folder, context);
  const sheet = await pixelsOf(join(folder, image));
  const tileOf = ({ data, info }, index, across) =>
    Array.from({ length: 16 }, (_, y) => {
      const first = 4 * ((16 * Math.floor(index / across) + y) * info.width + 16 * (index % across));
      return data.toString("hex", first, first + 64);
    }).join("");
  const gids = layers[0].data.map((gid, index) => layers[1].data[index] || gid);
  expect(gids.filter((gid, index) => tileOf(drawn, index, level.cols) !== tileOf(sheet, gid - 1, columns))).toEqual([]);
  const walls = tiles.filter((tile) => property(tile, "shape") !== undefined);
  expect(new Set(walls.map(({ id }) => tileOf(sheet, id, columns))).size).toBe(47);
});
