import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatRecords, parseRecords } from "../../src/game/records.ts";
import { generate } from "../../src/index.ts";
import { textOf, writeBox } from "../formats/text-support.ts";
import { useApp } from "../support/browser.ts";
import { dealtMaze, eventually, keysAlong, openFrozen, ready, storedRecords, tap, winLevel } from "./game-support.ts";

const app = useApp();

async function openWith(script, argument) {
  const page = await (await app.newContext()).newPage();
  await page.addInitScript(script, argument);
  await page.goto("./");
  return ready(page);
}

test("a run outlasts a reload, a visit to the studio and a closed tab, and once it is won the next level opens", async () => {
  const page = await app.open();
  const keys = keysAlong(await dealtMaze(page));
  await tap(page, ...keys.slice(0, 2));
  await page.reload();
  await eventually(() => page.title()).toMatch(/^Paused · Level 1 · 2 steps/);
  await tap(page, keys[2]);
  await page.getByRole("link", { name: "Studio" }).click();
  await page.getByRole("link", { name: "Watch" }).waitFor();
  await page.goBack();
  await eventually(() => page.title()).toMatch(/^Paused · Level 1 · 3 steps/);

  const later = await page.context().newPage();
  await page.close();
  await later.goto("./");
  await eventually(() => later.title()).toMatch(/^Paused · Level 1 · 3 steps/);
  await tap(later, ...keys.slice(3));
  expect(await later.title()).toMatch(/^Solved · Level 1 · 22 steps/);
  const last = await later.context().newPage();
  await last.goto("./");
  await eventually(() => last.title()).toMatch(/^Level 2 · 0 steps/);
});

test("a maze too large for a link is played from the studio, and resumes though another tab has one too", async () => {
  const maze = generate({ size: 120, seed: "owl" });
  const page = await app.open("#studio/solve");
  const buffer = Buffer.from(textOf(writeBox(maze)));
  await page.getByLabel("Choose a file").setInputFiles({ name: "large.txt", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await tap(await ready(page), ...keysAlong(maze).slice(0, 6));
  expect(page.url()).toContain("#custom");
  const other = await page.context().newPage();
  await other.goto("./#studio/solve");
  const second = Buffer.from(textOf(writeBox(generate({ size: 110, seed: "other" }))));
  await other.getByLabel("Choose a file").setInputFiles({ name: "other.txt", mimeType: "text/plain", buffer: second });
  await other.getByRole("button", { name: "Play", exact: true }).click();
  await ready(other);
  await page.reload();
  await eventually(() => page.title()).toMatch(/^Paused · Free play · 6 steps/);
});

test("two tabs each keep their own run, and their records merge", async () => {
  const first = await ready(await app.open("#level=1"));
  const second = await first.context().newPage();
  await second.goto("./#level=6");
  await ready(second);
  await tap(first, keysAlong(await dealtMaze(first))[0], "u");
  await winLevel(second);
  await first.reload();
  await eventually(() => first.title()).toMatch(/^Paused · Level 1 · 2 steps/);
  await winLevel(first);
  expect(Object.keys((await storedRecords(first)).levels)).toEqual(["1", "6"]);
  await tap(second, "m");
  await second.getByText("2 of 60 solved").waitFor();
});

test.each([
  [
    "blocked",
    () => {
      for (const area of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
      }
    },
  ],
  [
    "full",
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },
  ],
])("with storage %s the game still plays, and says that it cannot save", async (_, breakStorage) => {
  const page = await openWith(breakStorage);
  await page.getByRole("alert").getByText("cannot save").waitFor();
  // With nothing stored to read the maze from, it is played by ear.
  await tap(page, "b");
  for (let step = 0; step < 22; step++) {
    const [, way] = /Hint: go (\w+)/.exec(await page.locator("#narrator").textContent());
    await tap(page, `Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  }
  await tap(page, "Enter");
  await eventually(() => page.title()).toMatch(/^Level 2/);
});

test("damaged records are kept aside, with a message", async () => {
  const page = await openWith(() => {
    localStorage.setItem("mazewright.records", '{"format": "mazewr');
    localStorage.setItem("mazewright.run.level", "\n{]");
  });
  await page.getByRole("alert").getByText("kept aside").waitFor();
  await winLevel(page);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"format": "mazewr');
  expect((await storedRecords(page)).levels[1].steps).toBe(22);
});

test("records from a newer version are never overwritten", async () => {
  const newer = { format: "mazewright-records", version: 99, trophies: [] };
  const page = await openWith((text) => localStorage.setItem("mazewright.records", text), JSON.stringify(newer));
  await page.getByRole("alert").getByText("newer Mazewright").waitFor();
  await winLevel(page);
  expect(await storedRecords(page)).toEqual(newer);
});

test("records import by merging, refuse another file, and export as the terminal keeps them", async () => {
  const page = await app.open();
  await winLevel(page);
  await page.getByRole("button", { name: "Options" }).click();
  const upload = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "records.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await upload("not records");
  await page.getByText("Nothing was changed").waitFor();
  const levels = { 1: { stars: 1, time: 1, steps: 90 }, 2: { stars: 2, time: 40_000, steps: 70 } };
  await upload(`\ufeff${formatRecords({ levels, daily: {}, puzzles: {} }).replaceAll("\n", "\r\n")}`);
  await page.getByText("Records imported").waitFor();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const exported = parseRecords(readFileSync(await download.path(), "utf8"));
  expect(exported.levels).toEqual({ 1: { stars: 3, time: 1, steps: 22 }, 2: levels[2] });
});

test("the daily maze carries on a streak, and its result can be copied, then and later", async () => {
  const page = await (await app.newContext({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  const yesterday = formatRecords({ levels: {}, daily: { "2031-05-04": { stars: 2 } }, puzzles: {} });
  await page.addInitScript((text) => localStorage.setItem("mazewright.records", text), yesterday);
  await openFrozen(page, "#daily");
  await tap(page, ...keysAlong(await dealtMaze(page)));
  await page.getByRole("button", { name: "Copy result" }).dispatchEvent("click");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mazewright · Daily maze 2031-05-05\n★★★ .* 2-day streak\nhttp.*#daily$/,
  );

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  const result = await copied();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await tap(page, "t");
  await page.getByRole("button", { name: "Copy today’s result" }).dispatchEvent("click");
  await eventually(copied).toBe(result);
});
