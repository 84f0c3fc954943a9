import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { exitsOf } from "../../src/game/steering.ts";
import { fromCode, solve, toCode, type Maze } from "../../src/index.ts";
import { ROOT } from "../support/command.ts";

export const KEYS = {
  up: "ArrowUp",
  upRight: "e",
  right: "ArrowRight",
  downRight: "c",
  down: "ArrowDown",
  downLeft: "z",
  left: "ArrowLeft",
  upLeft: "q",
  upstairs: "PageUp",
  downstairs: "PageDown",
};

/** Retries until the page agrees, with patience for a busy machine. */
export function eventually<Value>(read: () => Promise<Value>) {
  return expect.poll(read, { timeout: 20_000, interval: 25 });
}

export function routeTo(maze: Maze) {
  return `#maze=${toCode(maze)}`;
}

export async function ready(page: Page) {
  await page.getByRole("application").waitFor();
  return page;
}

/** The paths of the files that a page has fetched. The page keeps this list itself, so no listener outlives a test. */
export function fetchedBy(page: Page) {
  return page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
}

/** The text of each script among them. */
export async function scriptsOf(page: Page) {
  const paths = new Set((await fetchedBy(page)).filter((path) => path.endsWith(".js")));
  return [...paths].map((path) => readFileSync(join(ROOT, "dist/web", path), "utf8"));
}

/** The saved run that a tab shows. */
export async function savedRun(page: Page) {
  const read = () => localStorage.getItem(`mazewright.runs.${sessionStorage.getItem("mazewright.playing")}`);
  return JSON.parse(await page.evaluate(read));
}

/** The maze on screen. */
export async function dealtMaze(page: Page) {
  return fromCode((await savedRun(await ready(page))).code);
}

export function wayThrough(maze: Maze) {
  return [...solve(maze).path.cells];
}

export function keysAlong(maze: Maze, cells = wayThrough(maze)) {
  return cells.slice(1).map((to, i) => KEYS[exitsOf(maze, cells[i]).find((exit) => exit.to === to).key]);
}

/** Sends all the presses and releases in one go, so that a busy machine cannot turn a tap into a hold. */
export async function tap(page: Page, ...keys: string[]) {
  await Promise.all(keys.flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
}

/** Each frame of a gesture lists where its fingers are. */
export async function touch(page, frames) {
  const device = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...frames, []].entries()) {
    const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
  }
}

/** Strokes of one finger, each a point to tap or two to swipe between. With no moves to merge, all go in one batch. */
export async function swipe(page: Page, strokes: { x: number; y: number }[][]) {
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await Promise.all(
    strokes.flatMap(([from, to]) => [send("touchStart", [from]), to && send("touchMove", [to]), send("touchEnd", [])]),
  );
}

export async function winLevel(page: Page) {
  await tap(page, ...keysAlong(await dealtMaze(page)));
  await page.getByRole("dialog", { name: /Solved|通关/ }).waitFor();
}

export async function steps(page: Page) {
  return Number(/(\d+) (steps?|步)/.exec(await page.title())?.[1]);
}

export async function storedRecords(page: Page) {
  return JSON.parse(await page.evaluate(() => localStorage.getItem("mazewright.records")));
}

/** Opens a route with a clock that moves only by `page.clock.runFor`. */
export async function openFrozen(page: Page, route: string) {
  await page.clock.install({ time: new Date(2031, 4, 5, 12) });
  await page.clock.pauseAt(new Date(2031, 4, 5, 13));
  await page.goto(`./${route}`);
  await ready(page);
  await eventually(() => findBall(page)).toBeDefined();
  return page;
}

/** Where on the page the board's pixels of a color lie, and how many there are. With no color: all that is painted. */
export function findColor(page: Page, color: number[] = []) {
  return page.evaluate(([red, green, blue]) => {
    const canvas = document.querySelector<HTMLCanvasElement>(".picture");
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      if (Math.abs(data[i] - red) + Math.abs(data[i + 1] - green) + Math.abs(data[i + 2] - blue) > 6) continue;
      if (data[i + 3] < 200) continue;
      const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)];
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.top = Math.min(box.top, y);
      box.bottom = y + 1;
      count++;
    }
    const { x, y } = canvas.getBoundingClientRect();
    const [left, right] = [box.left, box.right].map((at) => x + at / devicePixelRatio);
    const [top, bottom] = [box.top, box.bottom].map((at) => y + at / devicePixelRatio);
    return count === 0 ? undefined : { left, top, right, bottom, count };
  }, color);
}

export const INK = [0x22, 0x25, 0x2e];
export const THREAD = [0xd1, 0x34, 0x2f];
export const START = [0x1f, 0x7a, 0x5c];
export const HINT = [0xb8, 0x7a, 0x00];

/** The ball with its thread. */
export function findBall(page: Page) {
  return findColor(page, THREAD);
}

/** For a square maze that is all in view: where each cell is on the page, judged from what is drawn. */
export async function placesOf(page: Page, maze: Maze, color = INK) {
  // By default the walls alone: the rings that greet the player reach beyond the maze.
  await eventually(() => findColor(page, color)).toBeDefined();
  const { left, top, right, bottom } = await findColor(page, color);
  return (cell: number) => {
    const { x, y } = maze.grid.centerOf(cell);
    return { x: left + (x / maze.cols) * (right - left), y: top + (y / maze.rows) * (bottom - top) };
  };
}
