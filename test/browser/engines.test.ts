// The same few journeys in Firefox and in WebKit.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { serveApp } from "../../scripts/browser.ts";
import { fromCode, generate, solve, toCode } from "../../src/index.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { ENGINES, type Engine } from "../support/engines.ts";
import { eventually, keysAlong, routeTo } from "./game-support.ts";

const OWL = generate({ size: "9x12", seed: "owl" });
const solvable = (maze) => `Solvable in ${solve(maze).steps.toLocaleString("en")} steps`;

describe.for(ENGINES)("$name", ({ name, needs, isInstalled, start }) => {
  if (!isInstalled) {
    test("is installed", ({ skip }) => {
      const note = `The tests in ${name} were left out: install ${needs}.`;
      expect(process.env.CI, note).toBeFalsy();
      console.warn(note);
      skip(note);
    });
    return;
  }

  let server: Awaited<ReturnType<typeof serveApp>>;
  let page: Engine;
  let visits = 0;

  beforeAll(async () => {
    server = await serveApp();
    page = await start();
  });
  afterAll(async () => {
    server?.stop();
    await page?.close();
  });
  afterEach(async () => expect((await page.run(() => window.faults)) ?? []).toEqual([]));

  /** Loads the app anew, and notes what goes wrong and what it saves: WebKit's driver cannot accept a download. */
  async function open(route: string) {
    await page.goto(`${server.url}?visit=${visits++}${route}`);
    await page.run(() => {
      Object.assign(window, { faults: [], saved: [] });
      addEventListener("error", ({ message }) => window.faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
      const answered = new Set();
      window.Worker = class extends Worker {
        constructor(...values) {
          super(...values);
          this.addEventListener("message", ({ data: { id } }) => {
            if (answered.has(id)) window.faults.push("A worker did a job twice.");
            answered.add(id);
          });
        }
      };
      HTMLAnchorElement.prototype.click = function () {
        window.saved.push(this.href);
      };
    });
  }

  const title = () => page.run(() => document.title);
  const address = () => page.run(() => location.hash);
  const textOf = (selector: string) =>
    page.run((css) => document.querySelector(css)?.textContent.trim() ?? "", selector);

  /** Clicks the control whose words, or whose label, begin so. */
  async function click(words: string) {
    const find = () =>
      page.run((start) => {
        const control = [...document.querySelectorAll("a, button, label")].find((element) =>
          (element.ariaLabel || element.textContent).trim().startsWith(start),
        );
        control?.scrollIntoView({ block: "center" });
        const box = control?.getBoundingClientRect();
        return box ? [box.x + box.width / 2, box.y + box.height / 2] : null;
      }, words);
    await eventually(find).toBeTruthy();
    const [x, y] = await find();
    await page.clickAt(x, y);
  }

  async function download(words: string) {
    await click(words);
    await eventually(() => page.run(() => window.saved.length)).toBe(1);
    const bytes = await page.run(async () => [
      ...new Uint8Array(await (await fetch(window.saved.pop())).arrayBuffer()),
    ]);
    return Buffer.from(bytes);
  }

  async function upload(bytes: Uint8Array) {
    const file = join(scratchFolder(), "maze.png");
    writeFileSync(file, bytes);
    await eventually(() => page.run(() => document.querySelector("input[type=file]") !== null)).toBe(true);
    await page.upload(file);
  }

  test("a level is played to its end, through a reload", async () => {
    await open("#level=1");
    const storedCode = () => page.run(() => /mz\d-\w+/.exec(JSON.stringify([sessionStorage, localStorage]))?.[0]);
    await eventually(storedCode).toBeTruthy();
    const keys = keysAlong(fromCode(await storedCode()));
    await page.press(keys.slice(0, 3));
    await page.reload();
    await eventually(title).toContain("3 steps");
    await page.press(keys.slice(3));
    await eventually(title).toMatch(/^Solved/);
  });

  test("the game pauses when its tab is hidden, and the next move resumes it", async () => {
    await open(routeTo(OWL));
    await eventually(title).toContain("0 steps");
    await page.press(keysAlong(OWL).slice(0, 1));
    await eventually(title).toContain("1 step");
    expect(await textOf(".paused h2")).toBe("");
    // A page that is shown again at once may never learn that it was hidden.
    await page.hideAndShow(() => eventually(() => page.run(() => document.hidden)).toBe(true));
    await eventually(() => textOf(".paused h2")).toBe("Paused");
    await page.press(keysAlong(OWL).slice(1, 2));
    await eventually(title).toContain("2 steps");
    expect(await textOf(".paused h2")).toBe("");
  });

  test("a maze is made in the shape of a name, and is the one that its code makes in Node", async () => {
    await open("#studio/design?seed=owl");
    await eventually(() => textOf(".verdict")).toContain("Solvable");
    await click("Shape it as a name");
    await page.press(["M"]);
    await eventually(address).toContain("text=M");
    const maze = fromCode(/maze=([\w-]+)/.exec(await address())[1]);
    await eventually(() => textOf(".verdict")).toBe(solvable(maze));
  });

  test("a picture is solved, and what is no maze is then refused with its reason", async () => {
    await open("#studio/solve");
    await upload(mazewright(["convert", toCode(OWL), "--format", "png"]).bytes);
    await eventually(() => textOf(".verdict")).toBe(solvable(OWL));
    await upload(
      await sharp({ create: { width: 90, height: 90, channels: 3, background: "white" } })
        .png()
        .toBuffer(),
    );
    await eventually(() => textOf("[role=alert]")).toContain("blank");
  });

  test("a picture past the limit of a canvas is solved, or refused for its size, and never called damaged", async () => {
    const long = generate({ size: "4x1500", seed: "owl" });
    await open("#studio/solve");
    await upload(mazewright(["convert", toCode(long), "--format", "png", "--cell", "48"]).bytes);
    await eventually(() => textOf(".verdict, [role=alert]")).toMatch(new RegExp(`${solvable(long)}|Scale it down`));
  });

  test("a maze is printed with its answer, and saved as a picture that reads back", async () => {
    await open(`#studio/print?maze=${toCode(OWL)}`);
    await eventually(() => textOf("main")).toContain("Page 1 of 2");
    const pdf = await download("Download PDF");
    expect(execFileSync("pdfinfo", ["-"], { input: pdf, encoding: "utf8" })).toMatch(/^Pages: +2$/m);
    const { stdout } = mazewright(["convert", "-", "--format", "ascii"], { input: await download("PNG") });
    expect(stdout).toBe(mazewright(["convert", toCode(OWL), "--format", "ascii"]).stdout);
  });

  test("the address keeps up with hundreds of quick changes, and a reload loses not even the last", async () => {
    await open("#studio/watch");
    await eventually(() => textOf("main")).toContain("Kruskal");
    const faults = await page.run(async () => {
      const choice = (words) => [...document.querySelectorAll("label")].find((label) => label.textContent === words);
      for (let change = 0; change <= 250; change++) {
        choice(change === 250 ? "Wilson" : change % 2 ? "Prim" : "Kruskal").click();
        await new Promise((rendered) => setTimeout(rendered));
      }
      setTimeout(() => location.reload());
      return window.faults;
    });
    expect(faults).toEqual([]);
    await eventually(() => page.run(() => Boolean(window.faults)).catch(() => true)).toBe(false);
    await eventually(address).toContain("wilson");
  });
});
