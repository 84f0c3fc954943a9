// A maze and its spellings, written apart from the product, so that the reader is tested against someone else's text.

import { MazeError, parseText, solve } from "../../src/index.ts";
import { TEXT_WRITERS } from "../../src/write/text/text.ts";

export function textOf(chunks) {
  return Buffer.concat([...chunks].map((chunk) => Buffer.from(chunk))).toString();
}

/** A template literal's drawing, without the indent of the test's source. */
export function drawn([text]: TemplateStringsArray) {
  const lines = text.split("\n").slice(1, -1);
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => `${line.slice(indent)}\n`).join("");
}

export function refusalOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof MazeError) return error.message;
    throw error;
  }
  return "(it was accepted)";
}

/** The steps of the shortest way, `none`, or the key of the refusal. */
export function outcomeOf(text, options = {}) {
  try {
    return solve(parseText(text, options))?.steps ?? "none";
  } catch (error) {
    if (error instanceof MazeError) return error.reason.key;
    throw error;
  }
}

export const isRefusal = (outcome) => String(outcome).includes(".");

/** A plain breadth-first search over tiles with 1 for wall. */
export function stepsBetween(tiles, start, goal) {
  const steps = new Map([[String(start), 0]]);
  const queue = [start];
  for (const [row, col] of queue) {
    for (const next of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ]) {
      if (tiles[next[0]]?.[next[1]] !== 0 || steps.has(String(next))) continue;
      steps.set(String(next), steps.get(String([row, col])) + 1);
      queue.push(next);
    }
  }
  return steps.get(String(goal)) ?? "none";
}

/** Everything that makes two mazes the same, as text that a failed test can show. */
export function summaryOf(maze) {
  const cells = [];
  maze.grid.forEachCell((cell, row, col, floor) => cells.push(`${floor},${row},${col}:${maze.open[cell]}`));
  const { rows, cols, floors, unit, start, goals } = maze;
  return { rows, cols, floors, unit, start, goals, cells: cells.join(" ") };
}

/** A small seeded generator (mulberry32). */
export function dice(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(next() * count);
  return { below, chance: (share) => next() < share, pick: (items) => items[below(items.length)] };
}

/** Tiles with 1 for wall, and the two ends as tiles: marked cells, openings, or corners. */
export function randomPlan(roll, [rows, cols] = [4 + roll.below(9), 5 + roll.below(12)]) {
  const tiles = Array.from({ length: 2 * rows + 1 }, () => Array(2 * cols + 1).fill(1));
  const active = [[1, 1]];
  tiles[1][1] = 0;
  while (active.length > 0) {
    const index = roll.chance(0.7) ? active.length - 1 : roll.below(active.length);
    const [y, x] = active[index];
    const free = [
      [y - 2, x],
      [y + 2, x],
      [y, x - 2],
      [y, x + 2],
    ].filter(([row, col]) => tiles[row]?.[col] === 1);
    if (free.length === 0) active.splice(index, 1);
    else {
      const [row, col] = roll.pick(free);
      tiles[row][col] = tiles[(row + y) / 2][(col + x) / 2] = 0;
      active.push([row, col]);
    }
  }
  for (let loops = roll.pick([0, 0, 4]); loops > 0; loops--)
    tiles[1 + 2 * roll.below(rows)][2 + 2 * roll.below(cols - 1)] = 0;

  const endsFrom = roll.pick(["marks", "openings", "corners"]);
  const [anyRow, anyCol] = [() => 1 + 2 * roll.below(rows), () => 1 + 2 * roll.below(cols)];
  let ends = [
    [1, 1],
    [2 * rows - 1, 2 * cols - 1],
  ];
  if (endsFrom === "marks")
    ends = [
      [1, anyCol()],
      [3 + 2 * roll.below(rows - 1), anyCol()],
    ];
  if (endsFrom === "openings") {
    ends = roll.chance(0.5)
      ? [
          [0, anyCol()],
          [2 * rows, anyCol()],
        ]
      : [
          [anyRow(), 0],
          [anyRow(), 2 * cols],
        ];
    ends.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    for (const [row, col] of ends) tiles[row][col] = 0;
  }
  return { rows, cols, tiles, endsFrom, ends };
}

function markAt({ endsFrom, ends }, y, x, marks) {
  return endsFrom === "marks" ? marks[ends.findIndex(([row, col]) => row === y && col === x)] : undefined;
}

const MARKS = ["SG", "SE", "SF", "AB", "sg", "se", "PQ", "☺★", "@$"];
const BOXES = [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ║═╚║║╔╠═╝═╩╗╣╦╬", " ╵╶╰╷│╭├╴╯─┴╮┤┬┼", " │─└││┌├─┘─┴┐┤┬┼"];

function drawLines(plan, { post, across, down, width, height, marks }) {
  return plan.tiles.flatMap((tiles, y) =>
    Array.from({ length: y % 2 === 0 ? 1 : height }, (_, line) => {
      const pieces = tiles.map((tile, x) => {
        if (x % 2 === 0) return y % 2 === 0 ? post(y, x) : tile ? down : " ";
        if (y % 2 === 0) return (tile ? across : " ").repeat(width);
        return (" ".repeat((width - 1) >> 1) + ((line === 0 && markAt(plan, y, x, marks)) || "")).padEnd(width);
      });
      return pieces.join("");
    }),
  );
}

function armsAt({ tiles }, y, x) {
  return (
    (tiles[y - 1]?.[x] ?? 0) + 2 * (tiles[y][x + 1] ?? 0) + 4 * (tiles[y + 1]?.[x] ?? 0) + 8 * (tiles[y][x - 1] ?? 0)
  );
}

function valuesOf(plan, wall, floor, marks) {
  return plan.tiles.map((tiles, y) => tiles.map((tile, x) => markAt(plan, y, x, marks) ?? (tile ? wall : floor)));
}

/** Each gives the lines of a plan, or nothing if it cannot show that plan. */
export const STYLES = {
  posts(plan, roll) {
    const post = roll.pick(["+", "+", "o", ".", "*", "#", " ", "O"]);
    const [across, down] = roll.pick(["-|", "-|", "=|", "─│", "-I", "-!"]);
    const [width, height] = roll.pick([
      [1, 1],
      [2, 1],
      [3, 1],
      [4, 1],
      [5, 2],
      [7, 3],
    ]);
    return {
      unit: "cell",
      lines: drawLines(plan, { post: () => post, across, down, width, height, marks: roll.pick(MARKS) }),
    };
  },
  box(plan, roll) {
    const box = roll.pick(BOXES);
    const post = (y, x) => box[armsAt(plan, y, x)];
    const style = { post, across: box[10], down: box[5], width: 1 + roll.below(4), height: 1, marks: roll.pick(MARKS) };
    return { unit: "cell", lines: drawLines(plan, style) };
  },
  compactBox(plan, roll) {
    if (plan.endsFrom === "marks") return undefined;
    const box = BOXES[roll.pick([0, 1, 3])];
    const post = (y, x) => box[armsAt(plan, y, x)];
    return { unit: "cell", lines: drawLines(plan, { post, across: box[10], width: roll.below(4), height: 0 }) };
  },
  underscores(plan, roll) {
    if (plan.endsFrom === "marks") return undefined;
    const { tiles } = plan;
    const [width, joint] = [1 + roll.below(3), roll.pick([" ", "_", "."])];
    const piece = (y, x) => {
      if (x % 2 === 1) return (tiles[y][x] ? "_" : " ").repeat(width);
      if (tiles[y - 1]?.[x]) return "|";
      return joint === "." || (tiles[y][x - 1] && tiles[y][x + 1]) ? joint : " ";
    };
    return {
      unit: "cell",
      lines: tiles.flatMap((row, y) => (y % 2 === 0 ? [row.map((_, x) => piece(y, x)).join("")] : [])),
    };
  },
  blocks(plan, roll) {
    const wall = roll.pick(Array.from("##██XW*%+▓■1wH=|o8"));
    const floor = roll.pick(Array.from(wall === "1" ? "0" : "    ..-_·░Oc"));
    const marks = roll.pick(MARKS);
    const [repeat, gap] = roll.pick([
      [1, ""],
      [1, ""],
      [2, ""],
      [1, " "],
      [3, ""],
      [/\d/.test(wall) ? 1 : 2, " "],
    ]);
    const tile = (value) => (marks.includes(value) ? value.padEnd(repeat, floor) : value.repeat(repeat));
    return { unit: "tile", lines: valuesOf(plan, wall, floor, marks).map((row) => row.map(tile).join(gap)) };
  },
  wideBlocks(plan, roll) {
    const [wall, floor, ...marks] = roll.pick([
      ["⬛", "⬜", "🟢", "🔴"],
      ["⬜️", "⬛️", "🐭", "🧀"],
      ["🧱", "  ", "S ", "G "],
      ["🌲", "\u3000", "🙂", "🏁"],
      ["[]", "  ", "S ", " E"],
      ["■", "  ", "☆", "★"],
      ["墙", "\u3000", "起", "终"],
    ]);
    return { unit: "tile", lines: valuesOf(plan, wall, floor, marks).map((row) => row.join("")) };
  },
  table(plan, roll) {
    const [wall, floor] = roll.pick([
      ["1", "0"],
      ["1", "0"],
      ["0", "1"],
      ["1.0", "0.0"],
      ["#", "."],
      ["TRUE", "FALSE"],
      ["255", "0"],
      ["1", ""],
    ]);
    const separator = roll.pick([",", ", ", ";", "\t", ...(floor ? [" "] : [])]);
    const quote = roll.pick(["", "", '"']);
    const rows = valuesOf(plan, wall, floor, roll.pick(["SG", "SF", "23"]));
    return {
      unit: "tile",
      isTable: true,
      lines: rows.map((row) => row.map((value) => quote + value + quote).join(separator)),
    };
  },
  array(plan, roll) {
    const rows = valuesOf(plan, 1, 0, [2, 3]);
    const listed = (open, close, comma = ", ") => rows.map((row) => `    ${open}${row.join(comma)}${close},`);
    const lines = roll.pick([
      [JSON.stringify(rows)],
      JSON.stringify({ name: "level 1", grid: rows }, null, 2).split("\n"),
      ["maze = [", ...listed("[", "]"), "]"],
      [`int maze[${rows.length}][${rows[0].length}] = {`, ...listed("{", "}", ","), "};"],
      ["static const char maze[] = {", ...listed("", ""), "};"],
      `[${rows.map((row) => `[${row.join(" ")}]`).join("\n ")}]`.split("\n"),
      [`M = [${rows.map((row) => row.join(" ")).join("; ")}];`],
    ]);
    return { unit: "tile", isTable: true, lines };
  },
  strings(plan, roll) {
    const rows = valuesOf(plan, "#", roll.pick([" ", "."]), "SE").map((row) => row.join(""));
    const lines = roll.pick([
      [JSON.stringify(rows)],
      ["String[] maze = {", ...rows.map((row) => `  "${row}",`), "};"],
      rows.map((row) => `print('${row}')`),
      `maze = """${rows.join("\n")}"""`.split("\n"),
      JSON.stringify(rows.map((row) => Array.from(row)))
        .replaceAll("],", "],\n")
        .replaceAll('"', "'")
        .split("\n"),
    ]);
    return { unit: "tile", isTable: true, lines };
  },
};

const TITLES = [
  "My maze, level 3",
  "Maze",
  "=== Maze 7 ===",
  "# A small maze",
  "迷宫 第三关",
  "Size: 40 x 40",
  "2019-04-01 12:30",
  "Labyrinthe (difficile)",
];
const CAPTIONS = ["Find the way from S to G.", "Solved in 42 steps", "(c) 2019", "Press any key...", "seed=12345"];

/** The lines as someone might save or paste them. */
export function dressed({ lines, isTable }, roll) {
  if (roll.chance(0.5) && !isTable) lines = lines.map((line) => line.replace(/ +$/, ""));
  if (roll.chance(0.1) && !isTable) lines = lines.map((line) => line.replaceAll(" ", "\u00a0"));
  const indent = roll.pick(["", "", "", "  ", "    ", isTable ? "" : "\t"]);
  lines = lines.map((line) => indent + line);
  if (roll.chance(0.2)) lines = [roll.pick(["```", "```text"]), ...lines, "```"];
  if (roll.chance(0.4)) lines = [roll.pick(TITLES), ...roll.pick([[], [""]]), ...lines];
  if (roll.chance(0.3)) lines = [...lines, ...roll.pick([[], [""]]), roll.pick(CAPTIONS)];
  if (roll.chance(0.1)) lines = lines.map((line) => `> ${line}`);
  const newline = roll.pick(["\n", "\n", "\r\n", "\r"]);
  return roll.pick(["", "", "\ufeff"]) + lines.join(newline) + newline.repeat(roll.below(3));
}

/** What a reader should make of a plan: its tiles as text, and its ends. */
export function expectedOf({ rows, cols, tiles, endsFrom, ends }, unit) {
  const cell = (tile, count) => Math.min(count - 1, tile >> 1);
  const places = ends.map(([y, x]) =>
    unit === "tile" ? { row: y, col: x } : { row: cell(y, rows), col: cell(x, cols) },
  );
  return { unit, endsFrom, ends: places, tiles: tiles.map((row) => row.join("")) };
}

export function writeAscii(maze, options = {}) {
  return TEXT_WRITERS.ascii.write(maze, options);
}

export function writeBox(maze, options = {}) {
  return TEXT_WRITERS.box.write(maze, options);
}

export function writeBlocks(maze, options = {}) {
  return TEXT_WRITERS.blocks.write(maze, options);
}
