import { join } from "node:path";
import { expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import { drawMaze, fromCode, generate, parseText, solve, toCode, toJson, toSvg, toText } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { essenceOf, refusalOf, RULE_NAMES, typed } from "./support.ts";

const graphOf = async (maze) => new TextDecoder().decode(await toFile(maze, "graph"));
const withoutCode = (json: string) => json.replace(/"code":"[^"]*",/, "");

const MADE = RULE_NAMES.flatMap((rules) => [1, 2, 3].map((seed) => generate({ rules, size: 7, seed })));
const AMONG_TILES = [
  typed("keys", "#########\n#a.SAB.G#\n###b#####\n#########"),
  typed("switches", "########\n#S./.B.#\n#.####v#\n#.A..<G#\n########"),
  typed("minotaur", "#######\n#SG..M#\n#######"),
  typed("ice", "S..#.\n.....\n..G..\n....."),
];

test("a puzzle comes back whole from its walls' code, JSON, a graph and text, also with its way drawn in", async () => {
  for (const maze of [...MADE, ...AMONG_TILES]) {
    const { path: solution } = solve(maze);
    const texts = ["ascii", "box"].flatMap((format) => [toText(maze, { format }), toText(maze, { format, solution })]);
    for (const text of [toJson(maze), withoutCode(toJson(maze)), withoutCode(await graphOf(maze)), ...texts]) {
      expect(essenceOf(parseText(text)), text).toEqual(essenceOf(maze));
    }
    expect(essenceOf(fromCode(toCode(maze.with({}))))).toEqual(essenceOf(maze));
  }
});

test("JSON and graphs hold puzzles on other grids and on several floors", async () => {
  for (const grid of ["hex", "polar"]) {
    const maze = generate({ rules: "switches", grid, cells: 80, floors: 2, seed: 1 });
    for (const text of [toJson(maze), await graphOf(maze)]) {
      expect(essenceOf(parseText(withoutCode(text)))).toEqual(essenceOf(maze));
    }
  }
});

test("where a saved puzzle's piece was moved by hand, the file counts and its code does not", () => {
  const saved = JSON.parse(toJson(generate({ rules: "minotaur", seed: 1 })));
  saved.pieces[0].at = saved.goal;
  const maze = parseText(JSON.stringify(saved));
  expect([maze.pieces[0].cell, maze.spec]).toEqual([maze.goalCells[0], undefined]);
});

test("only a puzzle is saved in the second version, which a reader that knows no rules refuses", () => {
  expect([MADE[0], generate()].map((maze) => JSON.parse(toJson(maze)).version)).toEqual([2, 1]);
  expect(toCode(MADE[0].with({}))).toMatch(/^mz2-/);
});

test("a graph names the rule and the Minotaur's node, and gives a key and its door the same letter", async () => {
  const { graph, nodes, edges } = JSON.parse(await graphOf(typed("keys", "+-+-+-+\n|b SBG|\n+-+-+-+")));
  expect([graph.rules, nodes[0].key, edges]).toEqual([
    "keys",
    "b",
    [
      { source: 0, target: 1 },
      { source: 1, target: 2, door: "b" },
    ],
  ]);
  expect(JSON.parse(await graphOf(AMONG_TILES[2])).graph.minotaur).toBe(4);
});

test("blocks hold the puzzles whose answer stays the same there, and formats refuse what they would lose", async () => {
  const of = (rules, options = {}) => generate({ rules, size: 7, seed: 1, ...options });
  expect(solve(parseText(toText(of("ice"), { format: "blocks" }))).steps).toBe(solve(of("ice")).steps);
  expect(solve(parseText(toText(of("keys"), { format: "blocks" }))).steps).toBe(2 * solve(of("keys")).steps + 2);
  expect(refusalOf(() => toText(of("minotaur"), { format: "blocks" }))).toBe("write.cannotShow");
  expect(refusalOf(() => toText(of("keys", { floors: 2 })))).toBe("write.cannotShow");
  expect(refusalOf(() => toSvg(of("keys"), { cell: 8 }))).toBe("puzzle.piecesTooSmall");
  await expect(toFile(of("keys"), "stl")).rejects.toMatchObject({ reason: { key: "write.cannotShow" } });
});

/** The points of a layer, as the text of their offsets from its first. */
function outlineOf(drawing, id: string) {
  const points = [];
  const add = (...numbers) => points.push(numbers.slice(-2));
  const pen = { moveTo: add, lineTo: add, quadraticCurveTo: add, arc() {}, closePath() {} };
  for (const layer of drawing.layers) if (layer.id === id) layer.trace(pen);
  return points;
}

test("in a picture, each key and each door has a shape and a color of its own", () => {
  const drawing = drawMaze(typed("keys", "#############\n#SabcdABCD.G#\n#############"));
  const shapeOf = (id: string) => {
    const points = outlineOf(drawing, id);
    return points.map(([x, y]) => [x - points[0][0], y - points[0][1]].map(Math.round)).join();
  };
  for (const ids of ["key-%", "door-%-2"].map((id) => ["a", "b", "c", "d"].map((letter) => id.replace("%", letter)))) {
    expect(new Set(ids.map(shapeOf)).size).toBe(4);
    expect(new Set(ids.map((id) => drawing.layers.find((layer) => layer.id === id).fill)).size).toBe(4);
  }
});

test("a way that doubles back is drawn in two lanes", () => {
  const maze = typed("keys", "+-+-+-+-+-+\n|a     SAG|\n+-+-+-+-+-+");
  const points = outlineOf(drawMaze(maze, { solution: solve(maze).path, cell: 100, margin: 0 }), "solution");
  const heights = points.filter(([x]) => x > 90 && x < 320).map(([, y]) => y);
  expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(25);
});

test("a solution given as its positions is drawn as the solution itself is, slides and waits included", () => {
  for (const maze of MADE) {
    const { path } = solve(maze);
    expect(toSvg(maze, { solution: [...path] })).toBe(toSvg(maze, { solution: path }));
  }
});

test("the command makes a puzzle, and solves and analyzes it from its file, its code and as a plain text", () => {
  const file = join(scratchFolder(), "chase.json");
  const made = mazewright(["generate", "--rules", "minotaur", "--steps", "21", "--seed", "1", "-o", file]);
  expect(made.status).toBe(0);
  const solved = JSON.parse(mazewright(["solve", file, "--json"]).stdout);
  expect([solved.rules, solved.steps, solved.path.length]).toEqual(["minotaur", 21, 22]);
  const { code, steps, walkingSteps } = JSON.parse(mazewright(["analyze", file, "--json"]).stdout);
  expect([steps, 2 * walkingSteps <= steps]).toEqual([21, true]);

  const input = mazewright(["convert", code]).stdout.replace(/Rules.*/, "");
  const stepsBy = (...flags) => JSON.parse(mazewright(["solve", "-", "--json", ...flags], { input }).stdout).steps;
  expect([stepsBy("--rules", "minotaur"), stepsBy()]).toEqual([21, walkingSteps]);
  expect(mazewright(["solve", code, "--rules", "ice"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--rules ice has no use for the Minotaur"),
  });
});
