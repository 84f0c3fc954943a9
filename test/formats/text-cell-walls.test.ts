import { expect, test } from "vitest";
import { parseText, toTiles } from "../../src/index.ts";
import { dice, isRefusal, outcomeOf, randomPlan, stepsBetween } from "./text-support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000) / 50;
const json = JSON.stringify;
const NAMES = [
  "N E S W",
  "north east south west",
  "top right bottom left",
  "up right down left",
  "wallTop wallRight wallBottom wallLeft",
];

/** A maze as rows of cells, in a random dialect: the order of the sides, their names, and whether a flag means wall. */
function dialect(roll) {
  const [rows, cols] = [2 + roll.below(8), 3 + roll.below(8)];
  const { tiles } = randomPlan(roll, [rows, cols]);
  for (const [y, row] of tiles.entries())
    for (const x of row.keys()) if (y % (2 * rows) === 0 || x % (2 * cols) === 0) row[x] = 1;
  const order = [0, 1, 2, 3]
    .map((side) => [roll.below(1000), side])
    .sort((a, b) => a[0] - b[0])
    .map(([, side]) => side);
  const [isOpen, names, base] = [roll.below(2), roll.pick(NAMES).split(" "), roll.below(2)];
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      const [y, x] = [2 * row + 1, 2 * col + 1];
      const walls = [tiles[y - 1][x], tiles[y][x + 1], tiles[y + 1][x], tiles[y][x - 1]];
      const flags = order.map((side) => walls[side] ^ isOpen);
      const named = Object.fromEntries(order.map((side, at) => [names[side], flags[at] === 1]));
      const mask = flags.reduce((all, flag, bit) => all | (flag << bit), 0);
      const letters = order.flatMap((side, at) => (flags[at] ? ["NESW"[side]] : []));
      return { row, col, walls, flags, named, mask, letters };
    }),
  );
  const lines = (cell, separator) => grid.map((row) => row.map(cell).join(separator)).join("\n");
  const table = (cell) => grid.map((row) => row.map(cell));
  return { tiles, rows, cols, base, lines, table, cells: grid.flat(), header: order.map((side) => names[side]).join() };
}

const FORMS = {
  "hex digits": (d) => d.lines(({ mask }) => mask.toString(16).toUpperCase(), ""),
  "spaced hex digits under a title": (d) =>
    `My maze\n${d.rows} ${d.cols}\n\n${d.lines(({ mask }) => mask.toString(16), " ")}\n`,
  "decimal masks": (d) => d.lines(({ mask }) => mask, ",").replaceAll("\n", "\r\n"),
  "four binary digits": (d) => d.lines(({ flags }) => flags.join(""), " "),
  "masks in JSON": (d) => json({ width: d.cols, height: d.rows, cells: d.table(({ mask }) => mask) }, null, 1),
  "masks in C": (d) => `const uint8_t maze[] = {\n${d.lines(({ mask }) => `0x0${mask.toString(16)},`, " ")}\n};`,
  "strings of hex digits": (d) => json({ rows: d.lines(({ mask }) => mask.toString(16), "").split("\n") }),
  "lists of four flags": (d) => json(d.table(({ flags }) => flags)),
  "lists of sides": (d) => json({ maze: d.table(({ letters }) => letters) }),
  "letters for sides": (d) => json(d.table(({ letters }) => letters.join(""))),
  "objects in rows": (d) => json(d.table(({ named }) => ({ ...named, visited: true }))),
  "objects in columns": (d) =>
    json(d.table((cell) => cell)[0].map((_, col) => d.table(({ named }) => named).map((row) => row[col]))),
  "objects with x and y": (d) =>
    json({ cells: d.cells.map(({ row, col, named }) => ({ x: col, y: row, walls: named })) }, null, 2),
  "objects that count y upward": (d) =>
    json(d.cells.map(({ row, col, named }) => ({ x: col + d.base, y: d.rows - 1 - row + d.base, ...named }))),
  "objects in one list": (d) =>
    `const maze = { cols: ${d.cols}, cells: [${d.cells.map(({ flags }) => `{ walls: [${flags.map(Boolean).join()}] },`).join("\n")}] };`,
  "a Python dictionary": (d) =>
    `maze = {${d.cells.map(({ row, col, named }) => `(${row + 1}, ${col + 1}): ${json(named)}`).join(", ")}}`
      .replaceAll("true", "True")
      .replaceAll("false", "False")
      .replaceAll('"', "'"),
  "a row for each cell": (d) =>
    `row,col,${d.header}\n${d.cells.map(({ row, col, flags }) => [row + d.base, col + d.base, ...flags].join()).join("\n")}`,
  "a row for each cell, by x and y": (d) =>
    `x,y,${d.header}\n${d.cells.map(({ row, col, flags }) => [col, row, ...flags.map(Boolean)].join()).join("\n")}`,
  "a data frame with further columns": (d) =>
    `;${d.header.replaceAll(",", ";")};note;c;r\n\n${d.cells.map(({ row, col, flags }, at) => [at, ...flags.map((flag) => `${flag}.0`), "ok", col, row].join(";")).join("\n")}`,
  "a mask for each cell": (d) =>
    `row,col,walls\n${d.cells.map(({ row, col, mask }) => [row, col, mask].join()).join("\n")}`,
  ".num": (d) => d.cells.map(({ row, col, walls }) => [col, d.rows - 1 - row, ...walls].join(" ")).join("\n"),
  ".maz": (d) =>
    String.fromCharCode(
      ...d.cells
        .toSorted((a, b) => a.col - b.col || b.row - a.row)
        .map(({ walls }) => parseInt(walls.toReversed().join(""), 2)),
    ),
};

test.each(Object.entries(FORMS))("each cell's walls are read from %s, in any order and polarity", (_, form) => {
  for (let seed = 0; seed < RUNS; seed++) {
    const maze = dialect(dice(seed));
    const text = form(maze);
    expect(outcomeOf(text), text).toBeTypeOf("number");
    expect(
      toTiles(parseText(text)).tiles.map((row) => Array.from(row)),
      text,
    ).toEqual(maze.tiles);
  }
});

test.each(["hex digits", "decimal masks", "a row for each cell", ".num", ".maz"])(
  "%s that lose their end are refused",
  (name) => {
    for (let seed = 0; seed < RUNS; seed++) {
      const maze = dialect(dice(seed));
      const text = FORMS[name](maze).slice(0, name === ".maz" ? -1 : -2);
      expect(isRefusal(outcomeOf(text)), text).toBe(true);
    }
  },
);

test("hex digits give their ends as x,y, and objects give theirs as they give their cells", () => {
  for (let seed = 0; seed < RUNS; seed++) {
    const roll = dice(seed);
    const maze = dialect(roll);
    const ends = [0, maze.rows - 1].map((row) => [row, roll.below(maze.cols)]);
    const steps = stepsBetween(maze.tiles, ...ends.map((end) => end.map((at) => 2 * at + 1))) / 2;
    const [start, end] = ends.map(([row, col]) => ({ x: col + 1, y: maze.rows - row }));
    const cells = maze.cells.map(({ row, col, named }) => ({ x: col + 1, y: maze.rows - row, ...named }));
    const flagged = cells.map((cell) => ({
      ...cell,
      isStart: cell.x === start.x && cell.y === start.y,
      isEnd: cell.x === end.x && cell.y === end.y,
    }));
    const hex = `${FORMS["hex digits"](maze)}\n\n${ends.map((place) => place.toReversed().join()).join("\n")}\nSSEE\n`;
    for (const text of [hex, json({ start, end, cells }), json(flagged)]) expect(outcomeOf(text), text).toBe(steps);
  }
});
