import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { isPicture } from "../../src/raster/sniff.ts";
import { THEMES } from "../../src/draw/themes.ts";
import { Random } from "../../src/maze/random.ts";
import { generate } from "../../src/generate/generate.ts";
import { solve } from "../../src/solve/solve.ts";
import {
  blocksOf,
  blocksRead,
  dot,
  label,
  line,
  picture,
  qrCode,
  randomPicture,
  svgOf,
  readPicture,
} from "./picture-support.ts";

const maze = generate({ rows: 9, cols: 12, seed: "picture" });
const closed = blocksOf(maze);
const opened = blocksOf(maze, [0, 11]);
const way = [...solve(maze).path];

const read = async (image) => (await readPicture(await image.toBuffer())).maze;
const endsOf = ({ start, goals, endsFrom }) => ({ start, goals, endsFrom });
const marked = (start, ...goals) => ({
  start: { row: start[0], col: start[1] },
  goals: goals.map(([row, col]) => ({ row, col })),
  endsFrom: "marks",
});
const pixelsOf = (blocks, scale = 1) => svgOf(blocks, { pitch: 2 * scale, wall: scale, margin: 0 }).png();

test("random mazes in random styles read back with the same walls and ends", async () => {
  // Those after the first are blurred tiles, colored noise, light walls with no margin, and dots bolder than the walls.
  for (const seed of [...Array(40).keys(), 69, 72, 90, 113, 147, 158, 206, 296, 382, 391]) {
    const { bytes, unit, blocks, ends, endsFrom, summary } = await randomPicture(seed);
    expect(isPicture(bytes)).toBe(true);
    const found = (await readPicture(bytes)).maze;
    expect(blocksRead(found), summary).toEqual(blocks);
    expect({ unit: found.unit, endsFrom: found.endsFrom, start: found.start, goal: found.goal }, summary).toMatchObject(
      {
        unit,
        endsFrom,
        ...ends,
      },
    );
  }
});

describe("tiles", () => {
  const irregular = [
    "###.######",
    "#......#.#",
    "#.###..#.#",
    "#...#.##.#",
    "###.#....#",
    "#...##.###",
    "#.#..#...#",
    "#.##.###.#",
    "#....#...#",
    "######.###",
  ].map((row) => row.replaceAll(".", " "));

  test.each([1, 2, 3, 7.5, 20])("need follow no pattern, at %d pixels a tile", async (scale) => {
    const found = await read(pixelsOf(irregular, scale));
    expect(blocksRead(found)).toEqual(irregular);
    expect(endsOf(found)).toEqual({ ...marked([0, 3], [9, 6]), endsFrom: "openings" });
  });

  test.each([1, 2, 8])("keep their polarity inside a margin of %i", async (margin) => {
    for (const [ink, paper] of [
      ["#000", "#fff"],
      ["#fff", "#000"],
    ]) {
      for (const blocks of [closed, opened]) {
        expect(blocksRead(await read(svgOf(blocks, { pitch: 2, wall: 1, margin, ink, paper }).png()))).toEqual(blocks);
      }
    }
  });

  test("scaled by a fraction are read at their own size", async () => {
    const scaled = sharp(await pixelsOf(opened).toBuffer()).resize({ width: 85, kernel: "nearest" });
    expect(blocksRead(await read(scaled))).toEqual(opened);
  });

  test.each([1.5, 1.75, 2.5])("that are scaled smoothly by %d stay tiles", async (scale) => {
    const scaled = sharp(await pixelsOf(opened).toBuffer()).resize({ width: Math.round(25 * scale), kernel: "linear" });
    expect(blocksRead(await read(scaled))).toEqual(opened);
  });

  test("may have grid lines between them", async () => {
    const lines = Array.from({ length: 26 }, (_, i) => `M${10 + 14 * i} 10v266M10 ${10 + 14 * Math.min(i, 19)}h350`);
    const over = () => `<path d="${lines.join("")}" stroke="#999" stroke-width="1"/>`;
    expect(blocksRead(await read(svgOf(opened, { pitch: 28, wall: 14, over }).png()))).toEqual(opened);
  });

  test("that touch only at their corners are no noise", async () => {
    const blocks = Array.from({ length: 31 }, (_, y) =>
      Array.from({ length: 31 }, (_, x) => {
        const isRim = Math.min(x, y) === 0 || Math.max(x, y) === 30;
        const isDoor = (y === 0 && x === 1) || (y === 30 && x === 29);
        const isStair = (x + y) % 3 === 0 && x > 1 && x < 29;
        return !isDoor && (isRim || isStair || (x > 1 && x < 29 && (y === 1 || y === 29))) ? "#" : " ";
      }).join(""),
    );
    expect(blocksRead(await read(pixelsOf(blocks, 4)))).toEqual(blocks);
  });

  test("scaled by a quarter are not read as finer ones", async () => {
    const scaled = sharp(await pixelsOf(blocksOf(generate({ size: 25, seed: 1.25 }), [0, 24])).toBuffer());
    await expect(read(scaled.resize({ width: 64, kernel: "nearest" }))).rejects.toMatchObject({ name: "MazeError" });
  });

  test("keep the double wall that a maze of even size has", async () => {
    const blocks = [...closed, closed[0]].map((row) => `${row}#`);
    expect(blocksRead(await read(pixelsOf(blocks, 3)))).toEqual(blocks);
  });

  test("of a large maze may have many wide gates", async () => {
    const gate = (row, at) => `${row.slice(0, at)}  ${row.slice(at + 2)}`;
    const large = blocksOf(generate({ size: 100, seed: "gates" }));
    const blocks = large.map((row, y) => (y % 200 === 0 ? [21, 101, 181].reduce(gate, row) : row));
    expect(blocksRead(await read(pixelsOf(blocks)))).toEqual(blocks);
  });

  test("that run off one side of the picture are solved between their openings", async () => {
    const blocks = blocksOf(generate({ size: 20, seed: "cut", braid: 1 }), [1, 2]).map((row) => row.slice(0, 34));
    const found = await read(pixelsOf(blocks));
    expect(blocksRead(found)).toEqual(blocks);
    expect(endsOf(found)).toEqual({ ...marked([0, 3], [40, 5]), endsFrom: "openings" });
  });
});

describe("the same walls are found", () => {
  const onWay = (at) => way.map(({ row, col }) => at(row, col));
  const everyCell = (draw) => (at) =>
    Array.from({ length: 9 * 12 }, (_, cell) => draw(at(Math.floor(cell / 12), cell % 12), cell)).join("");
  const frame = (x, width, color) => (_, w, h) =>
    `<rect x="${x}" y="${x}" width="${w + 2 * (60 - x)}" height="${h + 2 * (60 - x)}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
  const styles = {
    "with hairlines": { pitch: 17.3, wall: 0.6 },
    "at three pixels a cell": { pitch: 3, wall: 1 },
    "with walls twice as thick as the passages": { pitch: 15, wall: 10 },
    "with walls nearly as thick as the passages": { pitch: 20, wall: 8 },
    "with cells twice as wide as high": { pitch: 30, pitchDown: 15 },
    "with pale walls on a clear ground": { ink: "#eee", paper: "none" },
    "with red walls on green": { ink: "#d02020", paper: "#30a030", wall: 4 },
    "with walls in all the colors of the rainbow": {
      ink: "url(#rainbow)",
      wall: 3,
      under: () =>
        `<linearGradient id="rainbow"><stop stop-color="#e00"/><stop offset=".5" stop-color="#080"/><stop offset="1" stop-color="#00e"/></linearGradient>`,
    },
    "on a shaded ground": {
      under: () =>
        `<linearGradient id="shade"><stop stop-color="#fff"/><stop offset="1" stop-color="#a8c4e8"/></linearGradient><rect width="100%" height="100%" fill="url(#shade)"/>`,
    },
    "on squared paper": {
      under: everyCell(
        ([x, y]) => `<rect x="${x - 8}" y="${y - 8}" width="16" height="16" fill="none" stroke="#bbb"/>`,
      ),
    },
    "in a frame one cell away": { margin: 60, over: frame(45, 2, "#000") },
    "in a heavy frame": { margin: 60, over: frame(20, 14, "#000") },
    "in a gray frame that touches it": { margin: 60, wall: 4, under: frame(55, 10, "#555") },
    "under a title": { margin: 60, over: (_, w) => label([60 + w / 2, 40], 26, "A maze for 回田 EH") },
    "with a red way drawn in": { over: (at) => line(onWay(at), 4, "#e00") },
    "with a black way drawn in": { pitch: 24, over: (at) => line(onWay(at), 2, "#000") },
    "with the way's cells filled": { under: (at) => line(onWay(at), 16, "#2040c0") },
    "with a number in every cell": { pitch: 40, over: everyCell((place, cell) => label(place, 13, cell)) },
    "with arrows through the openings": {
      pitch: 24,
      margin: 40,
      over: (at) => label(at(-0.8, 0), 30, "↓") + label(at(8.8, 11), 30, "↓"),
    },
    "with words at the openings": {
      pitch: 24,
      margin: 40,
      over: (at) => label(at(-1, 0), 14, "START") + label(at(9, 11), 14, "FINISH"),
    },
  };

  test.each(Object.keys(styles))("%s", async (name) => {
    const found = await read(svgOf(opened, styles[name]).png());
    expect(blocksRead(found)).toEqual(closed);
    expect([found.unit, found.start, found.goal]).toEqual(["cell", maze.start, maze.goal]);
  });

  test("where pale passages are cut into a dark page", async () => {
    const image = sharp(await svgOf(closed, { pitch: 20, wall: 6, margin: 0 }).png().toBuffer());
    const found = await read(image.extend({ top: 33, left: 50, right: 71, bottom: 20, background: "#000" }));
    expect(blocksRead(found)).toEqual(closed);
  });

  test.each([
    ["light", "#fff", "#dee1e6", "#202124"],
    ["dark", "#1e1e1e", "#333", "#ccc"],
  ])("in a screenshot of a %s window", async (_, page, bar, text) => {
    const prose = Array.from({ length: 24 }, (_, i) =>
      label([130, 90 + 20 * i], 13, `Line ${i} of the side bar`, text),
    );
    const window = picture(
      900,
      600,
      `<rect width="900" height="50" fill="${bar}"/><rect y="50" width="260" height="550" fill="${bar}"/>${prose.join("")}
       ${dot([20, 25], 7, "#f55")}${dot([42, 25], 7, "#fb2")}${dot([64, 25], 7, "#2c4")}${label([450, 25], 15, "maze.png", text)}`,
      page,
    );
    const input = await svgOf(opened, { pitch: 21.4 }).png().toBuffer();
    const found = await read(window.composite([{ input, left: 400, top: 170 }]).jpeg({ quality: 80 }));
    expect(blocksRead(found)).toEqual(closed);
    expect(found.endsFrom).toBe("openings");
  });

  test("beside a QR code that is more intricate than the maze", async () => {
    const input = await svgOf(opened, { pitch: 18 }).png().toBuffer();
    const page = picture(560, 260, qrCode(`https://example.org/#${"maze".repeat(20)}`, 300, 20, 5));
    expect(blocksRead(await read(page.composite([{ input, left: 10, top: 30 }]).png()))).toEqual(closed);
  });

  test("in a photo that is stored on its side", async () => {
    const sideways = sharp(await svgOf(opened).png().toBuffer()).rotate(-90);
    const reading = await readPicture(await sideways.withMetadata({ orientation: 6 }).jpeg().toBuffer());
    expect(blocksRead(reading.maze)).toEqual(closed);
    expect([reading.width, reading.height]).toEqual([214, 166]);
  });

  test.each(["b-w", "grey16", "rgb16", "cmyk"])("in the color space %s", async (space) => {
    const image = svgOf(opened).removeAlpha().toColorspace(space);
    expect(blocksRead(await read(space === "cmyk" ? image.jpeg() : image.png()))).toEqual(closed);
  });

  test("when a straight way cuts the maze in two", async () => {
    const [left, right] = ["a", "b"].map((seed) => blocksOf(generate({ rows: 8, cols: 5, seed })));
    const door = (row, at) => (at === 3 ? " " : row);
    const blocks = left.map((row, at) => `${row.slice(0, -1)}${door("#", at)} ${door("#", at)}${right[at].slice(1)}`);
    const found = await read(svgOf(blocks, { margin: 50, over: () => label([100, 20], 20, "Two halves") }).png());
    expect([found.rows, found.cols, solve(found).steps]).toEqual([8, 11, 7]);
  });
});

describe("the ends", () => {
  const endsWith = async (over, blocks = closed) =>
    endsOf(await read(svgOf(blocks, { pitch: 26, margin: 40, over }).png()));

  test("are green for the start and red for the goal, wherever they are", async () => {
    const over = (at) => dot(at(7, 9), 8, "#0a0") + dot(at(2, 3), 8, "#e11");
    expect(await endsWith(over, opened)).toEqual(marked([7, 9], [2, 3]));
  });

  test("go in reading order when their colors mean nothing", async () => {
    const over = (at) => dot(at(6, 1), 8, "#03f") + dot(at(2, 8), 8, "#fc0");
    expect(await endsWith(over)).toEqual(marked([2, 8], [6, 1]));
  });

  test.each(["G", "E", "F"])("are S and %s, in the walls' own ink", async (goal) => {
    const over = (at) => label(at(6, 1), 18, "S") + label(at(2, 8), 18, goal);
    expect(await endsWith(over)).toEqual(marked([6, 1], [2, 8]));
  });

  test("follow colored arrows outside the openings", async () => {
    const over = (at) => label(at(-1, 0), 26, "▲", "#e11") + label(at(9, 11), 26, "▲", "#0a0");
    expect(await endsWith(over, opened)).toEqual(marked([8, 11], [0, 0]));
  });

  test("are not the two halves of one wide gate", async () => {
    const gate = closed.with(0, `#   ${closed[0].slice(4)}`).with(1, `#   ${closed[1].slice(4)}`);
    expect((await endsWith(undefined, gate)).endsFrom).toBe("options");
  });

  test("are not the two tiles of one wide gate", async () => {
    const gate = closed.with(0, `#  ${closed[0].slice(3)}`).with(1, `#  ${closed[1].slice(3)}`);
    expect((await read(pixelsOf(gate))).endsFrom).toBe("options");
  });

  test("are not a notch in the outer wall, where the outline of an arrow shuts the exit", async () => {
    const leaf = closed.findIndex(
      (row, y) =>
        y > 4 && row.startsWith("# ") && row[2] !== "#" && closed[y - 1][1] === "#" && closed[y + 1][1] === "#",
    );
    const notched = opened.with(leaf, `  #${opened[leaf].slice(3)}`);
    const over = (at) => {
      const [x, y] = at(8.5, 11);
      const arrow = `<path d="M${x - 9} ${y}h18v10h6l-15 18l-15 -18h6z" fill="#e11" stroke="#000" stroke-width="1"/>`;
      return label(at(-1, 0), 26, "▼", "#0a0") + arrow;
    };
    expect(await endsWith(over, notched)).toEqual(marked([0, 0], [8, 11]));
  });

  test("are the colored marks, whatever is written beside them", async () => {
    const over = (at) => dot(at(6, 1), 8, "#03f") + dot(at(2, 8), 8, "#fc0") + label(at(4, 4), 16, "7");
    expect(await endsWith(over)).toEqual(marked([2, 8], [6, 1]));
  });

  test("are not the crumbs of a mark's color", async () => {
    const over = (at) => dot(at(7, 9), 10, "#0a0") + dot(at(2, 3), 10, "#e11") + dot(at(0, 0), 2.5, "#0a0");
    expect(await endsWith(over)).toEqual(marked([7, 9], [2, 3]));
  });

  test("are openings that a colored bar marks", async () => {
    const bar = (at, row, col) => line([at(row, col - 0.5), at(row, col + 0.5)], 3, "#03f");
    const found = await read(svgOf(opened, { pitch: 26, under: (at) => bar(at, -0.5, 0) + bar(at, 8.5, 11) }).png());
    expect([found.start, found.goal, found.openings.length]).toEqual([maze.start, maze.goal, 2]);
  });

  test("go by their color before their letter", async () => {
    const over = (at) => label(at(2, 8), 18, "S", "#e11") + dot(at(6, 1), 8, "#0a0");
    expect(await endsWith(over)).toEqual(marked([6, 1], [2, 8]));
  });

  test("are an opening and a dot that lies between four cells", async () => {
    const room = closed.map((row, y) => (y < 7 || y > 9 ? row : `${row.slice(0, 11)}   ${row.slice(14)}`));
    const { start, goals } = await endsWith((at) => dot(at(3.5, 5.5), 7, "#000"), room.with(0, opened[0]));
    expect([start, goals[0].row - 3.5, goals[0].col - 5.5]).toEqual([
      maze.start,
      expect.closeTo(0, -0.1),
      expect.closeTo(0, -0.1),
    ]);
  });

  test("may be a room of four goals", async () => {
    const room = [
      [3, 5],
      [3, 6],
      [4, 5],
      [4, 6],
    ];
    const over = (at) => dot(at(8, 0), 8, "#0a0") + room.map(([row, col]) => dot(at(row, col), 8, "#e11")).join("");
    expect(await endsWith(over)).toEqual(marked([8, 0], ...room));
  });

  test("are those of a drawn way, when nothing else shows them", async () => {
    const [first, last] = [way[2], way.at(-4)];
    const over = (at) =>
      line(
        way.slice(2, -3).map(({ row, col }) => at(row, col)),
        5,
        "#03f",
      );
    const { start, goals } = await endsWith(over);
    expect([start, ...goals]).toEqual(expect.arrayContaining([first, last]));
  });

  test("have no way between them when a wall cuts it", async () => {
    const middle = way.length >> 1;
    for (const style of [{}, { pitch: 8, wall: 4 }]) {
      const blocks = blocksOf(maze.closeWall(way[middle], way[middle + 1]), [0, 11]);
      const found = await read(svgOf(blocks, style).png());
      expect([found.endsFrom, solve(found)]).toEqual(["openings", null]);
    }
  });
});

test.each([
  [1, 2],
  [2, 2],
  [2, 40],
])("a maze of %i by %i cells is not taken for its negative", async (rows, cols) => {
  const small = generate({ rows, cols, seed: "small" });
  expect(blocksRead(await read(svgOf(blocksOf(small, [0, cols - 1])).png()))).toEqual(blocksOf(small));
});

describe("a small closed maze with no solution is not taken for its solvable negative", () => {
  const parted = ["#######", "#     #", "# ### #", "# # # #", "### ###", "#     #", "#######"];
  const light = { ink: "#fff", paper: "#000" };
  test.each([
    ["as tiles", { pitch: 16, wall: 8, margin: 0 }],
    ["as tiles with a margin", { pitch: 16, wall: 8, margin: 8 }],
    ["as light tiles with a margin", { pitch: 16, wall: 8, margin: 8, ...light }],
    ["as lines", { margin: 0 }],
    ["as light lines", light],
  ])("%s", async (_, style) => {
    expect(blocksRead(await read(svgOf(parted, style).png()))).toEqual(parted);
  });

  test("and the paper around a small open maze is not taken for a wall", async () => {
    const open = ["# ###", "#   #", "### #", "#   #", "# ###"];
    for (const style of [{ margin: 8 }, { margin: 20 }, { margin: 20, ...light }]) {
      expect(blocksRead(await read(svgOf(open, { pitch: 16, wall: 8, ...style }).png()))).toEqual(open);
    }
  });
});

test("a noisy floor that happens on the color of our terrain is no terrain", async () => {
  const image = svgOf(opened, { paper: THEMES.classic.terrain }).removeAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const random = new Random("noise");
  const noisy = Uint8ClampedArray.from(data, (value) => value + random.below(5) - 2);
  expect(blocksRead(await read(sharp(noisy, { raw: info }).png()))).toEqual(closed);
});

test("a reading says where the grid lies", async () => {
  const lines = await readPicture(await svgOf(opened, { pitch: 16, wall: 2, margin: 10 }).png().toBuffer());
  expect(lines.xs).toEqual(Array.from({ length: 13 }, (_, line) => expect.closeTo(11 + 16 * line, 1)));
  expect(lines.ys).toHaveLength(10);
  const tiles = await readPicture(await pixelsOf(opened, 3).toBuffer());
  expect(tiles.ys).toEqual(Array.from({ length: 20 }, (_, edge) => expect.closeTo(3 * edge, 1)));
});
