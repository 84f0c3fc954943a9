import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { parseRecords } from "../../src/game/records.ts";
import { exitsOf } from "../../src/game/steering.ts";
import { generate, solve, toCode } from "../../src/index.ts";
import { UP } from "../../src/maze/sides.ts";
import { firstHeading, headingAfter, sideAhead, turn } from "../../src/web/render3d/heading.ts";
import { accessibilityFaults, PHONE, useApp } from "../support/browser.ts";
import { dealtMaze, eventually, ready, scriptsOf } from "./game-support.ts";

const app = useApp();

// WebGL runs in software here, so the window is small and most tests do without motion.
const SMALL = { viewport: { width: 380, height: 560 } };
const STILL = { ...SMALL, reducedMotion: "reduce" };
const PATIENT = { timeout: 30_000 };

const TOWER = generate({ rows: 4, cols: 4, floors: 3, seed: "tower" });
const THREAD = [0xd1, 0x34, 0x2f];

const routeTo = (maze, view) => `#maze=${toCode(maze)}&view=${view}`;

/** Opens a page that counts its calls to draw with WebGL, and waits for the first. */
async function openSolid(route, options = STILL) {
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

/** Each key goes down and up in one go, so that a slow frame cannot make it a held key. */
function tap(page: Page, keys) {
  return page.evaluate(async (list) => {
    for (const key of list) {
      for (const type of ["keydown", "keyup"])
        document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, keys);
}

/** The scene as the player sees it, without the map and the buttons over it. */
async function picture(page: Page) {
  const clip = await page.locator("canvas.picture").boundingBox();
  const shot = await page.screenshot({ clip, style: "canvas.picture ~ * { visibility: hidden }" });
  const { data, info } = await sharp(shot).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = Array.from({ length: data.length / 3 }, (_, i) => [...data.subarray(3 * i, 3 * i + 3)]);
  return {
    pixels,
    top: pixels[2 * info.width + 2],
    middle: pixels.slice(pixels.length / 2, pixels.length / 2 + info.width),
  };
}

const isLike = (a, b) => a.every((value, i) => Math.abs(value - b[i]) < 14);
const countOf = ({ pixels }, color) => pixels.filter((pixel) => isLike(pixel, color)).length;
const shareChanged = (a, b) =>
  a.pixels.filter((pixel, i) => !isLike(pixel, b.pixels[i] ?? [])).length / a.pixels.length;
const changeSince = (page: Page, before) => async () => shareChanged(before, await picture(page));

/** How often the page draws in the next ten frames. */
function drawsInAWhile(page: Page) {
  return page.evaluate(async () => {
    const before = window.draws;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return window.draws - before;
  });
}

test("an organic maze is walked to its goal in first person", async () => {
  const maze = generate({ grid: "organic", cells: 16, seed: "bends" });
  const page = await openSolid(routeTo(maze, "3d"));
  await tap(page, keysThrough(maze));
  await expect.poll(() => page.title(), PATIENT).toContain(`Solved · Free play · ${solve(maze).steps} steps`);
});

test("a level walked in first person is won, and sets the level's record", async () => {
  const page = await openSolid("#level=1&view=3d");
  const maze = await dealtMaze(page);
  await tap(page, keysThrough(maze));
  await expect.poll(() => page.title(), PATIENT).toContain("Solved");

  const records = parseRecords(await page.evaluate(() => localStorage.getItem("mazewright.records")));
  expect(records.levels).toEqual({ 1: { stars: 3, steps: solve(maze).steps, time: expect.any(Number) } });
});

test.each([
  ["round maze with stairs", { grid: "polar", rows: 3, floors: 2 }],
  ["hex maze with mud", { grid: "hex", rows: 3, cols: 4, terrain: 0.4 }],
  ["weave", { rows: 5, cols: 5, weave: 1 }],
])("quick presses all count, while the eye glides through a %s", async (_, options) => {
  const maze = generate({ ...options, seed: "quick" });
  const page = await openSolid(routeTo(maze, "3d"), SMALL);
  await tap(page, keysThrough(maze));
  await expect.poll(() => page.title(), PATIENT).toContain("Solved");
});

test("first person shows a sky over walls, and the red thread on looking back", async () => {
  const page = await openSolid(routeTo(TOWER, "3d"));
  const day = await picture(page);
  expect(day.top[2]).toBeGreaterThan(day.top[0] + 20);
  expect(new Set(day.middle.map(String)).size).toBeGreaterThan(20);

  await tap(page, ["ArrowUp", "ArrowLeft", "ArrowLeft"]);
  await expect
    .poll(async () => countOf(await picture(page), THREAD), PATIENT)
    .toBeGreaterThan(countOf(day, THREAD) + 50);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => Math.max(...(await picture(page)).top), PATIENT).toBeLessThan(90);
});

test("a hint shows also when its way lies behind the walker", async () => {
  const page = await openSolid(routeTo(generate({ rows: 1, cols: 3, closed: true, seed: "back" }), "3d"));
  const gold = async () => (await picture(page)).pixels.filter(([red, , blue]) => red > 200 && blue < 90).length;
  await tap(page, ["ArrowLeft", "ArrowLeft"]);
  await expect.poll(gold, PATIENT).toBeLessThan(20);
  await tap(page, ["b"]);
  await expect.poll(gold, PATIENT).toBeGreaterThan(150);
});

test("first person opens facing the way on, also after a step back from above, and N turns around", async () => {
  const page = await (await app.newContext(STILL)).newPage();
  await page.goto(`./${routeTo(generate({ rows: 1, cols: 6, seed: "hall" }), "2d")}`);
  await page.getByRole("application").waitFor();
  const said = () => page.locator("#narrator").textContent();
  await tap(page, ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "v"]);
  await expect.poll(said, PATIENT).toContain("Exits: behind, ahead (your thread).");
  await tap(page, ["n"]);
  await expect.poll(said, PATIENT).toContain("Exits: ahead, behind (your thread).");
});

test("nothing is drawn while the walker stands still", async () => {
  const page = await openSolid(routeTo(TOWER, "3d"), SMALL);
  await tap(page, ["ArrowUp"]);
  await expect.poll(() => drawsInAWhile(page), PATIENT).toBe(0);
});

test("the stack turns by itself, but not in a pause, until it is dragged", async () => {
  const page = await openSolid(routeTo(TOWER, "stack"), SMALL);
  await expect.poll(changeSince(page, await picture(page)), PATIENT).toBeGreaterThan(0.02);
  await tap(page, ["p"]);
  await expect.poll(() => drawsInAWhile(page), PATIENT).toBe(0);
  await tap(page, ["p"]);
  await expect.poll(() => drawsInAWhile(page), PATIENT).toBeGreaterThan(0);
  const { x, y } = await page.locator("canvas.picture").boundingBox();
  await page.mouse.move(x + 40, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 100);
  await page.mouse.up();
  await expect.poll(() => drawsInAWhile(page), PATIENT).toBe(0);
});

test("with reduced motion the stack holds still, shows the player and the stairs, and turns by key and by drag", async () => {
  const page = await openSolid(routeTo(TOWER, "stack"));
  await expect.poll(() => drawsInAWhile(page), PATIENT).toBe(0);
  const first = await picture(page);
  expect(first.pixels.filter(([red, green]) => red > green + 60).length).toBeGreaterThan(30);
  expect(first.pixels.filter(([red, , blue]) => blue > red + 60).length).toBeGreaterThan(100);

  await tap(page, ["]"]);
  await expect.poll(changeSince(page, first), PATIENT).toBeGreaterThan(0.02);
  const turned = await picture(page);
  await tap(page, ["}"]);
  await expect.poll(changeSince(page, turned), PATIENT).toBeGreaterThan(0.02);
  const second = await picture(page);
  const { x, y } = await page.locator("canvas.picture").boundingBox();
  await page.mouse.move(x + 40, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 100);
  await expect.poll(changeSince(page, second), PATIENT).toBeGreaterThan(0.02);
});

test("beside the stack a finger can take an exit of a round floor that none of the four arrows takes", async () => {
  const round = generate({ grid: "polar", size: 3, floors: 2, seed: "lighthouse" });
  const open = round.with({ open: round.grid.sides });
  const exit = exitsOf(open, open.grid.cellAt({ row: 0, col: 0 })).find(
    ({ needsExtraKey, to }) => needsExtraKey && open.grid.floorOf(to) === 0,
  );
  const maze = open.with({ startCell: open.grid.cellAt({ row: 0, col: 0 }), goalCells: [exit.to], openings: [] });
  const page = await openSolid(routeTo(maze, "stack"), { ...PHONE, ...STILL, deviceScaleFactor: 1 });
  const names = { upRight: "Northeast", downRight: "Southeast", downLeft: "Southwest", upLeft: "Northwest" };
  await page.getByRole("button", { name: names[exit.key] }).tap();
  await expect.poll(() => page.title(), PATIENT).toMatch(/^Solved/);
});

test("a lost context comes back with the same scene, and one that stays lost leads to 2D", async () => {
  const page = await openSolid(routeTo(TOWER, "3d"));
  const before = await picture(page);
  const canvas = page.locator("canvas.picture");
  await canvas.evaluate(async (element) => {
    const switcher = element.getContext("webgl2").getExtension("WEBGL_lose_context");
    element.addEventListener("webglcontextlost", () => setTimeout(() => switcher.restoreContext()), { once: true });
    switcher.loseContext();
    await new Promise((resolve) => element.addEventListener("webglcontextrestored", resolve));
  });
  await expect.poll(changeSince(page, before), PATIENT).toBeLessThan(0.005);

  await canvas.evaluate((element) => element.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.getByText("3D needs WebGL").waitFor();
});

test("without WebGL the game says so, and goes on in 2D", async () => {
  const page = await (await app.newContext(SMALL)).newPage();
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, "getContext");
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(`./${routeTo(generate({ rows: 1, cols: 3, seed: "flat" }), "3d")}`);
  await page.getByText("3D needs WebGL").waitFor();
  await tap(page, ["ArrowRight", "ArrowRight"]);
  await expect.poll(() => page.title(), PATIENT).toContain("Solved");
});

test("three.js is not loaded until 3D is asked for", async () => {
  const page = await ready(await app.open("#level=1", STILL));
  const hasThree = async () => (await scriptsOf(page)).some((script) => script.includes("WebGLRenderer"));
  expect(await hasThree()).toBe(false);
  await page.getByRole("button", { name: "3D" }).click();
  await eventually(hasThree).toBe(true);
});
