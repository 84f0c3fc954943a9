import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { fromCode, generate, solve, toCode } from "../../src/index.ts";
import { writePdf } from "../../src/print.ts";
import {
  bytesOf,
  CYRILLIC_FONT,
  CYRILLIC_WOFF2,
  describePdf,
  inkOf,
  itemsOf,
  lineWidthsOf,
  pixelsOf,
  printed,
  printTest,
  rasterize,
  textsOf,
} from "./support.ts";
import { readPicture } from "../formats/picture-support.ts";

const LINK = "https://example.org/maze/";

function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

async function scan(pdf, options) {
  const { data, width, height } = await pixelsOf(rasterize(pdf, options));
  return jsQR(data, width, height)?.data;
}

describe("a printed maze", () => {
  printTest("reads back from a gray page with its heading and QR code, and solves", async () => {
    const { book, pdf } = await printed({ count: 2, title: "Class 3B", nameLine: true, link: LINK });
    const { maze, solution } = book.puzzles[1];
    const read = await readPicture(rasterize(pdf, { page: 2, gray: true }));
    expect(read.maze.open).toEqual(maze.open);
    expect([...solve(read.maze).path]).toEqual([...solution]);
  });

  printTest("reads back from each of the six frames of a page", async () => {
    const { book, pdf } = await printed({ count: 6, perPage: 6, paper: "letter" });
    const frames = itemsOf(book.pages[0], "maze");
    expect(frames).toHaveLength(6);
    for (const frame of frames) {
      const read = await readPicture(rasterize(pdf, { dpi: 150, box: grown(frame, 4) }));
      expect(read.maze.open).toEqual(book.puzzles[frame.puzzle].maze.open);
    }
  });

  printTest("has its way drawn in the key, and not on the puzzle", async () => {
    const { pdf } = await printed({ count: 1 });
    const redOn = async (page) => {
      const { data } = await pixelsOf(rasterize(pdf, { page, dpi: 50 }));
      return data.filter((red, i) => i % 4 === 0 && red > 180 && data[i + 1] < 90).length;
    };
    expect(await redOn(1)).toBe(0);
    expect(await redOn(2)).toBeGreaterThan(1000);
  });

  printTest("is vector art, with its fonts embedded", async () => {
    const pdf = await bytesOf(writePdf(generate({ grid: "polar", seed: 1 }), { title: "Round" }));
    expect(pdf.includes("/Subtype /Image")).toBe(false);
    const fonts = describePdf("pdffonts", pdf).trim().split("\n").slice(2);
    expect(fonts).toEqual(
      [/Fredoka.* yes +yes +yes/, /NotoSans.* yes +yes +yes/].map((font) => expect.stringMatching(font)),
    );
    expect(describePdf("pdfinfo", pdf)).toMatch(/Pages: +1\n/);
  });

  test.each([
    { size: 70, perPage: 4 },
    { size: 40, floors: 2, terrain: 0.2, perPage: 2 },
    { size: 60, weave: 0.5, perPage: 2, cell: 40, wall: 1 },
    { size: 30, grid: "polar", perPage: 4 },
  ])("has no line under three quarters of a point with %o", async (options) => {
    const widths = lineWidthsOf((await printed({ count: 1, ...options })).pdf);
    expect(widths.length).toBeGreaterThan(3);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(0.75);
  });

  test("is refused where it is too fine for the paper, and fits on larger paper", async () => {
    const maze = generate({ size: 220, seed: 1 });
    expect(() => writePdf(maze)).toThrow(/48,400 cells is too fine.*larger paper/);
    expect((await bytesOf(writePdf(maze, { paper: "a3" }))).subarray(0, 5).toString()).toBe("%PDF-");
  });
});

describe("a puzzle's code", () => {
  printTest("is in the key or, with no key, under its puzzle, and gives the maze back", async () => {
    for (const answers of [true, false]) {
      const { book, pdf } = await printed({ count: 4, perPage: 4, answers });
      const codes = textsOf(pdf)
        .at(-1)
        .match(/mz1-\w+/g);
      expect(codes.map((code) => fromCode(code).open)).toEqual(book.puzzles.map(({ maze }) => maze.open));
    }
  });

  printTest("is left off a child's page where it is too long to type", async () => {
    const { book, pdf } = await printed({ age: 7, text: "Alexandria", answers: false });
    expect(book.puzzles[0].code.length).toBeGreaterThan(500);
    expect(textsOf(pdf)[0]).not.toContain("mz2-");
  });

  printTest("runs over several lines when a long one is asked for, and its QR code still scans", async () => {
    const maze = generate({ size: 60, seed: 1 }).with({});
    expect(toCode(maze).length).toBeGreaterThan(1400);
    const pdf = await bytesOf(writePdf(maze, { link: LINK, codes: true }));
    expect(textsOf(pdf)[0].replace(/\s/g, "")).toContain(toCode(maze));
    expect(await scan(pdf, { dpi: 300, box: { x: 380, y: 620, width: 215, height: 215 } })).toBe(
      `${LINK}#maze=${toCode(maze)}`,
    );
  });

  printTest("is in a QR code that opens it in the app", async () => {
    const { book, pdf } = await printed({ count: 1, link: `${LINK}#studio` });
    expect(await scan(pdf, { dpi: 150 })).toBe(`${LINK}#maze=${book.puzzles[0].code}`);
  });

  printTest("scans for each of six shapes on a page", async () => {
    const { book, pdf } = await printed({ count: 6, perPage: 6, mix: true, link: LINK });
    const scans = [];
    for (const qr of itemsOf(book.pages[0], "qr")) scans.push(await scan(pdf, { dpi: 300, box: grown(qr, 12) }));
    expect(scans).toEqual(book.puzzles.map(({ code }) => `${LINK}#maze=${code}`));
  });

  test("cannot be linked where the maze has none", () => {
    const maze = generate({ size: 100, seed: 1 }).with({});
    expect(() => writePdf(maze, { link: LINK })).toThrow(/too detailed for a code/);
  });
});

describe("a title", () => {
  const TOP = { x: 0, y: 0, width: 595, height: 76 };

  for (const { title, font } of [
    { title: "Zoë’s maze" },
    { title: "小明的迷宫" },
    { title: "Лабиринты", font: readFileSync(CYRILLIC_FONT) },
  ]) {
    printTest(`shows as ink and as text: ${title}`, async () => {
      const { pdf } = await printed({ title, font });
      const ink = await inkOf(rasterize(pdf, { dpi: 72, box: TOP }));
      expect(ink.count).toBeGreaterThan(300);
      expect(Math.abs(ink.left - ink.right)).toBeLessThan(6);
      expect(textsOf(pdf)[0]).toContain(title);
    });
  }

  printTest("in Chinese brings Chinese labels, unless another language is named", async () => {
    const options = { count: 2, title: "迷宫", nameLine: true, difficulty: "easy" };
    const texts = textsOf((await printed(options)).pdf).join("");
    for (const word of ["姓名", "日期", "起点", "终点", "简单", "答案"]) expect(texts).toContain(word);
    expect(textsOf((await printed({ ...options, language: "en" })).pdf)[0]).toContain("Name");
  });

  printTest("stays text, whatever it holds", async () => {
    const title = String.raw`<b>) Tj /JS (\ & %PDF`;
    const { pdf } = await printed({ title });
    expect(textsOf(pdf)[0]).toContain(title);
    expect(describePdf("pdfinfo", pdf)).toContain(title);
  });

  printTest("stays within the margins at its longest", async () => {
    const { pdf } = await printed({ title: "W".repeat(100), paper: "6x9in" });
    const { left, right } = await inkOf(rasterize(pdf, { dpi: 72 }));
    expect(Math.min(left, right)).toBeGreaterThanOrEqual(34);
  });

  test.each([
    [{ title: "นก" }, /built-in fonts cannot show "น" \(U\+0E19\).*Set font to/],
    [{ title: "น", font: readFileSync(CYRILLIC_FONT) }, /That font cannot show "น"/],
    [{ title: "Лес", font: readFileSync(CYRILLIC_WOFF2) }, /WOFF2.*TTF, OTF or WOFF/],
    [{ title: "A", font: Buffer.from("not a font") }, /damaged, or is not a font/],
    [{ title: "\u001b[31mred" }, /"\\u001b\[31mred" has control characters/],
    [{ title: "x".repeat(101) }, /limit is 100/],
  ])("that cannot be shown is refused with the cause (%#)", async (options, message) => {
    await expect(printed(options)).rejects.toThrow(message);
  });
});

describe("the paper", () => {
  printTest("has the size that was asked for", async () => {
    const sizes = { A4: "595.28 x 841.89", letter: "612 x 792", "6×9 in": "432 x 648", "8.5x8.5": "612 x 612" };
    for (const [paper, size] of Object.entries(sizes)) {
      expect(describePdf("pdfinfo", (await printed({ paper })).pdf)).toContain(`${size} pts`);
    }
  });

  printTest("has its binding margin on the left of odd pages and the right of even ones", async () => {
    const { pdf } = await printed({ count: 2, paper: "6x9in", binding: "0.5in" });
    const odd = await inkOf(rasterize(pdf, { page: 1, dpi: 72 }));
    const even = await inkOf(rasterize(pdf, { page: 2, dpi: 72 }));
    for (const extra of [odd.left - odd.right, even.right - even.left]) expect(Math.abs(extra - 36)).toBeLessThan(3);
  });
});
