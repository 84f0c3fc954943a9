import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate, toCode } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { CYRILLIC_FONT, describePdf, printed, printTest, rasterize, textsOf } from "./support.ts";

printTest("a teacher prints thirty worksheets; one of them solves from its picture as from its code", () => {
  const cwd = scratchFolder();
  const { status, stdout, stderr } = mazewright(["book", "--count", "30", "--seed", "owl", "-o", "class.pdf"], { cwd });
  expect([status, stdout, stderr]).toEqual([0, "", "30 puzzles on 35 pages. Seed: owl\n"]);

  const pdf = readFileSync(join(cwd, "class.pdf"));
  const texts = textsOf(pdf);
  const codes = texts.flatMap((text) => text.match(/mz1-\w+/g) ?? []);
  expect(new Set(codes).size).toBe(30);
  expect(texts[30]).toContain("Answers");

  writeFileSync(join(cwd, "page.png"), rasterize(pdf, { page: 17 }));
  const [read, named] = ["page.png", codes[16]].map((maze) => mazewright(["solve", maze, "--json"], { cwd }).stdout);
  expect(JSON.parse(read).path).toEqual(JSON.parse(named).path);
});

test("a book with a fresh seed names it, and that seed gives the same file", () => {
  const { bytes, stderr } = mazewright(["book", "--size", "5"]);
  const [, seed] = /Seed: (\w+)\n$/.exec(stderr);
  expect(mazewright(["book", "--size", "5", "--seed", seed]).bytes.equals(bytes)).toBe(true);
});

test("book writes the same file as the library, with every option", async () => {
  const flags = `--count 5 --cells 100 --seed owl --per-page 2 --mix hex,star --difficulty easy..hard --answers-per-page 4 --paper 6x9in
    --binding 1cm --title Лес --name-line --link https://example.org/ --language zh --theme paper --no-page-numbers --no-codes`;
  const { pdf } = await printed({
    count: 5,
    cells: 100,
    perPage: 2,
    mix: ["hex", "star"],
    difficulty: "easy..hard",
    answersPerPage: 4,
    paper: "6x9in",
    binding: "1cm",
    title: "Лес",
    nameLine: true,
    link: "https://example.org/",
    language: "zh",
    theme: "paper",
    pageNumbers: false,
    codes: false,
    font: readFileSync(CYRILLIC_FONT),
  });
  const { stderr, bytes } = mazewright(["book", ...flags.split(/\s+/), "--font", CYRILLIC_FONT]);
  expect(stderr).toContain("5 个迷宫，5 页");
  expect(bytes.equals(pdf)).toBe(true);
});

test("--text makes the same maze as the library's text", () => {
  const { stderr } = mazewright(["generate", "--text", "ANNA", "--seed", "owl"]);
  expect(stderr).toContain(toCode(generate({ text: "ANNA", seed: "owl" })));
  expect(mazewright(["book", "--text", "ANNA", "--cells", "150", "--count", "2", "--seed", "1"]).stderr).toContain(
    "2 puzzles on 3 pages",
  );
});

printTest("other commands write one page, and take the page options", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "maze.txt"), mazewright(["generate", "--seed", "owl"]).stdout);
  const page = ["-o", "maze.pdf", "--paper", "letter", "--title", "Лес", "--font", CYRILLIC_FONT, "--name-line"];
  for (const command of [
    ["generate", "--seed", "owl"],
    ["solve", "maze.txt"],
    ["convert", "maze.txt"],
  ]) {
    expect(mazewright([...command, ...page], { cwd }).status).toBe(0);
    const pdf = readFileSync(join(cwd, "maze.pdf"));
    expect(textsOf(pdf)).toEqual([expect.stringMatching(/Name.*Лес.*mz1-/s)]);
    expect(describePdf("pdfinfo", pdf)).toContain("612 x 792");
  }
});

test.each([
  ["--title นก -o x.pdf", /cannot show "น".*--font/],
  ["--font missing.ttf -o x.pdf", /missing\.ttf/],
  ["--count 1001 -o x.pdf", /1 to 1,000 puzzles/],
  ["--size 90 --per-page 6 -o x.pdf", /too fine/],
  ["-o x.png", /should end in \.pdf/],
])("book %s is refused with one message, and leaves no file", (flags, message) => {
  const cwd = scratchFolder();
  const { status, stderr } = mazewright(["book", ...flags.split(" "), "--seed", "1"], { cwd });
  expect(status).toBe(2);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a page option is refused for a format that would drop it", () => {
  const { status, stderr } = mazewright(["generate", "--title", "Mia", "--format", "svg"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--title has no effect on the svg format")]);
});

test("each example in the help makes a book", () => {
  const cwd = scratchFolder();
  const examples = [...mazewright(["book", "--help"]).stdout.matchAll(/^ {2}mazewright (book .*)$/gm)];
  for (const [, line] of examples) {
    const args = line.match(/"[^"]*"|\S+/g).map((arg) => arg.replaceAll('"', ""));
    // Fewer puzzles show as well that the options go together.
    const few = args.map((arg, index) => (args[index - 1] === "--count" ? "1" : arg));
    const seed = line.includes("book.json --paper") ? [] : ["--seed", "owl", "--cells", "100"];
    expect(mazewright([...few, ...seed], { cwd })).toMatchObject({ status: 0 });
  }
  expect(readdirSync(cwd)).toHaveLength(9);
});
