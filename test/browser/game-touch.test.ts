import { expect, test } from "vitest";
import { runToJunction } from "../../src/game/travel.ts";
import { generate } from "../../src/index.ts";
import { start } from "../game/player.ts";
import { PHONE, useApp } from "../support/browser.ts";
import { eventually, findColor, INK, placesOf, ready, routeTo, steps, touch, wayThrough } from "./game-support.ts";

const app = useApp();

const MAZE = generate({ size: 7, seed: "finger" });
const WAY = wayThrough(MAZE);

test("on a 360 px phone the maze fits, is sharp, and a finger traces it to the goal", async () => {
  const page = await ready(await app.open(routeTo(MAZE), PHONE));
  const placeOf = await placesOf(page, MAZE);
  const walls = await findColor(page, INK);
  expect(walls.right - walls.left).toBeGreaterThan(320);
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBe(360);
  expect(await page.locator(".picture").evaluate((canvas) => canvas.width)).toBe(720);

  await touch(
    page,
    // A quick finger is seen only on every other cell.
    WAY.filter((_, step) => step % 2 === 0 || step === WAY.length - 1).map((cell) => [placeOf(cell)]),
  );
  await eventually(() => page.title()).toMatch(`Solved · Free play · ${WAY.length - 1} steps`);
});

test("a swipe runs to the next junction", async () => {
  const page = await ready(await app.open(routeTo(MAZE), PHONE));
  const placeOf = await placesOf(page, MAZE);
  const [from, to] = [placeOf(WAY[0]), placeOf(WAY[1])];
  const middle = placeOf(MAZE.grid.cellAt({ row: 4, col: 3 }));
  await touch(
    page,
    [0, 0.6, 1.2].map((share) => [{ x: middle.x + share * (to.x - from.x), y: middle.y + share * (to.y - from.y) }]),
  );
  const run = runToJunction(start(MAZE).run, MAZE.grid.sideToward(WAY[0], WAY[1]));
  expect(run.length).toBeGreaterThan(2);
  await eventually(() => page.locator("#narrator").textContent()).toContain("your thread");
  expect(await steps(page)).toBe(run.length);
});

test("the first tap after a quick swipe is not lost", async () => {
  const page = await ready(await app.open(routeTo(generate({ size: 7, seed: "flick" })), PHONE));
  const device = await page.context().newCDPSession(page);
  // The times are given, so that this is a fling on a busy machine too.
  const began = Date.now() / 1000;
  for (const [index, type] of (["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: 100 + 60 * index, y: 400 }];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + index / 125 });
  }
  await page.getByRole("button", { name: "Pause" }).tap();
  await eventually(() => page.title()).toMatch(/^Paused/);
});

test("a pinch zooms in and brings the minimap, without moving the player", async () => {
  const page = await ready(await app.open(routeTo(MAZE), PHONE));
  const { x, y } = (await placesOf(page, MAZE))(MAZE.grid.cellAt({ row: 3, col: 3 }));
  await touch(
    page,
    [30, 45, 70].map((reach) => [
      { x: x - reach, y },
      { x: x + reach, y },
    ]),
  );
  await page.locator(".minimap").waitFor();
  expect(await steps(page)).toBe(0);
});

test("the mouse traces too, and never through a wall", async () => {
  const page = await ready(await app.open(routeTo(MAZE)));
  const placeOf = await placesOf(page, MAZE);
  const moveTo = (cell) => page.mouse.move(placeOf(cell).x, placeOf(cell).y);
  await moveTo(WAY[0]);
  await page.mouse.down();
  await moveTo(WAY.at(-1));
  expect(await steps(page)).toBe(0);
  for (const cell of WAY) await moveTo(cell);
  await eventually(() => page.title()).toMatch(/^Solved/);
});

test("on stairs a button appears, and climbs them", async () => {
  const page = await ready(await app.open(routeTo(generate({ size: 1, floors: 2, seed: "ladder" })), PHONE));
  await page.getByRole("button", { name: "Upstairs" }).tap();
  await eventually(() => page.title()).toMatch(/^Solved/);
});
