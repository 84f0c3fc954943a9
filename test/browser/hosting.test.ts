import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import type { Page } from "playwright-core";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { generate } from "../../src/index.ts";
import { useApp } from "../support/browser.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { eventually, keysAlong, ready, routeTo, steps, tap, winLevel } from "./game-support.ts";

const app = useApp();
const BUILT = join(ROOT, "dist/web");
const SCRIPTS = readdirSync(join(BUILT, "assets"))
  .filter((name) => name.endsWith(".js"))
  .map((name) => `assets/${name}`);
const MAZE = generate({ size: 9, seed: "update" });

/** A plain static host, with a copy of the app in a folder of its own. */
async function host() {
  const copy = scratchFolder();
  cpSync(BUILT, copy, { recursive: true });
  const folder = "/games/our%20mazes";
  const files = sirv(copy, { dev: true });
  let isUp = true;
  const server = createServer((request, response) => {
    if (!isUp) return request.destroy();
    if (!request.url.startsWith(`${folder}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(folder.length);
    return files(request, response);
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseURL: `http://127.0.0.1:${server.address().port}${folder}/`,
    setUp: (up: boolean) => (isUp = up),
    update: () => publishNext(copy),
  };
}

/** As a new release does: every script gets another name, and the old ones are gone. */
function publishNext(copy: string) {
  const renamed = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, "$1-next.js");
  for (const file of [...SCRIPTS, "index.html", "sw.js"]) {
    const text = readFileSync(join(copy, file), "utf8");
    rmSync(join(copy, file));
    writeFileSync(join(copy, renamed(file)), renamed(text).replace(/(url:"index.html",revision:")/, "$1next"));
  }
}

function isNext(page: Page) {
  return page.evaluate(() => document.querySelector("script").src.endsWith("-next.js"));
}

test("the app runs from any folder, installs, works with its host gone, and updates once its page is closed", async () => {
  const { baseURL, setUp, update } = await host();
  const page = await ready(await app.open("", { baseURL, serviceWorkers: "allow" }));
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
  );
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./" });
  for (const { src } of manifest.icons) expect((await page.request.get(src)).status()).toBe(200);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  setUp(false);
  await page.reload();
  await winLevel(page);
  for (const [route, name] of [
    ["#level=32", "Strawberry"],
    ["#puzzle", "Daily puzzle"],
    [routeTo(MAZE), "9 × 9"],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), route);
    await page.getByRole("heading", { name }).waitFor();
  }
  await tap(page, ...keysAlong(MAZE).slice(0, 5));

  update();
  setUp(true);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await eventually(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe(
    "installed",
  );
  // The open page keeps every script that it may yet ask for, though the host has none of them.
  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    SCRIPTS,
  );
  expect([new Set(statuses), await isNext(page)]).toEqual([new Set([200]), false]);
  await page.getByRole("link", { name: "Studio" }).click();
  await page.getByRole("link", { name: "Watch" }).waitFor();

  await page.close();
  const later = await page.context().newPage();
  await eventually(async () => {
    await later.goto("about:blank");
    await later.goto(`./${routeTo(MAZE)}`);
    return isNext(later);
  }).toBe(true);
  expect(await steps(await ready(later))).toBe(5);
});

test("with no service worker, a page that an update has left behind offers a reload, and keeps its run", async () => {
  const { baseURL, update } = await host();
  const page = await ready(await app.open(routeTo(MAZE), { baseURL }));
  await tap(page, ...keysAlong(MAZE).slice(0, 5));
  update();
  await page.getByRole("link", { name: "Studio" }).click();
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByRole("link", { name: "Watch" }).waitFor();
  await page.goBack();
  expect(await steps(await ready(page))).toBe(5);
});

test("no script imports a worker's entry file, which WebKit would run a second time", () => {
  const scripts = SCRIPTS.map((path) => readFileSync(join(BUILT, path), "utf8"));
  const named = (pattern: RegExp) => scripts.flatMap((script) => [...script.matchAll(pattern)].map(([, name]) => name));
  const entries = named(/new Worker\([^)]*?([\w-]+\.js)/g);
  const imported = named(/(?:from|import)\s*\(?["'`]\.\/([\w.-]+\.js)/g);
  expect(entries.length).toBeGreaterThan(0);
  expect(imported.length).toBeGreaterThan(0);
  expect(entries.filter((entry) => imported.includes(entry))).toEqual([]);
});
