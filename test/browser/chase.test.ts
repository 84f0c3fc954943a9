// The example in examples/chase, served as `npm run example:chase` serves it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { createServer, type ViteDevServer } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Chase } from "../../examples/chase/chase.js";
import { launchBrowser } from "../../scripts/browser.ts";
import type { Position } from "../../src/index.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { ROOT } from "../support/command.ts";

/** Its first room has two doors, well apart. */
const SEED = "elf";
const MOVE = 280;
const cacheDir = mkdtempSync(join(tmpdir(), "mazewright-"));
let server: ViteDevServer;
let browser: Browser;

beforeAll(async () => {
  server = await createServer({ root: join(ROOT, "examples/chase"), cacheDir, logLevel: "error", server: { port: 0 } });
  await server.listen();
  browser = await launchBrowser();
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  rmSync(cacheDir, { recursive: true });
});

/** With the clock stopped. */
async function open() {
  const context = await browser.newContext();
  const page = await context.newPage();
  const faults: Error[] = [];
  page.on("pageerror", (error) => faults.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`${server.resolvedUrls.local[0]}?seed=${SEED}`);
  await page.getByText("steps away").waitFor();
  return page;
}

async function placeOf(page: Page, name: string) {
  const [col, row] = (await page.locator(`#${name}`).evaluate(({ style }) => style.translate))
    .split(" ")
    .map(parseFloat);
  return { row: row - 0.5, col: col - 0.5 };
}

/** Along straight steps only. */
async function walk(page: Page, path: Position[]) {
  for (let i = 1; i < path.length; i++) {
    const [down, across] = [path[i].row - path[i - 1].row, path[i].col - path[i - 1].col];
    if (down) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
    if (across) await page.keyboard.press(across > 0 ? "ArrowRight" : "ArrowLeft");
  }
}

const status = (page: Page) => page.locator("#status").textContent();

test("the monster takes the shortest way to a player who stands still, and catches them", async () => {
  const page = await open();
  const { route, player } = new Chase(SEED);
  await page.clock.runFor(MOVE * (route.steps - 1));
  expect(await placeOf(page, "monster")).toEqual(route.path.at(-2));
  await page.clock.runFor(MOVE);
  expect([await placeOf(page, "monster"), await status(page)]).toEqual([player, "The monster caught you."]);
  await page.clock.resume();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a shut door sends the monster another way, and it breaks one down when all are shut", async () => {
  const page = await open();
  const { level, router, route } = new Chase(SEED);
  const { row, col, rows, cols } = level.rooms[0];
  const isInside = (at: Position) => at.row >= row && at.row < row + rows && at.col >= col && at.col < col + cols;
  const entry = [...route.path].findLast((at) => !isInside(at));
  const doors = level.doors.filter(({ room }) => room === 0);
  const first = doors.find((door) => door.row === entry.row && door.col === entry.col);
  const passes = async (door: Position) =>
    (await page.locator("#route").getAttribute("points")).split(" ").includes(`${door.col + 0.5},${door.row + 0.5}`);
  const shut = async (door: Position) => {
    await walk(page, [...router.route(await placeOf(page, "player"), door).path].slice(0, -1));
    await page.keyboard.press("Space");
  };

  expect(await passes(first)).toBe(true);
  await shut(first);
  expect(await passes(first)).toBe(false);
  for (const door of doors) if (door !== first) await shut(door);
  expect(await page.locator(".shut").count()).toBe(doors.length);

  const before = router.route(level.goal, await placeOf(page, "player"));
  await page.clock.runFor(MOVE * (before.steps + 2));
  expect(await status(page)).toMatch(/breaking down/);
  expect(isInside(await placeOf(page, "monster"))).toBe(false);
  await page.clock.runFor(MOVE * 12);
  expect([await status(page), await page.locator(".shut").count()]).toEqual([
    "The monster caught you.",
    doors.length - 1,
  ]);
});

test("a player who gets round the monster escapes", async () => {
  const page = await open();
  const chase = new Chase(SEED);
  // Once the monster is in the middle of a room, there is space to pass it.
  const isInOpen = ({ row, col }: Position) =>
    [-1, 1].every((a) => [-1, 1].every((b) => chase.map.has({ row: row + a, col: col + b })));
  do {
    chase.moveMonster();
    await page.clock.runFor(MOVE);
  } while (!isInOpen(chase.monster));
  chase.router.block(chase.monster);
  await walk(page, [...chase.router.route(chase.player, chase.level.goal).path]);
  expect(await status(page)).toBe("You escaped!");
});
