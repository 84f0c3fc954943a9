import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze, Batch, generate, parseText, solve, toJson } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";

const linesOf = (mazes) => mazes.map((maze) => `${toJson(maze).trim()}\n`).join("");
const parsed = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
const MAZES = ["007", "=1+1", "owl, the", "mar1"].map((seed) => generate({ size: 5, seed }));
const BATCH = linesOf(MAZES);

test("analyze gives a line of JSON for each maze of a batch, also as Windows saves it", () => {
  const windows = Buffer.from(`\ufeff${BATCH.replaceAll("\n", "\r\n")}\r\n`, "utf16le");
  for (const input of [BATCH, windows]) {
    expect(parsed(mazewright(["analyze", "-", "--json"], { input }).stdout)).toMatchObject(MAZES.map(analyze));
  }
});

test("a batch of many chunks loses no line", () => {
  const batch = new Batch("owl");
  const input = linesOf(Array.from({ length: 400 }, () => batch.next({ size: 14 })));
  expect(mazewright(["convert", "-"], { input }).stdout).toBe(input);
});

test("a batch that is long enough for several threads keeps its order, and names a damaged line", () => {
  const cwd = scratchFolder();
  const input = BATCH.repeat(800);
  writeFileSync(join(cwd, "whole.jsonl"), input);
  writeFileSync(join(cwd, "damaged.jsonl"), `${BATCH.repeat(450)}{"format":"mazewright"}\n${input}`);
  const tablesOf = (source) => mazewright(["analyze", source, "--language", "zh"], { cwd, input: BATCH }).stdout;
  expect(tablesOf("whole.jsonl") === Array(800).fill(tablesOf("-")).join("\n")).toBe(true);
  const { status, stderr } = mazewright(["analyze", "damaged.jsonl", "-o", "out.csv"], { cwd });
  expect([status, stderr, readdirSync(cwd).length]).toEqual([2, expect.stringContaining("Line 1801:"), 2]);
});

test("CSV has a header and a row for each maze, in which a seed stays text", () => {
  const [header, ...rows] = mazewright(["analyze", "-", "--format", "csv"], { input: BATCH })
    .stdout.trimEnd()
    .split("\n");
  expect(header).toMatch(/^grid,rows,cols,floors,algorithm,seed,cells,/);
  expect(rows.map((row) => /backtracker,(.*),25,24,/.exec(row)[1])).toEqual(["'007", "'=1+1", '"owl, the"', "'mar1"]);
  expect(rows[0].split(",")[header.split(",").indexOf("effort")]).toBe(String(analyze(MAZES[0]).effort));
});

test("solve spells each way in letters, and says at the end how many mazes have none", () => {
  const shut = MAZES[0].closeWall(...[...solve(MAZES[0]).path].slice(0, 2));
  const { stdout, stderr, status } = mazewright(["solve", "-", "--json"], { input: linesOf([shut, ...MAZES]) });
  const [unsolved, ...ways] = parsed(stdout);
  expect([status, unsolved.steps]).toEqual([1, null]);
  expect(stderr).toContain("1 of 5 mazes have no solution");
  const steps = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
  for (const { moves, path } of ways) {
    expect(Array.from(moves, (letter) => steps[letter])).toEqual(
      path.slice(1).map(([row, col], i) => [row - path[i][0], col - path[i][1]]),
    );
  }
});

test("convert writes a numbered file for each maze, or none where a line is damaged", () => {
  const cwd = scratchFolder();
  const damaged = mazewright(["convert", "-", "-o", "maze.txt"], { cwd, input: `${BATCH}${BATCH.slice(0, 90)}}\n` });
  expect([damaged.status, readdirSync(cwd)]).toEqual([2, []]);
  expect(damaged.stderr).toContain("Line 5:");
  expect(mazewright(["convert", "-", "-o", "maze.txt"], { cwd, input: BATCH }).status).toBe(0);
  expect(readdirSync(cwd).map((name) => parseText(readFileSync(join(cwd, name), "utf8")).open)).toEqual(
    MAZES.map(({ open }) => open),
  );
});

test("--nth still chooses one maze, and a batch is not written over", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "batch.jsonl"), BATCH);
  expect(parsed(mazewright(["analyze", "batch.jsonl", "--nth", "2", "--json"], { cwd }).stdout)).toMatchObject([
    analyze(MAZES[1]),
  ]);
  for (const command of ["analyze", "convert"])
    expect(mazewright([command, "batch.jsonl", "-o", "batch.jsonl"], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, "batch.jsonl"), "utf8")).toBe(BATCH);
});

test("--exclude leaves a test set no maze of the training set", () => {
  const cwd = scratchFolder();
  const make = (...more) =>
    mazewright(["generate", "--size", "3", "--algorithm", "wilson", "--count", "90", ...more], { cwd });
  const wallsIn = (text) => parsed(text).map(({ cells }) => cells.join());
  const training = make("--seed", "train").stdout;
  writeFileSync(join(cwd, "train.jsonl"), training);
  // There are 192 such mazes, so without it nearly half would be shared.
  const all = [...wallsIn(training), ...wallsIn(make("--seed", "test", "--exclude", "train.jsonl").stdout)];
  expect(new Set(all).size).toBe(180);
});
