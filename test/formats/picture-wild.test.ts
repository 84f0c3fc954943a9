// Pictures as plotting tools, spreadsheets and web pages make them.

import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { generate } from "../../src/generate/generate.ts";
import { solve } from "../../src/solve/solve.ts";
import { blocksOf, blocksRead, dot, label, line, svgOf, readPicture } from "./picture-support.ts";

const maze = generate({ rows: 9, cols: 12, seed: "wild" });
const closed = blocksOf(maze);
const opened = blocksOf(maze, [0, 11]);
const way = [...solve(maze).path];

const read = async (image) => (await readPicture(await image.png().toBuffer())).maze;
const rect = (x, y, width, height, color) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${color}"/>`;
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

describe("tiles are read", () => {
  test.each(["#000", "#888"])("when lines of %s rule them off", async (color) => {
    const over = (_, width, height) =>
      times(26, (col) => rect(20 * col, 0, 1, height, color)) + times(20, (row) => rect(0, 20 * row, width, 1, color));
    expect(blocksRead(await read(svgOf(opened, { pitch: 40, wall: 20, margin: 0, over })))).toEqual(opened);
  });

  test("between the axes of a plot, with its ticks and title", async () => {
    const over = (_, width, height) =>
      `<path d="M40 40h${width}v${height}H40z" fill="none" stroke="#000"/>` +
      times(4, (tick) => rect(35, 44 + 45 * tick, 5, 1, "#000") + label([22, 44 + 45 * tick], 12, 5 * tick)) +
      times(5, (tick) => rect(44 + 45 * tick, 40 + height, 1, 5, "#000")) +
      label([150, 28], 15, "Maze");
    expect(blocksRead(await read(svgOf(opened, { pitch: 18, wall: 9, margin: 40, over })))).toEqual(opened);
  });

  test("on a page of the walls' color", async () => {
    const under = (_, width, height) => rect(120, 120, width, height, "#fff");
    const over = () => label([130, 40], 30, "Maze Generator", "#fff") + label([60, 200], 14, "Width: 12", "#fff");
    const style = { pitch: 16, wall: 8, margin: 120, ink: "#111", paper: "#111", under, over };
    expect(blocksRead(await read(svgOf(opened, style)))).toEqual(opened);
  });

  test("at four and a half pixels each", async () => {
    const pixels = await svgOf(opened, { pitch: 2, wall: 1, margin: 0 }).png().toBuffer();
    expect(blocksRead(await read(sharp(pixels).resize(113, 86, { kernel: "nearest" })))).toEqual(opened);
  });

  test("under marks that spill onto their neighbors", async () => {
    const over = (at) => dot(at(8, 0), 6.5, "green") + dot(at(0, 11), 6.5, "red");
    const found = await read(svgOf(closed, { pitch: 16, wall: 8, over }));
    expect(blocksRead(found)).toEqual(closed);
    expect([found.start, found.goal]).toEqual([
      { row: 17, col: 1 },
      { row: 1, col: 23 },
    ]);
  });
});

test.each([
  ["dots", (at) => dot(at(8, 0), 3, "green") + dot(at(2, 11), 3, "red")],
  ["letters", (at) => label(at(8, 0), 16, "S") + label(at(2, 11), 16, "E")],
])("small %s in large cells mark the ends", async (_, over) => {
  const found = await read(svgOf(closed, { pitch: 60, over }));
  expect([found.start, found.goal]).toEqual([
    { row: 8, col: 0 },
    { row: 2, col: 11 },
  ]);
});

test("two letters of one word are not the two ends", async () => {
  const room = opened
    .map((row, at) => (at === 9 ? `${row.slice(0, 9)}     ${row.slice(14)}` : row))
    .with(18, closed[18]);
  const over = (at) => label(at(4, 4), 16, "f", "#0aa") + label(at(4, 6), 16, "h", "#0aa");
  const found = await read(svgOf(room, { pitch: 24, over }));
  expect([found.start, found.goal].map(({ row }) => row).sort((a, b) => a - b)).toEqual([0, 4]);
});

test("two parts of one figure are not the two ends", async () => {
  const room = opened.with(8, `${opened[8].slice(0, 9)} ${opened[8].slice(10)}`).with(18, closed[18]);
  const over = (at) => dot(at(3, 4), 4, "#000") + dot(at(4, 4), 4, "#000");
  const found = await read(svgOf(room, { pitch: 24, over }));
  expect([found.start, found.goal].map(({ row }) => row).sort((a, b) => a - b)).toEqual([0, 3]);
});

test("a short colored word is not a drawn way", async () => {
  const room = closed.with(9, `${closed[9].slice(0, 9)}     ${closed[9].slice(14)}`);
  const over = (at) => line([at(4, 4), at(4, 6)], 8, "#29b");
  expect((await read(svgOf(room, { pitch: 24, over }))).endsFrom).toBe("options");
});

test("small closed mazes do not read as their negative", async () => {
  for (let seed = 0; seed < 12; seed++) {
    const blocks = blocksOf(generate({ size: 3 + (seed % 3), seed }));
    for (const style of [{ pitch: 2, wall: 1, margin: 0 }, { margin: 3 }]) {
      expect(blocksRead(await read(svgOf(blocks, style))), `seed ${seed}`).toEqual(blocks);
    }
  }
});

const withWay = (color) => {
  const over = (at) => {
    const points = way.map(({ row, col }) => at(row, col));
    return line(points, 8, color);
  };
  return svgOf(opened, { pitch: 16, wall: 8, over });
};

test("a dark gray way among black tiles is floor", async () => {
  expect(blocksRead(await read(withWay("#383838")))).toEqual(opened);
});

describe("what may be wall or way is refused", () => {
  test("a way too near the walls' color to tell from them", async () => {
    await expect(read(withWay("#181818"))).rejects.toThrow(/shut off/);
  });

  test("a color that fills only the gap in a wall", async () => {
    const over = (at) => {
      const [x, y] = at((way[9].row + way[10].row) / 2, (way[9].col + way[10].col) / 2);
      return way[9].row === way[10].row ? rect(x - 2, y - 8, 4, 16, "blue") : rect(x - 8, y - 2, 16, 4, "blue");
    };
    await expect(read(svgOf(opened, { pitch: 20, wall: 4, over }))).rejects.toThrow(/differ in color/);
  });
});
