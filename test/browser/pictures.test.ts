// The library's picture decoding in a page of the user's own, in each engine.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { rolldown } from "rolldown";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchBrowser } from "../../scripts/browser.ts";
import { toFile } from "../../src/files.ts";
import { generate, solve } from "../../src/index.ts";
import { ROOT } from "../support/command.ts";
import { ENGINES } from "../support/engines.ts";

const MAZE = generate({ size: "9x12", ends: "center", seed: "owl" });
/** Its picture is longer than a canvas may be. */
const LONG = generate({ rows: 5, cols: 1400, seed: "owl" });
const ENTRY = `
  export { drawOnPicture, readMask, readMaze } from ${JSON.stringify(join(ROOT, "dist/browser/files.js"))};
  export { solve } from ${JSON.stringify(join(ROOT, "dist/browser/index.js"))};`;

const asked = [];
let files;
let home;
const server = createServer(({ url }, response) => {
  asked.push(url);
  response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
  response.end(files[url] ?? "<!doctype html><title>Page</title>");
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  home = `http://127.0.0.1:${server.address().port}`;
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? ENTRY : null),
  };
  const bundle = await rolldown({ input: "entry", platform: "browser", plugins: [plugin] });
  const { output } = await bundle.generate({ entryFileNames: "library.js" });
  const svg = await toFile(MAZE, "svg");
  files = {
    ...Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code])),
    "/maze.svg": svg,
    "/maze.avif": await sharp(svg).avif({ effort: 0, quality: 90 }).toBuffer(),
    "/maze.tiff": await sharp(svg).tiff({ compression: "lzw" }).toBuffer(),
    "/long.png": await toFile(LONG, "png", { cell: 24 }),
    "/cut.png": (await toFile(MAZE, "png")).subarray(0, 40),
    "/page.pdf": "%PDF-1.7\n",
    "/disc.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><circle cx="50" cy="50" r="40"/>
      <image href="${home}/pulled.png" x="45" y="45" width="9" height="9"/></svg>`,
  };
});
afterAll(() => void server.close());

async function startChromium() {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, value) => page.evaluate(script, value),
    close: () => browser.close(),
  };
}

// The engines that are missing are reported once, by engines.test.ts.
const engines = [{ name: "Chromium", start: startChromium }, ...ENGINES.filter(({ isInstalled }) => isInstalled)];

describe.for(engines)("$name", ({ start }) => {
  let page;
  beforeAll(async () => {
    page = await start();
    await page.goto(home);
    await page.run(async () => {
      const script = document.createElement("script");
      script.type = "module";
      script.text = 'import * as library from "/library.js"; window.library = library;';
      document.head.append(script);
      while (!window.library) await new Promise((resolve) => setTimeout(resolve, 20));
    });
  });
  afterAll(() => page?.close());

  /** The steps through a file's maze, once its way has been drawn on it, or the refusal. */
  const stepsIn = (file) =>
    page.run(async (url) => {
      const { drawOnPicture, readMaze, solve } = window.library;
      const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
      try {
        const { maze, picture } = await readMaze(bytes);
        const { path, steps } = solve(maze);
        await drawOnPicture(bytes, picture, path);
        return String(steps);
      } catch (error) {
        return error.message;
      }
    }, file);

  test("reads a maze from SVG, and from a picture that no canvas can hold", async () => {
    expect(await stepsIn("/maze.svg")).toBe(String(solve(MAZE).steps));
    expect(await stepsIn("/long.png")).toBe(String(solve(LONG).steps));
  });

  test.each(["AVIF", "TIFF"])("reads %s, or says that it cannot", async (format) => {
    const outcome = new RegExp(`^${solve(MAZE).steps}$|This ${format} file cannot be opened here`);
    expect(await stepsIn(`/maze.${format.toLowerCase()}`)).toMatch(outcome);
  });

  test("names a PDF, and calls a PNG that is cut short damaged", async () => {
    expect(await stepsIn("/page.pdf")).toMatch(/This PDF file cannot be opened here/);
    expect(await stepsIn("/cut.png")).toMatch(/PNG picture is damaged/);
  });

  test("takes the shape of an SVG, and loads nothing that it links to", async () => {
    const [ratio, share] = await page.run(async () => {
      const bytes = new Uint8Array(await (await fetch("/disc.svg")).arrayBuffer());
      const { width, height, inside } = await window.library.readMask(bytes);
      return [width / height, inside.filter(Boolean).length / inside.length];
    });
    expect([ratio, share]).toEqual([expect.closeTo(1, 1), expect.closeTo(Math.PI / 4, 1)]);
    expect(asked).not.toContain("/pulled.png");
  });
});
