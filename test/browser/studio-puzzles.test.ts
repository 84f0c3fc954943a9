import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fromCode, piecesOf, solve, toCode } from "../../src/index.ts";
import { typed } from "../puzzles/support.ts";
import { accessibilityFaults } from "../support/browser.ts";
import {
  addressed,
  button,
  CLIPBOARD,
  copied,
  eventually,
  onScreen,
  runInShell,
  verdict,
  useStudio,
} from "./studio-support.ts";

const app = useStudio();

const HALL = typed(
  "keys",
  `
  +---+---+---+---+---+
  | a   S         A G |
  +   +---+---+---+   +
  |               |   |
  +---+---+---+---+---+`,
);

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...(await onScreen(page, HALL, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, HALL, ...to)), { steps: 3 });
  await page.mouse.up();
}

test("choosing a rule makes its puzzle, on a grid that suits it, of the length asked for", async () => {
  const page = await app.open("#studio/design?seed=owl&grid=hex", CLIPBOARD);
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  await page.getByRole("radio", { name: "The Minotaur" }).check();
  await page.getByText("Step or wait.").waitFor();
  await page.getByLabel("Turns to win").fill("22");
  await eventually(() => verdict(page)).toBe("Can be won in 22 turns");
  const { stdout } = runInShell(`${await copied(page, "Copy command")} --format json`);
  expect(JSON.parse(stdout).code).toBe(addressed(page, "maze"));
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("pieces are dragged or carried by keyboard, and the verdict follows each move, also after a reload", async () => {
  const page = await app.open(`#studio/design?maze=${toCode(HALL)}`, CLIPBOARD);
  await eventually(() => verdict(page)).toBe("Can be won in 5 turns");
  await drag(page, [0.5, 0.5], [4.5, 1.5]);
  await eventually(() => verdict(page)).toBe("Cannot be won");
  await drag(page, [4, 0.5], [1.1, 1.5]);
  await eventually(() => verdict(page)).toBe("Can be won in 3 turns");
  await button(page, "Undo").click();
  await button(page, "Undo").click();

  await page.keyboard.press("Tab");
  await page.getByRole("application").focus();
  await page.keyboard.press("ArrowLeft");
  await page.getByText("Here is a key").waitFor();
  for (const key of ["p", "ArrowDown", "ArrowRight", "p"]) await page.keyboard.press(key);
  await eventually(() => verdict(page)).toBe("Can be won in 9 turns");
  await page.reload();
  await eventually(() => verdict(page)).toBe("Can be won in 9 turns");
  const edited = fromCode((await copied(page, "Copy command")).split(" ").at(-1));
  expect([piecesOf(edited)[0].at, solve(edited).steps]).toEqual([{ row: 1, col: 1 }, 9]);
});

test("pieces are added and removed, by pointer and by keyboard, and the address holds them", async () => {
  const page = await app.open(`#studio/design?maze=${toCode(HALL)}`, CLIPBOARD);
  const use = async (tool: string, x: number, y: number) => {
    await page.getByRole("radio", { name: tool }).check();
    await page.mouse.click(...(await onScreen(page, HALL, x, y)));
  };
  await use("Remove a piece", 0.5, 0.5);
  await eventually(() => verdict(page)).toBe("Cannot be won");
  await use("Remove a piece", 4, 0.5);
  await eventually(() => verdict(page)).toBe("Can be won in 3 turns");
  await use("Add a door of group 2", 2.9, 0.5);
  await eventually(() => verdict(page)).toBe("Cannot be won");

  await page.getByRole("radio", { name: "Add a key of group 2" }).check();
  for (const key of ["ArrowLeft", "ArrowDown", "Enter"]) await page.getByRole("application").press(key);
  await eventually(() => verdict(page)).toBe("Can be won in 7 turns");
  await drag(page, [0.5, 1.5], [1.5, 1.5]);
  await eventually(() => verdict(page)).toBe("Can be won in 9 turns");
  expect(addressed(page, "edits")).toBe("r0.0n0_r0.4n0_p0.2-1k1.1_p1.0k0.1_p1.1n1");
  await page.reload();
  await eventually(() => verdict(page)).toBe("Can be won in 9 turns");
});
