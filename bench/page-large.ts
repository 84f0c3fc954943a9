// How soon a million cells appear in the studio, and how smoothly they pan and zoom.

import type { Browser, Page } from "playwright-core";
import { median, ms, took, type Result } from "./measure.ts";

/** A million cells each. */
const MAZES = {
  square: "size=1000x1000",
  hex: "size=1000x1000&grid=hex",
  triangle: "size=1000x1000&grid=triangle",
  polar: "size=564&grid=polar",
  "square with terrain": "size=1000x1000&terrain=0.3",
};

const ROUNDS = 3;
const FRAMES = 40;
const CANVAS = "canvas[role=application]";
const SETTLED = `${CANVAS}[aria-busy=false]`;

export async function* largeMazes(browser: Browser, url: string): AsyncIterable<Result> {
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  await page.goto(`${url}#studio/design`);
  const frames: number[] = [];
  for (const [name, options] of Object.entries(MAZES)) {
    yield await appearing(page, name, options);
    frames.push(...(await moving(page)));
  }
  const total = frames.reduce((sum, time) => sum + time);
  yield {
    job: "Studio page: zooming and panning over a million cells, on every grid",
    measured: `median frame ${ms(median(frames))}; longest ${ms(Math.max(...frames))}`,
    value: { amount: (1000 * frames.length) / total, unit: " frames a second" },
    target: { atLeast: 55 },
  };
  await page.close();
}

/** From asking for the maze in an open studio to its first picture, and to its final one. */
async function appearing(page: Page, name: string, options: string): Promise<Result> {
  const rounds: { shown: number; sharp: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate((hash) => (location.hash = hash), `studio/design?size=5&seed=${round}`);
    await page.locator("dd:text-is('25')").first().waitFor();
    await page.locator(SETTLED).waitFor();
    // The canvas is busy from the frame that first shows a large maze until the one that shows it in full.
    const timing = page.evaluate(
      async ({ hash, selector }) => {
        const canvas = document.querySelector<HTMLCanvasElement>(selector);
        const startedAt = performance.now();
        const times = [];
        let hasInk = true;
        location.hash = hash;
        for (const state of ["true", "false"]) {
          while (canvas?.ariaBusy !== state) await new Promise(requestAnimationFrame);
          times.push(performance.now() - startedAt);
          const middle = new OffscreenCanvas(1, 1).getContext("2d");
          middle?.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
          hasInk &&= Boolean(middle?.getImageData(0, 0, 1, 1).data[3]);
        }
        if (!hasInk) throw new Error("The canvas is blank.");
        return { shown: times[0], sharp: times[1] };
      },
      { hash: `studio/design?${options}&seed=${round}`, selector: CANVAS },
    );
    rounds.push(await timing);
    await page
      .locator("dd", { hasText: /^[\d,]{7,}$/ })
      .first()
      .waitFor();
  }
  const [shown, sharp] = (["shown", "sharp"] as const).map((stage) => median(rounds.map((round) => round[stage])));
  return took(`Studio page: a million cells with every wall, ${name}`, sharp, 500, `first picture ${ms(shown)}`);
}

/** Zooms from the whole maze to single cells, then drags it from halfway back out, where a frame shows the most walls. */
async function moving(page: Page): Promise<number[]> {
  const canvas = page.locator(CANVAS);
  await canvas.hover();
  const zooming = await gesture(page, "zoom");
  await canvas.press("0");
  for (let step = 0; step < 5; step++) await canvas.press("+");
  await page.locator(SETTLED).waitFor();
  await page.mouse.down();
  const panning = await gesture(page, "pan");
  await page.mouse.up();
  return [...zooming, ...panning];
}

/** Sends the canvas one event a frame, and gives the time of each frame. */
function gesture(page: Page, kind: "zoom" | "pan"): Promise<number[]> {
  return page.locator(CANVAS).evaluate(
    async (canvas: HTMLCanvasElement, { isZoom, frames }) => {
      const before = canvas.toDataURL();
      const { x, y, width, height } = canvas.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
      const times: number[] = [];
      for (let frame = 0; frame <= frames; frame++) {
        const drag = { ...at, clientX: at.clientX - 12 * frame, pointerId: 1, pointerType: "mouse", buttons: 1 };
        canvas.dispatchEvent(
          isZoom ? new WheelEvent("wheel", { ...at, deltaY: -48 }) : new PointerEvent("pointermove", drag),
        );
        times.push(await new Promise<number>(requestAnimationFrame));
      }
      if (canvas.toDataURL() === before) throw new Error("The maze did not move.");
      return times.slice(1).map((time, frame) => time - times[frame]);
    },
    { isZoom: kind === "zoom", frames: FRAMES },
  );
}
