import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import { generate, solve, toText } from "../../src/index.ts";
import { accessibilityFaults, PHONE, useApp } from "../support/browser.ts";

import {
  CELLS,
  MAZE,
  middleOf,
  namesOf,
  onPhoto,
  photoOf,
  shownWay,
  swipe,
  tap,
  touch,
  wallBetween,
  wayBetween,
} from "./studio-photo-support.ts";
import { button, downloaded, eventually, paste, verdict } from "./studio-support.ts";

const app = useApp();
const WAY = [...solve(MAZE).path];
const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

async function take(photo, options: object = STILL_PHONE) {
  const page = await app.open("#studio/solve", options);
  await page.getByLabel("Take a photo").setInputFiles(await photo);
  return page;
}

const shows = (page: Page, way) => eventually(() => shownWay(page)).toEqual(namesOf(way));
const growths = (page: Page) => page.evaluate(() => window.growths);

test.each([
  ["no-preference", ["grow-way"]],
  ["reduce", []],
] as const)(
  "with motion set to %s, the camera's photo of a round maze gets the animations %j",
  async (reducedMotion, expected) => {
    const page = await app.open("#studio/solve", { ...PHONE, reducedMotion });
    await page.evaluate(() => {
      window.growths = [];
      addEventListener("animationstart", (event) => window.growths.push(event.animationName));
    });
    const round = generate({ grid: "polar", size: 6, seed: "owl" });
    const buffer = Buffer.from(await toFile(round, "png"));
    expect(await page.getByLabel("Take a photo").getAttribute("capture")).toBe("environment");
    await page.getByLabel("Take a photo").setInputFiles({ name: "round.png", mimeType: "image/png", buffer });
    await eventually(() => verdict(page)).toBe("Solvable");
    await page.locator(".way").waitFor();
    await eventually(() => growths(page)).toEqual(expected);
    expect(
      await page.locator(".photo-frame img").evaluate((img: HTMLImageElement) => img.naturalWidth),
    ).toBeGreaterThan(0);
    expect(await button(page, "Play").count()).toBe(0);
  },
);

test("two taps give the ends, which are dragged and swapped, kept through a refusal and a reload, and saved", async () => {
  const photo = await photoOf(MAZE, { closed: true });
  const page = await take(photo);
  const [start, goal, moved] = [WAY[2], WAY.at(-2), WAY.at(-7)];
  await page.getByText("Tap the start").waitFor();
  await tap(page, start);
  await page.getByText("Now tap the goal").waitFor();
  await tap(page, goal);
  await shows(page, wayBetween(start, goal));
  await swipe(page, [middleOf(goal), middleOf(moved)]);
  await shows(page, wayBetween(start, moved));
  await button(page, "Swap the start and the goal").tap();
  await shows(page, wayBetween(moved, start));

  const buffer = await sharp({ create: { width: 90, height: 90, channels: 3, background: "white" } })
    .png()
    .toBuffer();
  await page.getByLabel("Take another photo").setInputFiles({ name: "blank.png", mimeType: "image/png", buffer });
  await eventually(() => page.getByRole("alert").innerText()).toContain("blank");
  await shows(page, wayBetween(moved, start));
  await paste(page, toText(MAZE));
  await page.locator(".toast").getByRole("button", { name: "Undo" }).tap();
  await shows(page, wayBetween(moved, start));
  await button(page, "Start over").tap();
  await page.locator(".drop-zone").waitFor();
  await page.goBack();
  await shows(page, wayBetween(moved, start));
  await page.reload();
  await shows(page, wayBetween(moved, start));

  const saved = await sharp((await downloaded(page, "Download it solved")).bytes)
    .removeAlpha()
    .raw()
    .toBuffer();
  expect(saved.length).toBe((await sharp(photo.buffer).raw().toBuffer()).length);
  expect(saved.filter((red, at) => at % 3 === 0 && red - saved[at + 1] > 100).length).toBeGreaterThan(3000);
});

test("a finger shuts a leak, a pinch zooms and leaves no paint, and undo takes the stroke back", async () => {
  const [a, b] = WAY.flatMap((from, index) =>
    WAY.slice(index + 5)
      .filter((to) => Math.abs(to.row - from.row) + Math.abs(to.col - from.col) === 1)
      .map((to) => [from, to]),
  )[0];
  const leaky = MAZE.openWall(a, b);
  const page = await take(photoOf(leaky));
  await shows(page, solve(leaky).path);
  await page.getByLabel("Wall", { exact: true }).tap();

  const { x, y } = await onPhoto(page, middleOf(a, b));
  const width = async () => (await page.locator(".photo-frame img").boundingBox()).width;
  const before = await width();
  const apart = (gap: number) => [
    { x: x - gap, y },
    { x: x + gap, y },
  ];
  await touch(page, [apart(20).slice(0, 1), apart(20), apart(30), apart(40)]);
  await eventually(width).toBeCloseTo(2 * before, -1);
  expect(await button(page, "Undo").isDisabled()).toBe(true);

  await swipe(page, wallBetween(a, b));
  await shows(page, WAY);
  await button(page, "Undo").tap();
  await shows(page, solve(leaky).path);
  await button(page, "Redo").tap();
  await page.reload();
  await shows(page, WAY);
});

test("a blocked passage is named as the cause, and painting floor over it opens the way; the next photo comes into view", async () => {
  const [a, b] = WAY.slice(6);
  const page = await take(photoOf(MAZE.closeWall(a, b), { closed: true }));
  await page.getByText("Tap the start").waitFor();
  await tap(page, WAY[0]);
  await tap(page, WAY.at(-1));
  await eventually(() => page.getByRole("alert").innerText()).toContain("paint Floor over a blot");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel("Floor", { exact: true }).tap();
  await swipe(page, [middleOf(a), middleOf(b)]);
  await shows(page, WAY);

  await button(page, "Start over").scrollIntoViewIfNeeded();
  await page.getByLabel("Take another photo").setInputFiles(await photoOf(MAZE, { closed: true }));
  await page.getByText("Tap the start").waitFor();
  expect((await page.locator(".photo-frame").boundingBox()).y).toBeGreaterThan(100);
});

test("a hint never shows the whole way, and leads on from a dead end, after a reload too", async () => {
  const page = await app.open("#studio/solve", { ...STILL_PHONE, colorScheme: "dark" });
  await page.getByLabel("Only a hint").tap();
  await page.getByLabel("Take a photo").setInputFiles(await photoOf(MAZE));
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  expect(await page.locator(".way").count()).toBe(0);

  const [lost] = CELLS.filter((cell) => !namesOf(WAY).includes(namesOf([cell])[0])).toSorted(
    (p, q) => wayBetween(q, MAZE.goal).length - wayBetween(p, MAZE.goal).length,
  );
  const rest = namesOf(wayBetween(lost, MAZE.goal));
  await tap(page, lost);
  await eventually(() => shownWay(page)).not.toEqual([]);
  const first = await shownWay(page);
  expect(first).toEqual(rest.slice(0, first.length));
  expect(first.length).toBeLessThan(rest.length / 3 + 1);

  await button(page, "Next stretch").tap();
  await page.reload();
  await eventually(async () => (await shownWay(page)).length).toBeGreaterThan(first.length);
  const second = await shownWay(page);
  expect(second).toEqual(rest.slice(0, second.length));
  expect(second.length).toBeLessThan(0.7 * rest.length);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("keys place both ends and paint a wall", async () => {
  const page = await app.open("#studio/solve", { reducedMotion: "reduce" });
  await page.getByLabel("Choose a file").setInputFiles(await photoOf(MAZE, { closed: true }));
  await page.getByRole("application").press("0");
  const moveTo = async (place: number[], shift = "") => {
    const [to, ring] = [await onPhoto(page, place), await page.locator(".cursor").boundingBox()];
    const moves = [
      [to.x - ring.x - ring.width / 2, "ArrowLeft", "ArrowRight"],
      [to.y - ring.y - ring.height / 2, "ArrowUp", "ArrowDown"],
    ] as const;
    for (const [far, back, on] of moves)
      for (let left = Math.abs(far); left > 5; left -= 10) await page.keyboard.press(shift + (far < 0 ? back : on));
  };
  const [start, a, b, goal] = WAY.slice(8);
  await moveTo(middleOf(start));
  await page.keyboard.press("Enter");
  await moveTo(middleOf(goal));
  await page.keyboard.press("g");
  await shows(page, [start, a, b, goal]);

  await page.getByLabel("Wall", { exact: true }).check();
  await page.getByRole("application").press("0");
  const [from, to] = wallBetween(a, b);
  await moveTo(from);
  await moveTo(middleOf(a, b), "Shift+");
  await moveTo(to, "Shift+");
  await eventually(() => verdict(page)).toBe("No way through");
});
