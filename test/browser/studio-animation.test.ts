import sharp from "sharp";
import { expect, test } from "vitest";
import { useApp } from "../support/browser.ts";

const app = useApp();

test("Watch saves a run as a GIF, and as an SVG that plays", async () => {
  const page = await app.open("#studio/watch?mode=race&size=small&solvers=astar", { reducedMotion: "reduce" });
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return download;
  };
  await page.getByText("Save as an animation").click();
  const gif = await saved("GIF");
  expect(gif.suggestedFilename()).toBe("astar.gif");
  expect((await sharp(await gif.path()).metadata()).pages).toBeGreaterThan(10);

  const svg = Buffer.concat(await (await (await saved("SVG")).createReadStream()).toArray());
  await page.setContent(String(svg));
  const shownAt = async (seconds) => {
    await page
      .locator("svg")
      .evaluate((picture, time) => (picture.pauseAnimations(), picture.setCurrentTime(time)), seconds);
    return page.$$eval("svg > g", (frames) =>
      frames.flatMap((frame, i) => (getComputedStyle(frame).display === "none" ? [] : [i])),
    );
  };
  await expect.poll(() => shownAt(0.001)).toEqual([0]);
  await expect.poll(async () => (await shownAt(1.501)).map((frame) => frame > 3)).toEqual([true]);
});
