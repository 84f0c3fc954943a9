import { expect, test } from "vitest";
import { THEMES } from "../../src/draw/themes.ts";
import { writePng } from "../../src/write/png/png.ts";
import { generate } from "../../src/index.ts";
import { bytesOf } from "./support.ts";
import { readPicture } from "../formats/picture-support.ts";

test.each([
  [{}, {}],
  [{ closed: true }, {}],
  [{ ends: "center", size: 13 }, {}],
  [{ ends: "random", braid: 1 }, {}],
  [{ start: { row: 11, col: 3 }, goal: { row: 0, col: 9 } }, {}],
  [{ size: 400, closed: true }, {}],
  ...Object.keys(THEMES).map((theme) => [{ closed: true }, { theme }]),
])("a picture of %o in %o reads back with the same walls and ends", async (spec, look) => {
  const maze = generate({ size: "12x14", seed: 8, ...spec });
  const read = (await readPicture(await bytesOf(writePng(maze, look)))).maze;
  expect([read.start, read.goals]).toEqual([maze.start, maze.goals]);
  expect(Buffer.compare(read.open, maze.open)).toBe(0);
});
