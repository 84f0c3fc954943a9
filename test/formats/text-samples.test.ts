import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRouter, parseText } from "../../src/index.ts";

const ROUTES = "movingai/routes.tsv";
const folder = (process.env.MAZEWRIGHT_SAMPLES ?? "")
  .split(delimiter)
  .find((path) => path && existsSync(join(path, ROUTES)));
if (!folder) console.warn(`No folder in MAZEWRIGHT_SAMPLES has ${ROUTES}, so the benchmark routes are not checked.`);

const read = (path) => new TextDecoder().decode(readFileSync(join(folder, path)));
const rowsOf = (path) =>
  folder
    ? read(path)
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => line.split("\t"))
    : [];
const position = (text) => text && { row: Number(text.split(",")[0]), col: Number(text.split(",")[1]) };

describe.runIf(folder)("mazes from other programs", () => {
  test("every benchmark route has its published length", () => {
    const routers = new Map();
    for (const [path, start, goal, steps] of rowsOf(ROUTES)) {
      if (!routers.has(path)) routers.set(path, createRouter(parseText(read(path))));
      expect(String(routers.get(path).route(position(start), position(goal))?.steps ?? "none")).toBe(steps);
    }
  });
});
