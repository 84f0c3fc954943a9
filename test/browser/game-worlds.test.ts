import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { exitsOf } from "../../src/game/steering.ts";
import { isTurnByTurn } from "../../src/game/travel.ts";
import { distance } from "../../src/maze/points.ts";
import { turnBetween, WAIT } from "../../src/maze/rules/rules.ts";
import { level } from "../game/player.ts";
import { accessibilityFaults, PHONE, useApp } from "../support/browser.ts";
import {
  dealtMaze,
  eventually,
  findColor,
  INK,
  KEYS,
  openFrozen,
  ready,
  steps,
  storedRecords,
  swipe,
  tap,
  THREAD,
  touch,
} from "./game-support.ts";

const app = useApp();

const TALL = { ...PHONE, deviceScaleFactor: 1, viewport: { width: 390, height: 844 } };
const GOLD = [0xf0, 0xb5, 0x2e];
const HIDE = [0x8a, 0x52, 0x30];
const DOOR = [0xc7, 0x7c, 0x02];
const ONE_OF_EACH = [31, 36, 41, 46, 51, 58];

/** The turns of a level's best way, each with the cell that it is taken from. */
function turnsOf(number: number) {
  const { run, best } = level(number);
  return [...best.states.subarray(1)].map((state, i) => ({
    from: run.rules.cellOf(best.states[i]),
    to: run.rules.cellOf(state),
    turn: turnBetween(run.rules, best.states[i], state),
  }));
}

function keysOf(number: number) {
  const { maze } = level(number);
  return turnsOf(number).map(({ from, turn }) =>
    turn === WAIT ? " " : KEYS[exitsOf(maze, from).find(({ side }) => side === turn).key],
  );
}

async function middleOf(page: Page, color: number[]) {
  await eventually(() => findColor(page, color)).toBeDefined();
  const { left, top, right, bottom } = await findColor(page, color);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

const narration = (page: Page) => page.locator("#narrator").textContent();

async function enter(page: Page, number: number) {
  await page.goto(`./#level=${number}`);
  await eventually(() => page.title()).toMatch(`Level ${number} · 0 steps`);
}

test("a level of each kind is won by key, for three stars", async () => {
  const page = await (await app.newContext({ reducedMotion: "reduce" })).newPage();
  for (const number of ONE_OF_EACH) {
    await enter(page, number);
    await tap(page, ...keysOf(number));
    await eventually(() => page.title()).toMatch(`Solved · Level ${number} · ${keysOf(number).length} steps`);
    expect((await storedRecords(page)).levels[number].stars).toBe(3);
  }
});

test("a level of each kind is won by touch", async () => {
  const page = await (await app.newContext({ ...TALL, reducedMotion: "reduce" })).newPage();
  for (const number of ONE_OF_EACH) await winByTouch(page, number);
});

async function winByTouch(page: Page, number: number) {
  const { maze } = level(number);
  await enter(page, number);
  // Where the cells are is judged from the ball and the star. The Minotaur's nose ring is gold too.
  const [start, goal] = [maze.startCell, maze.goalCells[0]].map((cell) => maze.grid.centerOf(cell));
  const origin = await middleOf(page, THREAD);
  const walls = await findColor(page, INK);
  const scale = maze.rules
    ? (walls.right - walls.left) / (maze.cols + 0.08)
    : distance(origin, await middleOf(page, GOLD)) / distance(start, goal);
  const placeOf = (cell: number) => {
    const { x, y } = maze.grid.centerOf(cell);
    return { x: origin.x + scale * (x - start.x), y: origin.y + scale * (y - start.y) };
  };
  const turns = turnsOf(number);
  if (isTurnByTurn(maze)) {
    const swipes = turns.map(({ from, to, turn }) => (turn === WAIT ? [from] : [from, to]).map(placeOf));
    await swipe(page, swipes);
  } else {
    await touch(
      page,
      [maze.startCell, ...turns.map(({ to }) => to)].map((cell) => [placeOf(cell)]),
    );
  }
  await eventually(() => page.title()).toMatch(`Solved · Level ${number} · ${turns.length} steps`);
}

test("a newcomer enters the Minotaur's world from the map, is caught, and undoes the whole turn", async () => {
  const page = await ready(await app.open("", { ...TALL, reducedMotion: "reduce" }));
  await page.getByRole("button", { name: "Levels" }).tap();
  await page.getByRole("button", { name: /^Minotaur/ }).tap();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: /^57/ }).tap();
  await eventually(() => narration(page)).toMatch(/^Level 57.*Minotaur: Row 1, column 2/);
  await tap(page, "ArrowLeft");
  await eventually(() => narration(page)).toMatch(/^Caught!/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.locator(".coach").getByRole("button", { name: "Undo" }).tap();
  await eventually(() => narration(page)).toMatch(/Row 2, column 3\. Minotaur: Row 1, column 2/);
});

test("a hint says how far back a lost position began, also after a reload", async () => {
  const page = await ready(await app.open("#level=57"));
  await tap(page, "ArrowDown", "ArrowLeft", "ArrowDown", "i");
  await page.reload();
  await tap(await ready(page), "p");
  await eventually(() => narration(page)).toMatch(/^There is no way on from here. Undo 2 moves/);
  await page.locator(".coach").getByRole("button", { name: "Undo 2" }).click();
  await eventually(() => narration(page)).toMatch(/Hint: (go|wait)/);
  expect(await steps(page)).toBe(5);
});

test("the Minotaur takes his steps one by one, a slide passes through its cells, and a door slides open", async () => {
  const page = await openFrozen(await (await app.newContext()).newPage(), "#level=57");
  const watch = async (key: string, read: () => Promise<number>, frames: number, interval: number) => {
    await page.clock.runFor(1000);
    const seen = [await read()];
    await tap(page, key);
    for (let frame = 0; frame < frames; frame++) {
      await page.clock.runFor(interval);
      seen.push(await read());
    }
    return seen;
  };
  const lefts = await watch("ArrowRight", async () => Math.round((await findColor(page, HIDE)).left), 9, 64);
  expect(new Set(lefts).size).toBeGreaterThan(4);
  expect(lefts.slice(1).some((left, i) => left === lefts[i] && left > lefts[0] && left < lefts.at(-1))).toBe(true);

  const goTo = async (number: number) => {
    await page.goto(`./#level=${number}`);
    await eventually(async () => (await page.clock.runFor(50), page.title())).toContain(`Level ${number}`);
  };
  await goTo(41);
  const tops = await watch("ArrowUp", async () => (await findColor(page, THREAD)).top, 4, 20);
  expect(new Set(tops).size).toBeGreaterThan(3);

  await goTo(36);
  await tap(page, "ArrowLeft");
  const areas = await watch("ArrowLeft", async () => (await findColor(page, DOOR)).count, 5, 110);
  expect(new Set(areas).size).toBeGreaterThan(3);
  expect(areas.at(-1)).toBeLessThan(areas[0] / 4);
});

test("the daily puzzle opens from its button, and free play deals puzzles and hand-drawn mazes", async () => {
  const page = await ready(await app.open());
  await page.getByRole("link", { name: "Puzzle" }).click();
  await eventually(() => page.title()).toMatch(/^Daily puzzle/);
  expect((await dealtMaze(page)).rules).toBeDefined();

  await page.getByRole("button", { name: "Free play" }).click();
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("minotaur");
  // Large enough to be made in the worker.
  await page.getByRole("spinbutton", { name: "Rows" }).fill("20");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Wait" }).waitFor();

  await page.getByRole("button", { name: "Free play" }).click();
  await page.getByText("Hand-drawn").click();
  await page.getByRole("combobox", { name: "Shape" }).selectOption("cat");
  await page.getByRole("spinbutton", { name: "Number of cells" }).fill("80");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("heading", { name: /\d+ cells/ }).waitFor();
  const { grid, rules } = await dealtMaze(page);
  expect([grid.name, rules]).toEqual(["organic", undefined]);
});

test("on a tall phone a wide level stands upright, and fills most of the board", async () => {
  const page = await ready(await app.open("#level=4", TALL));
  await eventually(() => findColor(page, INK)).toBeDefined();
  const { top, bottom } = await findColor(page, INK);
  expect(bottom - top).toBeGreaterThan(0.78 * (await page.locator(".board").boundingBox()).height);
});

test("moves sound and a wall ticks, until the sound is turned off, which is remembered", async () => {
  const page = await (await app.newContext()).newPage();
  await page.addInitScript(() => {
    const start = Reflect.get(OscillatorNode.prototype, "start");
    window.felt = { notes: 0, ticks: 0 };
    navigator.vibrate = () => Boolean(++window.felt.ticks);
    OscillatorNode.prototype.start = function (when) {
      window.felt.notes++;
      start.call(this, when);
    };
  });
  await page.goto("./#level=36");
  await ready(page);
  const felt = () => page.evaluate(() => window.felt);
  await eventually(
    async () => (await tap(page, "ArrowRight"), Math.min(...Object.values(await felt()))),
  ).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Turn sound off" }).click();
  await page.reload();
  await tap(await ready(page), "ArrowRight", ...keysOf(36));
  await page.getByRole("dialog", { name: /Solved/ }).waitFor();
  expect(await felt()).toEqual({ notes: 0, ticks: 0 });
});

test("a gamepad steps by pad and by stick, undoes, waits, goes on, and chooses a level", async () => {
  const page = await ready(await app.open("#level=56"));
  await page.evaluate(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    window.polls = 0;
    navigator.getGamepads = () => (window.polls++, [null, window.pad]);
    dispatchEvent(new Event("gamepadconnected"));
  });
  const [A, B, SELECT, DOWN, RIGHT] = [0, 1, 8, 13, 15];
  const press = async (...inputs: (number | number[])[]) => {
    for (const input of inputs.flatMap((one) => [one, -1])) {
      const polls = await page.evaluate((held) => {
        window.pad.buttons.forEach((button, index) => (button.pressed = index === held));
        window.pad.axes = Array.isArray(held) ? held : [0.1, -0.1];
        return window.polls;
      }, input);
      await page.waitForFunction((before) => window.polls > before, polls);
    }
  };
  await press(A, B, DOWN, [-0.9, 0.2], DOWN, [1, 0], RIGHT);
  await eventually(() => page.title()).toMatch("Solved · Level 56 · 7 steps");
  await press(A);
  await eventually(() => page.title()).toMatch(/^Level 57/);
  await press(SELECT);
  await page.locator(".level-map :focus").waitFor();
  await press(RIGHT, A);
  await eventually(() => page.title()).toMatch(/^Level 58/);
});
