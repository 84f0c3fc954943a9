import { expect, test } from "vitest";
import { drawOnPicture, readMask, readMaze, toFile } from "../../src/files.ts";
import { generate, maskFromText, MazeError, solve, toJson, toSvg, toText, toTiles } from "../../src/index.ts";
import { loadLanguage, maskFromWord, paintPage, planBook, writeBook, writePdf } from "../../src/print.ts";
import { FORMAT_NAMES } from "../../src/write/formats.ts";
import { mazewright } from "../support/command.ts";

const maze = generate({ size: 8, seed: "owl" });
const { path } = solve(maze);
const otherWay = solve(generate({ size: 8, seed: "cat" })).path;
const book = planBook({ size: 4, count: 2 });
const canvas = { bezierCurveTo() {} };
const png = await toFile(maze, "png");
const { picture } = await readMaze(png);

async function expectRefusal(slip, message) {
  const outcome = Promise.resolve().then(slip);
  await expect(outcome).rejects.toThrow(MazeError);
  await expect(outcome).rejects.toThrow(message);
}

test.each([
  [() => writeBook({ count: 3 }), /book must be a book, as planBook gives/],
  [() => writeBook(), /as planBook gives/],
  [() => writeBook(structuredClone({ ...book, puzzles: [{}] })), /as planBook gives/],
  [() => writeBook(book, { onProgress: true }), /onProgress must be a function/],
  [() => paintPage(null, book, book.pages[0]), /2D context/],
  [() => paintPage(canvas, book, 0), /one of a book's pages/],
  [() => paintPage(canvas, planBook({ size: 4 }), book.pages[1]), /one of a book's pages/],
  [() => planBook({ mazes: [] }), /from 1 to 1,000 puzzles/],
  [() => writePdf(null), /must be a Maze/],
  [() => loadLanguage("tlh"), /Unknown language/],
  [() => toTiles(maze).tilesAlong(null), /array of positions/],
  [() => toTiles(maze).tilesAlong(solve(maze)), /array of positions/],
  [() => toTiles(maze).tilesAlong([[0, 0]]), /position must be/],
  [() => toTiles(maze).tilesAlong(otherWay), /no passage leads/],
  [() => toTiles(maze).tileOf(), /position must be/],
  [() => toJson({}), /must be a Maze/],
  [() => toFile(maze, "png", null), /options must be an object/],
  [() => toFile(maze), /Unknown format/],
  [() => readMask("shape.png"), /file's bytes/],
  [() => maskFromText(7), /must be a string/],
  [() => maskFromWord(7), /must be a string/],
  [() => drawOnPicture(png, {}, path), /that readMaze gave/],
  [() => drawOnPicture(png, picture, [...path]), /solve\(maze\).path/],
  [async () => drawOnPicture(await toFile(maze, "png", { cell: 9 }), picture, path), /not the picture/],
])("a slip gets a MazeError that matches $1", expectRefusal);

test.each([
  [() => toSvg(maze, { title: "Mia" }), /title has no effect on the svg format. These take it: pdf/],
  [() => toFile(maze, "svg", { title: "Mia" }), /title has no effect on the svg format/],
  [() => toFile(maze, "png", { codes: false }), /codes.* has no effect on the png format/],
  [() => toFile(maze, "pdf", { margin: 3 }), /These take it: svg, png/],
  [() => toFile(maze, "json", { theme: "night" }), /These take it: svg, png, pdf/],
  [() => toFile(maze, "ascii", { tileset: "tiles.png" }), /These take it: tiled/],
])("an option of another format gets a MazeError that matches $1", expectRefusal);

test("every writer refuses the way through another maze", async () => {
  const options = { solution: otherWay };
  const writers = [
    ...FORMAT_NAMES.map((format) => () => toFile(maze, format, options)),
    ...[toSvg, toText, writePdf].map((write) => () => write(maze, options)),
    () => drawOnPicture(png, picture, otherWay),
  ];
  for (const write of writers) await expectRefusal(write, /does not fit this maze/);
});

test.each([
  ["held in memory", ["--size", "1x600000"]],
  ["not yet made", ["--size", "50000000x2"]],
  ["streamed", ["--size", "600000x200", "--algorithm", "eller"]],
])("a PNG of over a million pixels a side is refused for a maze that is %s", (_, flags) => {
  const { status, stdout, stderr } = mazewright(["generate", ...flags, "--format", "png"]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining("limit is 1,000,000 a side")]);
});
