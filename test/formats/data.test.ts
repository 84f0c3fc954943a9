import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeGraph } from "../../src/write/data/graph.ts";
import { writeJson } from "../../src/write/data/json.ts";
import { fromCode, generate, parseText, solve, toCode, toTiles } from "../../src/index.ts";
import { essenceOf, RULE_NAMES } from "../puzzles/support.ts";
import { drawn, refusalOf, summaryOf, textOf } from "./text-support.ts";

const mazes = fc
  .record({
    grid: fc.constantFrom("square", "square", "hex", "triangle", "polar"),
    rows: fc.integer({ min: 5, max: 8 }),
    floors: fc.constantFrom(1, 1, 3),
    outline: fc.constantFrom(undefined, "heart"),
    ends: fc.constantFrom("corners", "center", "random"),
    braid: fc.constantFrom(0, 0.5),
    terrain: fc.constantFrom(0, 0.4),
    weave: fc.constantFrom(0, 1),
    seed: fc.nat().map(String),
  })
  .map(({ weave, ...options }) =>
    generate({
      ...options,
      ...(options.grid === "polar" ? {} : { cols: 9 }),
      weave: options.grid === "square" ? weave : 0,
    }),
  );

function wholeOf(maze) {
  const costs = [];
  maze.grid.forEachCell((cell) => costs.push(maze.costs?.[cell] ?? 1));
  return { ...summaryOf(maze), costs, grid: maze.grid.name, openings: maze.openings, endsFrom: maze.endsFrom };
}

const SMALL = parseText(drawn`
  +   +---+
  | S     |
  +---+   +
  |     G |
  +---+---+
`);
const saved = (changes) => JSON.stringify({ ...JSON.parse(textOf(writeJson(SMALL))), ...changes });

describe("saved mazes", () => {
  test.each([writeJson, writeGraph])("%o reads back as the same maze, on one line", (write) => {
    const property = fc.property(mazes, fc.boolean(), (generated, isEdited) => {
      const maze = isEdited ? generated.with({}) : generated;
      const text = textOf(write(maze, { solution: solve(maze).path }));
      expect(text.indexOf("\n")).toBe(text.length - 1);
      expect(wholeOf(parseText(text))).toEqual(wholeOf(maze));
      expect(toCode(parseText(text))).toBe(toCode(maze));
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });

  test.each([writeJson, writeGraph])("%o holds the whole maze without its code", (write) => {
    const property = fc.property(mazes, (maze) => {
      const text = JSON.stringify(
        JSON.parse(textOf(write(maze))),
        (key, value) => (key === "code" ? undefined : value),
        2,
      );
      expect(wholeOf(parseText(text))).toEqual(wholeOf(maze));
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });

  test.each([writeJson, writeGraph])("%o keeps a tile maze", (write) => {
    const maze = parseText("#####\n#S..#\n###.#\n#G..#\n#####\n");
    expect(wholeOf(parseText(textOf(write(maze))))).toEqual(wholeOf(maze));
  });

  test("JSON has its version, its code and a digit of open sides for each cell", () => {
    expect(JSON.parse(saved({}))).toMatchObject({
      format: "mazewright",
      version: 1,
      code: toCode(SMALL),
      start: [0, 0],
      cells: ["2c", "29"],
    });
  });

  test("where a file was edited, its walls count and its code does not", () => {
    const edited = parseText(saved({ cells: ["6c", "39"] }));
    expect(edited.isOpen({ row: 0, col: 0 }, { row: 1, col: 0 })).toBe(true);
    expect(toCode(edited)).not.toBe(toCode(SMALL));
  });

  test("one of a batch is chosen by its number", () => {
    const batch = ["a", "b"].map((seed) => generate({ seed }));
    const lines = batch.map((maze) => textOf(writeJson(maze))).join("");
    expect(refusalOf(() => parseText(lines))).toMatch(/2 mazes.*nth/);
    expect(toCode(parseText(lines, { nth: 2 }))).toBe(toCode(batch[1]));
    expect(refusalOf(() => parseText(lines, { nth: 3 }))).toMatch(/too large/);
  });

  test.each([
    [{ version: 3 }, /newer Mazewright/],
    [{ cells: ["6c", "29"] }, /0,0 is open on side 2/],
    [{ cells: ["2c"] }, /2 strings/],
    [{ start: [5, 0] }, /off the grid/],
    [{ rows: 1e5, cols: 1e5 }, /limit/],
    [{ stairs: [{ at: [0, 0] }] }, /no room for the stairs/],
    [{ costs: ["10", "11"] }, /from 1 to 255/],
    [
      {
        costs: [
          [1, 256],
          [1, 1],
        ],
      },
      /from 1 to 255/,
    ],
  ])("a file with %j is refused", (changes, cause) =>
    expect(refusalOf(() => parseText(saved(changes)))).toMatch(cause),
  );

  test("a file that is cut off is refused", () => {
    expect(refusalOf(() => parseText(saved({}).slice(0, -9)))).toMatch(/damaged or cut off/);
  });

  test("a maze saved by version 1 opens as it was, for good", () => {
    const text = readFileSync(new URL("../fixtures/frozen/saved-maze.json", import.meta.url), "utf8");
    const { code, ...walls } = JSON.parse(text);
    for (const maze of [parseText(text), parseText(JSON.stringify(walls))]) {
      expect({ ...JSON.parse(textOf(writeJson(maze))), code }).toEqual(JSON.parse(text));
      expect(solve(maze)).toMatchObject({ steps: 26, cost: 38 });
    }
    expect(toCode(parseText(text))).toBe(code);
  });

  test("a puzzle of each rule opens as it was from version 2 of JSON, a graph and text, for good", () => {
    const lines = readFileSync(new URL("../fixtures/frozen/saved-puzzles-2.jsonl", import.meta.url), "utf8");
    const puzzles = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const { code, steps, text, json, graph } of puzzles) {
      for (const maze of [text, JSON.stringify(json), JSON.stringify(graph)].map((saved) => parseText(saved))) {
        expect([essenceOf(maze), solve(maze).steps]).toEqual([essenceOf(fromCode(code)), steps]);
      }
    }
    expect(puzzles.map(({ json }) => json.rules)).toEqual(RULE_NAMES);
  });
});

describe("graphs", () => {
  test("each cell is a node and each passage one edge", () => {
    const { nodes, edges, graph, directed } = JSON.parse(textOf(writeGraph(SMALL)));
    expect(nodes[2]).toEqual({ id: 2, row: 1, col: 0, floor: 0, x: 0.5, y: 1.5 });
    expect(edges.map(({ source, target }) => `${source}-${target}`)).toEqual(["0-1", "1-3", "2-3"]);
    expect([directed, graph.start, graph.goal]).toEqual([false, 0, 3]);
  });

  test("another tool's graph needs only rows and columns", () => {
    const nodes = ["a", "b", "c"].map((id, col) => ({ id, row: 0, col }));
    const links = [
      { source: "a", target: "b" },
      { source: "c", target: "b" },
    ];
    expect(solve(parseText(JSON.stringify({ nodes, links }))).steps).toBe(2);
    const far = JSON.stringify({ nodes, links: [{ source: "a", target: "c" }] });
    expect(refusalOf(() => parseText(far))).toMatch(/not neighbors/);
    const unnamed = JSON.stringify({ nodes, links: [{ from: "a", to: "b" }] });
    expect(refusalOf(() => parseText(unnamed))).toMatch(/"source" must be the id of a node/);
  });

  test.each([
    [{}, [0, 2, "corners"]],
    [{ start: 1 }, [1, 2, "guess"]],
    [{ goal: 1 }, [0, 1, "guess"]],
    [{ start: 2, goals: [1] }, [2, 1, "marks"]],
  ])("a graph keeps the ends %o, and takes a corner for any other", (graph, expected) => {
    const nodes = [0, 1, 2].map((id) => ({ id, row: 0, col: id }));
    const { start, goal, endsFrom } = parseText(JSON.stringify({ graph, nodes, edges: [] }));
    expect([start.col, goal.col, endsFrom]).toEqual(expected);
  });

  test("stairs that are listed in both directions are one flight", () => {
    const nodes = [0, 1].map((id) => ({ id, row: 0, col: 0, floor: id }));
    const edges = [0, 1].map((id) => ({ source: id, target: 1 - id }));
    const saved = JSON.parse(textOf(writeJson(parseText(JSON.stringify({ nodes, edges })))));
    expect(saved.stairs).toEqual([{ at: [0, 0, 0], open: true }]);
  });
});

describe("tiles for a game", () => {
  test("walls become tiles, and a way through the cells becomes a way through the tiles", () => {
    const map = toTiles(SMALL);
    expect(map.tiles.map((row) => row.join(""))).toEqual(["10111", "10001", "11101", "10001", "11111"]);
    expect([map.spawn, map.goal, map.tileOf({ row: 1, col: 0 })]).toEqual([
      { row: 1, col: 1 },
      { row: 3, col: 3 },
      { row: 3, col: 1 },
    ]);
    expect(
      map
        .tilesAlong(solve(SMALL).path)
        .map(({ row, col }) => `${row},${col}`)
        .join(" "),
    ).toBe("1,1 1,2 1,3 2,3 3,3");
  });

  test("stairs up from one floor are stairs down from the next", () => {
    const maze = generate({ floors: 2, seed: "stairs" });
    const [lower, upper] = [0, 1].map((floor) => toTiles(maze, { floor }));
    expect(lower.stairsUp.length).toBeGreaterThan(0);
    expect(upper.stairsDown).toEqual(lower.stairsUp.map((tile) => ({ ...tile, floor: 1 })));
    expect(refusalOf(() => toTiles(maze, { floor: 2 }))).toMatch(/0 to 1/);
  });
});
