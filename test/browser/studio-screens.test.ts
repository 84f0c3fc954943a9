import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { generate, toText } from "../../src/index.ts";
import { PHONE, useApp } from "../support/browser.ts";
import { addressed, button, eventually, figures, paste, verdict } from "./studio-support.ts";

const app = useApp();
const STILL = { reducedMotion: "reduce" } as const;

function pictureOn(page: Page, canvas: string) {
  return page.locator(canvas).evaluate(async (element: HTMLCanvasElement) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    return element.toDataURL();
  });
}

test("at rest, a worker makes sample mazes ahead of need, and the one on screen stays", async () => {
  const page = await app.open("#studio/design?size=10&seed=owl");
  await eventually(() => figures(page, "Cells")).toEqual(["100"]);
  const address = page.url();
  await eventually(() => page.workers().length).toBe(2);
  // The puzzles' generator is the last part that a sample needs.
  const fetched = () =>
    page.workers()[0].evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  await eventually(fetched).toContainEqual(expect.stringMatching(/assets\/make-/));
  expect([page.url(), await figures(page, "Cells")]).toEqual([address, ["100"]]);
});

test("the analysis never shows the figures of the maze before", async () => {
  const page = await app.open("#studio/design?size=10&seed=owl");
  await eventually(() => figures(page, "Cells")).toEqual(["100"]);
  const first = await page.evaluate(async () => {
    location.hash = "studio/design?size=300&seed=owl";
    const rows = document.querySelector<HTMLInputElement>("[type=number]");
    const panel = document.querySelector(".workbench");
    await new Promise((shown) =>
      new MutationObserver(() => rows.value === "300" && shown(0)).observe(panel, { subtree: true, attributes: true }),
    );
    return [...document.querySelectorAll(".facts dd, .verdict")].map((figure) => figure.textContent);
  });
  expect(new Set(first)).toEqual(new Set(["…", "Checking…"]));
});

test("pasted text lies under its maze in the same way, whatever stands around it", async () => {
  const text = toText(generate({ size: "5x6", seed: "owl" }));
  const page = await app.open("#studio/solve");
  const pictures = [];
  for (const pasted of [
    text,
    `Here is the maze that I could not solve last night:\n${text}`,
    text.replace(/^(?=.)/gm, "> "),
  ]) {
    await paste(page, pasted);
    await page.getByRole("radio", { name: "Original" }).check();
    await eventually(() => verdict(page)).toMatch(/^Solvable/);
    pictures.push(await pictureOn(page, "[role=application]"));
    await button(page, "Start over").click();
  }
  expect(new Set(pictures).size).toBe(1);
});

describe("Watch", () => {
  test("division counts its walls, and Kruskal's pieces are counted and colored until they are one", async () => {
    const page = await app.open("#studio/watch?algorithm=division", STILL);
    await page.getByRole("slider", { name: "Step" }).fill("30");
    expect(await figures(page, "Walls built")).toEqual([`30 of ${14 * 16}`]);
    expect(await figures(page, "Cells carved")).toEqual([]);

    await page.getByRole("radio", { name: "Kruskal" }).check();
    await page.getByRole("slider", { name: "Step" }).fill("150");
    const [carved, pieces] = await Promise.all(["Cells carved", "Separate pieces"].map((name) => figures(page, name)));
    expect(Number(pieces[0])).toBe(Number.parseInt(carved[0]) - 150);
    await pictureOn(page, ".run canvas");
    const tints = await page.locator(".run canvas").evaluate((canvas: HTMLCanvasElement) => {
      const areas = new Map();
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      for (const color of new Uint32Array(data.buffer)) areas.set(color, (areas.get(color) ?? 0) + 1);
      return [...areas].filter(([color, area]) => color >>> 24 === 0x60 && area > 500).length;
    });
    expect(tints).toBeGreaterThan(4);
    await button(page, "To the end").click();
    expect(await figures(page, "Separate pieces")).toEqual(["1"]);
  });
});

describe("On a phone", () => {
  test("a name that the keyboard is still composing shapes the maze, and the next tap lands where it was aimed", async () => {
    const page = await app.open("#studio/design?seed=owl&grid=square", PHONE);
    const name = page.getByLabel("Shape it as a name");
    await name.tap();
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ["Mi", "Mia"]) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await eventually(() => addressed(page, "text")).toBe(text);
    }
    await button(page, "Another").tap();
    await eventually(() => addressed(page, "seed")).not.toBe("owl");
    expect([await name.inputValue(), addressed(page, "text")]).toEqual(["Mia", "Mia"]);

    await name.tap();
    await page.locator("main").evaluate((main) => main.scrollTo(0, 400));
    const highest = await page.evaluateHandle(() =>
      [...document.querySelectorAll<HTMLInputElement>("[type=radio]:not(:checked)")].find((radio) => {
        const { x, y } = radio.getBoundingClientRect();
        return document.elementFromPoint(x + 10, y + 10) === radio;
      }),
    );
    const { x, y } = await highest.asElement().boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    expect(await highest.asElement().isChecked()).toBe(true);
  });

  test("held sideways, Watch shows a large maze and its controls together", async () => {
    const page = await app.open("#studio/watch", { ...PHONE, ...STILL });
    for (const [width, height] of [
      [844, 390],
      [667, 340],
    ]) {
      await page.setViewportSize({ width, height });
      const [maze, controls] = await Promise.all(
        [".run canvas", ".transport"].map((part) => page.locator(part).boundingBox()),
      );
      expect(Math.min(maze.width, maze.height)).toBeGreaterThan(0.6 * height);
      for (const box of [maze, controls]) expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
  });
});
