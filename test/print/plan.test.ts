import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PAPERS } from "../../src/print/paper.ts";
import { analyze, generate, MazeError } from "../../src/index.ts";
import { planBook } from "../../src/print.ts";
import { itemsOf, printed } from "./support.ts";

const wordsOn = (page) => itemsOf(page, "text").map(({ text }) => text);

describe("a book", () => {
  test("has thirty different puzzles, one a page, and then six answers a page", () => {
    const { puzzles, pages } = planBook({ count: 30, seed: "owl" });
    expect(new Set(puzzles.map(({ maze }) => maze.open.join())).size).toBe(30);
    expect(pages.map((page) => itemsOf(page, "maze").length)).toEqual([...Array(30).fill(1), ...Array(5).fill(6)]);
    pages.forEach((page, index) => expect(wordsOn(page)).toContain(String(index + 1)));
    expect(wordsOn(pages[6])).toEqual(expect.arrayContaining(["Maze 7", "Start", "Finish"]));
    expect(wordsOn(pages[6])).not.toContain(puzzles[6].code);
    expect(wordsOn(pages[31])).toEqual(expect.arrayContaining(["Maze 7 · page 7", puzzles[6].code]));
    const answers = pages.slice(30).flatMap((page) => itemsOf(page, "maze"));
    expect(answers.map(({ puzzle, isSolved }) => isSolved && puzzle)).toEqual([...puzzles.keys()]);
  });

  test("rises through a range of grades, in equal shares", () => {
    const { puzzles } = planBook({ count: 9, difficulty: "easy..hard", seed: "owl" });
    const grades = ["easy", "medium", "hard"].flatMap((grade) => [grade, grade, grade]);
    expect(puzzles.map(({ maze }) => analyze(maze).difficulty)).toEqual(grades);
    expect(puzzles.map(({ grade }) => grade)).toEqual(grades);
    expect(puzzles[8].maze.rows).toBeGreaterThan(puzzles[0].maze.rows);
  });

  test.each([...Object.keys(PAPERS), "6x9in"])(
    "on %s rises from easy to expert, with more cells at each grade",
    (paper) => {
      for (const perPage of [1, 6]) {
        const { puzzles } = planBook({ paper, perPage, count: 4, difficulty: "easy..expert", seed: "owl" });
        const found = puzzles.map(({ maze }) => analyze(maze));
        expect(found.map(({ difficulty }) => difficulty)).toEqual(["easy", "medium", "hard", "expert"]);
        found.slice(1).forEach(({ cells }, index) => expect(cells).toBeGreaterThan(1.25 * found[index].cells));
      }
    },
  );

  test("shows the way in and the way out on floors too", () => {
    const [page] = planBook({ floors: 3, size: 8, seed: "owl" }).pages;
    const [way, out] = ["Start", "Finish"].map((word) => itemsOf(page, "text").find(({ text }) => text === word));
    expect(itemsOf(page, "maze")[0].signs.filter(({ arrow }) => arrow)).toHaveLength(2);
    expect(wordsOn(page)).toEqual(expect.arrayContaining(["Start", "Finish"]));
    expect(way.x).toBeLessThan(page.width / 6);
    expect(out.x).toBeGreaterThan((5 * page.width) / 6);
  });

  test("keeps the size that was asked for, and reaches both ends of a range with two puzzles", () => {
    const { puzzles } = planBook({ count: 2, size: "12x14", difficulty: "easy..expert", seed: "owl" });
    expect(puzzles.map(({ grade, maze }) => `${grade} ${maze.rows}x${maze.cols}`)).toEqual([
      "easy 12x14",
      "expert 12x14",
    ]);
  });

  test.each([
    {},
    { size: 12 },
    { size: 12, difficulty: "easy..hard" },
    { size: 12, difficulty: "easy..hard", author: "A" },
  ])("gives the shapes of a mix equal shares, and never gets easier, with %o", (options) => {
    const { puzzles } = planBook({ count: 6, mix: ["polar", "heart", "hex"], perPage: 6, seed: "owl", ...options });
    expect(
      puzzles
        .map(({ maze }) => maze.grid.name)
        .sort()
        .join(),
    ).toBe("hex,hex,organic,organic,polar,polar");
    const efforts = puzzles.map(({ maze }) => analyze(maze).effort);
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
    if (options.difficulty) expect(puzzles.map(({ grade }) => grade).join()).toBe("easy,easy,medium,medium,hard,hard");
  });

  test("has no duplicates even at a size with few mazes, and says when they run out", () => {
    const options = { size: 2, algorithm: "wilson", seed: "owl" };
    expect(new Set(planBook({ ...options, count: 4 }).puzzles.map(({ maze }) => maze.open.join())).size).toBe(4);
    expect(() => planBook({ ...options, count: 5 })).toThrow(/too few different mazes/);
  });

  test("prints the mazes that it is given, and says where one has no way through", () => {
    const open = generate({ rows: 1, cols: 2, seed: 1 });
    const { pages } = planBook({ mazes: [open, open.closeWall(open.start, open.goal)] });
    expect(wordsOn(pages[2])).toEqual(expect.arrayContaining(["Maze 1 · page 1", "Maze 2 · page 2: No way through"]));
  });

  test("gives fine mazes more room in the key", () => {
    expect(itemsOf(planBook({ count: 6, size: 110, seed: 1 }).pages[6], "maze")).toHaveLength(1);
  });

  test("leaves out the key, the codes and the page numbers on request", () => {
    const { pages } = planBook({ count: 2, seed: 1, answers: false, codes: false, pageNumbers: false });
    expect(pages.map(wordsOn)).toEqual([1, 2].map((number) => [`Maze ${number}`, "Start", "Finish"]));
  });

  test("turns named paper for a wide maze, but never a trim size", () => {
    const isTurned = (options) =>
      planBook({ size: "10x40", seed: 1, ...options }).pages.every((page) => page.width > page.height);
    expect([{}, { landscape: false }, { paper: "6x9in" }].map(isTurned)).toEqual([true, false, false]);
  });

  test("is the same file for the same seed, and another for another", async () => {
    const options = { count: 3, title: "迷宫", link: "https://example.org/" };
    const { pdf } = await printed(options);
    expect(pdf.includes("CreationDate")).toBe(false);
    expect((await printed(options)).pdf.equals(pdf)).toBe(true);
    expect((await printed({ ...options, seed: "lark" })).pdf.equals(pdf)).toBe(false);
  });

  test.each([
    [{ count: 0 }, /count must be a whole number, 1 or more/],
    [{ count: 1001 }, /from 1 to 1,000 puzzles/],
    [{ count: 1000, size: 150 }, /limit of 10,000,000 cells/],
    [{ size: 9000 }, /too fine/],
    [{ perPage: 3 }, /perPage must be 1, 2, 4 or 6/],
    [{ difficulty: "hard..easy" }, /should rise/],
    [{ difficulty: "easy..brutal" }, /Unknown difficulty "brutal"/],
    [{ mix: ["hex", "blob"] }, /Unknown shape "blob"/],
    [{ mix: true, outline: "heart" }, /only one of outline and mix/],
    [{ paper: "b9" }, /Unknown paper "b9".*6x9in/],
    [{ paper: "148x210" }, /Check its unit/],
    [{ binding: "12" }, /with its unit/],
    [{ binding: "8in" }, /no room/],
    [{ link: "example.org" }, /full address/],
    [{ link: "javascript:alert(1)" }, /full address/],
  ])("refuses %o", (options, message) => {
    expect(() => planBook({ seed: 1, ...options })).toThrow(message);
  });

  test("keeps mazes, QR codes and text apart, and inside the margins", () => {
    const anyBook = fc.record(
      {
        count: fc.integer({ min: 1, max: 7 }),
        seed: fc.nat(),
        perPage: fc.constantFrom(1, 2, 4, 6),
        paper: fc.constantFrom("a4", "letter", "a5", "6x9in", "11x8.5in"),
        grid: fc.constantFrom("square", "hex", "triangle", "polar"),
        outline: fc.constantFrom(undefined, "heart", "fish"),
        cells: fc.constantFrom(60, 60, 150, undefined),
        ends: fc.constantFrom("corners", "random", "center"),
        floors: fc.constantFrom(1, 1, 2, 4),
        link: fc.constant("https://example.org/"),
        title: fc.constantFrom("Mazes", "迷宫".repeat(30)),
        nameLine: fc.boolean(),
      },
      { requiredKeys: ["count", "seed", "perPage", "paper", "cells"] },
    );
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    const boxOf = ({ x, y, size, align, maxWidth }) => ({
      x: x - maxWidth * { left: 0, center: 0.5, right: 1 }[align],
      y: y - 0.8 * size,
      width: maxWidth,
      height: 0.8 * size,
    });
    let refused = 0;
    const property = fc.property(anyBook, (options) => {
      let book;
      try {
        book = planBook(options);
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
        refused++;
        return;
      }
      for (const page of book.pages) {
        const texts = itemsOf(page, "text").filter(({ text }) => !/^(Start|Finish|起点|终点)$/.test(text));
        const boxes = [...itemsOf(page, "maze"), ...itemsOf(page, "qr"), ...texts.map(boxOf)];
        const strays = [];
        for (const [index, box] of boxes.entries()) {
          const margins = [box.x, box.y, page.width - box.x - box.width, page.height - box.y - box.height];
          if (!(Math.min(...margins) > 35.9) || boxes.slice(0, index).some((other) => overlap(box, other)))
            strays.push(box);
        }
        expect(strays).toEqual([]);
      }
    });
    const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
    fc.assert(property, { seed: 1, numRuns });
    expect(refused).toBeLessThan(numRuns / 2);
  });
});
