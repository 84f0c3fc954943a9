import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { toAnimation, toFile } from "../../src/files.ts";
import { generate, Recording, solve, toCode } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";

const pixelsOf = (picture) => picture.removeAlpha().raw().toBuffer();

function recorded(options) {
  const recording = new Recording();
  return [generate({ seed: "owl", ...options, recording }), recording];
}

/** The share of color values that differ by more than a GIF's palette explains. */
async function difference(a, b) {
  const [first, second] = await Promise.all([a, b].map(pixelsOf));
  expect(first.length).toBe(second.length);
  return first.filter((value, i) => Math.abs(value - second[i]) > 60).length / first.length;
}

test.each([{ algorithm: "kruskal" }, { algorithm: "division" }, { grid: "hex", floors: 2 }, { weave: 1 }])(
  "a GIF of %j being made ends on that maze",
  async (options) => {
    const [maze, recording] = recorded({ size: 5, ...options });
    const look = { cell: 16, wall: 2, margin: 8 };
    const gif = await toAnimation(maze, recording, look);
    const { pages } = await sharp(gif).metadata();
    const still = sharp(await toFile(maze, "png", { ...look, marks: false }));
    expect(await difference(sharp(gif, { page: pages - 1 }), still)).toBeLessThan(0.002);
    expect(await difference(sharp(gif, { page: pages >> 2 }), still)).toBeGreaterThan(0.01);
  },
);

test("a large maze takes no longer to watch, and its file is bounded", async () => {
  const svg = new TextDecoder().decode(await toAnimation(...recorded({ size: 150 }), { format: "svg" }));
  expect(Number(/dur="([\d.]+)s"/.exec(svg)[1])).toBeLessThanOrEqual(14.5);
  expect(svg.length).toBeLessThan(5_000_000);
  await expect(toAnimation(generate({ size: 320, seed: 1 }), new Recording())).rejects.toMatchObject({ kind: "limit" });
});

test("the command animates a solver, and a viewer that cannot play it shows the way", async () => {
  const cwd = scratchFolder();
  const maze = generate({ size: 5, seed: "owl" });
  const flags = ["--cell", "16", "--wall", "2", "--margin", "8"];
  expect(
    mazewright(["solve", toCode(maze), "--solver", "dfs", "--animate", ...flags, "-o", "way.svg"], { cwd }).status,
  ).toBe(0);
  const svg = readFileSync(join(cwd, "way.svg"));
  expect(String(svg).match(/<animate /g).length).toBeGreaterThan(solve(maze).steps);
  const still = sharp(
    await toFile(maze, "png", { cell: 16, wall: 2, margin: 8, marks: true, solution: solve(maze).path }),
  );
  expect(await difference(sharp(svg), still)).toBeLessThan(0.01);
});

test("the command's GIF plays for a few seconds and repeats", async () => {
  const cwd = scratchFolder();
  mazewright(["generate", "--size", "4", "--seed", "1", "--animate", "--cell", "10", "-o", "maze.gif"], { cwd });
  const { delay, loop } = await sharp(join(cwd, "maze.gif")).metadata();
  expect([loop, Math.round(delay.reduce((sum, ms) => sum + ms) / 1000)]).toEqual([0, 5]);
});

test.each([
  [["-o", "maze.png"], ".gif or an .svg"],
  [["--count", "2"], "--count has no effect on an animation"],
  [["--size", "5000"], "at most 100,000 cells"],
])("--animate with %j is refused", (flags, message) => {
  const { status, stderr } = mazewright(["generate", "--animate", ...flags], { cwd: scratchFolder() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
