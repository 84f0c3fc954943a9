import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dailyMaze } from "../../src/game/daily.ts";
import { formatRecords } from "../../src/game/records.ts";
import { generate } from "../../src/index.ts";
import { useApp } from "../support/browser.ts";
import {
  dealtMaze,
  eventually,
  keysAlong,
  openFrozen,
  ready,
  routeTo,
  steps,
  storedRecords,
  tap,
  winLevel,
} from "./game-support.ts";

const app = useApp();

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MAZE = generate({ size: 6, seed: "race" });

const shows = (page, title: RegExp) => eventually(() => page.title()).toMatch(title);

async function anotherTab(context, route = "") {
  const page = await context.newPage();
  await page.goto(`./${route}`);
  return ready(page);
}

/** Walks the first steps of the way, and returns the keys for the rest. */
async function walk(page, count: number) {
  const keys = keysAlong(await dealtMaze(page));
  await tap(page, ...keys.slice(0, count));
  return keys.slice(count);
}

async function copied(page, button: string) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name: button }).dispatchEvent("click");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Closes a tab as a user does, so that the page hears of it. */
async function close(page) {
  await page.goto("about:blank");
  await page.close();
}

describe("a run is never lost", () => {
  test("of two tabs on one run, the one that got further wins, whichever closes last", async () => {
    const context = await app.newContext();
    const first = await anotherTab(context, "#level=5");
    const rest = await walk(first, 10);
    await tap(first, "p");
    const second = await anotherTab(context, "#level=5");
    await tap(second, ...rest.slice(0, 50));
    await close(second);
    await shows(first, /^Paused · Level 5 · 60 steps/);
    await close(first);
    await shows(await anotherTab(context), /^Paused · Level 5 · 60 steps/);
  });

  test("a level keeps its run through another level, the daily maze and the level map", async () => {
    const context = await app.newContext();
    const page = await anotherTab(context, "#level=5");
    await walk(page, 40);
    await page.getByRole("link", { name: "Daily" }).click();
    await shows(page, /^Daily/);
    const other = await anotherTab(context, "#level=1");
    await walk(other, 2);
    await close(other);
    await tap(page, "m");
    await page.getByRole("button", { name: "5 The labyrinth" }).click();
    await shows(page, /^Paused · Level 5 · 40 steps/);
    await page.goto("./#level=1");
    await shows(page, /^Paused · Level 1 · 2 steps/);
  });

  test("a friend's link leaves a free-play run where it was", async () => {
    const page = await app.open(routeTo(MAZE));
    await walk(page, 4);
    await page.goto(`./${routeTo(generate({ size: 5, seed: "friend" }))}`);
    await page.getByRole("heading", { name: "5 × 5" }).waitFor();
    await walk(page, 1);
    await shows(await anotherTab(page.context(), routeTo(MAZE)), /^Paused · Free play · 4 steps/);
  });

  test("New and Retry act at once and can be undone, also twice over or after a reload, at no cost", async () => {
    const page = await app.open();
    const rest = await walk(page, 6);
    const undo = () => page.getByRole("status").getByRole("button", { name: "Undo" }).click();
    await tap(page, "r", "r");
    expect(await steps(page)).toBe(0);
    await walk(page, 2);
    await undo();
    await shows(page, /^Paused · Level 1 · 6 steps/);
    await tap(page, "t", "u");
    await shows(page, /^Paused · Level 1 · 6 steps/);
    await page.getByRole("button", { name: "New" }).click();
    await page.reload();
    await shows(page, /Level 1 · 0 steps/);
    await undo();
    await tap(page, ...rest);
    expect((await storedRecords(page)).levels[1]).toMatchObject({ stars: 3, steps: 22 });
  });

  test("New in free play can be undone too, and the address follows", async () => {
    const page = await app.open(routeTo(MAZE));
    await walk(page, 3);
    await tap(page, "r");
    await shows(page, /^Free play · 0 steps/);
    await tap(page, "Backspace");
    await shows(page, /^Paused · Free play · 3 steps/);
    await eventually(async () => page.url()).toContain(routeTo(MAZE));
  });

  test("a reload on the win screen keeps the result, the review and the race link", async () => {
    const page = await app.open("", CLIPBOARD);
    await walk(page, 1);
    await tap(page, "u");
    await winLevel(page);
    const seen = async () => [await page.getByRole("dialog").textContent(), await copied(page, "Race link")];
    const before = await seen();
    expect(before[0]).toMatch(/New record.*biggest detour lost 2 steps/);
    await page.reload();
    expect(await seen()).toEqual(before);
  });

  test("the runs that version 0.1.0 stored resume", async () => {
    const stored = readFileSync(new URL("../fixtures/frozen/browser-runs-1.json", import.meta.url), "utf8");
    const page = await (await app.newContext()).newPage();
    await page.clock.install({ time: new Date(2027, 0, 2, 18) });
    await page.addInitScript((entries) => Object.assign(localStorage, entries), JSON.parse(stored));
    await page.goto("./");
    await shows(page, /^Paused · Level 5 · 40 steps/);
    await page.goto("./#daily");
    await shows(page, /^Paused · Daily maze 2027-01-02 · 7 steps/);
    await page.getByText("Hint used").waitFor();
    await page.goto(`./#${JSON.parse(stored)["mazewright.run.maze"].split("\n")[0]}`);
    await shows(page, /^Paused · Race · 4 steps/);
  });

  test("a woven maze that version 0.1.0 kept in the browser's database opens with its bridges", async () => {
    const stored = readFileSync(new URL("../fixtures/frozen/browser-maze-1.json", import.meta.url), "utf8");
    const page = await ready(await app.open());
    await page.evaluate(async (text) => {
      const data = JSON.parse(text, (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));
      const opening = indexedDB.open("mazewright");
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("mazes").put(data, "custom.1"));
      await new Promise((resolve) => opening.addEventListener("success", resolve));
    }, stored);
    await page.goto("./#custom");
    await page.getByRole("heading", { name: "5 × 5, 2 floors" }).waitFor();
    await tap(page, ...keysAlong(generate({ size: 5, weave: 1, terrain: 0.3, floors: 2, seed: "old" })));
    await shows(page, /^Solved · Free play · 20 steps/);
  });
});

describe("days turn over", () => {
  const MINUTE = 60_000;

  /** Monday's maze, at two minutes to midnight, with Sunday's solved. */
  async function lateAtNight() {
    const page = await (await app.newContext()).newPage();
    const records = formatRecords({ levels: {}, daily: { "2031-05-04": { stars: 2 } }, puzzles: {} });
    await page.addInitScript((text) => (localStorage["mazewright.records"] ??= text), records);
    await page.clock.install({ time: new Date(2031, 4, 5, 23, 58) });
    await page.goto("./#daily");
    return ready(page);
  }

  test("a maze not yet begun gives way to the new day's, with its clock stopped", async () => {
    const page = await lateAtNight();
    await page.clock.fastForward(3 * MINUTE);
    await shows(page, /^Paused · Daily maze 2031-05-06 · 0 steps/);
    expect((await dealtMaze(page)).open).toEqual(dailyMaze("2031-05-06").open);
  });

  test("Retry before the first step costs nothing; at midnight the day loses its tick, and Daily leads on", async () => {
    const page = await lateAtNight();
    await page.getByRole("button", { name: "Retry" }).click();
    await winLevel(page);
    expect((await storedRecords(page)).daily["2031-05-05"].stars).toBe(3);
    await page.getByRole("link", { name: "Daily (solved)" }).waitFor();
    await page.clock.fastForward(3 * MINUTE);
    await page.getByRole("button", { name: "Today’s maze" }).waitFor();
    await page.getByRole("link", { name: "Daily", exact: true }).click();
    await shows(page, /^Daily maze 2031-05-06 · 0 steps/);
  });

  test("a run begun before midnight goes on after a reload, and counts for the day on which it began", async () => {
    const page = await lateAtNight();
    const rest = await walk(page, 5);
    await page.clock.fastForward(3 * MINUTE);
    await page.reload();
    await shows(page, /^Paused · Daily maze 2031-05-05 · 5 steps/);
    await page.getByRole("button", { name: "Today’s maze" }).click();
    await page.getByRole("button", { name: "Finish yesterday’s maze" }).click();
    await tap(page, ...rest);
    await page.getByRole("dialog").getByText("Streak: 2 days").waitFor();
    expect(Object.keys((await storedRecords(page)).daily)).toEqual(["2031-05-04", "2031-05-05"]);
  });
});

describe("results are honest", () => {
  test("the way shown in a second tab costs the first its record, even if that tab then deals anew", async () => {
    const first = await app.open("#level=1");
    const rest = await walk(first, 2);
    await tap(first, "p");
    await tap(await anotherTab(first.context(), "#level=1"), "b", "r");
    await tap(first, ...rest);
    await first.getByText("With a hint: one star").waitFor();
    expect((await storedRecords(first)).levels).toEqual({ 1: { stars: 1 } });
  });

  test("a first-person level that was seen from above sets no record", async () => {
    const page = await ready(await app.open("#level=26", { viewport: { width: 240, height: 400 } }));
    await page.getByText("★★★ up to").waitFor();
    await tap(page, "v");
    await page.getByText("Seen from above").waitFor();
    await winLevel(page);
    expect((await storedRecords(page)).levels).toEqual({ 26: { stars: 1 } });
  });

  test("a race counts down, says that its ghost had help, and its result names the winner", async () => {
    const page = await openFrozen(await (await app.newContext(CLIPBOARD)).newPage(), routeTo(MAZE));
    const keys = keysAlong(MAZE);
    await page.clock.fastForward(2000);
    await tap(page, "i", ...keys);
    const link = await copied(page, "Race link");

    const friend = await openFrozen(await (await app.newContext(CLIPBOARD)).newPage(), new URL(link).hash);
    await friend.getByText("Beat the ghost’s 0:02.0 (with hints)").waitFor();
    await friend.clock.fastForward(1500);
    await tap(friend, keys[0]);
    expect([await friend.getByRole("timer").textContent(), await steps(friend)]).toEqual(["Get ready2", 0]);
    expect(await friend.locator(".picture").isVisible()).toBe(false);
    await friend.clock.fastForward(1500 + 5000);
    await tap(friend, ...keys);
    expect(await copied(friend, "Copy result")).toMatch(
      /0:05\.0.*\nThe ghost won by 0:03\.0, in 0:02\.0 \(with hints\)$/,
    );
  });

  test("with storage full, Import says that the records were not saved", async () => {
    const page = await ready(await app.open());
    await page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size > 0;) {
        try {
          localStorage.setItem(`filler${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await page.getByRole("button", { name: "Options" }).click();
    const buffer = Buffer.from(formatRecords({ levels: { 2: { stars: 2 } }, daily: {}, puzzles: {} }));
    await page.locator("input[type=file]").setInputFiles({ name: "r.json", mimeType: "application/json", buffer });
    await page.getByText("could not save those records").waitFor();
    expect(await storedRecords(page)).toBeNull();
  });
});
