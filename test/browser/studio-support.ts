import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { useApp } from "../support/browser.ts";
import { COMMAND, scratchFolder } from "../support/command.ts";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** `useApp` for tests with no clock in them: no worker hears of the samples that would warm it up. */
export function useStudio() {
  const app = useApp();
  async function newContext(options: BrowserContextOptions = {}) {
    const context = await app.newContext(options);
    await context.addInitScript(() => {
      window.Worker = class extends Worker {
        postMessage(message, transfer) {
          if (message.argumentList?.[0]?.value?.recipe?.seed !== "sample") super.postMessage(message, transfer);
        }
      };
    });
    return context;
  }
  async function open(route = "", options: BrowserContextOptions = {}) {
    const page = await (await newContext(options)).newPage();
    await page.goto(`./${route}`);
    return page;
  }
  return { open, newContext };
}

export function eventually<Value>(look: () => Value | Promise<Value>) {
  return expect.poll(look, { timeout: 30_000, interval: 25 });
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function goTo(page: Page, part: string) {
  return page.getByRole("link", { name: part, exact: true }).click();
}

/** Another address in the page that is open, which is far quicker than a new page. It waits for the maze's options. */
export async function visit(page: Page, route: string) {
  await page.goto(`./#studio/${route}`);
  await eventually(() => addressed(page, "maze") && addressed(page, "seed")).toBeTruthy();
}

export function verdict(page: Page) {
  return page.locator(".verdict").innerText();
}

export function addressed(page: Page, name: string) {
  return new URLSearchParams(page.url().split("?")[1]).get(name);
}

/** The figure beside a name, in each list that has it. */
export function figures(page: Page, name: string) {
  return page.locator(`.facts dt:text-is("${name}") + dd`).allInnerTexts();
}

export async function downloaded(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function copied(page: Page, name: string) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes a command into a real shell, in an empty folder. */
export function runInShell(command: string) {
  const cwd = scratchFolder();
  const script = `mazewright() { "$NODE" "$COMMAND" "$@"; }; ${command}`;
  const env = { ...process.env, NODE: process.execPath, COMMAND };
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return { stdout, cwd };
}

/** Where a point of a square maze, in cells from its top left corner, lies on screen. `margin` is in cells too. */
export async function onScreen(page: Page, maze: { rows: number; cols: number }, x: number, y: number, margin = 0.3) {
  const box = await page.getByRole("application").boundingBox();
  if (!box) throw new Error("The maze is not on screen.");
  const cell = Math.min((box.width - 16) / (maze.cols + 2 * margin), (box.height - 16) / (maze.rows + 2 * margin));
  return [
    box.x + box.width / 2 + (x - maze.cols / 2) * cell,
    box.y + box.height / 2 + (y - maze.rows / 2) * cell,
  ] as const;
}

export async function paste(page: Page, text: string) {
  await page.locator(".drop-zone, .workbench, .photo-bench").waitFor();
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** A PDF's objects, with their streams unpacked. */
export function contentOf(pdf: Buffer) {
  const [objects] = pdf.toString("latin1").split("\nxref\n");
  return objects
    .replace(/\/Length \d+/g, "")
    .replace(/(?<=\nstream\n).*?(?=\nendstream)/gs, (packed) =>
      inflateSync(Buffer.from(packed, "latin1")).toString("latin1"),
    )
    .split("endobj\n")
    .sort();
}
