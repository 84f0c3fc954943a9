import sharp from "sharp";
import { expect, test } from "vitest";
import { drawOnPicture } from "../../src/write/overlay.ts";
import { generate } from "../../src/generate/generate.ts";
import { solve } from "../../src/solve/solve.ts";
import { blocksOf, blocksRead, svgOf, readPicture } from "./picture-support.ts";

const blocks = blocksOf(generate({ rows: 8, cols: 11, seed: "overlay" }), [2, 9]);

async function solved(style) {
  const bytes = await svgOf(blocks, style).png().toBuffer();
  const reading = await readPicture(bytes);
  const { path } = solve(reading.maze);
  const drawn = await drawOnPicture(bytes, reading, path);
  const [before, after] = await Promise.all([bytes, drawn].map((file) => sharp(file).ensureAlpha().raw().toBuffer()));
  const colorIn = (pixels) => (x, y) =>
    pixels.toString("hex", 4 * (y * reading.width + x), 4 * (y * reading.width + x + 1));
  const changed = [];
  for (let y = 0; y < reading.height; y++) {
    for (let x = 0; x < reading.width; x++) if (colorIn(before)(x, y) !== colorIn(after)(x, y)) changed.push([x, y]);
  }
  expect(after.length).toBe(before.length);
  return { reading, path, drawn, changed, was: colorIn(before), is: colorIn(after) };
}

test("at one pixel a tile, exactly the pixels of the way change", async () => {
  const { path, changed } = await solved({ pitch: 2, wall: 1, margin: 3 });
  expect(changed.map(String).sort()).toEqual([...path].map(({ row, col }) => `${col + 3},${row + 3}`).sort());
});

test.each([
  ["on paper", { pitch: 21, wall: 3 }, "ffffffff", "d1342fff"],
  ["in narrow passages", { pitch: 4, wall: 1 }, "ffffffff", "d1342fff"],
  ["on tiles", { pitch: 16, wall: 8 }, "ffffffff", "d1342fff"],
  ["on a dark floor", { ink: "#fff", paper: "#000" }, "000000ff", "ff7a66ff"],
  ["on a red floor", { paper: "#e03030" }, "e03030ff", "1d4ed8ff"],
  ["on a clear floor", { paper: "none" }, "00000000", "d1342fff"],
])("%s, the way stands out, covers no wall and leaves the maze readable", async (_, style, floor, thread) => {
  const { reading, path, drawn, changed, was, is } = await solved(style);
  expect(new Set(changed.map(([x, y]) => was(x, y)))).toEqual(new Set([floor]));
  const { row, col } = path.at(-1);
  const middle = (lines, index) => Math.floor((lines[index] + lines[index + 1]) / 2);
  expect(is(middle(reading.xs, col), middle(reading.ys, row))).toBe(thread);
  expect(blocksRead((await readPicture(drawn)).maze)).toEqual(blocksRead(reading.maze));
});
