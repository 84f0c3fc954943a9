// Writes the README's picture of the built game, in the middle of a level.

import { mkdirSync } from "node:fs";
import sharp from "sharp";
import { Game } from "../src/game/game.ts";
import { MODES } from "../src/game/modes.ts";
import { RunStore } from "../src/game/store.ts";
import { loadWorlds } from "../src/game/worlds.ts";
import { launchBrowser, serveApp } from "./browser.ts";

const PICTURE = "docs/images/game.png";
const STEP_MS = 410;

await loadWorlds();
const mode = MODES.level(34);
const game = Game.start({ mode }, 0, mode.deal?.());
const way = game.best.states;
for (let step = 1; step < 0.6 * way.length; step++) {
  game.move(game.maze.grid.sideToward(way[step - 1], way[step]), step * STEP_MS);
}
const stored = new Map<string, string | null>();
new RunStore({ keys: () => [], read: () => null, write: (key, text) => Boolean(stored.set(key, text)) }).save(game, 0);

const server = await serveApp();
const browser = await launchBrowser();
try {
  const page = await browser.newPage({
    viewport: { width: 1040, height: 680 },
    deviceScaleFactor: 1.5,
    locale: "en",
    reducedMotion: "reduce",
  });
  await page.addInitScript(([[key, run]]) => localStorage.setItem(`mazewright.runs.${key}`, run ?? ""), [...stored]);
  await page.goto(server.url);
  await page.getByRole("button", { name: "Resume" }).click();
  await page.evaluate("new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))");
  mkdirSync("docs/images", { recursive: true });
  await sharp(await page.screenshot())
    .png({ palette: true, effort: 10 })
    .toFile(PICTURE);
} finally {
  await browser.close();
  server.stop();
}
