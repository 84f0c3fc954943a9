import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { exitsOf } from "../../src/game/steering.ts";
import { generate, solve, toCode } from "../../src/index.ts";
import { UP } from "../../src/maze/sides.ts";
import { firstHeading, headingAfter, sideAhead, turn } from "../../src/web/render3d/heading.ts";
import { accessibilityFaults, PHONE, useApp } from "../support/browser.ts";
import {
  dealtMaze,
  eventually,
  findColor,
  keysAlong,
  ready,
  scriptsOf,
  storedRecords,
  tap,
  THREAD,
} from "./game-support.ts";

const app = useApp();

// WebGL runs in software here, so the window is small and most tests do without motion.
const SMALL = { viewport: { width: 380, height: 560 } };
const TINY = { viewport: { width: 240, height: 400 } };
const STILL = { ...SMALL, reducedMotion: "reduce" };

const FOG = [0xde, 0xd6, 0xc4];
const TOWER = generate({ rows: 4, cols: 4, floors: 3, seed: "tower" });

const routeTo = (maze, view) => `#maze=${toCode(maze)}&view=${view}`;

/** Opens a page that counts its calls to draw with WebGL, and waits for the first. */
async function open3d(route, options = STILL) {
  const page = await (await app.newContext(options)).newPage();
  await page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const draw = Reflect.get(prototype, "drawElements");
    prototype.drawElements = function (...values) {
      window.draws = (window.draws ?? 0) + 1;
      draw.apply(this, values);
    };
  });
  await page.goto(`./${route}`);
  await page.waitForFunction(() => window.draws > 0);
  return page;
}

/** The keys that walk the shortest way in first person. */
function keysThrough(maze) {
  const keys = [];
  let [cell, heading] = [maze.startCell, firstHeading(maze)];
  for (const next of solve(maze).path.cells.slice(1)) {
    const side = maze.grid.sideToward(cell, next);
    const way = sideAhead(maze, cell, turn(maze, cell, heading, "left")) === side ? "left" : "right";
    while (side < UP && sideAhead(maze, cell, heading) !== side) {
      heading = turn(maze, cell, heading, way);
      keys.push(way === "left" ? "ArrowLeft" : "ArrowRight");
    }
    keys.push(side < UP ? "ArrowUp" : side === UP ? "PageUp" : "PageDown");
    [cell, heading] = [next, headingAfter(maze, cell, side, heading)];
  }
  return keys;
}

/** The scene as the player sees it, without the map and the buttons over it. */
async function picture(page: Page) {
  const clip = await page.locator("canvas.picture").boundingBox();
  const shot = await page.screenshot({ clip, style: "canvas.picture ~ * { visibility: hidden }" });
  const { data, info } = await sharp(shot).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixel = (index: number) => [data[3 * index], data[3 * index + 1], data[3 * index + 2]];
  const size = info.width * info.height;
  return {
    size,
    pixel,
    top: pixel(2 * info.width + 2),
    middle: Array.from({ length: info.width }, (_, x) => pixel((size >> 1) + x)),
    count(passes: (color: number[], index: number) => boolean) {
      let count = 0;
      for (let index = 0; index < size; index++) if (passes(pixel(index), index)) count++;
      return count;
    },
  };
}

const isLike = (a, b) => a.every((value, i) => Math.abs(value - b[i]) < 14);

/** The share of the pixels that differ from those of an earlier picture. */
const changeSince = (page: Page, before) => async () =>
  (await picture(page)).count((color, index) => !isLike(color, before.pixel(index))) / before.size;

async function drag(page: Page) {
  const { x, y } = await page.locator("canvas.picture").boundingBox();
  await page.mouse.move(x + 40, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 20);
  await page.mouse.up();
}

/** How often the page draws in the next five frames. */
function drawsInAWhile(page: Page) {
  return page.evaluate(async () => {
    const before = window.draws;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return window.draws - before;
  });
}

test("a level walked in first person is won, and sets the level's record", async () => {
  const page = await open3d("#level=1&view=3d", { ...STILL, ...TINY });
  const maze = await dealtMaze(page);
  await tap(page, ...keysThrough(maze));
  expect(await page.title()).toContain("Solved");

  expect((await storedRecords(page)).levels).toEqual({
    1: { stars: 3, steps: solve(maze).steps, time: expect.any(Number) },
  });
});

test.each([
  ["weave with stairs and mud", { size: 5, weave: 1, floors: 2, terrain: 0.4 }],
  ["drawn maze", { grid: "organic", cells: 16 }],
])("quick presses all count, and the eye glides through a %s and comes to rest", async (_, options) => {
  const maze = generate({ ...options, seed: "quick" });
  const page = await open3d(routeTo(maze, "3d"), TINY);
  const keys = keysThrough(maze);
  await tap(page, ...keys.slice(0, -1));
  await eventually(() => drawsInAWhile(page)).toBe(0);
  await tap(page, keys.at(-1));
  expect(await page.title()).toContain(`Solved · Free play · ${solve(maze).steps} steps`);
});

test("first person shows a sky over walls, the thread on looking back, and a hint that lies behind", async () => {
  const page = await open3d(routeTo(TOWER, "3d"));
  const day = await picture(page);
  expect(day.top[2]).toBeGreaterThan(day.top[0] + 20);
  expect(new Set(day.middle.map(String)).size).toBeGreaterThan(20);

  const isThread = (color) => isLike(color, THREAD);
  const isGold = ([red, , blue]) => red > 200 && blue < 90;
  await tap(page, "ArrowUp", "ArrowLeft", "ArrowLeft");
  await eventually(async () => (await picture(page)).count(isThread)).toBeGreaterThan(day.count(isThread) + 50);
  const gold = (await picture(page)).count(isGold);
  await tap(page, "b");
  await eventually(async () => (await picture(page)).count(isGold)).toBeGreaterThan(gold + 130);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => Math.max(...(await picture(page)).top)).toBeLessThan(90);
});

test("3D loads when it is asked for, and opens facing the way on, also after a step back; N turns around for good", async () => {
  const page = await ready(
    await app.open(routeTo(generate({ rows: 1, cols: 6, seed: "hall" }), "2d"), { ...STILL, ...TINY }),
  );
  const hasThree = async () => (await scriptsOf(page)).some((script) => script.includes("WebGLRenderer"));
  const said = () => page.locator("#narrator").textContent();
  await tap(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  expect(await hasThree()).toBe(false);
  await tap(page, "v");
  expect(await said()).toContain("Exits: behind, ahead (your thread).");
  await tap(page, "n");
  expect(await said()).toContain("Exits: ahead, behind (your thread).");
  await eventually(hasThree).toBe(true);
  await page.reload();
  await tap(await ready(page), "p");
  expect(await said()).toContain("Exits: ahead, behind (your thread).");
});

test("the stack turns by itself, but not in a pause, until it is dragged", async () => {
  const page = await open3d(routeTo(TOWER, "stack"), TINY);
  await eventually(changeSince(page, await picture(page))).toBeGreaterThan(0.02);
  await tap(page, "p");
  await eventually(() => drawsInAWhile(page)).toBe(0);
  await tap(page, "p");
  await eventually(() => drawsInAWhile(page)).toBeGreaterThan(0);
  await drag(page);
  await eventually(() => drawsInAWhile(page)).toBe(0);
});

test("with reduced motion the stack holds still, shows the player and the stairs, and turns by key and by drag", async () => {
  const page = await open3d(routeTo(TOWER, "stack"));
  await eventually(() => drawsInAWhile(page)).toBe(0);
  let before = await picture(page);
  expect(before.count(([red, green]) => red > green + 60)).toBeGreaterThan(30);
  expect(before.count(([red, , blue]) => blue > red + 60)).toBeGreaterThan(100);
  for (const turnIt of [() => tap(page, "]"), () => tap(page, "}"), () => drag(page)]) {
    await turnIt();
    await eventually(changeSince(page, before)).toBeGreaterThan(0.02);
    before = await picture(page);
  }
});

test("beside the stack a finger can take an exit of a round floor that none of the four arrows takes", async () => {
  const round = generate({ grid: "polar", size: 3, floors: 2, seed: "lighthouse" });
  const open = round.with({ open: round.grid.sides });
  const exit = exitsOf(open, open.grid.cellAt({ row: 0, col: 0 })).find(
    ({ needsExtraKey, to }) => needsExtraKey && open.grid.floorOf(to) === 0,
  );
  const maze = open.with({ startCell: open.grid.cellAt({ row: 0, col: 0 }), goalCells: [exit.to], openings: [] });
  const page = await open3d(routeTo(maze, "stack"), { ...PHONE, ...STILL, deviceScaleFactor: 1 });
  const names = { upRight: "Northeast", downRight: "Southeast", downLeft: "Southwest", upLeft: "Northwest" };
  await page.getByRole("button", { name: names[exit.key] }).tap();
  await eventually(() => page.title()).toMatch(/^Solved/);
});

test("a lost context comes back with the same scene, and one that stays lost leads to 2D", async () => {
  const page = await open3d(routeTo(TOWER, "3d"), { ...STILL, ...TINY });
  const before = await picture(page);
  const canvas = page.locator("canvas.picture");
  await canvas.evaluate(async (element) => {
    const switcher = element.getContext("webgl2").getExtension("WEBGL_lose_context");
    element.addEventListener("webglcontextlost", () => setTimeout(() => switcher.restoreContext()), { once: true });
    switcher.loseContext();
    await new Promise((resolve) => element.addEventListener("webglcontextrestored", resolve));
  });
  await eventually(changeSince(page, before)).toBeLessThan(0.005);

  await page.clock.install();
  await canvas.evaluate((element) => element.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await eventually(async () => (await page.clock.fastForward(1000), page.getByText("3D needs WebGL").count())).toBe(1);
});

test("without WebGL the game says so, and a first-person level is won in fog for three stars, through a reload", async () => {
  const page = await (await app.newContext(SMALL)).newPage();
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, "getContext");
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto("./#level=26");
  await page.getByText("3D needs WebGL").waitFor();
  await eventually(() => findColor(page, FOG)).toBeDefined();
  const keys = keysAlong(await dealtMaze(page));
  await tap(page, ...keys.slice(0, 3));
  await page.reload();
  await page.getByText("3D needs WebGL").waitFor();
  await tap(page, ...keys.slice(3));
  expect((await storedRecords(page)).levels[26]).toMatchObject({ stars: 3, steps: 14 });
});
