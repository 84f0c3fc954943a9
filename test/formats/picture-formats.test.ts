import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { drawOnPicture, readMask, readMaze, toFile } from "../../src/files.ts";
import { generate, maskFromText, solve } from "../../src/index.ts";
import { mazewright, ROOT, scratchFolder } from "../support/command.ts";
import { blocksOf, dot, svgOf } from "./picture-support.ts";

const CIRCLE = readFileSync(join(ROOT, "test/fixtures/reported/circle.svg"));
const shareOf = ({ inside }) => inside.reduce((sum, value) => sum + value, 0) / inside.length;
const svg = (body, size = 'viewBox="0 0 100 100"') =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xi="http://www.w3.org/2001/XInclude" ${size}>${body}</svg>`,
  );

test.each([
  ["SVG", async () => CIRCLE],
  ["SVG of a few units", async () => svg('<circle cx="1" cy="1" r="1"/>', 'viewBox="0 0 2 2"')],
  ["SVG of very many units", async () => svg('<circle cx="5e4" cy="5e4" r="4e4"/>', 'width="100000" height="100000"')],
  [
    "SVG after comments",
    async () => Buffer.concat([Buffer.from("\ufeff<!-- Made by hand -->\n"), svg('<circle cx="50" cy="50" r="9"/>')]),
  ],
  ["AVIF", () => sharp(CIRCLE).avif({ effort: 0 }).toBuffer()],
  ["TIFF", () => sharp(CIRCLE).flatten({ background: "#fff" }).tiff().toBuffer()],
])("a disc as %s is a round mask", async (_, file) => {
  expect(shareOf(await readMask(await file()))).toBeCloseTo(Math.PI / 4, 1);
});

test.each(["svg", "avif", "tiff"])("a maze is read from %s, and its way drawn on it", async (format) => {
  const maze = generate({ size: 8, ends: "center", seed: format });
  const drawn = await toFile(maze, "svg");
  const bytes = format === "svg" ? drawn : await sharp(drawn).toFormat(format, { effort: 0, quality: 90 }).toBuffer();
  const { maze: found, picture } = await readMaze(bytes);
  expect([found.open, found.start, found.goals]).toEqual([maze.open, maze.start, maze.goals]);
  const { width } = await sharp(await drawOnPicture(bytes, picture, solve(found).path)).metadata();
  expect(width).toBe(picture.width);
});

test.each([
  ["PDF", "%PDF-1.7\n1 0 obj\n<< /Type /Catalog >>\nendobj\n"],
  ["HEIC", "\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
  ["BMP", `BM\x3a\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x01\0\0\0\x01\0\0\0\x01\0\x18${"\0".repeat(29)}`],
])("a %s file is refused by name, as a mask and as a maze", (format, content) => {
  for (const args of [
    ["generate", "--mask", "-"],
    ["solve", "-"],
  ]) {
    const { status, stderr } = mazewright(args, { input: Buffer.from(content, "latin1") });
    expect([status, stderr]).toEqual([2, expect.stringContaining(`This ${format} file cannot be opened here`)]);
  }
});

test("an SVG shows no other file and asks for no address", async () => {
  const folder = scratchFolder();
  const square = svg('<rect width="100" height="100"/>');
  writeFileSync(join(folder, "square.svg"), square);
  const asked = [];
  const server = createServer((request, response) => response.end((asked.push(request.url), square))).listen(
    0,
    "127.0.0.1",
  );
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const path = join(folder, "square.svg");
  const links = ["square.svg", path, pathToFileURL(path).href, `http://127.0.0.1:${server.address().port}/square.svg`];
  const pulls = links.map(
    (href) => `<image href="${href}" width="100" height="100"/><xi:include href="${href}"><xi:fallback/></xi:include>`,
  );
  const file = svg(`<circle cx="50" cy="50" r="40"/>${pulls.join("")}`);
  expect(shareOf(await readMask(file))).toBeCloseTo(Math.PI / 4, 1);
  expect(asked).toEqual([]);

  writeFileSync(join(folder, "pulls.svg"), file);
  writeFileSync(join(folder, "plain.svg"), svg('<circle cx="50" cy="50" r="40"/>'));
  const [pulled, plain] = ["pulls.svg", "plain.svg"].map(
    (mask) => mazewright(["generate", "--mask", mask, "--seed", "owl"], { cwd: folder }).stdout,
  );
  expect([pulled, plain.length > 0]).toEqual([plain, true]);
});

test.each([
  ["a letter", "Dear Mia,\n\nhere is the maze that you asked for.\n---\nIt has 12 rooms (or so).\n2026\n\nLove, Dad\n"],
  [
    "a program",
    "import { generate } from 'mazewright';\n\nfunction main() {\n  console.log(generate());\n}\n\nmain();\n",
  ],
  ["a web page", "<!doctype html>\n<html>\n<body>\n<h1>Shapes</h1>\n<p>Choose a shape below.</p>\n</body>\n</html>\n"],
  ["Chinese", "第一章\n\n从前有一座迷宫，谁也走不出去。\n……\n后来有人带了一团线。\n"],
])("%s is no mask", (_, text) => {
  expect(() => maskFromText(text)).toThrow(/words but no drawing/);
});

test("art that is shaded with letters is still a mask", () => {
  const art = [
    "      oshdmNMMMMMMNmdhso",
    "oyhdmNNMMMMMMMMMMMMMMNNmdhyo",
    "oyhdmNNMMMMMMMMMMMMMMNNmdhyo",
    "    oshdmNMMMMMMMMMMNmdhso",
  ];
  expect(maskFromText(["        ####", ...art, "        ####"].join("\n"))).toMatchObject({ width: 28, height: 6 });
});

test("a drawing under a title is still a mask", () => {
  expect(maskFromText("A heart for Mia, from all of us\n\n## ##\n#####\n ###\n  #\n")).toMatchObject({
    width: 5,
    height: 4,
  });
});

test.each([
  ["two coins", ["gold", "gold"]],
  ["a red token", ["red"]],
  ["a green token", ["green"]],
  ["a token and a coin", ["blue", "gold"]],
  ["a red token and a coin", ["red", "gold"]],
])("two openings outrank %s", async (_, colors) => {
  const over = (at) => colors.map((color, index) => dot(at(3 + 2 * index, 2 + 4 * index), 4, color)).join("");
  const blocks = blocksOf(generate({ size: 9, seed: "coins" }), [1, 7]);
  const { maze } = await readMaze(await svgOf(blocks, { over }).png().toBuffer());
  expect([maze.start, maze.goal, maze.endsFrom]).toEqual([{ row: 0, col: 1 }, { row: 8, col: 7 }, "openings"]);
});
