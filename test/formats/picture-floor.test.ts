// Drawings that no grid explains, so that only their floor can be followed.

import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { drawOnPicture, openPicture, solvePicture } from "../../src/files.ts";
import { generate, solve } from "../../src/index.ts";
import { lengthOf } from "../../src/maze/points.ts";
import { strayOf } from "./photo-support.ts";
import { blocksOf, dot, label, line, picture, refusalOf, squares, svgOf } from "./picture-support.ts";

const maze = generate({ rows: 8, cols: 10, seed: "drawn" });
const path = [...solve(maze).path];
const [closed, opened] = [blocksOf(maze), blocksOf(maze, [0, 9])];
const at = (row, col) => [41 + 24 * (col + 0.5), 41 + 24 * (row + 0.5)];
const [startAt, goalAt] = [at(0, 0), at(7, 9)];
const trueWay = path.slice(1).flatMap(({ row, col }, index) =>
  Array.from({ length: 60 }, (_, step) => {
    const { row: fromRow, col: fromCol } = path[index];
    return at(fromRow + ((row - fromRow) * step) / 60, fromCol + ((col - fromCol) * step) / 60);
  }),
);
/** The wall between two cells that lie side by side, as the two ends of a line. */
const between = (a, b) =>
  [-0.5, 0.5].map((by) => at((a.row + b.row) / 2 + by * (a.col - b.col), (a.col + b.col) / 2 + by * (a.row - b.row)));
/** A wall that the way runs along on both sides, far apart. */
const [near, far] = path
  .flatMap((a, index) => path.slice(index + 9).map((b) => [a, b]))
  .find(([a, b]) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1);

/** The rows waver, as a hand draws them. */
async function drawn(blocks, over = "", under = "", style = {}) {
  const image = svgOf(blocks, { pitch: 24, margin: 40, over: () => over, under: () => under, ...style });
  const { data, info } = await image.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const wavy = Buffer.alloc(data.length, 255);
  for (let y = 0, line = 3 * info.width; y < info.height; y++) {
    data.copy(wavy, y * line + 3 * Math.round(4 + 4 * Math.sin(y / 9)), y * line, (y + 1) * line - 24);
  }
  return sharp(wavy, { raw: info }).png().toBuffer();
}
const isTrue = (way) => strayOf(way, trueWay) < 1;

test("there are no default ends, and those that are given count", async () => {
  const picture = await openPicture(await drawn(closed));
  expect([picture.hasGrid, picture.findEnds()]).toEqual([false, undefined]);
  expect(await refusalOf(() => picture.solve())).toBe("picture.noEnds");
  expect(await refusalOf(() => picture.solve({ startAt }))).toBe("picture.noEnds");
  expect(await refusalOf(() => picture.solve({ ends: "corners" }))).toBe("picture.needsCells");
  expect(await refusalOf(() => picture.solve({ startAt: [3, 3], goalAt }))).toBe("picture.startOffFloor");
  expect(await refusalOf(() => picture.solve({ startAt, goalAt: [900, 3] }))).toBe("picture.offPicture");
  const way = picture.solve({ startAt, goalAt });
  expect([way.endsFrom, isTrue(way)]).toEqual(["options", true]);
});

test("one end that is given takes the place of the nearer one", async () => {
  const { pixels } = await solvePicture(await drawn(opened), { startAt: goalAt });
  expect(pixels.at(-1)[1]).toBeLessThan(startAt[1]);
});

const ring = ([x, y]) => `<circle cx="${x}" cy="${y}" r="6" fill="none" stroke="#000" stroke-width="1.5"/>`;
const frame = (inset) =>
  `<rect x="${inset}" y="${inset}" width="${322 - 2 * inset}" height="${274 - 2 * inset}" fill="none" stroke="#000" stroke-width="2"/>`;
const ruling = Array.from({ length: 30 }, (_, i) => `M${12 * i + 5} 0v300M0 ${12 * i + 5}h350`).join("");
test.each([
  ["two dots", closed, dot(startAt, 6, "#000") + dot(goalAt, 6, "#000")],
  ["two rings", closed, ring(startAt) + ring(goalAt)],
  ["a dot, and one that touches a wall", closed, dot(at(-0.2, 0), 7, "#000") + dot(goalAt, 7, "#000")],
  ["an opening and a dot", [opened[0], ...closed.slice(1)], dot(goalAt, 6, "#000")],
  ["openings in a frame", opened, frame(18)],
  ["openings with arrows through them", opened, label(at(-0.6, 0), 26, "↓") + label(at(7.6, 9), 26, "↓")],
  ["openings, and not the letters of a colored word", opened, label(at(8.4, 5), 20, "fi ni", "#0aa")],
  [
    "two colored marks, and not the dots beside them",
    closed,
    dot(startAt, 6, "#03f") + dot(goalAt, 6, "#fc0") + dot(at(7, 0), 5, "#000"),
  ],
  ["openings on squared paper", opened, "", `<path d="${ruling}" stroke="#ccc"/>`],
])("the ends are %s", async (_, blocks, over, under = "") => {
  expect(isTrue(await solvePicture(await drawn(blocks, over, under)))).toBe(true);
});

test.each([
  ["↑", "the lower", 1],
  ["↓", "the upper", -1],
  ["↕", "the upper", -1],
])("with an arrow %s at each opening, %s one is the start", async (arrow, _, sign) => {
  const over = label(at(-1.3, 0), 26, arrow) + label(at(8.3, 9), 26, arrow) + label(at(-1.3, 2), 14, "START");
  const { pixels } = await solvePicture(await drawn(opened, over));
  expect(Math.sign(pixels[0][1] - pixels.at(-1)[1])).toBe(sign);
});

test("the base of a triangle is not taken for an arrow's head", async () => {
  const triangle = ([x, y]) => `<path d="M${x - 6} ${y - 12}h12l-6 24z"/>`;
  const { pixels } = await solvePicture(await drawn(opened, triangle(at(-1.3, 0)) + triangle(at(8.3, 9))));
  expect(pixels[0][1]).toBeLessThan(pixels.at(-1)[1]);
});

test("three openings are not narrowed down to two", async () => {
  const blocks = opened.with(0, `${opened[0].slice(0, 11)} ${opened[0].slice(12)}`);
  expect(await refusalOf(async () => solvePicture(await drawn(blocks)))).toBe("picture.noEnds");
});

test("a crack in a wall is not taken", async () => {
  const [x, y] = at((near.row + far.row) / 2, (near.col + far.col) / 2);
  expect(isTrue(await solvePicture(await drawn(opened, dot([x, y], 3, "#fff"))))).toBe(true);
});

test("a wall so faint that a second look changes the way is refused, until it is painted in", async () => {
  const wall = between(near, far);
  const picture = await openPicture(await drawn(opened, line(wall, 3, "#fff") + line(wall, 2, "#e0e0e0")));
  expect(await refusalOf(() => picture.solve())).toBe("picture.faint");
  const points = wall.map(([x, y]) => [x + 4, y]);
  expect(isTrue(picture.solve({ strokes: [{ paint: "wall", points, width: 10 }] }))).toBe(true);
});

test("a blot shuts the way, until it is painted over", async () => {
  const [x, y] = at(path[9].row, path[9].col);
  const picture = await openPicture(await drawn(opened, line(between(path[9], path[10]), 3, "#000")));
  expect(await refusalOf(() => picture.solve())).toBe("picture.blocked");
  const points = [[x, y], at(path[10].row, path[10].col)].map(([x, y]) => [x + 4, y]);
  expect(isTrue(picture.solve({ strokes: [{ paint: "floor", points, width: 12 }] }))).toBe(true);
});

test("paint that cuts the floor into parts is named as a block, and not as a weave", async () => {
  const picture = await openPicture(await drawn(opened));
  const strokes = [2.5, 4.5, 6.5].map((col) => ({ paint: "wall", points: [at(-1, col), at(8, col)], width: 14 }));
  expect(await refusalOf(() => picture.solve({ startAt, goalAt, strokes }))).toBe("picture.blocked");
  expect(await refusalOf(() => picture.solve({ strokes }))).toMatch(/blocked|noEnds/);
});

test("the way is drawn on the floor alone", async () => {
  const bytes = await drawn(opened);
  const solved = await drawOnPicture(bytes, await solvePicture(bytes));
  const [before, after] = await Promise.all(
    [bytes, solved].map((file) => sharp(file).extractChannel(2).raw().toBuffer()),
  );
  const covered = before.filter((value, at) => value !== after[at]);
  expect([covered.length > 24 * path.length, Math.min(...covered)]).toEqual([true, 255]);
});

const rect = (x, y, width, height, fill, stroke = "none") =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" stroke="${stroke}" stroke-width="2"/>`;
/** The maze without its outer wall and the cells along that. */
const inner = closed.map((row, y) => (y < 2 || y > 14 ? " ".repeat(21) : `  ${row.slice(2, -2)}  `));
const both = (draw) => draw(startAt) + draw(goalAt);
const marks = dot(startAt, 6, "#0a0") + dot(goalAt, 6, "#e11");
const gap = (row, col, nextRow, nextCol) => line(between({ row, col }, { row: nextRow, col: nextCol }), 4, "#fff");

describe("the way is found from its start", () => {
  const posts = Array.from({ length: 63 }, (_, post) => at(Math.floor(post / 9) + 0.5, (post % 9) + 0.5));
  const [[left, top], [right, bottom]] = between(path[9], path[10]);
  const dust = [0.25, 0.5, 0.75].map((share) => [left + share * (right - left), top + share * (bottom - top)]);
  test.each([
    ["with a red arrow at its entrance", opened, label(at(-1, 0), 22, "▼", "#e11")],
    [
      "beside a box that holds a red thing too",
      closed,
      marks + rect(281, 60, 28, 130, "none", "#000") + dot([295, 120], 6, "#e11"),
    ],
    [
      "through specks of dust",
      opened,
      dust.map((speck) => rect(Math.round(speck[0]) - 1, Math.round(speck[1]) - 1, 3, 3, "#000")).join(""),
    ],
    [
      "past an opening that a faint line shuts",
      opened,
      gap(3, -1, 3, 0) + line(between({ row: 3, col: -1 }, { row: 3, col: 0 }), 2, "#e0e0e0"),
    ],
    [
      "along walls of colored beads",
      opened,
      posts.map((post) => dot(post, 4, "#e80")).join("") +
        dot(at((near.row + far.row) / 2, (near.col + far.col) / 2), 7, "#e80"),
    ],
    ["through a frame with an opening's width between", opened, frame(14)],
  ])("%s", async (_, blocks, over) => {
    const way = await solvePicture(await drawn(blocks, over));
    expect([isTrue(way), way.pixels[0][1] < at(1, 0)[1]]).toEqual([true, true]);
  });

  test("inside an outer wall that no other wall touches", async () => {
    const over = rect(41, 41, 240, 192, "none", "#000") + marks;
    const { pixels } = await solvePicture(await drawn(inner, over));
    expect([pixels[0][1], pixels.at(-1)[1]]).toEqual([expect.closeTo(startAt[1], -1), expect.closeTo(goalAt[1], -1)]);
  });
});

describe("the ends are not taken to be", () => {
  const split = closed[1].indexOf("#", 1) / 2 - 1;
  test.each([
    ["two ovals", closed, both(([x, y]) => `<ellipse cx="${x}" cy="${y}" rx="4.5" ry="8.5"/>`)],
    ["the two openings of one part of a pattern", inner, ""],
    [
      "the two halves of a gate that a wall points at",
      closed,
      gap(-1, split, 0, split) + gap(-1, split + 1, 0, split + 1),
    ],
    ["two letters that are open on one side", closed, both((place) => label(place, 16, "C"))],
    ["two openings, where a green mark says otherwise", opened, dot(at(4, 4), 6, "#0a0")],
    [
      "two marks that lie close together",
      closed,
      dot(at(path[9].row, path[9].col), 6, "#000") + dot(at(path[11].row, path[11].col), 6, "#000"),
    ],
    [
      "two gray spots on a yellow floor, or its corners",
      closed,
      both(([x, y]) => rect(x - 8, y - 3, 16, 6, "#999")),
      rect(41, 41, 240, 192, "#fe6"),
    ],
  ])("%s", async (_, blocks, over, under = "") => {
    expect(await refusalOf(async () => solvePicture(await drawn(blocks, over, under)))).toMatch(/noEnds/);
  });

  test("two gaps at the picture's edge, where much of the floor is shut off", async () => {
    const shut = blocksOf(generate({ rows: 8, cols: 4, seed: "shut" }));
    const blocks = blocksOf(generate({ rows: 8, cols: 6, seed: "part" }), [0, 5]).map(
      (row, y) => row + shut[y].slice(1),
    );
    const whole = await drawn(blocks);
    const cropped = await sharp(whole).extract({ left: 0, top: 40, width: 322, height: 194 }).toBuffer();
    expect((await solvePicture(whole)).endsFrom).toBe("openings");
    expect(await refusalOf(() => solvePicture(cropped))).toMatch(/noEnds/);
  });

  test("two posts that stand alone", async () => {
    const blocks = closed.map((row, y) => (y < 1 || y > 3 ? row : `#${y === 2 ? " # # " : "     "}${row.slice(6)}`));
    const wide = blocks.map((row, y) => (y < 13 || y > 15 ? row : `${row.slice(0, -4)}${y === 14 ? " # " : "   "}#`));
    const posts = wide.with(2, `# #  ${wide[2].slice(5)}`);
    expect(await refusalOf(async () => solvePicture(await drawn(posts, "", "", { wall: 6 })))).toMatch(/noEnds/);
  });

  test("the two ends of a passage that only skirts the maze", async () => {
    const large = blocksOf(generate({ size: 24, seed: "skirt", algorithm: "binary-tree" }));
    const skirted = large.with(1, " ".repeat(49));
    expect(await refusalOf(async () => solvePicture(await drawn(skirted, "", "", { pitch: 12 })))).toMatch(/noEnds/);
    const marked = await drawn(skirted, dot([53, 47], 3.5, "#0a0") + dot([317, 47], 3.5, "#e11"), "", { pitch: 12 });
    expect((await solvePicture(marked)).endsFrom).toBe("marks");
  });
});

describe("dark tiles are the walls", () => {
  const tilesOf = (blocks, size) =>
    picture(
      size * blocks[0].length,
      size * blocks.length,
      squares(
        blocks.map((row) => [...row].map((tile) => tile === "#")),
        0,
        0,
        size,
      ),
    )
      .png()
      .toBuffer();
  const middleOf = (row, col, size) => [size * (col + 0.5) - 0.5, size * (row + 0.5) - 0.5];

  test("of a maze that is painted on, whatever its size", async () => {
    const large = generate({ size: 99, seed: "parity" });
    const image = await openPicture(
      await sharp(await tilesOf(blocksOf(large), 1))
        .extend({ top: 1, left: 1, right: 1, bottom: 1, background: "#fff" })
        .toBuffer(),
    );
    const strokes = [{ paint: "wall", points: [[0, 0]], width: 1 }];
    const { pixels } = image.solve({ startAt: [2, 2], goalAt: [198, 198], strokes });
    const onGrid = image.solve({ startAt: [2, 2], goalAt: [198, 198] });
    const [traced, exact] = [pixels, onGrid.pixels].map((way) => lengthOf(way.map(([x, y]) => ({ x, y }))));
    expect(traced / exact).toBeCloseTo(0.9, 0.5);
  });

  // In neither does the floor join S and G.
  const solid = [
    "### ##### #",
    "  # #   #  ",
    "##### #####",
    "# #        ",
    "# # #######",
    "#   #S     ",
    "### ##### #",
    "  #    G# #",
    "# #########",
    "# #   # #  ",
    "# # # # # #",
  ];
  const edged = [
    "#####S# # #",
    "#   ### # #",
    "# # # ###G#",
    "# # # ##  #",
    "# # # # ###",
    "# # #   # #",
    "# ####### #",
    "#       #  ",
    "##### ### #",
    "#   #   #  ",
    "### # # ###",
  ];
  test.each([
    ["no way leads through them", solid],
    ["no way leads around one beyond the picture's edge", edged],
  ])("of a map with no outer wall, and %s", async (_, map) => {
    const [startAt, goalAt] = ["S", "G"].map((end) => {
      const row = map.findIndex((tiles) => tiles.includes(end));
      return middleOf(row, map[row].indexOf(end), 10);
    });
    const bytes = await tilesOf(map, 10);
    expect(await refusalOf(() => solvePicture(bytes, { startAt, goalAt }))).toBe("picture.blocked");
  });
});

test("a scribble along the outer wall of a fine maze is no bridge", async () => {
  const isOnWay = (row) => path.some((cell) => cell.col === 0 && cell.row === row);
  const row = [6, 5, 4, 3, 2].find((it) => opened[2 * it + 2][1] === " " && !isOnWay(it));
  const over = (at) => line([at(row + 0.2, -0.5), at(row + 0.2, 0.5)], 1.5, "#000");
  const way = await solvePicture(await svgOf(opened, { pitch: 11, wall: 1, over }).png().toBuffer());
  expect(way.endsFrom).toBe("openings");
});

test("a large maze keeps its grid in spite of a scribble along its outer wall", async () => {
  const blocks = blocksOf(generate({ size: 52, seed: "cap" }), [0, 51]);
  const row = blocks.findIndex((it, y) => y > 4 && y % 2 === 0 && it[1] === " ") / 2 - 1;
  const over = (at) => line([at(row + 0.2, -0.5), at(row + 0.2, 0.5)], 1.5, "#000");
  expect((await openPicture(await svgOf(blocks, { pitch: 11, wall: 1, over }).png().toBuffer())).hasGrid).toBe(true);
});

test("two mazes side by side are refused as several", async () => {
  const blocks = opened.map((row) => `${row}${" ".repeat(9)}${row}`);
  expect(await refusalOf(async () => solvePicture(await drawn(blocks)))).toBe("picture.several");
});

const comb = Array.from({ length: 14 }, (_, tooth) => rect(100 + 7 * tooth, 10, 2, 45, "#000")).join("");
test.each([
  [
    "two arcs",
    /noEnds/,
    `<path d="M150 40a90 90 0 1 0 90 90M150 80a50 50 0 1 1 -50 50" fill="none" stroke="#000" stroke-width="3"/>`,
  ],
  [
    "a face with a comb",
    /plain/,
    `<circle cx="150" cy="130" r="120" fill="none" stroke="#000" stroke-width="2"/>${comb}`,
  ],
])("a picture of %s gets no way", async (_, cause, body) => {
  expect(await refusalOf(async () => solvePicture(await picture(300, 260, body).png().toBuffer()))).toMatch(cause);
});
