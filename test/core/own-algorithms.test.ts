import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import {
  analyze,
  Batch,
  fromCode,
  generate,
  parseText,
  Recording,
  solve,
  toCode,
  toSvg,
  toText,
} from "../../src/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { ROOT, scratchFolder } from "../support/command.ts";

function grow({ origin, neighbors, link, random }) {
  const inside = new Set([origin]);
  const walls = neighbors(origin).map((next) => [origin, next]);
  while (walls.length > 0) {
    const [[from, to]] = walls.splice(random(walls.length), 1);
    if (inside.has(to)) continue;
    link(from, to);
    inside.add(to);
    walls.push(...neighbors(to).map((next) => [to, next]));
  }
}

function flood({ start, goals, exits }) {
  const ways = new Map([[start, [start]]]);
  for (const [cell, way] of ways) {
    if (goals.includes(cell)) return way;
    for (const next of exits(cell)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return null;
}

const openAll = ({ cells, neighbors, link }) =>
  cells.forEach((cell) => neighbors(cell).forEach((next) => link(cell, next)));

test.each(Object.keys(GRIDS))("functions of one's own make and solve a %s maze, which has a code", (grid) => {
  const options = { grid, outline: "heart", cells: 80, floors: 2, algorithm: grow, seed: "owl" };
  const maze = generate(options);
  expect(analyze(maze).perfect).toBe(true);
  expect(generate(options).open).toEqual(maze.open);
  expect(fromCode(toCode(maze)).open).toEqual(maze.open);
  expect([...solve(maze, { solver: flood }).path]).toEqual([...solve(maze).path]);
});

test("they are recorded, graded and dealt as the built-in ones are", () => {
  const [carving, search] = [new Recording(), new Recording()];
  const maze = generate({ size: 5, algorithm: grow, recording: carving });
  expect(carving.length).toBe(24);
  expect(solve(maze, { solver: flood, recording: search }).visited).toBe(search.length + 1);
  expect(analyze(generate({ size: 10, algorithm: grow, difficulty: "hard" })).difficulty).toBe("hard");
  const [first, second] = new Batch("owl").deal({ size: 5, algorithm: grow });
  expect(first.open).toEqual(generate({ size: 5, algorithm: grow, seed: "owl" }).open);
  expect(second.open).not.toEqual(first.open);
  expect(analyze(generate({ size: 3, algorithm: openAll })).loops).toBe(4);
});

test.each([
  [({ cells, link }) => link(cells[0], cells[1]), {}, "The algorithm left out the cell 1,0."],
  [
    ({ cells: [a, b, c, d], link }) => [link(a, b), link(c, d)],
    { origin: { row: 0, col: 0 } },
    "left out the cell 1,0",
  ],
  [({ cells, link }) => link(cells[0], cells[3]), {}, "0,0 and 1,1 are not neighbors."],
  [({ cells, link }) => link(cells[0], cells[4]), {}, '"undefined" is not a cell.'],
  [openAll, { difficulty: "easy" }, "makes a loop"],
])("a generator's slip is named: $2", (algorithm, options, message) => {
  expect(() => generate({ size: 2, algorithm, ...options })).toThrow(message);
});

const HOOK = parseText(["+---+---+", "| S     |", "+---+   +", "| G     |", "+---+---+"].join("\n"));

test.each([
  [({ start, goals }) => [start, goals[0]], "steps through a wall, from 0,0 to 1,0"],
  [({ start, exits }) => [start, exits(start)[0]], "runs from 0,0 to 0,1"],
  [(tools) => flood(tools).toReversed(), "runs from 1,0 to 0,0"],
  [() => null, "found no way, but there is one"],
  [({ start, positionOf }) => [positionOf(start)], "is not a cell"],
])("a solver's slip is named: $1", (solver, message) => {
  expect(() => solve(HOOK, { solver })).toThrow(message);
});

test("any walk can be drawn as a route, and one through a wall is refused", async () => {
  const { path } = solve(HOOK);
  expect(toSvg(HOOK, { solution: [...path] })).toBe(toSvg(HOOK, { solution: path }));
  expect(toText(HOOK, { solution: [...path] })).toBe(toText(HOOK, { solution: path }));
  expect(await toFile(HOOK, "png", { solution: [...path] })).toEqual(await toFile(HOOK, "png", { solution: path }));
  expect(toSvg(HOOK, { solution: [HOOK.start, HOOK.exits(HOOK.start)[0], HOOK.start] })).toContain('id="solution"');
  expect(() => toSvg(HOOK, { solution: [HOOK.start, HOOK.goal] })).toThrow("no passage leads from 0,0 to 1,0");
});

test("the example runs from the clone", () => {
  const folder = scratchFolder();
  const printed = execFileSync(process.execPath, ["examples/generator/main.js", folder], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(printed).toContain(`${solve(parseText(printed.split(/^\d/m)[0])).steps} steps`);
  expect(readFileSync(join(folder, "cat.svg"), "utf8")).toContain('id="solution"');
});
