import { writeFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { mazewright, scratchFolder } from "../support/command.ts";

const CHINESE = /\p{Script=Han}/u;
/** Three English words in a row, which no name or list of names has. */
const ENGLISH = /(?<![\w-])[a-z]+ [a-z]+ [a-z]+/i;

const inChinese = (line: string, cwd?: string) => mazewright(line.split(" "), { cwd, env: { LC_ALL: "zh_CN.UTF-8" } });

test.each<[Record<string, string>, string[], boolean]>([
  [{ LANG: "zh_CN.UTF-8", LC_MESSAGES: "" }, [], true],
  [{ LANG: "en_US.UTF-8", LC_MESSAGES: "zh_TW" }, [], true],
  [{ LANG: "zh_CN.UTF-8", LC_MESSAGES: "zh_CN.UTF-8", LC_ALL: "C" }, [], false],
  [{ LC_ALL: "fr_FR.UTF-8" }, [], false],
  [{ LC_ALL: "en_US.UTF-8" }, ["--language=zh"], true],
  [{ LC_ALL: "zh_CN.UTF-8" }, ["--language", "en"], false],
])("with %j and %j, that it speaks Chinese is %s", (env, flags, isChinese) => {
  const { status, stderr } = mazewright(["generate", ...flags], { env });
  expect([status, CHINESE.test(stderr)]).toEqual([0, isChinese]);
});

test.each(["generate --seed owl", "generate --seed owl --format svg", "solve mz1-s17g09kc9n04pv505c8e --json"])(
  "the result of `%s` is the same in every language",
  (line) => {
    const { status, stdout } = mazewright(line.split(" "));
    expect([status, inChinese(line).stdout]).toEqual([0, stdout]);
  },
);

test.each(["", "web", "play", "generate", "solve", "analyze", "convert", "book"])(
  "the help of `mazewright %s` is all Chinese, fits 80 columns and shows examples",
  (name) => {
    const lines = inChinese(`${name} --help`.trim()).stdout.split("\n");
    const prose = lines.filter((line) => !line.includes("mazewright"));
    expect(lines[0]).toMatch(/^用法/);
    expect(lines.some((line) => line.startsWith(`  mazewright ${name}`))).toBe(true);
    expect(prose.filter((line) => ENGLISH.test(line) || /^\w.*:$/.test(line) || stringWidth(line) > 80)).toEqual([]);
    expect(prose.filter((line) => /^ {2}-/.test(line) && !CHINESE.test(line))).toEqual([]);
  },
);

test.each([
  ["generate --sise 3", /--sise.*--size/],
  ["generate --size", /--size/],
  ["generate big", /generate/],
  ["generat", /generat .*generate/],
  ["solve", /maze/],
  ["generate --outline 恐龙", /是不是 dinosaur？/],
  ["generate --braid lots", /--braid/],
  ["generate --grid hex --weave 1", /--weave/],
  ["generate --theme night", /--theme/],
  ["generate -o nowhere/maze.svg", /nowhere/],
  ["solve nothing.txt", /nothing/],
  ["solve mz1-s17g09kc9n04pv505c8e --wall-chars x", /--wall-chars/],
])("`%s` is refused in Chinese", (line, named) => {
  const { status, stderr } = inChinese(line, scratchFolder());
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^错误：.*\n$/)]);
  expect(stderr).toMatch(named);
  expect(stderr).not.toMatch(ENGLISH);
});

test("a mistake in a book file is named in Chinese, as a mistake and not as a surprise", () => {
  const input = '{ "format": "mazewright-book", "version": 1, "perPage": 3 }';
  const { stderr } = mazewright(["book", "-", "--language", "zh"], { input });
  expect(stderr).toMatch(/^错误：.*perPage/);
  expect(stderr).not.toContain("意外");
});

test("an analysis in Chinese keeps its values in one column", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "maze.txt"), mazewright(["generate"]).stdout);
  const lines = inChinese("analyze maze.txt", cwd).stdout.trimEnd().split("\n");
  expect(new Set(lines.map((line) => stringWidth(/^\p{Script=Han}+ +/u.exec(line)?.[0] ?? "")))).toEqual(new Set([12]));
});
