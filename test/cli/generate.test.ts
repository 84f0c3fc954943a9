import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES } from "../../src/write/formats.ts";
import { fromCode, generate, parseText } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { describeMaze } from "../support/invariants.ts";

const run = (line: string, cwd?: string) => mazewright(line.split(" "), { cwd });
const codeIn = (text: string) => /mz1-\w+/.exec(text)?.[0] ?? "";

test("with no options it prints a fresh 15×17 maze, and its code apart from it", () => {
  const { status, stdout, stderr } = run("generate");
  expect(status).toBe(0);
  expect(parseText(stdout)).toMatchObject({ rows: 15, cols: 17 });
  expect(run(`convert ${codeIn(stderr)}`).stdout).toBe(stdout);
  expect(run("generate").stdout).not.toBe(stdout);
});

test("the command and the library make the same maze from the same options", () => {
  const { stderr } = run(
    "generate --size 9x12 --grid hex --floors 2 --algorithm prim --origin 1,2 --seed 007 --braid .5 --ends random",
  );
  const options = {
    rows: 9,
    cols: 12,
    grid: "hex",
    floors: 2,
    algorithm: "prim",
    seed: "007",
    braid: 0.5,
    ends: "random",
  } as const;
  expect(describeMaze(fromCode(codeIn(stderr)))).toEqual(
    describeMaze(generate({ ...options, origin: { row: 1, col: 2 } })),
  );
});

test.each(FORMAT_NAMES)("%s is the same on standard output as in a file", (format) => {
  const folder = scratchFolder();
  const line = `generate --size 4x5 --seed owl --solution --format ${format}`;
  const { status, bytes } = run(line);
  expect([status, run(`${line} -o out`, folder).stdout]).toEqual([0, ""]);
  expect(bytes.length).toBeGreaterThan(100);
  expect(readFileSync(join(folder, "out")).equals(bytes)).toBe(true);
});

test("a maze that text cannot show comes as SVG unless text was asked for", () => {
  for (const option of ["--grid polar", "--weave 1", "--terrain 0.3"]) {
    expect(run(`generate ${option} --seed 1`).stdout).toContain("<svg");
    expect(run(`generate ${option} --seed 1 --format ascii`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/cannot show .* These can: svg, png/),
    });
  }
});

test("an option that is repeated with the same value is honored", () => {
  expect(run("generate --seed owl --solution --seed owl --solution")).toEqual(run("generate --seed owl --solution"));
});

test("a size in tiles comes as blocks", () => {
  const lines = run("generate --tiles 20x20").stdout.trimEnd().split("\n");
  expect([lines.length, lines[0].length]).toEqual([21, 21]);
});

test("a word or a text file gives a maze its shape", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "shape.txt"), "####\r\n#\r\n####\r\n");
  const cellsOf = (option: string) => fromCode(codeIn(run(`generate ${option}`, folder).stderr));
  expect(cellsOf("--mask shape.txt").grid.cellCount).toBe(9);
  expect(cellsOf("--text Hi --seed owl").open).toEqual(generate({ text: "Hi", seed: "owl" }).open);
});

describe("--count", () => {
  test("gives JSON Lines whose first items stay the same when more are asked for", () => {
    const linesOf = (count: number) =>
      run(`generate --size 3 --seed owl --count ${count}`).stdout.trimEnd().split("\n");
    const many = linesOf(30);
    expect(linesOf(4)).toEqual(many.slice(0, 4));
    expect(new Set(many.map((line) => fromCode(JSON.parse(line).code).open.join())).size).toBe(30);
  });

  test("numbers its files", () => {
    const folder = scratchFolder();
    run("generate --count 3 -o maze.svg", folder);
    expect(readdirSync(folder)).toEqual(["maze-001.svg", "maze-002.svg", "maze-003.svg"]);
  });

  test("pads its numbers so that the names sort", () => {
    const folder = scratchFolder();
    run("generate --size 5 --seed 1 --count 1000 -o maze.txt", folder);
    const names = readdirSync(folder).sort();
    expect([names.length, names[0], names[999]]).toEqual([1000, "maze-0001.txt", "maze-1000.txt"]);
  });

  test.each([
    ["maze.svg", "maze-003.svg"],
    ["level.tmj", "level-tiles.png"],
  ])("to %s writes nothing when %s cannot be written", (output, blocked) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, blocked));
    const { status, stderr } = run(`generate --count 3 -o ${output}`, folder);
    expect([status, stderr, readdirSync(folder)]).toEqual([2, expect.stringContaining(blocked), [blocked]]);
  });

  test("writes nothing when one of its names is an input, and minds no name that it does not write", () => {
    const folder = scratchFolder();
    for (const name of ["maze.txt", "maze-002.txt"]) writeFileSync(join(folder, name), "####\n####\n####\n");
    expect(run("generate --count 2 --mask maze-002.txt -o maze.txt", folder).stderr).toMatch(/is an input/);
    expect(readdirSync(folder)).toEqual(["maze-002.txt", "maze.txt"]);
    expect(run("generate --count 2 --mask maze.txt -o maze.txt", folder).status).toBe(0);
  });

  test("writes nothing when the format could show only some of the mazes", () => {
    const folder = scratchFolder();
    const { stderr } = run("generate --size 4 --weave 0.05 --seed owl --count 60 -o maze.txt", folder);
    expect([stderr, readdirSync(folder)]).toEqual([expect.stringMatching(/cannot show a weave/), []]);
  });

  test("gives its maps one tileset, and keeps one that is there", () => {
    const folder = scratchFolder();
    run("generate --count 2 -o level.tmj", folder);
    expect(readdirSync(folder)).toEqual(["level-001.tmj", "level-002.tmj", "level-tiles.png"]);
    writeFileSync(join(folder, "level-tiles.png"), "repainted");
    expect(run("generate --count 2 -o level.tmj", folder).stderr).toMatch(/Kept "level-tiles.png"/);
    expect(readFileSync(join(folder, "level-tiles.png"), "utf8")).toBe("repainted");
  });

  test("writes nothing when the size has too few mazes", () => {
    const folder = scratchFolder();
    expect(run("generate --size 2 --seed 1 --count 5 -o maze.txt", folder)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/too few different mazes: 4 turned up/),
    });
    expect(readdirSync(folder)).toEqual([]);
  });
});

test.each([
  ["generate --size 0", /ROWSxCOLS/],
  ["generate --size 20000", /the limit is 100,000,000/],
  ["generate --size 20000 --algorithm eller --format svg", /written as it is made/],
  ["generate --braid lots", /--braid must be a number from 0 to 1, not "lots"/],
  ["generate --start 3", /ROW,COL/],
  ["generate --algorithm prime", /Unknown algorithm "prime"/],
  ["generate --outline heart --text A", /only one of --outline and --text/],
  ["generate --goal 1,1 --goal 2,2", /--goal is given twice/],
  ["generate -o a.svg --output b.svg", /--output is given twice/],
  ["generate --marks --no-marks -o a.svg", /--marks is given twice/],
  ["generate --size", /option '--size <ROWSxCOLS>' needs a value/],
  ["generate --title My maze", /too many arguments.*"maze".*in quotes/],
  ["generate 10x12", /Did you mean --size 10x12\?/],
  ["solve maze.png solved.png", /Did you mean --output solved.png\?/],
  ["generate —size 5", /Did you mean --size\?/],
  ["generate -size 5", /Did you mean --size\?/],
  ["generate --out maze.png", /Did you mean --output or --outline\?/],
  ["generate --name Mia", /Did you mean --text\?/],
  ["generate --hard", /Did you mean --difficulty hard\?/],
  ["generate --grid round", /Choose from: square.*Did you mean polar\?/],
  ["generate --outline dino", /Did you mean dinosaur\?/],
  ["book --title -o book.pdf", /option '--title <text>' needs a value/],
  ["book puzzles.pdf", /put -o before it/],
  ["make", /Did you mean generate\?/],
  ["generate --language fr", /Unknown language "fr"/],
  ["generate --no-codes -o maze.svg", /--no-codes has no effect on the svg format/],
  ["generate --sise 3", /unknown option '--sise' \(Did you mean --size/],
  ["generate --rows 3", /Did you mean --size\?/],
  ["generate -o maze.docx", /No format has the extension ".docx"/],
  ["generate -o nowhere/maze.svg", /its folder does not exist/],
  ["generate --count 2 --format png", /file of its own/],
  ["generate --heat --format ascii", /--heat has no effect on the ascii format/],
  ["generate --theme night", /--theme has no effect on the ascii format. These take it: svg, png, pdf/],
  ["generate --no-marks -o maze.json", /--no-marks has no effect on the json format/],
  ["generate --height 3 -o maze.svg", /These take it: stl/],
  ["generate --margin 3 -o maze.pdf", /--margin has no effect on the pdf format/],
  ["generate --count 2 --cell 9", /--cell has no effect on the json format/],
  ["generate --solution-color red -o maze.svg", /add --solution/],
  ["generate --font any.ttf", /--font is for --text/],
  ["solve any.txt --json --format svg", /give the svg a file with -o/],
  ["solve mz1-s17g09kc9n04pv505c8e --nth 2", /--nth is for text, and this maze is a code/],
  ["play any.txt --size 3", /--size is for a new maze/],
  ["play --wall-chars x", /--wall-chars is for a maze that is read/],
  ["solve nothing.txt", /Cannot read "nothing.txt": no such file/],
  ["solve .", /it is a folder/],
  ["solve mz1-abcdefghjk", /damaged/],
  ["solve", /missing required argument/],
  ["play", /terminal/],
  ["dance", /unknown command.*--help/],
])("`%s` ends with status 2 and one line that names the cause", (line, cause) => {
  const { status, stdout, stderr } = run(line, scratchFolder());
  expect([status, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(cause);
});

test("a second file that is there already is not offered as the output", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "second.txt"), "");
  expect(run("solve first.txt second.txt", folder).stderr).toMatch(/"second.txt"\. Give one maze at a time/);
});

// Aldous-Broder would take minutes over these.
test.each([
  ["-o maze.stl", /a model can have 100,000/],
  ["--count 2 -o maze.pdf", /too fine/],
  ["--cell 100 -o maze.png", /Make the cells smaller/],
  ["--theme nigth -o maze.svg", /Unknown theme/],
  ["--terrain 0.2 --format box", /cannot show terrain/],
])("`%s` is refused before a huge maze is made", (options, cause) => {
  const { status, stderr } = run(`generate --size 10000 --algorithm aldous-broder ${options}`, scratchFolder());
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test("terminal escapes in what was typed are spelled out", () => {
  const escape = "\u001b[2J";
  for (const args of [["solve", escape], ["generate", "--grid", escape], ["generate", "--braid", escape], [escape]]) {
    const { stderr } = mazewright(args);
    expect([stderr.includes("\u001b"), stderr.includes("\\u001b")]).toEqual([false, true]);
  }
});
