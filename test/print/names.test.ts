import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { analyze, generate } from "../../src/index.ts";
import { paintPage, planBook } from "../../src/print.ts";
import { setStyled, widthOf, wrap } from "../../src/print/text.ts";
import { ROOT } from "../support/command.ts";
import { inkOf, printed, printTest, rasterize, textsOf } from "./support.ts";

const NAMES = ["Šárka", "Łucja", "Ayşe", "Nguyễn", "Маша", "Αλέξης", "Mia ♥"];
const HEBREW_FONT = join(
  ROOT,
  "node_modules/@fontsource/m-plus-rounded-1c/files/m-plus-rounded-1c-hebrew-500-normal.woff",
);

function fromLeftToRight(text, style) {
  const glyphs = setStyled(text, style).runs.flatMap((run) => run.glyphs);
  return String.fromCodePoint(...glyphs.flatMap(({ glyph }) => glyph.codePoints));
}

for (const titleFace of ["friendly", "quiet", "plain"]) {
  printTest(`names of many alphabets print as text in the ${titleFace} face, with no font given`, async () => {
    const { pdf } = await printed({ title: NAMES.join(" "), titleFace, size: 4, answers: false });
    for (const name of NAMES) expect(textsOf(pdf)[0]).toContain(name);
  });
}

test.each(NAMES)("%s shapes a maze with no font given", (text) => {
  const maze = generate({ text, seed: 1 });
  expect(analyze(maze).perfect).toBe(true);
  expect(maze.cols).toBeGreaterThan(1.5 * maze.rows);
});

test("words give the mazes that release 0.1.0 gave", () => {
  const [, ...rows] = readFileSync(join(ROOT, "test/fixtures/frozen/words.tsv"), "utf8").trim().split("\n");
  for (const [text, grid, digest] of rows.map((row) => row.split("\t"))) {
    const { open } = generate({ text, grid, seed: "owl" });
    expect([text, createHash("sha256").update(open).digest("hex").slice(0, 16)]).toEqual([text, digest]);
  }
});

test.each(["friendly", "quiet", "plain"])("an apostrophe leaves no hole in the %s face", (face) => {
  expect(widthOf("Mia’s", 1, { face }) - widthOf("Mias", 1, { face })).toBeLessThan(0.3);
});

test("digits, brackets and Latin words keep their sense in a right-to-left title", () => {
  for (const font of [undefined, readFileSync(HEBREW_FONT)]) {
    expect(fromLeftToRight("מבוך 2026 (של) Mia!", { font })).toBe("!Mia (לש) 2026 ךובמ");
  }
});

test("an emoji that is joined from several stays one picture", () => {
  expect(setStyled("👩‍🚀", {}).runs.flatMap(({ glyphs }) => glyphs)).toHaveLength(1);
});

test("lines are broken by their true widths", () => {
  expect(wrap("iiii iiii iiii", 10, 50)).toHaveLength(1);
  expect(wrap("WWWW WWWW WWWW", 10, 50)).toHaveLength(3);
});

printTest("the preview paints a title where the PDF has it", async () => {
  const options = { title: "Маша’s 迷宫 ♥ 2026", size: 4, answers: false, seed: "owl" };
  const book = planBook(options);
  const page = { ...book.pages[0], items: book.pages[0].items.filter(({ text }) => text === options.title) };
  let [matrix, path] = ["", ""];
  const commands = { moveTo: "M", lineTo: "L", quadraticCurveTo: "Q", bezierCurveTo: "C", closePath: "Z" };
  const context = {
    ...Object.fromEntries(["save", "restore", "beginPath", "fill", "fillRect"].map((name) => [name, () => {}])),
    ...Object.fromEntries(
      Object.entries(commands).map(([name, letter]) => [name, (...at) => (path += letter + at.join(" "))]),
    ),
    transform: (...numbers) => (matrix += `matrix(${numbers.join(" ")}) `),
  };
  paintPage(context, book, page);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="595" height="76"><path d="${path}" transform="${matrix}"/></svg>`;
  const painted = await inkOf(await sharp(Buffer.from(svg)).flatten({ background: "white" }).png().toBuffer());
  const { pdf } = await printed(options);
  const inPrint = await inkOf(rasterize(pdf, { dpi: 72, box: { x: 0, y: 0, width: 595, height: 76 } }));
  for (const edge of ["left", "right", "top", "bottom"])
    expect(Math.abs(painted[edge] - inPrint[edge])).toBeLessThan(2);
  expect(painted.count / inPrint.count).toBeCloseTo(1, 0);
});
