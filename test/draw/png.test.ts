import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawMaze } from "../../src/draw/draw-maze.ts";
import { pngFile } from "../../src/write/png/file.ts";
import { streamPng, writePng } from "../../src/write/png/png.ts";
import { smoothImage } from "../../src/write/png/smooth.ts";
import { writeSvg } from "../../src/write/svg/svg.ts";
import { generate, solve } from "../../src/index.ts";
import { rowsOf } from "../../src/maze/rows.ts";
import * as inBrowser from "../../src/platform/browser/deflate.ts";
import { parseText } from "../../src/index.ts";
import { distancesFrom } from "../../src/solve/distances.ts";
import { inflateSync } from "node:zlib";
import { bytesOf, decode, GRID_NAMES, tiles } from "./support.ts";

const ONE_PIXEL_A_TILE = { cell: 2, wall: 1, margin: 0 };

/** The maze as tiles, by asking it about each move. */
function tilesOf(maze) {
  const lines = Array.from({ length: 2 * maze.rows + 1 }, () => Array(2 * maze.cols + 1).fill("#"));
  maze.grid.forEachCell((_, row, col) => {
    lines[2 * row + 1][2 * col + 1] = " ";
    for (const next of maze.exits({ row, col })) lines[row + next.row + 1][col + next.col + 1] = " ";
  });
  for (const { cell, side } of maze.openings) {
    const { row, col } = maze.grid.positionOf(cell);
    lines[2 * row + [0, 1, 2, 1][side]][2 * col + [1, 2, 1, 0][side]] = " ";
  }
  return lines.map((line) => line.join(""));
}

const rectangles = fc
  .record({
    rows: fc.integer({ min: 2, max: 12 }),
    cols: fc.integer({ min: 2, max: 18 }),
    braid: fc.constantFrom(0, 1),
    ends: fc.constantFrom("corners", "random"),
    closed: fc.boolean(),
    seed: fc.nat(),
  })
  .map((options) => generate(options));

describe("one pixel a tile", () => {
  test("is black and white, tile for tile, with no marks", () =>
    fc.assert(
      fc.asyncProperty(rectangles, async (maze) => {
        expect((await decode(writePng(maze, { ...ONE_PIXEL_A_TILE, marks: false }))).lines()).toEqual(tilesOf(maze));
      }),
      { seed: 1, numRuns: 40 },
    ));

  test("marks ends that no openings show, with a pixel each, with or without a solution", async () => {
    const maze = generate({ rows: 2, cols: 3, closed: true, algorithm: "sidewinder", seed: 1 });
    const signs = { "#000000": "#", "#ffffff": " ", "#0000ff": " ", "#1a9850": "S", "#d1342f": "G" };
    for (const more of [{}, { solution: solve(maze).path, solutionColor: "blue" }]) {
      const lines = (await decode(writePng(maze, { ...ONE_PIXEL_A_TILE, ...more }))).lines(signs);
      expect([lines[1][1], lines[3][5]]).toEqual(["S", "G"]);
      expect(lines.map((line) => line.replace(/[SG]/, " "))).toEqual(tilesOf(maze));
    }
  });

  test("takes one bit a pixel", async () => {
    expect((await bytesOf(writePng(generate({ seed: 1 }), ONE_PIXEL_A_TILE)))[24]).toBe(1);
  });

  test("shows a solution in whole pixels, from one opening to the other", async () => {
    const maze = generate({ size: 12, braid: 1, seed: 4 });
    const { path, steps } = solve(maze);
    const picture = await decode(writePng(maze, { ...ONE_PIXEL_A_TILE, solution: path, solutionColor: "red" }));
    const lines = picture.lines({ "#000000": "#", "#ffffff": " ", "#ff0000": "*" });
    expect(lines.map((line) => line.replaceAll("*", " "))).toEqual(tilesOf(maze));
    expect(lines.join("").match(/\*/g)).toHaveLength(2 * steps + 3);
  });

  test("gives a tile maze back as it is", async () => {
    const lines = ["# #######", "#   #   #", "## ## # #", "#     #  ", "#########"];
    expect((await decode(writePng(tiles(...lines), ONE_PIXEL_A_TILE))).lines()).toEqual(lines);
  });
});

test("a square maze is cols·cell + wall wide plus margins, and the same whichever way it is painted", () =>
  fc.assert(
    fc.asyncProperty(rectangles, fc.nat(5), fc.nat(30), fc.nat(11), async (maze, thicker, wider, margin) => {
      const [wall, cell] = [1 + thicker, 2 + thicker + wider];
      const options = { cell, wall, margin, marks: false };
      const picture = await decode(writePng(maze, options));
      expect([picture.width, picture.height]).toEqual([maze.cols, maze.rows].map((n) => n * cell + wall + 2 * margin));
      const others = [
        pngFile(smoothImage(drawMaze(maze, options))),
        streamPng(rowsOf(maze), options),
        writeSvg(maze, options),
      ];
      for (const other of others) expect((await decode(other)).data.equals(picture.data)).toBe(true);
    }),
    { seed: 2, numRuns: 30 },
  ));

test("a solution that fills its passages takes two bits a pixel, and lies where it would be painted", () =>
  fc.assert(
    fc.asyncProperty(rectangles, fc.nat(2), fc.nat(2), fc.boolean(), async (cells, thicker, wider, isTiled) => {
      const maze = isTiled ? parseText(tilesOf(cells).join("\n")) : cells;
      const options = {
        cell: 2 + thicker + wider,
        wall: 1 + thicker,
        margin: 0,
        marks: false,
        solution: solve(maze).path,
      };
      const painted = await decode(pngFile(smoothImage(drawMaze(maze, options))));
      const picture = await decode(writePng(maze, options));
      expect((await bytesOf(writePng(maze, options)))[24]).toBe(2);
      // The painter rounds the corners.
      const isSame = (byte: number, i: number) => Math.abs(byte - painted.data[i]) < 128;
      expect(picture.data.every(isSame)).toBe(true);
    }),
    { seed: 3, numRuns: 40 },
  ));

test("a weave is refused in cells too small to show its crossings, and never gets such cells unasked", () => {
  const maze = generate({ weave: 1, seed: 1 });
  for (const write of [writePng, writeSvg]) {
    expect(() => write(maze, ONE_PIXEL_A_TILE)).toThrow(/Make the cells 4 or more/);
    expect(() => write(maze, { wall: 10 })).not.toThrow();
    expect(() => write(generate({ rows: 5, cols: 3000, weave: 1, seed: 1 }))).not.toThrow();
  }
});

describe("antialiased pictures look as another program paints the SVG", () => {
  const cases = [
    ...GRID_NAMES.flatMap((grid) => ["line", "corridor"].map((style) => [{ grid, terrain: 0.3 }, { style }])),
    [{ weave: 1 }, {}],
    [{ weave: 1 }, { style: "line", theme: "garden" }],
    [{ floors: 2 }, { cell: 30.5, wall: 2.5 }],
    [{ grid: "hex", outline: "heart" }, { hasHeat: true }],
    // These span several bands.
    [{ grid: "polar", size: 36 }, { hasHeat: true }],
    [{ grid: "triangle", size: 30, floors: 4 }, { theme: "night" }],
  ];
  test.each(cases)("%o %o", async (spec, { hasHeat, ...look }) => {
    const maze = generate({ size: 9, seed: 5, ...spec });
    const options = { ...look, solution: solve(maze).path, heat: hasHeat && distancesFrom(maze) };
    const ours = await decode(writePng(maze, options));
    const theirs = await decode(writeSvg(maze, options));
    expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
    let [total, worst] = [0, 0];
    for (let i = 0; i < ours.data.length; i++) {
      total += Math.abs(ours.data[i] - theirs.data[i]);
      worst = Math.max(worst, Math.abs(ours.data[i] - theirs.data[i]));
    }
    expect(total / ours.data.length).toBeLessThan(1);
    expect(worst).toBeLessThan(128);
  });
});

test.each(["square", "hex"])("a transparent background stays clear around %s walls of one color", async (grid) => {
  const options = { background: "transparent", wallColor: "#0000ff", marks: false };
  const { data } = await decode(writePng(generate({ grid, seed: 1 }), options));
  const pixels = Array.from({ length: data.length / 4 }, (_, i) => data.toString("hex", 4 * i, 4 * i + 4));
  expect(pixels[0].slice(6)).toBe("00");
  expect(new Set(pixels.filter((pixel) => !pixel.endsWith("00")).map((pixel) => pixel.slice(0, 6)))).toEqual(
    new Set(["0000ff"]),
  );
});

test("a streamed maze has its ends marked where there is room", async () => {
  const maze = generate({ rows: 1, cols: 2, closed: true, seed: 1 });
  const picture = await decode(streamPng(rowsOf(maze), { cell: 5, wall: 1, margin: 0 }));
  expect(picture.lines({ "#000000": "#", "#ffffff": " ", "#1a9850": "S", "#d1342f": "G" })).toEqual([
    "###########",
    "#         #",
    "# SS   GG #",
    "# SS   GG #",
    "#         #",
    "###########",
  ]);
});

test("a picture of many batches and a bulky deflate arrives whole", async () => {
  const maze = generate({ size: 250, seed: 1 });
  const picture = await decode(writePng(maze, { cell: 24, wall: 12, margin: 0 }));
  const sampled = tilesOf(maze).map((line, y) =>
    line.replace(/./g, (_, x) => (picture.at(12 * x + 5, 12 * y + 11) === "#000000" ? "#" : " ")),
  );
  expect(sampled).toEqual(tilesOf(maze));
});

test("an absurd size is refused before any chunk, as is what a stream cannot show", () => {
  expect(() => writePng(generate({ seed: 1 }), { cell: 5000 })).toThrow(
    /95,417 × 85,417 pixels; the limit is 1,000,000,000/,
  );
  expect(() => streamPng(rowsOf(generate({ seed: 1 })), { cell: 7.5 })).toThrow(/whole pixels/);
});

test("the browser's deflate agrees with Node's", async () => {
  const chunks = [1, 2, 3].map((step) => new Uint8Array(70_000).map((_, i) => (i * i * step) >> 5));
  expect(inflateSync(await bytesOf(inBrowser.deflate(chunks, false))).equals(Buffer.concat(chunks))).toBe(true);
});
