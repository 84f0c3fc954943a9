import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze, generate, toCode, toJson, toText } from "../../src/index.ts";
import { dealAnother, dealBook, planBook, readBook, saveBook, writeBook } from "../../src/print.ts";
import { bytesOf, CYRILLIC_FONT, itemsOf } from "../print/support.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { wallsOf } from "../support/invariants.ts";

const HEAD = { format: "mazewright-book", version: 1 };
const maze = generate({ size: 5, seed: "owl" });
const code = toCode(maze);
const entriesOf = ({ sections }) => sections.flatMap(({ puzzles }) => puzzles);
const wordsIn = ({ pages }) => pages.flatMap((page) => itemsOf(page, "text").map(({ text }) => text));

test.for(["b19", "b21"])("a book is made where a page cannot have the grade of its age (seed %s)", (seed) => {
  expect(entriesOf(dealBook({ age: "4..7", count: 6, seed, author: "Ann" }))).toHaveLength(6);
});

test("a saved book gives the same two files again", () => {
  const cwd = scratchFolder();
  const run = (line) => expect(mazewright(line.split(" "), { cwd })).toMatchObject({ status: 0 });
  const read = (name) => readFileSync(join(cwd, name));
  run("book --age 3..5 --count 6 --seed owl --title Mazes --author Ann -o a.pdf --cover a-cover.pdf --save a.json");
  run("book a.json -o b.pdf --cover b-cover.pdf --save b.json");
  for (const name of [".pdf", "-cover.pdf", ".json"]) expect(read(`b${name}`).equals(read(`a${name}`))).toBe(true);

  expect(JSON.parse(read("a.json"))).toMatchObject({
    ...HEAD,
    sections: [{ title: "First Steps" }, { title: "Maze Masters" }],
  });
});

test("options after a book file change its pages and none of its mazes", () => {
  const cwd = scratchFolder();
  const before = saveBook({ seed: "owl", count: 3, difficulty: "easy..hard", title: "Mazes" });
  writeFileSync(join(cwd, "a.json"), before);
  mazewright("book a.json --paper 6x9in --title Other -o b.pdf --save b.json".split(" "), { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "b.json"), "utf8"))).toEqual({
    ...JSON.parse(before),
    paper: "6x9in",
    title: "Other",
  });
});

test("a publisher's file has sections with their own options, and mazes as codes, files and saved mazes", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "shop"));
  const others = [1, 2].map((seed) => generate({ size: 6, seed }));
  writeFileSync(join(cwd, "shop/own.txt"), toText(others[0]));
  copyFileSync(CYRILLIC_FONT, join(cwd, "shop/font.woff"));
  const puzzles = [
    { maze: code, title: "Лес", goalArt: "cheese" },
    { maze: "own.txt" },
    { maze: JSON.parse(toJson(others[1])) },
  ];
  const sections = [
    { title: "Combs", count: 2, grid: "hex" },
    { title: "Small", count: 1, rows: 3, cols: 4 },
    { title: "Mine", puzzles },
  ];
  writeFileSync(
    join(cwd, "shop/book.json"),
    JSON.stringify({ ...HEAD, seed: 1, size: 7, font: "font.woff", sections }),
  );
  expect(mazewright("book shop/book.json -o a.pdf --save saved.json".split(" "), { cwd })).toMatchObject({ status: 0 });
  expect(mazewright(["book", "saved.json"], { cwd }).bytes.equals(readFileSync(join(cwd, "a.pdf")))).toBe(true);

  const { font: _font, ...saved } = JSON.parse(readFileSync(join(cwd, "saved.json"), "utf8"));
  const book = planBook(saved);
  const mazes = book.puzzles.map((puzzle) => puzzle.maze);
  expect(mazes.slice(0, 3).map(({ grid, rows }) => `${grid.name} ${rows}`)).toEqual(["hex 7", "hex 7", "square 3"]);
  expect(mazes.slice(3).map(({ open }) => open)).toEqual([maze, ...others].map(({ open }) => open));
  expect(mazes[3].goalArt).toBe("cheese");
  expect(wordsIn(book)).toEqual(expect.arrayContaining(["Contents", "Combs", "Mine", "Лес"]));
});

test("a book file may be UTF-16 and have null for a field, and its mistakes are named as it spells them", () => {
  const run = (file) =>
    mazewright(["book", "-"], { input: Buffer.from(`\ufeff${JSON.stringify({ ...HEAD, ...file })}`, "utf16le") });
  expect(run({ title: null, sections: [{ puzzles: [{ maze: code, note: null }] }] }).status).toBe(0);
  expect(run({ perPage: 3 }).stderr).toMatch(/^error: perPage must be/);
  expect(run({ sections: [{ count: 1, braid: 2 }] }).stderr).toMatch(/^error: At sections\[0\]: braid must be/);
});

test("a maze too large for a code is saved whole", async () => {
  const large = generate({ size: 100, seed: 1 }).with({});
  const [first, again] = [{ mazes: [large] }, await readBook(saveBook({ mazes: [large] }))].map(planBook);
  expect(first.puzzles[0].code).toBeNull();
  expect((await bytesOf(writeBook(again))).equals(await bytesOf(writeBook(first)))).toBe(true);
});

test("one puzzle can be replaced, moved or retitled, and the others stay", () => {
  const dealt = dealBook({ age: 6, grid: "square", size: 8, count: 4, seed: "owl" });
  const [before, after] = [dealt, dealAnother(dealt, 0, 1, "lark")].map(entriesOf);
  expect(after.map((entry, index) => entry.maze === before[index].maze)).toEqual([true, false, true, true]);
  expect([after[1].title, after[1].maze.goalArt]).toEqual([before[1].title, before[1].maze.goalArt]);
  expect(after[1].maze.open).not.toEqual(before[1].maze.open);
  const efforts = after.map((entry) => analyze(entry.maze).effort);
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));

  const puzzles = [{ ...before[3], title: "Mine" }, before[0]];
  const book = planBook({ ...dealt, language: "zh", sections: [{ puzzles }] });
  expect(book.puzzles.map((puzzle) => puzzle.maze)).toEqual([before[3].maze, before[0].maze]);
  expect(book.puzzles.map(({ title }) => title)).toEqual(["Mine", expect.stringMatching(/\p{sc=Han}/u)]);
});

test("a book file of version 1 opens whole", async () => {
  const text = readFileSync(new URL("../fixtures/frozen/book-1.json", import.meta.url), "utf8");
  const dealt = dealBook(await readBook(text));
  expect(JSON.parse(saveBook(dealt))).toMatchObject(JSON.parse(text));
  const walls = entriesOf(dealt).map((entry) => wallsOf(entry.maze));
  expect(createHash("sha256").update(walls.join()).digest("hex").slice(0, 16)).toBe("b255333e76b05b79");
  expect(wordsIn(planBook(dealt))).toEqual(expect.arrayContaining(["Mia’s Mazes", "By Mia", "My own maze"]));
});

test("every scene and stage that a saved book may name is still known", () => {
  const [scenes, stages] = readFileSync(new URL("../fixtures/frozen/book-names.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const told = dealBook({ sections: [{ puzzles: scenes.map((scene) => ({ maze, scene })) }] });
  const staged = dealBook({ sections: stages.map((stage) => ({ stage, puzzles: [{ maze }] })) });
  expect([...entriesOf(told), ...staged.sections].filter(({ title }) => !title)).toEqual([]);
});

test.each([
  ['{ "format": "mazewright-book",\n  "version" 1 }', /not valid JSON at line 2, column 13/],
  [toJson(maze), /not a book file/],
  [{ version: 2 }, /newer Mazewright/],
  [{ version: "1" }, /version must be the number 1, not "1"/],
  [{ version: undefined }, /lacks its version/],
  [{ papr: "a4" }, /Unknown option "papr"/],
  [{ sections: [] }, /sections must be a list that is not empty/],
  [{ sections: [{ count: 1 }, 3] }, /^At sections\[1\]: This should be an object/],
  [{ sections: [{ count: 1 }, { title: "Two" }] }, /^At sections\[1\]: .*either a "count"/],
  [{ sections: [{ count: 1 }, { count: 1, grid: "hexx" }] }, /^At sections\[1\]: Unknown grid "hexx"/],
  [{ sections: [{ count: 1, size: "big" }] }, /^At sections\[0\]: .*"big"/],
  [
    { sections: [{ puzzles: [{ maze: code }, { title: "Lost" }] }] },
    /^At sections\[0\].puzzles\[1\].maze: maze must be/,
  ],
  [{ sections: [{ puzzles: [{ maze: code.slice(0, -2) }] }] }, /^At sections\[0\].puzzles\[0\].maze: .*damaged/],
  [
    { sections: [{ puzzles: [{ maze: "own.txt" }] }] },
    /^At sections\[0\].puzzles\[0\].maze: "own.txt" is a file's name/,
  ],
  [{ sections: [{ puzzles: [{ maze: code, floorColor: "bleu" }] }] }, /^At sections\[0\].puzzles\[0\]: .*"bleu"/],
  [{ sections: [{ puzzles: [{ maze: code, title: "ก" }] }] }, /^At sections\[0\].puzzles\[0\]: .*"ก"/],
  [{ size: 9, sections: [{ puzzles: [{ maze: code }] }] }, /size has no effect here/],
])("a mistake in a book file is named with its place (%#)", async (file, message) => {
  const text = typeof file === "string" ? file : JSON.stringify({ ...HEAD, ...file });
  await expect(readBook(text).then(planBook)).rejects.toThrow(message);
});

test.each([
  ["book.json -o x.pdf", /At sections\[0\].puzzles\[0\].maze: .*missing\.txt/],
  ["--size 4 -o x.pdf --cover ./x.pdf", /Two of the results would go to/],
  ["--size 4 --blurb Fun -o x.pdf", /--blurb has no effect without --cover/],
  ["--size 4 --isbn 978 -o x.pdf", /--isbn has no effect without --author/],
  ["--size 4 -o x.pdf --cover x.png", /should end in \.pdf/],
  ["--size 4 --no-bound -o x.pdf --cover c.pdf --save s.json", /24 to 780 pages/],
  ["--size 4 --blurb ก -o x.pdf --cover c.pdf", /"ก"/],
])("book %s is refused, and writes nothing", (line, message) => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, "book.json"),
    JSON.stringify({ ...HEAD, sections: [{ puzzles: [{ maze: "missing.txt" }] }] }),
  );
  const { status, stderr } = mazewright(["book", ...line.split(" "), "--seed", "1"], { cwd });
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringMatching(message), ["book.json"]]);
});
