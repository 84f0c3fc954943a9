import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { options as english } from "../../src/i18n/en/options.ts";
import { options as chinese } from "../../src/i18n/zh/options.ts";
import { analyze, fromCode, generate, toCode, toJson, type OutlineName } from "../../src/index.ts";
import { doorOf } from "../../src/maze/geometry.ts";
import { distance, distanceToSegment, isInside } from "../../src/maze/points.ts";
import { DRAWINGS_BY_THEME } from "../../src/shapes/drawings/index.ts";
import { drawingOfOutline, outlineMask, OUTLINES } from "../../src/shapes/outlines.ts";
import { mazewright, ROOT } from "../support/command.ts";

const NAMES = Object.keys(OUTLINES) as OutlineName[];
const digest = (data: string | Uint8Array) => createHash("sha256").update(data).digest("hex").slice(0, 16);

test("every released outline keeps its place in codes, its drawing and its silhouette", () => {
  const frozen = readFileSync(join(ROOT, "test/fixtures/frozen/outlines.tsv"), "utf8").trimEnd().split("\n");
  const lines = NAMES.map((name) => [name, digest(drawingOfOutline(name)), digest(outlineMask(name, 256).inside)]);
  expect(lines.slice(0, frozen.length).map((line) => line.join("\t"))).toEqual(frozen);
});

test("there are over sixty outlines, each in one theme and with a name of its own in both languages", () => {
  expect(NAMES.length).toBeGreaterThan(60);
  expect(Object.values(DRAWINGS_BY_THEME).flatMap(Object.keys).sort()).toEqual(NAMES.toSorted());
  for (const { choices } of [english.outline, chinese.outline]) {
    expect(Object.keys(choices).sort()).toEqual(NAMES.toSorted());
    expect(new Set(Object.values(choices)).size).toBe(NAMES.length);
  }
});

test.each(NAMES)("an organic %s has a short code, and ends that are far apart and clear of ink", (outline) => {
  const maze = generate({ grid: "organic", outline, cells: 150, seed: "owl" });
  expect(toCode(maze).length).toBeLessThan(40);
  expect(fromCode(toCode(maze)).spec).toEqual(maze.spec);

  const { parts, width, height } = maze.grid.lattice;
  const doors = maze.openings.map(({ cell, side }) => doorOf(maze.grid, cell, side));
  expect(doors).toHaveLength(2);
  const hasRoom = parts.some(({ kind }) => kind === "room");
  expect(distance(doors[0], doors[1]) / Math.min(width, height)).toBeGreaterThan(hasRoom ? 0.4 : 0.55);
  for (const { x, y, outX, outY } of doors) {
    for (const ahead of [0.3, 0.6, 1, 1.5]) {
      const spot = { x: x + ahead * outX, y: y + ahead * outY };
      const topmost = parts.findLast(({ points, radius }) =>
        radius > 0
          ? points.some((to, i) => distanceToSegment(spot, points[i - 1] ?? to, to) < radius)
          : isInside(spot, points),
      );
      expect(["ink", "line"]).not.toContain(topmost?.kind);
    }
  }
});

test("an outline that is given a room in its middle keeps a short code", () => {
  const maze = generate({ grid: "organic", outline: "apple", cells: 300, ends: "center", seed: "owl" });
  expect(toCode(maze).length).toBeLessThan(50);
  expect(toJson(fromCode(toCode(maze)))).toBe(toJson(maze));
});

test("every outline gives a perfect maze of about the cells asked for on the other grids", () => {
  const grids = ["square", "hex", "triangle", "polar"] as const;
  for (const [index, outline] of NAMES.entries()) {
    const { perfect, cells } = analyze(generate({ grid: grids[index % 4], outline, cells: 500, seed: "owl" }));
    expect(perfect, outline).toBe(true);
    expect(Math.abs(cells - 500), outline).toBeLessThanOrEqual(100);
  }
});

test("the command lists the outlines one a line, and names the lists that it has", () => {
  expect(mazewright(["list", "outlines"])).toMatchObject({ status: 0, stdout: `${NAMES.toSorted().join("\n")}\n` });
  expect(mazewright(["list", "shapes"])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"shapes".*outlines/),
  });
  expect(mazewright(["generate", "--help"]).stdout).toMatch(/list\s+outlines/);
});
