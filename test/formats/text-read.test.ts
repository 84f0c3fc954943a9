import { describe, expect, test } from "vitest";
import { maskFromText, parseText, solve } from "../../src/index.ts";
import { drawn, refusalOf } from "./text-support.ts";

function readingOf(text, options = {}) {
  const maze = parseText(text, options);
  const at = ({ row, col }) => `${row},${col}`;
  const ends = `${at(maze.start)} to ${maze.goals.map(at).join(" or ")}`;
  return `${maze.rows}x${maze.cols} ${maze.unit}s, ${ends} by ${maze.endsFrom}, ${solve(maze)?.steps ?? "no"} steps`;
}

const BLOCKS = drawn`
  #########
  #S  #   #
  ### # # #
  #   # # #
  # ### # #
  #     #G#
  #########
`;
const AS_BLOCKS = "7x9 tiles, 1,1 to 5,7 by marks, 22 steps";
const LINES = drawn`
  +---+---+---+---+
  | S     |       |
  +---+   +   +   +
  |       |   |   |
  +   +---+   +   +
  |           | G |
  +---+---+---+---+
`;
const AS_LINES = "3x4 cells, 0,0 to 2,3 by marks, 11 steps";
const TABLE = BLOCKS.replace(/./g, (tile) => `${{ "#": 1, " ": 0 }[tile] ?? tile},`).replace(/,$/gm, "");
const eachLine = (text, change) => text.trimEnd().split("\n").map(change).join("\n");

describe.each([
  ["blocks", BLOCKS, AS_BLOCKS],
  ["lines", LINES, AS_LINES],
])("a maze of %s is the same maze", (_, maze, reading) => {
  test.each(
    Object.entries({
      "under a ruled title": `Maze\n${"=".repeat(30)}\n${maze}`,
      "between rulers": `------------------\n${maze}------------------\n`,
      "in a manual": `# Mazes\n\nRun it like this:\n\n    solve --fast [1, 2, 3]\n\n\`\`\`\n${maze}\`\`\`\n\nThat is all.\n`,
      "in a comment": `${eachLine(maze, (line) => `// ${line}`)}\nint main() {}`,
      "in a block comment": `/* the maze\n${maze}*/\nint size[] = {\n  0x0e, 0x0a, 0x08,\n};\n`,
      "quoted twice": eachLine(maze, (line) => `> > ${line}`),
      "with a stray blank line": maze.replace("\n", "\n\n"),
      "double-spaced": maze.replaceAll("\n", "\n\n"),
      "with doubled carriage returns": maze.replaceAll("\n", "\r\r\n"),
      "in color": maze.replace(/[SG]/g, "\x1b[1;32m$&\x1b[0m"),
      "with numbered rows": eachLine(maze, (line, row) => `${row} ${line}`),
      "with notes beside it": eachLine(maze, (line) => (/[SG]/.test(line) ? `${line}  <- look here` : line)),
      "with its first indent trimmed": eachLine(maze, (line) => `    ${line}`).trim(),
      "in a web page": `<html><body><pre class="maze">${maze}</pre></body></html>`,
      "in one string": `const maze = ${JSON.stringify(maze)};`,
      "followed by its solution": `${maze}\nSolved:\n${maze.replace("S ", "S.")}`,
      "followed by its path": `${maze}\n[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (4, 1), (5, 1)]\n`,
    }),
  )("%s", (_, text) => expect(readingOf(text)).toBe(reading));
});

describe("a table is the same maze", () => {
  test.each(
    Object.entries({
      "with a title row and empty rows": `My maze,,,,,,,,\n,,,,,,,,\n${TABLE},,,,,,,,\n`,
      "with a stray blank line": TABLE.replace("\n", "\n \n"),
      "in full-width digits": TABLE.replace("1", "１"),
      "with column names": `a,b,c,d,e,f,g,h,i\n${TABLE}`,
      "saved from a data frame": `,0,1,2,3,4,5,6,7,8\n${eachLine(TABLE, (line, row) => `${row},${line}`)}`,
      "with empty columns": eachLine(TABLE, (line) => `,${line},,`),
      "after its size": `7 9\n${TABLE.replaceAll(",", " ")}`,
      "with a separator line": `sep=;\n${TABLE.replaceAll(",", ";")}`,
      "with decimal commas": TABLE.replaceAll(",", ";").replace(/\d/g, "$&,0"),
      "with each line in quotes": eachLine(TABLE, (line) => `"${line}"`),
      "with no separators": TABLE.replaceAll(",", ""),
      "in Markdown": eachLine(
        TABLE,
        (line, row) => `| ${line.replaceAll(",", " | ")} |${row ? "" : `\n${"|---".repeat(9)}|`}`,
      ),
      "in words": TABLE.replaceAll("1", "wall").replaceAll("0", "path").replace("S", "start").replace("G", "end"),
    }),
  )("%s", (_, text) => expect(readingOf(text)).toBe(AS_BLOCKS));
});

describe("walls and ends", () => {
  test("a table with no outer wall has 1 for wall, and runs from corner to corner", () => {
    expect(readingOf("[[0,0,1],[1,0,1],[1,0,0]]")).toBe("3x3 tiles, 0,0 to 2,2 by corners, 4 steps");
  });

  test("two other numbers in a table are its ends, in reading order", () => {
    expect(readingOf("2,0,1\n1,0,1\n1,0,3\n")).toBe("3x3 tiles, 0,0 to 2,2 by marks, 4 steps");
  });

  test("dots around obstacles are floor", () => {
    expect(readingOf("........\n.S.#....\n...#..G.\n........\n")).toBe("4x8 tiles, 1,1 to 2,6 by marks, 8 steps");
  });

  test("a frame of lines may hold blocks", () => {
    const text = drawn`
      +-------+
      |S..#...|
      |##.#.#.|
      |...#.#.|
      |.###.#.|
      |.....#G|
      +-------+
    `;
    expect(readingOf(text)).toBe(AS_BLOCKS);
  });

  test("half blocks draw two rows on a line", () => {
    const text = drawn`
      █ █▀▀▀▀▀█
      █ ▀ █▀▀ █
      █▀▀▀▀ █▀█
      ▀▀▀▀▀ ▀▀▀
    `;
    expect(readingOf(text)).toBe("7x9 tiles, 0,1 to 6,5 by openings, 18 steps");
  });

  test("a tile may be two characters wide and two lines tall", () => {
    expect(readingOf(BLOCKS.replace(/./g, "$&$&").replace(/.+\n/g, "$&$&"))).toBe(AS_BLOCKS);
  });

  test("a solver's trail is floor, in whatever character", () => {
    expect(readingOf(BLOCKS.replace("S  ", "Sxx").replace("### #", "###x#").replace("#   # #", "#xxx# #"))).toBe(
      AS_BLOCKS,
    );
  });

  test("a thin line among double walls is a solution", () => {
    const text = drawn`
      ╔═══════╦═══════╗
      ║ S───┐ ║ ┌───┐ ║
      ╠════ │ ║ │ ║ │ ║
      ║ ┌───┘ ║ │ ║ │ ║
      ║ │ ════╝ │ ║ │ ║
      ║ └───────┘ ║ G ║
      ╚═══════════╩═══╝
    `;
    expect(readingOf(text)).toBe(AS_LINES);
  });

  test("arrows are a trail, though each is rare", () => {
    expect(readingOf("+---+---+\n| >   v |\n+---+   +\n|     < |\n+---+---+\n")).toBe(
      "2x2 cells, 0,0 to 1,1 by corners, 2 steps",
    );
  });

  test("cells that are numbered are not marked", () => {
    const text = "+--+--+--+\n| 0| 3  4|\n+  +  +  +\n| 1  2| 5|\n+--+--+--+\n";
    expect(readingOf(text)).toBe("2x3 cells, 0,0 to 1,2 by corners, 5 steps");
  });

  test("the nearest of several goals counts, and a dot is a wall not yet explored", () => {
    const text = drawn`
      o---o---o---o
      | G   G .   |
      o . o---o   o
      | S |       |
      o---o---o---o
    `;
    expect(readingOf(text)).toBe("2x3 cells, 1,0 to 0,0 or 0,1 by marks, 1 steps");
  });

  test("a mark in the outer wall belongs to the cell inside it", () => {
    expect(readingOf("+---+ E +\n|   |   |\n+   +   +\nS       |\n+---+---+\n")).toBe(
      "2x2 cells, 1,0 to 0,1 by marks, 2 steps",
    );
  });

  test("one mark and one opening are the two ends", () => {
    expect(readingOf(BLOCKS.replace("G#", "  "))).toBe("7x9 tiles, 1,1 to 5,8 by marks, 23 steps");
  });

  test("a top line of underscores may have lost its first space", () => {
    expect(readingOf("_ _ _\n|_  | |\n|_ _ _|\n")).toBe("2x3 cells, 0,0 to 1,2 by corners, 3 steps");
  });

  test("a JSON object may give the ends beside its array", () => {
    const text = JSON.stringify({
      maze: [
        [0, 0, 1],
        [1, 0, 1],
        [1, 0, 0],
      ],
      start: [2, 1],
      end: { row: 0, col: 0 },
    });
    expect(readingOf(text)).toBe("3x3 tiles, 2,1 to 0,0 by marks, 3 steps");
  });

  test("in a Moving AI map, G and S are ground", () => {
    expect(readingOf("type octile\nheight 2\nwidth 4\nmap\n.G@T\nW.S.\n")).toBe(
      "2x4 tiles, 0,0 to 1,3 by corners, 4 steps",
    );
  });
});

describe("micromouse lists of walls", () => {
  // A comb: one corridor along the bottom, from which each column rises.
  const wallsAt = (x, y) => [y === 15, y > 0 || x === 15, y === 0, y > 0 || x === 0].map(Number);
  const places = Array.from({ length: 256 }, (_, index) => [index >> 4, index & 15]);
  const num = places.map(([x, y]) => `${x} ${y} ${wallsAt(x, y).join(" ")}\n`).join("");
  const maz = String.fromCharCode(...places.map(([x, y]) => parseInt(wallsAt(x, y).reverse().join(""), 2)));

  test.each([
    ["num", num],
    ["maz", maz],
  ])("a .%s file runs from the bottom left to the center", (_, text) => {
    expect(readingOf(text)).toBe("16x16 cells, 15,0 to 7,7 or 7,8 or 8,7 or 8,8 by contest, 14 steps");
  });

  test("a wall that only one of its cells has is refused", () => {
    expect(refusalOf(() => parseText(num.replace("3 3 0 1", "3 3 0 0")))).toMatch(/disagree/);
  });
});

describe("a text that could mean two things names the option that settles it", () => {
  const other = BLOCKS.replace("### # #", "###   #");
  test.each([
    [
      "two characters with no border",
      "mmnm\nnmnm\nnmmn\nnnmn\n",
      "wallChars",
      { wallChars: "n" },
      /4x4 tiles, .* 5 steps/,
    ],
    [
      "zeros around a bend of ones",
      "0,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,0,0,0,0\n",
      "wallChars",
      { wallChars: "1" },
      /7 steps/,
    ],
    [
      "a third common character",
      "######\n#S?? #\n# ?? #\n#   G#\n######\n",
      "floorChars",
      { floorChars: "?" },
      /5 steps/,
    ],
    [
      "three unknown marks",
      BLOCKS.replace("S ", "1?").replace("G", "!"),
      "startChar",
      { startChar: "?", goalChar: "!" },
      /1,2 to 5,7/,
    ],
    ["one unknown mark", BLOCKS.replace("S", " ").replace("G", "?"), "goalChar", { goalChar: "?" }, /1,1 to 5,7/],
    ["obstacles in a field of letters", "OOOOOO\nOSXXOO\nOOXXGO\nOOOOOO\n", "wallChars", { wallChars: "X" }, /6 steps/],
    ["two mazes", `${BLOCKS}\n${other}`, "nth", { nth: 2 }, /12 steps/],
  ])("%s", (_, text, option, options, reading) => {
    expect(refusalOf(() => parseText(text))).toContain(option);
    expect(readingOf(text, options)).toMatch(reading);
  });
});

describe("what is no maze is refused with its cause", () => {
  const tall = LINES.replace(/(.+\n){4}(?=.+\n$)/, "$&$&");
  test.each([
    ["nothing", " \n\n", /empty/],
    ["prose", "It was a dark night.\nThe wind had dropped, and the lane was still.\nNobody came.\n", /words or code/],
    [
      "source code",
      "function add(a, b) {\n  if (a) {\n    return [[1, 0], [0, 1]];\n  }\n}\n",
      /not a maze|no maze|not look like a maze/,
    ],
    ["a spreadsheet of numbers", "12,7,31,4\n9,15,2,88\n41,3,19,6\n5,23,8,17\n", /many different/],
    ["a spreadsheet of scores", "1,2,3,2,1\n4,4,2,1,3\n2,3,1,4,4\n3,1,4,2,2\n1,4,3,3,2\n", /many different/],
    ["a ruled table", "+----+----+\n| id | no |\n+----+----+\n| 17 | 42 |\n+----+----+\n", /table/],
    ["a banner", "#   #  ###\n#   #   #\n#####   #\n#   #   #\n#   #  ###\n", /no outer wall/],
    ["a hex maze", " __    __\n/  \\__/  \\__\n\\__   \\     \\\n/   __/  \\__/\n\\__/  \\__/\n", /hex or triangle/],
    ["a maze that is cut off", LINES.split("\n").slice(0, 6).join("\n"), /no bottom wall/],
    ["a maze with a line missing", tall.replace(/\|.*\n/, ""), /take turns/],
    ["a line that has slipped", `Title\n\n${LINES.replace("|       |   |", "|      |   |")}`, /line 6/],
    ["lines with their spaces squeezed", LINES.replace(/ +/g, " "), /spaces|out of line/],
    ["blocks with their spaces squeezed", BLOCKS.replace(/ +/g, " "), /squeezed/],
    ["a table with an error in it", TABLE.replace("1", "#VALUE!"), /"#value!" at 0,0/],
    ["a table with a value missing", TABLE.replace("S,0", "S,"), /no value at 1,2/],
    ["a table with a row of notes in it", TABLE.replace("\n", "\n-,,,,,,,,\n"), /Row 1 of this table/],
    ["a box with a word under it", "+--+\n|  |\n+--+\nA box.\n", /words or code/],
    ["a comment box", "/*********\n *       *\n *********/\n", /words or code/],
    ["a comment box that is left open", "/*********\n *       *\n *********\n", /words or code/],
    ["a tall comment box", "/*********\n *       *\n * a     *\n *       *\n *********\n", /words or code/],
    ["two rulers", "+---+---+\n\n+---+---+\n", /one line twice/],
    ["two starts", BLOCKS.replace("S ", "SS"), /both 1,1 and 1,2/],
    ["an old encoding", BLOCKS.replaceAll("#", "\ufffd"), /UTF-8/],
    ["a binary file", "PK\x03\x04\x14\0\0\0\x08\0", /binary/],
    ["a short Moving AI map", "type octile\nheight 3\nwidth 2\nmap\n..\n..\n", /3 rows, but 2/],
    ["a vast Moving AI map", "type octile\nheight 20000\nwidth 20000\nmap\n..\n", /limit is 100,000,000/],
  ])("%s", (_, text, cause) => expect(refusalOf(() => parseText(text))).toMatch(cause));

  test("block text past the limit is refused by its first lines", () => {
    const rows = `${"#".repeat(10_001)}\n${"# ".repeat(2500)}${"#   ".repeat(1250)}#\n`.repeat(5001);
    expect(refusalOf(() => parseText(rows))).toMatch(/limit is 100,000,000/);
  });
});

test.each([
  ["units over a small table", "m,m,m\n0,1,0\n0,0,0\n1,1,0\n", "3x3 tiles, 0,0 to 2,2 by corners, 4 steps"],
  [
    "a small table with a blank line",
    "S,0,1,1\n1,0,1,1\n\n1,0,0,1\n1,1,0,G\n",
    "4x4 tiles, 0,0 to 3,3 by marks, 6 steps",
  ],
  ["a small frame of zeros", "01000\n01110\n00010\n01110\n01000\n", "5x5 tiles, 0,1 to 4,1 by openings, 8 steps"],
  ["one mark, with the other end as a guess", BLOCKS.replace("G", " "), "7x9 tiles, 1,1 to 5,7 by guess, 22 steps"],
  [
    "a room between the two ends",
    "┏━━━━━━━━━━━┓\n┃ S         ┃\n┣━━━╸       ┃\n┃ G         ┃\n┗━━━━━━━━━━━┛\n",
    "2x3 cells, 0,0 to 1,0 by marks, 3 steps",
  ],
  ["a trail through a bare field", "S***\n...*\n...*\n...G\n", "4x4 tiles, 0,0 to 3,3 by marks, 6 steps"],
  ["stars as obstacles in a field", "S*...\n.*.*.\n...*G\n", "3x5 tiles, 0,0 to 2,4 by marks, 10 steps"],
  [
    "words beside the openings",
    "   #######\nIN   #   #\n   # ### #\n   #       OUT\n   #######\n",
    "5x7 tiles, 1,0 to 3,6 by openings, 8 steps",
  ],
  ["a maze under a comment box", `/*********\n *       *\n *********\n\n${BLOCKS}`, AS_BLOCKS],
  ["colons as posts", eachLine(LINES, (line) => line.replaceAll("+", ":").replaceAll("|", "I")), AS_LINES],
  [
    "rows that a program appends",
    `maze = []\n${eachLine(BLOCKS, (line) => `maze.append(${JSON.stringify(Array.from(line))})`)}`,
    AS_BLOCKS,
  ],
])("it reads %s", (_, text, reading) => expect(readingOf(text)).toBe(reading));

describe("a mask in text", () => {
  const shapeOf = ({ width, inside }) => inside.join("").match(new RegExp(`.{${width}}`, "g"));

  test.each([
    ["with spaces", "\n   #\n\n  ###\n  # #\n"],
    ["with dots and a title", "A small letter\r\n..X..\r\n.....\r\n.XXX.\r\n.X.X.\r\n"],
    ["spaced out", ". # .\n. . .\n# # #\n# . #\n"],
  ])("is its ink, %s", (_, text) => expect(shapeOf(maskFromText(text))).toEqual(["010", "000", "111", "101"]));

  test("may be a table of 0 and 1", () => {
    expect(shapeOf(maskFromText("0,1,0\n1,1,1\n"))).toEqual(["010", "111"]);
  });

  test.each(["", "...\n...\n", "0,0\n0,0\n"])("is refused when nothing is drawn: %j", (text) => {
    expect(refusalOf(() => maskFromText(text))).toMatch(/mask is empty/);
  });
});
