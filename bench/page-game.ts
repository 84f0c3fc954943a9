// The browser game: how long a player waits for a maze, and a frame's work in a large one.

import assert from "node:assert";
import type { Browser, Page } from "playwright-core";
import { launchBrowser, serveApp } from "../scripts/browser.ts";
import { levelOf, LEVELS } from "../src/game/levels.ts";
import { exitsOf, keyLabel } from "../src/game/steering.ts";
import { WORLDS } from "../src/game/worlds.ts";
import { generate, solve, toCode, type Maze } from "../src/index.ts";
import { GRIDS } from "../src/maze/lattices/index.ts";
import { RULES } from "../src/maze/rules/index.ts";
import { median, ms, took, type Result, type Suite } from "./measure.ts";
import { SLOWDOWN } from "./slowed.ts";

/** From the last choice in a form to its button. */
const REACH_MS = 1000;
const STEPS = 40;
const WHEEL_TURNS = 40;
const ARROWS: Readonly<Record<string, string | undefined>> = {
  "↑": "ArrowUp",
  "→": "ArrowRight",
  "↓": "ArrowDown",
  "←": "ArrowLeft",
};

/** Runs in the page. Callbacks of one frame share its time, so `work` gets one sum a frame. */
const STOPWATCH = `{
  const request = requestAnimationFrame;
  window.work = new Map();
  window.requestAnimationFrame = (callback) => request((frame) => {
    const began = performance.now();
    callback(frame);
    work.set(frame, (work.get(frame) ?? 0) + performance.now() - began);
  });
}`;

/** Runs in the page: does something, and resolves with the milliseconds until a new maze has been painted. */
const WAIT = `window.waitAfter = async (act) => {
  const [old, began] = [document.querySelector(".picture"), performance.now()];
  act();
  const isPainted = (canvas) => canvas && canvas !== old && canvas.hasAttribute("width");
  while (!isPainted(document.querySelector(".picture"))) await new Promise((next) => setTimeout(next, 4));
  return performance.now() - began;
}`;

export const pageGame: Suite = async function* () {
  const [server, browser] = await Promise.all([serveApp(), launchBrowser()]);
  try {
    yield* waits(browser, server.url);
    yield* frames(browser, server.url);
  } finally {
    await browser.close();
    server.stop();
  }
};

/** Each row begins in a fresh page at level 1, so it includes the code that its mazes load. */
async function* waits(browser: Browser, url: string): AsyncIterable<Result> {
  const row = async <Case>(
    what: string,
    cases: readonly Case[],
    prepare: (page: Page, one: Case) => Promise<string> | string,
    pause = 0,
  ): Promise<Result> => {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
    await page.addInitScript(WAIT);
    await page.goto(`${url}#level=1`);
    await page.locator(".picture[width]").waitFor();
    const devtools = await page.context().newCDPSession(page);
    const times: number[] = [];
    for (const one of cases) {
      const act = await prepare(page, one);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.waitForTimeout(pause);
      times.push(await page.evaluate<number>(`waitAfter(() => ${act})`));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
    await page.close();
    const longest = Math.max(...times);
    const measured = `median ${ms(median(times))}; slowest: ${String(cases[times.indexOf(longest)])}`;
    return took(`page, ${SLOWDOWN}× slower: ${what}`, longest, 200, measured);
  };

  const flat = LEVELS.slice(1).flatMap(({ number, plan }) => (plan?.isFirstPerson ? [] : number));
  yield await row("start each level from the map", flat, async (page, number) => {
    const { world } = levelOf(number);
    await page.keyboard.press("m");
    await page.locator(".worlds button").nth(Object.keys(WORLDS).indexOf(world)).dispatchEvent("click");
    const index = number - (LEVELS.find((level) => level.world === world)?.number ?? 1);
    await page.waitForFunction(
      `[...document.querySelectorAll(".thumbnail canvas")].at(-1).getContext("2d").getTransform().e > 0`,
    );
    return `document.querySelectorAll(".level-map button")[${index}].click()`;
  });
  yield await row(
    "open a link to an organic level",
    [31, 32, 33, 34, 35],
    (_, number) => `location.hash = "level=${number}"`,
  );
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => `2030-04-0${day}`);
  for (const [name, what] of Object.entries({ daily: "daily maze", puzzle: "daily puzzle" })) {
    yield await row(`start the ${what} on each day of a week`, week, async (page, date) => {
      await page.evaluate(`location.hash = "level=1"`);
      await page.getByRole("heading", { name: "Level 1" }).waitFor();
      await page.evaluate(`window.Now ??= Date;
        Date = class extends Now { constructor(...given) { super(...(given.length ? given : ["${date}T12:00"])); } }; 0`);
      return `location.hash = "${name}"`;
    });
  }
  const freePlay = async (page: Page, choose: () => Promise<unknown>): Promise<string> => {
    await page.locator(".modes button").nth(1).click();
    await choose();
    return `document.querySelector("dialog form").requestSubmit()`;
  };
  const grids = Object.keys(GRIDS);
  yield await row(
    "free play on each grid",
    grids,
    (page, grid) => freePlay(page, () => page.locator(".segments label").nth(grids.indexOf(grid)).click()),
    REACH_MS,
  );
  yield await row(
    "free play by each rule",
    Object.keys(RULES),
    (page, rule) => freePlay(page, () => page.getByRole("combobox", { name: "Puzzle" }).selectOption(rule)),
    REACH_MS,
  );
  yield await row(
    "enter first person, drawn in software",
    [26, 27, 28],
    (_, number) => `location.hash = "level=${number}"`,
  );
}

/** All that the page does in its animation callbacks. The whole main thread also has input, layout and filling pixels. */
async function* frames(browser: Browser, url: string): AsyncIterable<Result> {
  for (const grid of ["square", "hex"] as const) {
    const maze = generate({ grid, size: 200, seed: "frames" });
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.addInitScript(STOPWATCH);
    await page.goto(`${url}#maze=${toCode(maze)}`);
    await page.locator(".minimap").waitFor();
    const keys = keysThrough(maze);
    const job = (what: string): string => `page: a frame of the game, 200×200 ${grid}, ${what}`;

    yield await timeFrames(page, job("walking"), () => walk(page, keys.slice(0, STEPS)));
    yield await timeFrames(page, job("zooming out"), () => zoomOut(page));
    await page.keyboard.press("b");
    yield await timeFrames(page, job("zoomed out, the way shown"), () => walk(page, keys.slice(STEPS)));
    assert.match(await page.title(), new RegExp(` ${keys.length} steps`));
    await page.close();
  }
}

/** The target is held against the frame that only one in twenty is slower than. */
async function timeFrames(page: Page, job: string, act: () => Promise<void>): Promise<Result> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyTime = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  await page.waitForTimeout(1000);
  await page.evaluate("work.clear()");
  const busyBefore = await busyTime();
  await act();
  const busy = (await busyTime()) - busyBefore;
  const times = (await page.evaluate<number[]>("[...work.values()]")).sort((a, b) => a - b);
  const at = (share: number): number => times[Math.floor(share * (times.length - 1))];
  return {
    job,
    measured: `median ${ms(at(0.5))}, slowest ${ms(at(1))}; whole main thread ${ms(busy / times.length)} a frame`,
    value: { amount: at(0.95), unit: " ms at the 95th percentile" },
    target: { atMost: 4 },
  };
}

function keysThrough(maze: Maze): string[] {
  const cells = solve(maze)?.path.cells ?? [];
  return Array.from({ length: 2 * STEPS }, (_, step) => {
    const exit = exitsOf(maze, cells[step]).find(({ to }) => to === cells[step + 1]);
    assert(exit);
    const label = keyLabel(exit.key, maze.grid.name);
    return ARROWS[label] ?? label.toLowerCase();
  });
}

async function walk(page: Page, keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    // Sent together, so that a slow frame cannot turn a tap into a hold.
    await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
    await page.waitForTimeout(50);
  }
}

/** It goes on until the picture has been painted afresh. */
async function zoomOut(page: Page): Promise<void> {
  await page.mouse.move(400, 400);
  for (let turn = 0; turn < WHEEL_TURNS; turn++) await page.mouse.wheel(0, 35);
  await page.waitForTimeout(1000);
}
