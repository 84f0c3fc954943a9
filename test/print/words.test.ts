import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { analyze, Batch, fromCode, generate, solve, toCode } from "../../src/index.ts";
import { maskFromWord } from "../../src/print.ts";
import { CYRILLIC_FONT } from "./support.ts";

/** The separate areas of a square maze's picture that hold no cell and do not reach its edge. */
function countHoles(maze) {
  const seen = new Set();
  const flood = (first) => {
    let isEnclosed = true;
    for (const queue = [first]; queue.length > 0;) {
      const { row, col } = queue.pop();
      if (row < 0 || col < 0 || row >= maze.rows || col >= maze.cols) isEnclosed = false;
      else if (!maze.has({ row, col }) && !seen.has(`${row},${col}`)) {
        seen.add(`${row},${col}`);
        for (const down of [-1, 0, 1])
          for (const across of [-1, 0, 1]) queue.push({ row: row + down, col: col + across });
      }
    }
    return isEnclosed;
  };
  let holes = 0;
  for (let row = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++) {
      if (!maze.has({ row, col }) && !seen.has(`${row},${col}`) && flood({ row, col })) holes++;
    }
  }
  return holes;
}

const codeOf = (text) => toCode(generate({ text, seed: 1 }));

describe("a word", () => {
  const cases = ["square", "hex", "triangle", "polar"].flatMap((grid) =>
    ["ANNA", "Zoë", "迷宫"].map((text) => [text, grid]),
  );

  test.each(cases)("%s is one perfect maze with real choices on a %s grid", (text, grid) => {
    const maze = generate({ text, grid, seed: "owl" });
    const { perfect, cells, junctions } = analyze(maze);
    expect(perfect).toBe(true);
    expect(junctions).toBeGreaterThan(cells / 20);
    expect(maze.openings).toHaveLength(2);
    expect(fromCode(toCode(maze)).open).toEqual(maze.open);
  });

  test.each([
    ["ANNA", 2],
    ["Bob", 4],
    ["eagle", 5],
    ["日田", 6],
  ])("%s keeps the %i holes of its letters open", (text, holes) => {
    expect(countHoles(generate({ text, seed: 1 }))).toBe(holes);
  });

  test.each(["Sophie", "emily", "Jo", "王小明"])("%s leads from its first letter to its last", (text) => {
    const { start, goal, cols } = generate({ text, seed: 1 });
    expect(start.col).toBeLessThan((1.1 * cols) / text.length);
    expect(cols - goal.col).toBeLessThan((1.1 * cols) / text.length);
  });

  test.each([
    ["Happy Birthday", 500],
    ["Mia\nLoves\nYou", 400],
    ["I\nWILL", 150],
  ])("%j on several lines of the organic grid has a way through every letter", (text, cells) => {
    const maze = generate({ text, grid: "organic", cells, seed: 1 });
    const { grid } = maze;
    const { width, height } = grid.lattice;
    const way = Array.from(solve(maze).path.cells, (cell) => grid.lattice.center(grid.rowOf(cell), grid.colOf(cell)));
    const lines = text.split(/\s/).length;
    const lineOf = ({ y }) => Math.floor((lines * y) / height);
    // The way reaches both ends of each line.
    const spanOf = (points, line) => {
      const xs = points.filter((point) => lineOf(point) === line).map(({ x }) => x);
      return Math.max(...xs) - Math.min(...xs);
    };
    const all = [];
    grid.forEachCell((_, row, col) => all.push(grid.lattice.center(row, col)));
    for (let line = 0; line < lines; line++) expect(spanOf(all, line) - spanOf(way, line)).toBeLessThan(width / 6);
  });

  test("gives the same maze as its mask", async () => {
    const mask = await maskFromWord("Mia");
    expect(codeOf("Mia")).toBe(toCode(generate({ mask, seed: 1 })));
    expect(toCode(new Batch(1).next({ text: "Mia" }))).toBe(toCode(new Batch(1).next({ mask })));
  });

  test("is the same however its accents and spaces were typed", () => {
    expect(codeOf(" Zoe\u0308\u00a0B\r\n")).toBe(codeOf("Zoë B"));
  });

  test("breaks into lines where it is long, or where it was broken", async () => {
    expect(codeOf("Happy Birthday")).toBe(codeOf("Happy\nBirthday"));
    const [beside, below] = [await maskFromWord("HI MOM"), await maskFromWord("HI\nMOM")];
    expect(below.height).toBeGreaterThan(2 * beside.height);
  });

  test("in a script that no packed font has is refused by letter", async () => {
    await expect(maskFromWord("Aนก")).rejects.toThrow(/cannot show "น" \(U\+0E19\), "ก".*Set font to/);
  });

  test("takes the letters of a font of one's own, and the rest from the packed ones", () => {
    const [own, packed] = [readFileSync(CYRILLIC_FONT), undefined].map((font) =>
      generate({ text: "Оля 7", font, seed: 1 }),
    );
    expect(analyze(own).perfect).toBe(true);
    expect(own.spec.mask).not.toEqual(packed.spec.mask);
  });

  test.each([
    [{ text: "" }, /empty/],
    [{ text: " \u200b " }, /empty/],
    [{ text: "a".repeat(41) }, /limit is 40/],
    [{ text: "A\u001b[2J" }, /cannot show "\\u001b"/],
    [{ text: "A", outline: "heart" }, /only one of outline and text/],
  ])("is refused with %o", (options, message) => {
    expect(() => generate(options)).toThrow(message);
  });
});
