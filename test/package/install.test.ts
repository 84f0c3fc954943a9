// The package as a stranger gets it: installed outside the checkout, in each way that the docs give.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { generate, solve, toCode } from "../../src/index.ts";
import { ROOT } from "../support/command.ts";

const home = mkdtempSync(join(tmpdir(), "mazewright-package-"));
afterAll(() => rmSync(home, { recursive: true }));

// Without the settings that the surrounding npm and vitest leave in the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|ca))|VITEST|NODE_ENV)/.test(name)),
);
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const tool = (name: string) => join(ROOT, "node_modules/.bin", name);

function newProject(name: string, ...install: string[]) {
  const folder = join(home, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--prefer-offline", ...install);
  return folder;
}

const { steps } = solve(generate({ size: "6x9", seed: "owl" }));

let tarball: string;
let packed: string[];
let project: string;
beforeAll(() => {
  run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", home);
  tarball = join(home, readdirSync(home)[0]);
  packed = run(home, "tar", "-tzf", tarball).trimEnd().split("\n");
  project = newProject("project", tarball);
});

test.each<[string, () => string]>([
  ["in a project", () => join(project, "node_modules/.bin/mazewright")],
  [
    "globally",
    () => join(newProject("global", "--global", "--prefix", join(home, "global"), tarball), "bin/mazewright"),
  ],
  ["from a git URL", () => join(newProject("git", `git+${pathToFileURL(ROOT).href}`), "node_modules/.bin/mazewright")],
])("installed %s, it generates, solves, prints and serves", async (_, install) => {
  const command = install();
  const cwd = mkdtempSync(join(home, "work-"));
  expect(run(cwd, command, "generate", "--help", "--language", "zh")).toMatch(/^用法/);
  run(cwd, command, "generate", "--size", "6x9", "--seed", "owl", "-o", "maze.png");
  expect(JSON.parse(run(cwd, command, "solve", "maze.png", "--json"))).toMatchObject({ rows: 6, cols: 9, steps });
  run(cwd, command, "book", "--count", "2", "--title", "迷宫", "-o", "book.pdf");
  expect(readFileSync(join(cwd, "book.pdf"), "latin1")).toMatch(/^%PDF-.*FontFile/s);

  const server = spawn(command, ["web", "--port", "0", "--no-open"], { cwd, env });
  onTestFinished(() => void server.kill());
  const address = String(await once(server.stdout, "data")).trim();
  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text())?.[1] ?? "";
  expect((await fetch(new URL(script, address))).headers.get("content-type")).toMatch(/javascript/);
});

describe("the tarball", () => {
  test("holds the build, both licences and the font once, and no sources or tests", () => {
    expect(packed.filter((path) => !/^package\/(dist\/|package\.json|LICENSE|README|CHANGELOG)/.test(path))).toEqual(
      [],
    );
    expect(packed.filter((path) => /LICENSE/.test(path)).sort()).toEqual([
      "package/LICENSE",
      "package/dist/web/font/LICENSE.txt",
    ]);
    expect(packed.filter((path) => /\.woff2?$/.test(path) && !path.startsWith("package/dist/web/font/"))).toEqual([]);
  });

  test("passes publint and attw", () => {
    expect(() => run(home, tool("publint"), "--strict", tarball)).not.toThrow();
    expect(() => run(home, tool("attw"), "--profile", "esm-only", tarball)).not.toThrow();
  });
});

test("a strict TypeScript project with no other types compiles against it, and runs", () => {
  writeFileSync(
    join(project, "level.ts"),
    `import { createRouter, generate, toTiles, type Position } from "mazewright";
     import { toFile } from "mazewright/files";
     import { planBook } from "mazewright/print";
     const maze = generate({ rows: 1, cols: 4, algorithm: "prim" });
     const spawn: Position = toTiles(maze).spawn;
     const way = createRouter(maze).route(maze.start, maze.goal);
     console.log(spawn.col, way?.steps, new Blob([await toFile(maze, "pdf")]).size > 0, typeof planBook);`,
  );
  run(project, tool("tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "level.ts");
  expect(run(project, process.execPath, "level.js")).toBe("1 3 true function\n");
});

async function scriptsOfPage(source: string) {
  writeFileSync(join(project, "index.html"), '<script type="module" src="./page.js"></script>');
  writeFileSync(join(project, "page.js"), source);
  await build({ root: project, configFile: false, logLevel: "silent", build: { modulePreload: false } });
  return readdirSync(join(project, "dist/assets")).map((name) => readFileSync(join(project, "dist/assets", name)));
}

test("importing generate adds under 25 kB gzipped to a Vite page, and nothing from Node", async () => {
  const [bare] = await scriptsOfPage("console.log({ seed: location.hash });");
  const [script, ...others] = await scriptsOfPage(
    'import { generate } from "mazewright"; console.log(generate({ seed: location.hash }));',
  );
  expect(others).toEqual([]);
  expect(gzipSync(script).length - gzipSync(bare).length).toBeLessThan(25_000);
  expect(script.toString()).not.toMatch(/node:|browser-external|\bprocess\.|\bBuffer\b/);
});

test("a page's bundle is told to load the outlines, and needs no call for the first eleven", async () => {
  await scriptsOfPage(`
    import { generate, loadOutlines, toCode } from "mazewright";
    const show = (outline) => {
      try { console.log(toCode(generate({ outline, seed: "owl" }))); } catch (error) { console.log(error.message); }
    };
    show("cat");
    show("dinosaur");
    loadOutlines().then(() => show("dinosaur"));`);
  const [, script] = /src="\/(.*?)"/.exec(readFileSync(join(project, "dist/index.html"), "utf8"));
  const [cat, dinosaur] = ["cat", "dinosaur"].map((outline) => toCode(generate({ outline, seed: "owl" })));
  expect(run(project, process.execPath, join("dist", script)).trim().split("\n")).toEqual([
    cat,
    expect.stringContaining("await loadOutlines()"),
    dinosaur,
  ]);
});

test("a Vite page that sets a word takes the font along", async () => {
  await scriptsOfPage('import { maskFromWord } from "mazewright/print"; console.log(await maskFromWord("Hi"));');
  expect(readdirSync(join(project, "dist/assets")).filter((name) => name.startsWith("noto-sans-sc"))).toHaveLength(1);
});
