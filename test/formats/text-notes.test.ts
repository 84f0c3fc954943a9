import { describe, expect, test } from "vitest";
import { generate, parseText, toJson, toText } from "../../src/index.ts";
import { readMaze, toFile } from "../../src/files.ts";
import { dice, drawn, isRefusal, outcomeOf, randomPlan, stepsBetween, STYLES } from "./text-support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000) / 20;

const json = JSON.stringify;
const lines = (tiles, row) => tiles.map(row).join("\n");
const plain = (tiles) => lines(tiles, (row) => row.join(" "));
const blocks = (tiles) => lines(tiles, (row) => row.map((tile) => " #"[tile]).join(""));
const python = (tiles) => `[\n${lines(tiles, (row) => `    [${row.join(", ")}],`)}\n]`;
const braces = (tiles) => python(tiles).replaceAll("[", "{").replaceAll("]", "}");

/** Each takes the tiles, the row and column of each end, and a usual name for each end. */
const FORMS = {
  JSON: (t, [r, c, R, C], [s, g]) => json({ name: "Level 3", [s]: [r, c], grid: t, [g]: [R, C] }),
  "indented JSON": (t, [r, c, R, C], [s, g]) => json({ rows: t.length, maze: t, [s]: [r, c], [g]: [R, C] }, null, 2),
  "nested JSON": (t, [r, c, R, C], [s, g]) =>
    json({ level: { tiles: t }, objects: { [s]: { position: { x: c, y: r } }, [g]: { position: { x: C, y: R } } } }),
  "JSON with rows and columns": (t, [r, c, R, C], [s, g]) =>
    json({ [s]: { row: r, col: c }, [g]: { column: C, row: R }, map: t }, null, 1),
  "JSON with strings": (t, [r, c, R, C], [s, g]) =>
    json({ layout: blocks(t).split("\n"), [s]: `${r},${c}`, [g]: `${R},${C}` }, null, 2),
  "JSON with one long list": (t, [r, c, R, C], [s, g]) =>
    json({ width: t[0].length, height: t.length, data: t.flat(), [s]: [r, c], [g]: [R, C] }),
  "a JSON list of things": (t, [r, c, R, C], [s, g]) =>
    json({
      grid: t,
      things: [
        { type: s, x: c, y: r },
        { type: g, x: C, y: R },
      ],
    }),
  JavaScript: (t, [r, c, R, C], [s, g]) =>
    `export default {\n  maze: ${python(t)},\n  ${s}: { x: ${c}, y: ${r} }, // here\n  ${g}: { x: ${C}, y: ${R}, },\n};`,
  Python: (t, [r, c, R, C], [s, g]) =>
    `from collections import deque\n\nmaze = ${python(t)}\n${s} = (${r}, ${c})\n${g} = (${R}, ${C})\n` +
    `moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nfor i in range(0, 4):\n    print(i, end="")\n`,
  "Python on one line": (t, [r, c, R, C], [s, g]) => `m = ${python(t)}\n${s}, ${g} = (${r}, ${c}), (${R}, ${C})\n`,
  "Python with four names": (t, [r, c, R, C]) => `m = ${python(t)}\nsr, sc = ${r}, ${c}\ner, ec = ${R}, ${C}\n`,
  "Python with arguments": (t, [r, c, R, C], [s, g]) =>
    `m = ${python(t)}\nsolve(m, ${s}=(${r}, ${c}), ${g}=(${R}, ${C}))`,
  C: (t, [r, c, R, C], [s, g]) =>
    `int maze[${t.length}][${t[0].length}] = ${braces(t)};\nint ${s}[2] = {${r}, ${c}};\nint ${g}[2] = {${R}, ${C}};`,
  "C with macros": (t, [r, c, R, C]) =>
    `#define START_X ${c}\n#define START_Y ${r}\n#define END_X ${C}\n#define END_Y ${R}\nchar maze[][99] = ${braces(t)};`,
  Java: (t, [r, c, R, C]) =>
    `int[][] maze = ${braces(t)};\nint startRow = ${r}, startCol = ${c};\nint[] exit = new int[]{${R}, ${C}};`,
  YAML: (t, [r, c, R, C], [s, g]) =>
    `grid:\n${lines(t, (row) => `  - [${row.join(", ")}]`)}\n${s}:\n  x: ${c}\n  y: ${r}\n${g}:\n  - ${R}\n  - ${C}\n`,
  "YAML with a block": (t, [r, c, R, C], [s, g]) =>
    `${s}: [${r}, ${c}]\nmaze: |\n${blocks(t).replace(/^/gm, "  ")}\n${g}: [${R}, ${C}]\n`,
  "lines above": (t, [r, c, R, C], [s, g]) => `${t.length} ${t[0].length}\n${s} ${r} ${c}\n${g} ${R} ${C}\n${plain(t)}`,
  "lines below": (t, [r, c, R, C], [s, g]) => `${blocks(t)}\n${s}: ${r},${c}\n${g}: ${R},${C}\n`,
  "rows of a CSV file": (t, [r, c, R, C], [s, g]) => `${s},${r},${c}\n${g},${R},${C}\n${lines(t, String)}`,
  "a sentence": (t, [r, c, R, C]) => `Find the way from (${r}, ${c}) to (${R}, ${C}).\n\n${blocks(t)}`,
  "labeled rows": (t, [r, c, R, C]) =>
    `S=(${r},${c})\nG=(${R},${C})\n${lines(t, (row, at) => `Row ${at}: ${row.join(" ")}`)}`,
  "rows assigned one by one": (t, [r, c, R, C], [s, g]) =>
    `${lines(t, (row, at) => `row${at + 1} = ${json(row)}`)}\n${s} = [${r}, ${c}]\n${g} = [${R}, ${C}]`,
};
const STARTS = [
  "start",
  "Start",
  "START",
  "source",
  "src",
  "entrance",
  "entry",
  "begin",
  "start_pos",
  "startPoint",
  "origin",
];
const GOALS = [
  "end",
  "End",
  "GOAL",
  "target",
  "dest",
  "destination",
  "exit",
  "finish",
  "end_pos",
  "goalPosition",
  "EXIT",
];

/** A walled maze, in either polarity where it is digits, with two ends inside it. */
function puzzle(roll) {
  const { rows, cols, tiles } = randomPlan(roll);
  const ends = [1, 3 + 2 * roll.below(rows - 1)].map((row) => [row, 1 + 2 * roll.below(cols)]);
  return { tiles, ends, steps: stepsBetween(tiles, ...ends) };
}

describe("ends that are stated beside the grid", () => {
  test.each(Object.entries(FORMS))("are used, in %s", (_, form) => {
    for (let seed = 0; seed < RUNS / 4; seed++) {
      const roll = dice(seed);
      const { tiles, ends, steps } = puzzle(roll);
      const text = form(tiles, ends.flat(), [roll.pick(STARTS), roll.pick(GOALS)]);
      expect(outcomeOf(text), text).toBe(steps);
      expect(parseText(text), text).toMatchObject({
        rows: tiles.length,
        endsFrom: "marks",
        start: { row: 1, col: ends[0][1] },
      });
    }
  });

  test("without labels, in any order and from 0 or 1, are used only where one reading fits", () => {
    let read = 0;
    for (let seed = 0; seed < 3 * RUNS; seed++) {
      const roll = dice(seed);
      const { tiles, ends, steps } = puzzle(roll);
      const [base, isXFirst] = [roll.below(2), roll.chance(0.5)];
      const pairs = ends.map((end) => (isXFirst ? end.toReversed() : end).map((at) => at + base).join(" "));
      const grid = roll.pick([plain, blocks, (t) => plain(t).replaceAll(" ", "")])(tiles);
      const size = `${tiles.length} ${tiles[0].length}`;
      const text = roll
        .pick([
          [size, ...pairs, grid],
          [size, grid, ...pairs],
          [grid, "", pairs.join(" ")],
          [[size, ...pairs].join(" "), grid],
        ])
        .join("\n");
      const outcome = outcomeOf(text);
      expect([steps, "read.endsTwoWays"], text).toContain(outcome);
      read += Number(outcome === steps);
      const [start, goal] = ends.map(([row, col]) => ({ row, col }));
      expect(outcomeOf(text, { start, goal }), text).toBe(steps);
    }
    expect(read).toBeGreaterThan(RUNS / 2);
  });

  test("are used where their line is as long as a row", () => {
    const text = drawn`
      5 13 1 1 3 11
      ### #########
      #           #
      ##### ##### #
      #         # #
      ######### ###
    `;
    expect(outcomeOf(text)).toBe(12);
  });

  const GRID = "maze = [[1,1,1,1,1,1,1],[1,0,0,0,0,0,1],[1,0,1,1,1,0,1],[1,0,1,0,0,0,1],[1,1,1,1,1,1,1]]\n";
  test.each([
    ["start = (3, 1)\nend = (len(maze) - 2, len(maze[0]) - 2)", 8],
    ["start = (3, 1)\ngoals = [(3, 3), (1, 5)]", 6],
    ["start = (1, 3)\nend = (5, 3)", 8],
    ["bfs(maze, (1, 1), (3, 5))", 6],
    ["bfs(maze, (3, 1), (3, 3))", "read.endsUnclear"],
    ["mouse = (3, 1)\ncheese = (3, 3)", "read.endsUnclear"],
    ["start = 22\nend = 24", "read.endsUnclear"],
    ["start = (3, 1)\nstart = (1, 1)\nend = (3, 3)", "read.endsUnclear"],
    ["start = (2, 2)\nend = (3, 3)", "read.endsMisplaced"],
    ["\n17 4 9", "read.endsUnclear"],
    ["[start]\nrow = 3\ncol = 1\n[goal]\nrow = 3\ncol = 3", 10],
    ['{"start": {"x": 1, "y": 3, "heading": 2}, "end": {"id": 7, "x": 3, "y": 3}}', 10],
    ["player = [1, 1]\nlevel_start = [3, 1, 0]\nlevelExit = [3, 3, 0]\nstart_time = 5", 10],
    ['[{"x": 1, "y": 3, "type": "start"}, {"x": 3, "y": 3, "type": "end"}]', "read.endsUnclear"],
    ["heroX = 1\nheroY = 3", "read.endsUnclear"],
    ["start = (1, 3)  # (x, y)\nend = (3, 3)", "read.endsTwoWays"],
    ["start = (a, b)\nend = (c, d)", "read.endsNotNumbers"],
    ["for (i = 0; i < 5; i++) for (j = 0; j < 7; j++) seen[i][j] = 0;", 6],
    ["rows = 9\ncols = 7", "read.rowsMissing"],
  ])("%j gives %s", (notes, outcome) => expect(outcomeOf(GRID + notes)).toBe(outcome));

  test("belong each to its own maze where there are several", () => {
    const levels = [1, 2, 3].map((seed) => puzzle(dice(seed)));
    const records = levels.map(({ tiles, ends }) => ({ start: ends[0], grid: tiles, end: ends[1] }));
    const texts = [
      json(records, null, 2),
      lines(records, (record) => json(record)),
      lines(records, ({ start, grid, end }) => `start ${start.join(" ")}\nend ${end.join(" ")}\n${plain(grid)}\n`),
      lines(records, ({ start, grid, end }) => `${blocks(grid)}\nstart ${start.join(" ")}\nend ${end.join(" ")}\n`),
    ];
    for (const text of texts)
      expect(
        [1, 2, 3].map((nth) => outcomeOf(text, { nth })),
        text,
      ).toEqual(levels.map(({ steps }) => steps));
  });
});

test("a legend says which values mark the ends", () => {
  const maze = parseText(
    "# 0 = path, 1 = wall, 2 = start, 3 = end\n1,1,1,1,1\n1,3,0,0,1\n1,1,1,0,1\n1,2,0,0,1\n1,1,1,1,1",
  );
  expect([maze.start, maze.goal, maze.endsFrom]).toEqual([{ row: 3, col: 1 }, { row: 1, col: 1 }, "marks"]);
});

test("two openings outrank coins and tokens", () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const roll = dice(seed);
    const { rows, cols, tiles, ends, endsFrom } = randomPlan(roll);
    if (endsFrom !== "openings") continue;
    const drawing = blocks(tiles)
      .split("\n")
      .map((row) => Array.from(row));
    for (const sign of roll.pick(["$", "$$", "@", "@$", "$$$$", "?!%", "P"]))
      drawing[1 + 2 * roll.below(rows)][1 + 2 * roll.below(cols)] = sign;
    const text = lines(drawing, (row) => row.join(""));
    expect(outcomeOf(text), text).toBe(stepsBetween(tiles, ...ends));
  }
});

test.each(["blocks", "table", "wideBlocks", "posts", "underscores"])(
  "%s that are cut short are refused, unless the last line could be an outer wall",
  (style) => {
    for (let seed = 0; seed < RUNS; seed++) {
      const roll = dice(seed);
      const plan = randomPlan(roll, [6 + roll.below(6), 6 + roll.below(9)]);
      const rows = 6 + roll.below(2 * plan.rows - 7);
      const spelling = STYLES[style]({ ...plan, tiles: plan.tiles.slice(0, rows) }, roll);
      const gaps = plan.tiles[rows - 1 - (style === "underscores" && rows % 2 === 0)].filter(
        (tile) => tile === 0,
      ).length;
      if (!spelling || gaps < 3 || (plan.endsFrom === "marks" && plan.ends[1][0] < rows)) continue;
      const text = spelling.lines.join("\n");
      expect(isRefusal(outcomeOf(text)), text).toBe(true);
    }
  },
);

test.each([
  ["in the last line of blocks", "#########\n#S  #   #\n### # # #\n#     #G#\n####", "read.wallStopsShort"],
  [
    "in the last row of a table",
    "1,1,1,1,1,1,1\n1,0,0,0,1,0,1\n1,1,1,0,1,0,1\n1,0,0,0,0,0,1\n1,1,1,1,1",
    "read.valueMissing",
  ],
  [
    "at a line of walls whose one gap is no end",
    "+-+-+-+-+\n|   |   |\n+ + + + +\n| |   | |\n+ +-+-+ +\n|   |   |\n+-+ +-+-+",
    "read.endsInOpenSide",
  ],
  [
    "at a line of walls whose two gaps met further down",
    "+-+-+-+-+\n|   |   |\n+ + + + +\n| | | | |\n+ +-+-+-+\n|   |   |\n+ +-+-+ +",
    "read.endsInOpenSide",
  ],
  [
    "where its lines run on downward",
    "┌───┬─────┐\n│   │     │\n│ ╷ ╵ ╶─┐ │\n│ │     │ │\n├─┴─────┴─┤",
    "read.sideMissing",
  ],
  ["after four lines of blocks", "###########\n#   #     #\n# # # ### #\n# #   #   #", "read.wallStopsShort"],
  ["inside its brackets", '{"grid":[[0,0,1,0],[0,0,0,0],[1,1,0,1],[0,0,0,0],[0,', "read.unclosed"],
  ["under its size", "6 4\n0 0 1 0\n1 0 0 0\n0 1 1 0\n0 0 0 0\n", "read.rowsMissing"],
])("a text that is cut short %s is refused", (_, text, key) => expect(outcomeOf(text)).toBe(key));

test.each([
  "x,y\n0,1\n0,0\n1,0",
  "a,b,xor\n0,0,0\n0,1,1\n1,0,1\n1,1,0",
  "smoker;male;ill;insured\n0;1;0;0\n0;0;0;1\n1;1;0;0\n0;1;1;0",
])("a small table of data is no maze: %j", (text) => expect(outcomeOf(text)).toBe("read.namedColumns"));

describe("a mark in the place of an underscore", () => {
  test("never gives a wrong answer in a maze without loops", () => {
    let read = 0;
    for (let seed = 0; seed < RUNS; seed++) {
      const roll = dice(seed);
      const maze = generate({ rows: 6, cols: 8, seed: String(seed), closed: true });
      const tiles = toText(maze, { format: "blocks" })
        .trimEnd()
        .split("\n")
        .map((row) => Array.from(row, (char) => Number(char === "█")));
      const ends = [0, 3].map((top) => [1 + 2 * (top + roll.below(3)), 1 + 2 * roll.below(8)]);
      const piece = (y, x) =>
        "SG"[ends.findIndex(([row, col]) => row === y - 1 && col === x)] ??
        (x % 2 ? " _"[tiles[y][x]] : " |"[tiles[y - 1]?.[x] ?? 0]);
      const text = tiles.flatMap((row, y) => (y % 2 ? [] : [row.map((_, x) => piece(y, x)).join("")])).join("\n");
      const outcome = outcomeOf(text);
      expect([stepsBetween(tiles, ...ends) / 2, "read.hiddenWall"], text).toContain(outcome);
      read += Number(!isRefusal(outcome));
    }
    expect(read).toBeGreaterThan(RUNS / 4);
  });

  test("is a wall where the maze is whole without that gap", () => {
    const text = drawn`
       _ _ _
      |S _  |
      |G _ _|
    `;
    expect(outcomeOf(text)).toBe(5);
  });
});

describe("an option that the file has no use for is refused", () => {
  const maze = generate({ size: 4, seed: "unused" });
  test.each([
    ["saved JSON", toJson(maze)],
    ["a Moving AI map", "type octile\nheight 2\nwidth 2\nmap\n..\n@.\n"],
    ["hex digits", "BB9553\nAC457A\nA93952\nC6C6BA\nD55546\n"],
    ["several floors", toText(generate({ size: 3, floors: 2, seed: "unused" }))],
  ])("in %s", (_, text) => {
    for (const name of ["wallChars", "floorChars", "startChar", "goalChar"])
      expect(outcomeOf(text, { [name]: "B" })).toBe("read.noUse");
    expect(outcomeOf(text, { nth: 2 })).toBe("read.tooFewMazes");
  });

  test("in a picture", async () => {
    await expect(readMaze(await toFile(maze, "png"), { wallChars: "#" })).rejects.toMatchObject({
      reason: { key: "read.noUse" },
    });
  });
});

test.each(["Rules: no-left-turn", "rules: No Left Turn", "# Rule = no_left_turn", "**RULES:\u00a0no left turn.**\r"])(
  "a rule that is typed as %j is kept",
  (line) => expect(parseText(`${line}\n+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+\n`).rules).toBe("no-left-turn"),
);
