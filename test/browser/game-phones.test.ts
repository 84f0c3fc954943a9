import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { PHONE, useApp } from "../support/browser.ts";
import { findColor, eventually, INK, ready, routeTo, savedRun, winLevel } from "./game-support.ts";

const app = useApp();

/** The most that the panels ever hold: floors, and mud. */
const BUSY = generate({ size: 3, floors: 2, terrain: 0.4, seed: "busy" });

const phone = (width: number, height: number) => ({ ...PHONE, viewport: { width, height }, reducedMotion: "reduce" });

/** The words of the buttons and tips that are not wholly on screen. */
function cutOff(page, selector: string) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { right, bottom } = element.getBoundingClientRect();
      return right > innerWidth || bottom > innerHeight ? [element.textContent] : [];
    }),
  );
}

test("held sideways, every label is on screen beside a maze of good size, in play and after a win", async () => {
  const page = await ready(await app.open(routeTo(BUSY), phone(568, 320)));
  const isRoomy = async () => {
    for (const [width, height] of [
      [568, 320],
      [667, 290],
      [844, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await eventually(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
      expect(await cutOff(page, ".play .button, .coach p"), `${width} × ${height}`).toEqual([]);
      expect((await page.locator(".board").boundingBox()).height).toBeGreaterThan(0.45 * height);
    }
  };
  await isRoomy();
  await winLevel(page);
  await isRoomy();
});

test("at 320 px the review stays large, with the way on in view", async () => {
  const page = await app.open(routeTo(BUSY), phone(320, 568));
  await winLevel(page);
  const widthOfWalls = () => findColor(page, INK).then((walls) => walls && walls.right - walls.left);
  await eventually(widthOfWalls).toBeGreaterThan(210);
  expect(await cutOff(page, ".win .primary, .win dd")).toEqual([]);
});

test("the second half of a double tap on New maze does not land on Way, but a later tap does", async () => {
  const page = await app.open("", { ...PHONE, reducedMotion: "reduce" });
  const way = await (await ready(page)).getByRole("button", { name: "Way" }).boundingBox();
  await winLevel(page);
  const button = await page.getByRole("button", { name: "New maze" }).boundingBox();
  const at = { x: way.x + way.width / 2, y: way.y + way.height / 3 };
  expect([at.x - button.x, button.x + button.width - at.x, at.y - button.y].every((gap) => gap > 0)).toBe(true);

  // The times are given, so that it is a double tap on a busy machine too.
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const tapAfter = async (seconds: number) => {
    const timestamp = began + seconds;
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.04 });
  };
  await tapAfter(0);
  await eventually(() => page.title()).toMatch(/^Level 1 · 0 steps/);
  await tapAfter(0.2);
  await page.getByRole("button", { name: "Pause" }).click();
  expect((await savedRun(page)).unranked).toBeNull();
  await tapAfter(2);
  await page.getByText("Hint used").waitFor();
});
