import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { drawMaze, generate, parseText, solve, toSvg, toText, withEnds } from "../../src/index.ts";
import { planBook } from "../../src/print.ts";
import { layersOfPage } from "../../src/print/layers.ts";
import { ART } from "../../src/shapes/art/names.ts";
import { anyOptions, namesOf } from "../support/any-maze.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 20);
const SIGN = /^(start|goal)-(art|arrow)$/;
const TWO_ROOMS = {
  width: 1,
  height: 1,
  inside: Uint8Array.of(1),
  outline: "floor 0 0 500 0 0 500 -500 0; room 60 150 150; room 60 350 350; start 150 150; goal 350 350",
};
const MOUSE = { startArt: "mouse", goalArt: "cheese", seed: "owl" };

/** The pixels that are dark when only some of an SVG's groups are painted. */
async function inkOf(svg, isKept) {
  const part = svg.replace(/<g id="([^"]+)".*?<\/g>/gs, (group, id) => (isKept(id) ? group : ""));
  const { data, info } = await sharp(Buffer.from(part)).extractChannel(0).raw().toBuffer({ resolveWithObject: true });
  const ink = [];
  for (let pixel = 0; pixel < data.length; pixel++) if (data[pixel] < 170) ink.push(pixel);
  return { ink, width: info.width, height: info.height };
}

function boxOf(layer) {
  const [xs, ys] = [[], []];
  const add = (x, y) => (xs.push(x), ys.push(y));
  layer.trace({ moveTo: add, lineTo: add, quadraticCurveTo: (_x, _y, x, y) => add(x, y), arc() {}, closePath() {} });
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { left, top, right, bottom, size: Math.max(right - left, bottom - top) };
}

const layerOf = ({ layers }, name) => layers.find(({ id }) => id === name);

test(
  "art and arrows never touch a wall, each other or the picture's edge",
  { timeout: 60_000 + 1000 * RUNS },
  async () => {
    const art = fc.constantFrom(...namesOf(ART));
    const look = fc.record({ style: fc.constantFrom("line", "line", "corridor"), wall: fc.constantFrom(2, 4, 7) });
    const betweenRooms = fc.record({
      cells: fc.integer({ min: 30, max: 120 }),
      seed: fc.nat(),
      grid: fc.constant("organic"),
      mask: fc.constant(TWO_ROOMS),
    });
    const mazes = fc.oneof({ weight: 6, arbitrary: anyOptions }, betweenRooms);
    const property = fc.asyncProperty(mazes, art, art, look, async (options, startArt, goalArt, looks) => {
      const maze = generate({ ...options, terrain: 0, startArt, goalArt });
      const svg = toSvg(maze, { ...looks, cell: 48, margin: 4 });
      const ids = [...svg.matchAll(/<g id="([^"]+)"/g)].map(([, id]) => id).filter((id) => SIGN.test(id));
      expect(ids).toEqual(expect.arrayContaining(["start-art", "goal-art"]));

      const { ink, width, height } = await inkOf(svg, (id) => !/^(start|goal|stair)/.test(id));
      const owners = new Map(ink.map((pixel) => [pixel, "a wall"]));
      for (const id of ids) {
        const sign = (await inkOf(svg, (other) => other === id)).ink;
        const around = sign.flatMap((pixel) => [pixel, pixel - 1, pixel + 1, pixel - width, pixel + width]);
        expect([id, around.map((pixel) => owners.get(pixel)).find(Boolean)]).toEqual([id, undefined]);
        const isOnEdge = (pixel) => pixel < width || pixel >= (height - 1) * width || (pixel + 1) % width < 2;
        expect(sign.some(isOnEdge)).toBe(false);
        for (const pixel of sign) owners.set(pixel, id);
      }
    });
    await fc.assert(property, { seed: 14, numRuns: RUNS, endOnFailure: true });
  },
);

test.each([
  {},
  { grid: "hex", outline: "star" },
  { grid: "organic", outline: "cat" },
  { grid: "organic", text: "MIA" },
])("beside an opening, art is large, and both ends have an arrow (%o)", (options) => {
  const drawing = drawMaze(generate({ ...options, ...MOUSE }));
  const maze = boxOf(layerOf(drawing, "walls"));
  for (const end of ["start", "goal"]) {
    expect(boxOf(layerOf(drawing, `${end}-art`)).size).toBeGreaterThan(maze.size / 10);
    expect(boxOf(layerOf(drawing, `${end}-arrow`)).size).toBeGreaterThan(maze.size / 40);
  }
});

test("art in the bay of a shape leaves the picture as large as it was", () => {
  const inside = Uint8Array.from({ length: 400 }, (_, i) => Number(i % 20 < 3 || i >= 340));
  const maze = generate({
    mask: { width: 20, height: 20, inside },
    size: 20,
    seed: 1,
    start: { row: 8, col: 2 },
    goal: { row: 17, col: 14 },
  });
  const [bare, withArt] = [maze, withEnds(maze, MOUSE)].map((each) => drawMaze(each));
  expect([withArt.width, withArt.height]).toEqual([bare.width, bare.height]);
  expect(boxOf(layerOf(withArt, "goal-art")).size).toBeGreaterThan(3 * 24);
});

test("a goal in a room has its art in the room, and one among the walls has it in its cell", () => {
  const room = drawMaze(generate({ grid: "organic", outline: "heart", ends: "center", ...MOUSE }));
  const [art, walls] = ["goal-art", "walls"].map((id) => boxOf(layerOf(room, id)));
  expect(art.size).toBeGreaterThan(walls.size / 10);
  expect([art.left > walls.left, art.right < walls.right, art.bottom < walls.bottom]).toEqual([true, true, true]);

  const cell = drawMaze(generate({ size: 5, closed: true, ...MOUSE }), { cell: 100 });
  expect(boxOf(layerOf(cell, "goal-art")).size).toBeGreaterThan(60);
  expect(cell.width).toBe(drawMaze(generate({ size: 5, seed: 1 }), { cell: 100 }).width);
});

test("a maze of tiles takes art too", () => {
  const maze = parseText(toText(generate({ size: 6, seed: 1 }), { format: "blocks" }), { startArt: "mouse" });
  expect(drawMaze(maze).layers.map(({ id }) => id)).toEqual(["walls", "start-arrow", "start-art", "goal-arrow"]);
});

test("the hero looks toward the way in, from either side", () => {
  const [fromLeft, fromRight] = [0, 8].map((col) => {
    const svg = toSvg(generate({ size: 9, seed: 1, start: { row: 4, col }, startArt: "swan" }));
    return inkOf(svg, (id) => id === "start-art").then(({ ink, width }) => {
      // A swan's head is its highest point.
      const middle = ink.reduce((sum, pixel) => sum + (pixel % width), 0) / ink.length;
      return Math.sign((ink[0] % width) - middle);
    });
  });
  return expect(Promise.all([fromLeft, fromRight])).resolves.toEqual([1, -1]);
});

test("the way stops short of the arrows", () => {
  const maze = generate({ size: 8, seed: "owl" });
  const drawing = drawMaze(maze, { arrows: true, solution: solve(maze).path });
  const [way, first, last] = ["solution", "start-arrow", "goal-arrow"].map((id) => layerOf(drawing, id));
  const reach = (way.lineWidth + first.lineWidth) / 2;
  expect(boxOf(first).bottom + reach).toBeLessThan(boxOf(way).top);
  expect(boxOf(last).top - reach).toBeGreaterThan(boxOf(way).bottom);
});

test("without marks there are neither arrows nor art, and without arrows the art stays", () => {
  const idsWith = (options) => drawMaze(generate(MOUSE), options).layers.map(({ id }) => id);
  expect(idsWith({ marks: false })).toEqual(["walls"]);
  expect(idsWith({ arrows: false }).filter((id) => SIGN.test(id))).toEqual(["start-art", "goal-art"]);
});

test.each([{}, { grid: "polar" }, { grid: "organic", outline: "star" }, { floors: 3, size: 6 }])(
  "on a page, art and arrows lie within their maze's box (%o)",
  (options) => {
    const book = planBook({ ...options, ...MOUSE });
    for (const page of book.pages) {
      const { x, y, width, height } = page.items.find(({ kind }) => kind === "maze");
      const signs = layersOfPage(book, page).filter(({ id }) => SIGN.test(id));
      expect(signs.length).toBeGreaterThanOrEqual(3);
      for (const { left, top, right, bottom } of signs.map(boxOf)) {
        expect(Math.min(left - x, top - y, x + width - right, y + height - bottom)).toBeGreaterThan(-0.5);
      }
    }
  },
);
