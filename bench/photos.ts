// A phone's photo, solved by the whole command.

import assert from "node:assert/strict";
import { generate, type GenerateOptions } from "mazewright";
import { toFile } from "mazewright/files";
import sharp from "sharp";
import { command, pathOf } from "./commands.ts";
import { ms, race, type Result } from "./measure.ts";

const SIZE = { width: 4000, height: 3000 };

const JOBS: [job: string, options: GenerateOptions, unit: string][] = [
  ["Command: solve a 12-megapixel photo of a square maze", { rows: 30, cols: 40 }, "cell"],
  ["Command: solve a 12-megapixel photo of a round maze", { grid: "polar", size: 16 }, "pixel"],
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
    yield { job, measured: ms(time), value: { amount: time, unit: " ms" }, target: { atMost: 1000 } };
  }
}
