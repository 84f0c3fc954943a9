import { expect, test } from "vitest";
import { SCENES, SETTINGS } from "../../src/book/scenes.ts";
import { BOOK_WORDS } from "../../src/i18n/book-words.ts";
import { analyze } from "../../src/index.ts";
import { dealBook, loadArt, planBook } from "../../src/print.ts";
import { widthOf } from "../../src/print/text.ts";
import { colorsOf, itemsOf, printed } from "../print/support.ts";

const entriesOf = (options) => dealBook({ seed: "owl", ...options }).sections.flatMap(({ puzzles }) => puzzles);
const wordsOn = (page) => itemsOf(page, "text").map(({ text }) => text);

test("every scene has its pictures, and a line of its own that can be set in each language", async () => {
  const settings = Object.values(SETTINGS).flatMap(({ above, below }) => [...above, ...below]);
  const casts = Object.values(SCENES).flatMap(({ hero, visitor, goal }) => [hero ?? visitor ?? goal, goal]);
  for (const art of new Set([...settings, ...casts])) await loadArt(art);
  for (const { scenes, motifs, stages } of Object.values(BOOK_WORDS)) {
    expect(new Set(Object.values(scenes)).size).toBe(Object.keys(SCENES).length);
    expect(
      widthOf(Object.values({ ...scenes, ...motifs, ...stages }).join(""), 1, { face: "friendly" }),
    ).toBeGreaterThan(0);
  }
  expect(Object.values(SCENES).filter(({ hero }) => hero).length).toBeGreaterThan(60);
});

test("no scene comes twice within sixty pages, however the puzzles are sorted", () => {
  const entries = entriesOf({ age: 6, grid: "square", size: 6, sections: [{ count: 120 }, { count: 30, size: 9 }] });
  entries.forEach(({ title, scene, maze }, index) => {
    expect(entries.slice(Math.max(0, index - 60), index).map((other) => other.title)).not.toContain(title);
    expect([maze.startArt, maze.goalArt]).toEqual([SCENES[scene].hero, SCENES[scene].goal]);
  });
  const efforts = entries.slice(0, 120).map(({ maze }) => analyze(maze).effort);
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
});

test("the youngest get roads, and their pictures stand in rooms, so that the maze fills the page", () => {
  const { pages, puzzles } = planBook({ age: 3, count: 5, seed: "owl", answers: false, codes: false });
  expect(puzzles.map(({ look }) => look.style)).toEqual(Array(5).fill("corridor"));
  for (const page of pages) {
    const [{ width, height, cell }] = itemsOf(page, "maze");
    expect(width * height).toBeGreaterThan(0.6 * page.width * page.height);
    expect(cell).toBeGreaterThan(60);
  }
});

test("a shape is made on the organic grid unless another is named or needed", () => {
  const gridOf = (options) => entriesOf({ outline: "heart", cells: 60, ...options })[0].maze.grid.name;
  expect([{}, { grid: "hex" }, { weave: 0.5 }].map(gridOf)).toEqual(["organic", "hex", "square"]);
});

test("a lone page has its title above its scene's line, and a shape brings its own scene", () => {
  const [page] = planBook({ age: 5, outline: "whale", title: "For Mia", seed: 1 }).pages;
  expect(wordsOn(page)).toEqual(["For Mia", "Help the whale catch a wave!"]);
});

test("art of one's own stays on every page, with the line of the scene that has it", () => {
  const told = (startArt) =>
    entriesOf({ age: 3, count: 2, startArt, goalArt: "cheese" }).map(({ maze, title }) => [maze.startArt, title]);
  expect(told("cat")).toEqual(Array(2).fill(["cat", undefined]));
  expect(told("mouse")).toEqual(Array(2).fill(["mouse", "Help the mouse find the cheese!"]));
});

test("a word on three lines has as many cells to a letter as a word on one", () => {
  const [one, three] = ["MIAMI", "MIAMI\nMIAMI\nMIAMI"].map(
    (text) => entriesOf({ age: 5, text })[0].maze.grid.cellCount,
  );
  expect(three / one).toBeCloseTo(3, 0);
});

test("a weave or a honeycomb fills its page, with its pictures in two corners", () => {
  const { pages, puzzles } = planBook({ age: 8, cells: 160, count: 14, seed: "owl", answers: false, codes: false });
  const patterns = pages
    .flatMap((page) => itemsOf(page, "maze"))
    .filter(({ puzzle }) => !puzzles[puzzle].maze.grid.kind.followsOutline);
  expect(patterns).toHaveLength(2);
  for (const { puzzle, cell } of patterns) {
    const { width, height } = puzzles[puzzle].maze.grid.lattice;
    expect(width * height * cell * cell).toBeGreaterThan(0.55 * pages[0].width * pages[0].height);
  }
});

test("a page has color only on request", async () => {
  const hasColor = async (color) =>
    colorsOf((await printed({ age: 4, color })).pdf).some(([red, green, blue]) => red !== green || green !== blue);
  expect([await hasColor(false), await hasColor(true)]).toEqual([false, true]);
});

test("the grades of worksheets share their pages", () => {
  const { pages } = planBook({ count: 6, perPage: 4, difficulty: "easy..medium", answers: false, seed: 1 });
  expect(pages.map((page) => itemsOf(page, "maze").length)).toEqual([4, 2]);
});

test.each([2, 13, "8..4", "4..", "4.5", "four"])("an age of %s is refused", (age) => {
  expect(() => planBook({ age })).toThrow(/age must be an age from 3 to 12, or a rising range/);
});
