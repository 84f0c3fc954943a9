// A phone's photo, solved by the whole command and in the studio.

import assert from "node:assert/strict";
import { generate, type GenerateOptions } from "mazewright";
import { toFile } from "mazewright/files";
import sharp from "sharp";
import { launchBrowser, serveApp } from "../scripts/browser.ts";
import { command, pathOf } from "./commands.ts";
import { race, took, type Result } from "./measure.ts";

const SIZE = { width: 4000, height: 3000 };

const JOBS: [job: string, options: GenerateOptions, unit: string][] = [
  ["solve a 12-megapixel photo of a square maze", { rows: 30, cols: 40 }, "cell"],
  ["solve a 12-megapixel photo of a round maze", { grid: "polar", size: 16 }, "pixel"],
];

export async function* photos(): AsyncIterable<Result> {
  for (const [job, options, unit] of JOBS) {
    const page = await toFile(generate({ ...options, seed: "bench" }), "png", { cell: 70, wall: 7 });
    const turned = await sharp(page).rotate(6, { background: "#fff" }).toBuffer();
    const noise = { type: "gaussian", mean: 200, sigma: 6 } as const;
    await sharp(turned)
      .resize({ ...SIZE, fit: "contain", background: "#fff" })
      .composite([{ input: { create: { ...SIZE, channels: 3, background: "#fff", noise } }, blend: "multiply" }])
      .toFile(pathOf("photo.jpg"));
    const check = (output: string): void => assert.equal(JSON.parse(output).unit, unit);
    const [time] = await race([command("solve photo.jpg --json", check)], 3);
    yield took(`Command: ${job}`, time, 1000);
    yield took(`Studio page: ${job}`, await timeInPage(pathOf("photo.jpg")), 2000);
  }
}

/** From choosing the file, in a page that has read none before, until the way begins to grow. */
async function timeInPage(path: string): Promise<number> {
  const [server, browser] = [await serveApp(), await launchBrowser()];
  try {
    const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
    await page.goto(`${server.url}#studio/solve`, { waitUntil: "networkidle" });
    const startedAt = performance.now();
    await page.locator("input[type=file]").first().setInputFiles(path);
    await page.waitForFunction("document.querySelector('.photo-frame .way')");
    return performance.now() - startedAt;
  } finally {
    await browser.close();
    server.stop();
  }
}
