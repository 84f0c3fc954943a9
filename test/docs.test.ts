// Runs each page's examples in order, in an empty project that has the package.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, ROOT, scratchFolder } from "./support/command.ts";

const pages = ["README.md", "README.zh-CN.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => {
    const text = readFileSync(join(ROOT, path), "utf8");
    const examples = [...text.matchAll(/^```(sh|js)\n(.*?)^```/gms)].map(([, language, source]) => ({
      language,
      source,
    }));
    return { path, text, examples };
  });

/** Stand-ins for the files that the examples expect a reader to bring. */
const READERS_FILES = {
  "screenshot.png": "docs/images/gallery/algorithm-prim.png",
  "cat.png": "docs/images/gallery/grid-polar.png",
};

const PRELUDE = 'set -e; mazewright() { "$NODE" "$COMMAND" "$@"; }; npx() { "$@"; }\n';

test.each(pages.filter(({ examples }) => examples.length > 0))("the examples in $path run", ({ examples }) => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/mazewright"));
  for (const [name, source] of Object.entries(READERS_FILES)) copyFileSync(join(ROOT, source), join(cwd, name));
  const options = {
    cwd,
    encoding: "utf8",
    timeout: 50_000,
    env: { ...process.env, NODE: process.execPath, COMMAND },
  } as const;
  for (const { language, source } of examples) {
    const { status, stderr } =
      language === "sh"
        ? spawnSync("sh", ["-c", PRELUDE + source], options)
        : spawnSync(process.execPath, ["--input-type=module", "-e", source], options);
    expect(status, source + stderr).toBe(0);
  }
});

test("every link between pages leads somewhere", () => {
  const anchorsOf = (file: string) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, target, anchor]) => {
        const file = target ? join(ROOT, dirname(path), target) : join(ROOT, path);
        return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
