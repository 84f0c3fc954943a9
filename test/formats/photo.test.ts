// Our own mazes, printed and photographed.

import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { drawOnPicture, openPicture, readMaze, solvePicture, toFile } from "../../src/files.ts";
import { generate, solve } from "../../src/index.ts";
import { pageOf, photograph, strayOf, type Camera } from "./photo-support.ts";
import { blocksOf, blocksRead, dot, label, line, svgOf } from "./picture-support.ts";

const GRIDS = ["square", "hex", "triangle", "polar", "organic"];
const BAD_PHOTO: Camera = { turn: -12, perspective: 0.2, curve: 0.03, shadow: 0.4, blur: 0.9, noise: 6, width: 800 };

const refusalOf = (attempt) =>
  Promise.resolve()
    .then(attempt)
    .then(
      () => "no refusal",
      (error) => error.reason?.key ?? Promise.reject(error),
    );

describe.each(GRIDS)("a photo of a %s maze, tilted, curved, shaded, blurred and noisy", (grid) => {
  test.each([
    ["marks", {}],
    ["openings", { hasWords: true }],
  ])("is solved between its %s", async (endsFrom, look) => {
    const page = await pageOf(generate({ grid, cells: 140, seed: endsFrom }), look);
    const { bytes, toPage } = await photograph(page, BAD_PHOTO);
    const way = await solvePicture(bytes);
    expect(way.endsFrom).toBe(endsFrom);
    expect(strayOf(way, page.way, toPage)).toBeLessThan(1);
  });
});

test.each([
  ["light walls", { theme: "night" }],
  ["outlined passages", { style: "corridor" }],
])("a photo of a maze with %s is solved", async (_, look) => {
  const page = await pageOf(generate({ grid: "hex", cells: 100, seed: "look" }), look);
  const { bytes, toPage } = await photograph(page, { turn: 8, perspective: 0.25, noise: 3, width: 800 });
  expect(strayOf(await solvePicture(bytes), page.way, toPage)).toBeLessThan(1);
});

test.each([
  ["turned by a third of a degree", { turn: 0.3, width: 800 }],
  ["taken badly", BAD_PHOTO],
])("a square maze in a photo that is %s gives its true walls", async (_, camera) => {
  const maze = generate({ rows: 11, cols: 13, seed: "true" });
  const { maze: found } = await readMaze((await photograph(await pageOf(maze), camera)).bytes);
  expect([blocksRead(found), found.start, found.goal]).toEqual([blocksOf(maze), maze.start, maze.goal]);
});

test.each([
  ["lines", {}],
  ["outlined passages", { style: "corridor" }],
])("a weave drawn as %s is refused as a weave, also in a photo", async (_, look) => {
  const maze = generate({ size: 12, weave: 1, seed: "weave" });
  const { bytes } = await photograph(await pageOf(maze, look), { turn: 5, perspective: 0.1, width: 800 });
  for (const file of [bytes, await toFile(maze, "png", look)]) {
    expect(await refusalOf(() => solvePicture(file))).toBe("picture.woven");
  }
});

describe("on a drawing that no grid explains", () => {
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
  async function drawn(blocks, over = "", under = "") {
    const image = svgOf(blocks, { pitch: 24, margin: 40, over: () => over, under: () => under });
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
    ["openings on squared paper", opened, "", `<path d="${ruling}" stroke="#ccc"/>`],
  ])("the ends are %s", async (_, blocks, over, under = "") => {
    expect(isTrue(await solvePicture(await drawn(blocks, over, under)))).toBe(true);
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
});

test("a square grid has no default ends either, and takes them as pixels", async () => {
  const bytes = await svgOf(blocksOf(generate({ size: 6, seed: "closed" })))
    .png()
    .toBuffer();
  expect(await refusalOf(() => readMaze(bytes))).toBe("picture.noEnds");
  const { maze } = await readMaze(bytes, { startAt: [50, 20], goalAt: [20, 100] });
  expect([maze.start, maze.goal]).toEqual([
    { row: 0, col: 2 },
    { row: 5, col: 0 },
  ]);
});

test("the pixels of an SVG are those of its own size", async () => {
  const maze = generate({ grid: "hex", size: 6, seed: "svg" });
  const file = await toFile(maze, "svg");
  const { width, pixels } = await solvePicture(file);
  expect(width).toBe((await sharp(file).metadata()).width);
  expect(Math.max(...pixels.map(([x]) => x))).toBeLessThan(width);
});

test.each([
  [{ size: 6, rules: "keys" }, "puzzle"],
  [{ size: 6, rules: "minotaur" }, "puzzle"],
  [{ size: 8, grid: "hex", terrain: 0.3, braid: 1 }, "terrain"],
  [{ size: 6, grid: "hex", floors: 2 }, "several"],
])("a picture of %o is refused, since its walls are not all that counts", async (options, cause) => {
  const file = await toFile(generate({ ...options, seed: 1 }), "png");
  expect(await refusalOf(() => solvePicture(file))).toBe(`picture.${cause}`);
});

test("walls that change color along the maze are all read", async () => {
  const blocks = blocksOf(generate({ rows: 12, cols: 22, seed: "fade" }), [0, 21]);
  const under = () =>
    `<linearGradient id="fade" x1="0" y1="1" x2="1" y2="0"><stop stop-color="#06c"/><stop offset=".4" stop-color="#638"/><stop offset="1" stop-color="#c03"/></linearGradient>`;
  const { maze } = await readMaze(
    await svgOf(blocks, { pitch: 30, wall: 6, ink: "url(#fade)", under }).jpeg().toBuffer(),
  );
  expect(blocksRead(maze)).toEqual(blocksOf(generate({ rows: 12, cols: 22, seed: "fade" })));
});
