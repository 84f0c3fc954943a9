import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { useApp } from "../support/browser.ts";
import {
  dealtMaze,
  eventually,
  findBall,
  findColor,
  HINT,
  INK,
  keysAlong,
  openFrozen,
  placesOf,
  ready,
  routeTo,
  START,
  steps,
  storedRecords,
  tap,
  wayThrough,
  winLevel,
} from "./game-support.ts";

const app = useApp();

const CORRIDOR = generate({ rows: 1, cols: 14, seed: "hall" });
const SMALL = generate({ size: 6, seed: "owl" });

async function frozen(route, options) {
  return openFrozen(await (await app.newContext(options)).newPage(), route);
}

test("the app opens into level 1, which is played to its win screen, and Enter goes on", async () => {
  const page = await app.open();
  expect(await dealtMaze(page)).toMatchObject({ rows: 7, cols: 7 });
  await winLevel(page);
  expect(await page.title()).toMatch(/^Solved · Level 1 · 22 steps/);
  const win = page.getByRole("dialog");
  expect(await win.textContent()).toMatch(/Steps22 New record.*Shortest22.*Not a step wasted/);
  await win.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  expect((await storedRecords(page)).levels[1]).toMatchObject({ stars: 3, steps: 22 });

  await tap(page, "Enter");
  await eventually(() => page.title()).toMatch(/^Level 2 · 0 steps/);
  expect(await dealtMaze(page)).toMatchObject({ rows: 11, cols: 13 });
});

test("hex, triangle, round, woven, muddy and many-floored mazes are played from their links", async () => {
  const page = await app.open();
  for (const options of [
    { grid: "hex", size: 4 },
    { grid: "triangle", size: "3x6" },
    { grid: "polar", size: 4, ends: "center" },
    { size: 6, weave: 1, braid: 0.5, terrain: 0.3 },
    { size: 3, floors: 3 },
  ] as const) {
    const maze = generate({ ...options, seed: "kinds" });
    await page.goto(`./${routeTo(maze)}`);
    await eventually(() => page.title()).toMatch(/^Free play · 0 steps/);
    await tap(page, ...keysAlong(maze));
    expect(await page.title()).toMatch(`Solved · Free play · ${wayThrough(maze).length - 1} steps`);
  }
});

test("a held key repeats every 150 ms, whatever the system repeats, and stops on release", async () => {
  const page = await frozen(routeTo(CORRIDOR));
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("d");
  await page.clock.runFor(140);
  expect(await steps(page)).toBe(1);
  await page.clock.runFor(20);
  expect(await steps(page)).toBe(2);
  await page.clock.runFor(4 * 150);
  expect(await steps(page)).toBe(6);
  await page.keyboard.up("d");
  await page.clock.runFor(400);
  expect(await steps(page)).toBe(6);
});

test("a quick double press is two cells, shown as two, and the first shows on the next frame", async () => {
  const page = await frozen(routeTo(CORRIDOR));
  await page.clock.runFor(1000);
  const { left, right } = await findColor(page);
  const from = (await findBall(page)).right;
  await tap(page, "ArrowRight", "ArrowRight");
  expect(await steps(page)).toBe(2);
  const cells = [];
  for (let frame = 0; frame < 14; frame++) {
    await page.clock.runFor(16);
    cells.push(((await findBall(page)).right - from) / ((right - left) / CORRIDOR.cols));
  }
  expect(cells[0]).toBeGreaterThan(0.1);
  expect(cells[0]).toBeLessThan(0.9);
  expect(cells.some((at) => Math.abs(at - 1) < 0.04)).toBe(true);
  expect(cells.at(-1)).toBeCloseTo(2, 1);
});

test("with reduced motion the ball is only ever on a cell", async () => {
  const page = await frozen(routeTo(CORRIDOR), { reducedMotion: "reduce" });
  // Any color: the lantern tints the whole end of a corridor, and reduced motion has no rings.
  const placeOf = await placesOf(page, CORRIDOR, []);
  await tap(page, "ArrowRight");
  await page.clock.runFor(16);
  const { right } = await findBall(page);
  expect(right).toBeGreaterThan(placeOf(wayThrough(CORRIDOR)[1]).x);
  await page.clock.runFor(200);
  expect((await findBall(page)).right).toBe(right);
});

test("Shift runs at a pace that can be followed, and a press during the run is not lost", async () => {
  const page = await frozen(routeTo(CORRIDOR));
  await page.keyboard.press("Shift+ArrowRight");
  await page.clock.runFor(300);
  expect(await steps(page)).toBe(4);
  await page.clock.runFor(1000);
  expect(await page.title()).toMatch(/^Solved · Free play · 13 steps/);

  await tap(page, "t", "ArrowRight", "ArrowRight", "ArrowRight");
  await page.keyboard.press("Shift+ArrowLeft");
  await tap(page, "ArrowRight");
  expect(await steps(page)).toBe(7);
  expect(await page.locator("#narrator").textContent()).toContain("Row 1, column 2.");
});

test("a wall stops a move, undo refunds nothing, and each move announces the exits", async () => {
  const page = await ready(await app.open(routeTo(CORRIDOR)));
  const said = () => page.locator("[aria-live]").textContent();
  expect(await said()).toBe("Free play. Exits: right. Row 1, column 1. Goal: Row 1, column 14.");
  await tap(page, "ArrowUp");
  expect([await steps(page), await said()]).toEqual([0, "Wall. Exits: right. Row 1, column 1."]);
  await tap(page, "ArrowRight");
  expect(await said()).toBe("Exits: right, left (your thread). Row 1, column 2.");
  await tap(page, "u");
  expect([await steps(page), await said()]).toEqual([2, "Exits: right. Row 1, column 1."]);
});

test("B shows and hides the way, and such a run sets no record; R deals anew and T retries", async () => {
  const page = await app.open();
  const first = await dealtMaze(page);
  await tap(page, "r");
  const second = await dealtMaze(page);
  expect(second.open).not.toEqual(first.open);
  await tap(page, keysAlong(second)[0], "t");
  expect([await steps(page), (await dealtMaze(page)).open]).toEqual([0, second.open]);

  await tap(page, "r", "b");
  await eventually(() => findColor(page, HINT)).toBeDefined();
  await tap(page, "b");
  await eventually(() => findColor(page, HINT)).toBeUndefined();
  await winLevel(page);
  expect((await storedRecords(page)).levels).toEqual({ 1: { stars: 1 } });
});

test("pausing or leaving the tab hides the maze and stops the clock, and a move goes on", async () => {
  const page = await frozen(routeTo(SMALL));
  const keys = keysAlong(SMALL);
  await page.clock.fastForward(2000);
  await tap(page, "p");
  await page.clock.fastForward(9000);
  expect(await page.title()).toMatch(/^Paused/);
  expect(await findColor(page, INK)).toBeUndefined();
  await tap(page, keys[0]);
  expect(await page.title()).toMatch(/^Free play · 1 step/);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.fastForward(9000);
  await tap(page, ...keys.slice(1));
  expect(await page.title()).toMatch(/^Solved .* 0:02\.0/);
});

test("the level map and free play open other mazes, and the review names the worst detour", async () => {
  const page = await ready(await app.open());
  await tap(page, "m");
  await page.getByRole("button", { name: "6 Honeycomb" }).click();
  await eventually(() => page.title()).toMatch(/^Level 6/);
  expect(await page.evaluate(() => document.activeElement.role)).toBe("application");

  await page.getByRole("button", { name: "Free play" }).click();
  await page.getByLabel("Rows").fill("2");
  await page.getByLabel("Columns").fill("5");
  await page.getByLabel("Algorithm").selectOption("prim");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("heading", { name: "2 × 5" }).waitFor();
  const maze = await dealtMaze(page);
  expect(maze.spec.algorithm).toBe("prim");
  expect(page.url()).toContain(routeTo(maze));

  const keys = keysAlong(maze);
  await tap(page, keys[0], "u", ...keys);
  expect(await page.getByRole("dialog").textContent()).toContain("Your biggest detour lost 2 steps");
});

test("free play drops what a change of grid rules out, and offers only what the grid can do", async () => {
  const page = await ready(await app.open());
  await page.getByRole("button", { name: "Free play" }).click();
  await page.getByLabel("Algorithm").selectOption("eller");
  await page.getByLabel("Bridges").check();
  await page.getByLabel("Loops").check();
  await page.getByText("Round").click();
  expect(await page.getByLabel("Rings").inputValue()).toBe("12");
  await page.getByLabel("Rings").fill("4");
  expect([await page.getByLabel("Bridges").count(), await page.getByLabel("Columns").count()]).toEqual([0, 0]);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("heading", { name: "4 rings" }).waitFor();
  const { spec } = await dealtMaze(page);
  expect(spec).toMatchObject({ grid: "polar", algorithm: "backtracker", ends: "center", weave: 0, braid: 0.6 });
});

test("in a 200 × 200 maze the camera follows, and a frame draws only what is on screen", async () => {
  const maze = generate({ size: 200, seed: "large" });
  const page = await (await app.newContext()).newPage();
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const lineTo = Reflect.get(prototype, "lineTo");
    window.lines = 0;
    prototype.lineTo = function (x, y) {
      window.lines++;
      lineTo.call(this, x, y);
    };
  });
  await openFrozen(page, routeTo(maze));
  await page.locator(".minimap").waitFor();
  expect(await findColor(page, START)).toBeDefined();
  const outOfView = wayThrough(maze).findIndex((cell) => maze.grid.rowOf(cell) > 28 || maze.grid.colOf(cell) > 32);
  await tap(page, ...keysAlong(maze).slice(0, outOfView));
  let most = 0;
  for (let frame = 0; frame < 30; frame++) {
    await page.evaluate(() => (window.lines = 0));
    await page.clock.runFor(16);
    most = Math.max(most, await page.evaluate(() => window.lines));
  }
  expect(await findColor(page, START)).toBeUndefined();
  // All its walls would be about 20,000 lines.
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan(3000);

  // From afar, a step does not draw the whole of the shown way again.
  await tap(page, "-", "-", "-", "-", "-", "-", "-", "b");
  await page.clock.runFor(1000);
  await page.evaluate(() => (window.lines = 0));
  await tap(page, keysAlong(maze)[outOfView]);
  await page.clock.runFor(16);
  expect(await page.evaluate(() => window.lines)).toBeLessThan(500);
  expect((await findColor(page, HINT)).count).toBeGreaterThan(2000);
});
