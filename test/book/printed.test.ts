// Whole books as they come off the press: their pages, their pixels, and KDP's rules.

import { beforeAll, describe, expect, test } from "vitest";
import { analyze, generate } from "../../src/index.ts";
import { crossingsOf } from "../../src/maze/crossings.ts";
import { planBook, planCover, writeBook } from "../../src/print.ts";
import { bytesOf, colorsOf, describePdf, graysOf, itemsOf, lineWidthsOf, printed } from "../print/support.ts";
import { printTest, textSizesOf, textsOf } from "../print/support.ts";

const INCH = 72;
const WHOLE = { title: "My Maze Book", author: "A. Name", year: 2027 };
const BOOKS = {
  children: { ...WHOLE, age: "4..8", count: 14, paper: "8.5x11in", link: "https://example.org/" },
  adults: { ...WHOLE, difficulty: "medium..expert", count: 4, paper: "6x9in", bleed: true, singleSided: true },
};
const small = generate({ size: 4, seed: 1 });
const wordsOn = (page) => itemsOf(page, "text").map(({ text }) => text);

/** The box around the pixels that pass a test, as distances from the edges in points. */
function marginsOf({ width, height, pixels }, dpi, isInk = (gray) => gray < 255) {
  const box = { left: Infinity, top: Infinity, right: Infinity, bottom: Infinity };
  for (let i = 0; i < pixels.length; i++) {
    if (!isInk(pixels[i])) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [box.left, box.right] = [Math.min(box.left, x), Math.min(box.right, width - 1 - x)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.min(box.bottom, height - 1 - y)];
  }
  return Object.fromEntries(Object.entries(box).map(([side, count]) => [side, (count * INCH) / dpi]));
}

/**
 * Whether a pencil can go from one end of a puzzle to the other over blank paper, keeping to where the key has its
 * black line. Of the plan it takes only where the two pictures lie, and where their ends and bridges are.
 */
function canFollow(maze, page, item, key, answer, dpi) {
  const perPoint = dpi / INCH;
  const zoom = answer.cell / item.cell;
  // A drawing begins one cell before its maze.
  const [start, goal, ...bridges] = [
    maze.startCell,
    maze.goalCells[0],
    ...Array.from(crossingsOf(maze.grid), ({ cell }) => cell),
  ].map((cell) => {
    const { x, y } = maze.grid.centerOf(cell);
    return { x: perPoint * (item.origin.x + (x + 1) * item.cell), y: perPoint * (item.origin.y + (y + 1) * item.cell) };
  });
  const isOpen = (x, y) => {
    if (bridges.some((at) => Math.hypot(x - at.x, y - at.y) < 0.62 * item.cell * perPoint)) return true;
    const [keyX, keyY] = [x / perPoint - item.origin.x, y / perPoint - item.origin.y].map((d, axis) =>
      Math.floor(perPoint * (d * zoom + answer.origin[axis ? "y" : "x"])),
    );
    return page.pixels[y * page.width + x] > 200 && key.pixels[keyY * key.width + keyX] < 40;
  };
  const reach = Math.ceil(0.7 * item.cell * perPoint);
  const seen = new Set();
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const [x, y] = [Math.round(start.x) + dx, Math.round(start.y) + dy];
      if (Math.hypot(dx, dy) <= reach && isOpen(x, y)) seen.add(y * page.width + x);
    }
  }
  for (const pixel of seen) {
    const [x, y] = [pixel % page.width, Math.floor(pixel / page.width)];
    if (Math.hypot(x - goal.x, y - goal.y) <= reach) return true;
    for (const [nextX, nextY] of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (isOpen(nextX, nextY)) seen.add(nextY * page.width + nextX);
    }
  }
  return false;
}

function placesOf({ pages }, section) {
  return pages.flatMap((page, index) =>
    page.section === section ? itemsOf(page, "maze").map((item) => ({ index, item })) : [],
  );
}

describe.each(Object.keys(BOOKS))("a book for %s", (name) => {
  const options = BOOKS[name];
  let book, pdf, cover;
  beforeAll(async () => {
    ({ book, pdf } = await printed(options));
    cover = await bytesOf(writeBook(planCover(book)));
  });

  printTest("can be solved on every page of puzzles, along the line that its key shows", () => {
    const dpi = 130;
    const pages = graysOf(pdf, { dpi });
    const [puzzles, answers] = ["puzzles", "answers"].map((section) => placesOf(book, section));
    const follows = (i, j) =>
      canFollow(
        book.puzzles[i].maze,
        pages[puzzles[i].index],
        puzzles[i].item,
        pages[answers[j].index],
        answers[j].item,
        dpi,
      );
    expect(puzzles.map((_, i) => follows(i, i))).toEqual(Array(options.count).fill(true));
    expect(puzzles.map((_, i) => follows(i, (i + 1) % options.count))).not.toContain(true);
  });

  test("never gets easier", () => {
    const efforts = book.puzzles.map(({ maze }) => analyze(maze).effort);
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
    expect(efforts.at(-1)).toBeGreaterThan(3 * efforts[0]);
  });

  printTest("has a title, a copyright, contents that lead to its openers, and a key that names pages and codes", () => {
    const texts = textsOf(pdf).map((text) => text.replace(/\s/g, "").toLowerCase());
    expect(texts[0]).toMatch(/mymazebook.*a\.name/);
    expect(texts[1]).toContain("copyright©2027a.name");
    const contents = book.pages.find((page) => /^contents$/i.test(wordsOn(page)[0]));
    const entries = [
      ...wordsOn(contents)
        .join("|")
        .matchAll(/\|([^|]+)\|(\d+)(?=\|)/g),
    ];
    expect(entries).toHaveLength(4);
    for (const [, title, page] of entries) expect(texts[page - 1]).toContain(title.replace(/\s/g, "").toLowerCase());
    expect(entries.slice(0, -1).map(([, , page]) => page % 2)).toEqual([1, 1, 1]);
    const answers = placesOf(book, "answers");
    for (const { index, item } of placesOf(book, "puzzles")) {
      const { code } = book.puzzles[item.puzzle];
      expect(texts[index]).not.toContain(code);
      expect(wordsOn(book.pages[index])).toContain(String(index + 1));
      expect(texts[answers[item.puzzle].index]).toContain(`page${index + 1}${code}`);
    }
  });

  printTest("and its cover have no line, letter or part that KDP refuses", () => {
    for (const file of [pdf, cover]) {
      expect(Math.min(...lineWidthsOf(file))).toBeGreaterThanOrEqual(0.75);
      expect(Math.min(...textSizesOf(file))).toBeGreaterThanOrEqual(7);
      expect(file.toString("latin1")).not.toMatch(/\/(Annots|Outlines|Encrypt|SMask|ExtGState|Metadata|Title)\b/);
      const fonts = describePdf("pdffonts", file).trim().split("\n").slice(2);
      expect(new Set(fonts.map((line) => /yes +yes +yes/.test(line)))).toEqual(new Set([true]));
    }
  });

  test("is black and white, with no gray under a tenth", () => {
    const colors = colorsOf(pdf);
    expect(colors.length).toBeGreaterThan(100);
    expect(colors.filter(([r, g, b]) => r !== g || g !== b || (r > 0.903 && r < 1))).toEqual([]);
  });

  printTest("has an even count of 24 pages or more, few blank ones in a row, and each gutter at the spine", () => {
    const pages = graysOf(pdf, { dpi: 36 }).map((page, index) =>
      // With a bleed, an opener's pale background runs off the paper.
      marginsOf(page, 36, options.bleed && book.pages[index].section === "opener" ? (gray) => gray < 200 : undefined),
    );
    expect([pages.length % 2, pages.length >= 24]).toEqual([0, true]);
    expect(pages.map(({ left }) => (left === Infinity ? "_" : "x")).join("")).not.toContain("___");
    const outer = (options.bleed ? 0.625 : 0.5) * INCH - 4;
    pages.forEach(({ left, right, top, bottom }, index) => {
      const [inside, outside] = index % 2 === 0 ? [left, right] : [right, left];
      expect(inside).toBeGreaterThanOrEqual(0.75 * INCH - 4);
      expect(Math.min(outside, top, bottom)).toBeGreaterThanOrEqual(outer);
    });
  });
});

test("a child's book has a page for its owner and ends with a certificate, on a sheet of its own", () => {
  const { pages } = planBook({ ...WHOLE, design: "story", mazes: [small] });
  expect(pages).toHaveLength(24);
  expect(wordsOn(pages[2])).toContain("This book belongs to");
  expect([wordsOn(pages[22]), pages[23].items]).toEqual([expect.arrayContaining(["Maze Champion"]), []]);
});

test("a single-sided book has each puzzle on the right, with a blank back", () => {
  const { pages } = planBook({ count: 3, size: 4, seed: 1, singleSided: true });
  expect(pages.map(({ section }) => section).join(" ")).toBe("puzzles blank puzzles blank puzzles blank answers blank");
});

test("a bleed adds an eighth of an inch to each outer edge, and moves nothing within the trim", () => {
  const [plain, bled] = [false, true].map((bleed) => planBook({ mazes: [small, small], paper: "6x9in", bleed }).pages);
  expect([bled[0].width, bled[0].height]).toEqual([6.125 * INCH, 9.25 * INCH]);
  const shifts = [0, 1].map((page) => {
    const [[from], [to]] = [plain, bled].map((pages) => itemsOf(pages[page], "maze"));
    return [to.x - from.x, to.y - from.y].map(Math.round);
  });
  expect(shifts).toEqual([
    [0, 9],
    [9, 9],
  ]);
});

test("a thick book gets a wider gutter", () => {
  const mazes = Array(360).fill(generate({ size: 2, seed: 1 }));
  const options = { mazes, paper: "6x9in", singleSided: true, answers: false, marks: false };
  const [thin, thick] = [mazes.slice(0, 2), mazes].map(
    (some) => itemsOf(planBook({ ...options, mazes: some }).pages[0], "rule")[0].x,
  );
  expect([thin, thick]).toEqual([0.75 * INCH, 0.875 * INCH]);
});

describe("a cover", () => {
  const bookOf = (pageCount, options = {}) => {
    const book = planBook({ ...WHOLE, mazes: [small], paper: "6x9in", ...options });
    return { ...book, pages: Array(pageCount).fill(book.pages[0]) };
  };
  const spineOf = (cover) => itemsOf(cover.pages[0], "text").filter(({ angle }) => angle);

  test.each([
    ["white", 0.002252],
    ["cream", 0.0025],
  ])("on %s paper is two pages, a spine and a bleed wide, with a maze on its front", (stock, thickness) => {
    const [page] = planCover(bookOf(200, { stock })).pages;
    expect(page.width / INCH).toBeCloseTo(12.25 + 200 * thickness, 6);
    expect(page.height).toBe(9.25 * INCH);
    expect(itemsOf(page, "maze").some(({ x }) => x > page.width / 2)).toBe(true);
  });

  test("has no text on the spine of a thin book, and is refused for one that cannot be bound", () => {
    expect(spineOf(planCover(bookOf(78)))).toEqual([]);
    expect(() => planCover(bookOf(22))).toThrow(/24 to 828 pages, and this book has 22/);
    expect(() => planCover(bookOf(592, { paper: "8.5x11in" }))).toThrow(/24 to 590 pages/);
  });

  for (const { pageCount, ...options } of [
    { pageCount: 80, design: "story" },
    { pageCount: 88 },
    { pageCount: 98, title: "Quiet Jöurneys 迷宫" },
  ]) {
    printTest(
      `of ${pageCount} pages keeps the spine's text clear of the folds: ${JSON.stringify(options)}`,
      async () => {
        const cover = planCover(bookOf(pageCount, options));
        const items = spineOf(cover).map((item) => ({ ...item, color: "#000000" }));
        expect(items.map(({ size }) => size >= 7)).toEqual([true]);
        // Only the strip around the spine is drawn, so that it can be seen finely.
        const strip = { ...cover.pages[0], width: 0.002252 * pageCount * INCH };
        const moved = items.map((item) => ({ ...item, x: item.x - 6.125 * INCH }));
        const [page] = graysOf(await bytesOf(writeBook({ ...cover, pages: [{ ...strip, items: moved }] })), {
          dpi: 720,
        });
        const { left, right } = marginsOf(page, 720);
        expect(Math.min(left, right)).toBeGreaterThanOrEqual(0.0625 * INCH - 0.11);
        expect(left + right).toBeLessThan(strip.width - 3);
      },
    );
  }

  printTest("is colored out to its edges, and blank where the barcode goes", async () => {
    for (const design of ["story", "elegant"]) {
      const [{ width, height, pixels }] = graysOf(await bytesOf(writeBook(planCover(bookOf(24, { design })))), {
        dpi: 40,
      });
      const at = (x, y) => pixels[Math.floor(y) * width + Math.floor(x)];
      expect([at(0, 0), at(width - 2, 0), at(0, height - 2), at(width - 2, height - 2)]).not.toContain(255);
      const barcode = Array.from({ length: 78 * 46 }, (_, i) => at(40 * 3.875 + 1 + (i % 78), 40 * 7.675 + 1 + i / 78));
      expect(new Set(barcode)).toEqual(new Set([255]));
    }
  });
});
