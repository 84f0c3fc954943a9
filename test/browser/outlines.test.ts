import { expect, test } from "vitest";
import { fromCode, generate, maskFromText, solve, toCode, toJson } from "../../src/index.ts";
import { OUTLINES } from "../../src/shapes/outlines.ts";
import { accessibilityFaults, PHONE, useApp } from "../support/browser.ts";
import { ready, routeTo, savedRun, steps, tap } from "./game-support.ts";
import { addressed, button, CLIPBOARD, copied, eventually, paste, runInShell, verdict } from "./studio-support.ts";

const app = useApp();

test("on a phone, any outline is chosen from its theme, and then has a tile among the few at hand", async () => {
  const page = await app.open("#studio/design?seed=owl", { ...PHONE, reducedMotion: "reduce" });
  await button(page, "All shapes").click();
  const dialog = page.getByRole("dialog", { name: "All shapes" });
  expect(await dialog.locator("button[aria-pressed]").count()).toBe(Object.keys(OUTLINES).length);
  expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByRole("button", { name: "Gingerbread man" }).click();
  await eventually(() => addressed(page, "outline")).toBe("gingerbread-man");
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  expect(await page.getByRole("radio", { name: "Gingerbread man" }).isChecked()).toBe(true);
  expect(await dialog.count()).toBe(0);
});

test("a shape brings the organic grid unless one was chosen, and the copied command makes the same maze", async () => {
  const page = await app.open("#studio/design?seed=owl", CLIPBOARD);
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  await page.getByRole("radio", { name: "Dinosaur" }).check();
  await eventually(() => addressed(page, "grid")).toBe("organic");
  const { stdout } = runInShell(`${await copied(page, "Copy command")} --format json`);
  expect(JSON.parse(stdout).code).toBe(addressed(page, "maze"));
  await page.getByRole("radio", { name: "Plain" }).check();
  await eventually(() => addressed(page, "maze")).toBe(toCode(generate({ seed: "owl" })));
  for (const name of ["Car", "Square", "Plain", "Unicorn"])
    await page.getByRole("radio", { name, exact: true }).check();
  await eventually(() => addressed(page, "outline")).toBe("unicorn");
  expect(fromCode(addressed(page, "maze")).grid.name).toBe("square");
});

test.each([
  [{ outline: "owl", cells: 90 }, "--outline owl"],
  [{ cells: 90 }, "--cells 90"],
  [{ mask: maskFromText("#####\n###"), cells: 90 }, "convert"],
])("the bare code of an organic maze gives a command that makes it again: %#", async (options, words) => {
  const code = toCode(generate({ grid: "organic", seed: "owl", ...options }));
  const page = await app.open(`#studio/design?maze=${code}`, CLIPBOARD);
  const command = await copied(page, "Copy command");
  expect(command).toContain(words);
  expect(JSON.parse(runInShell(`${command} --format json`).stdout).code).toBe(code);
});

// The larger is made in a worker.
test.each([150, 2500])("the link of a dinosaur of %i cells opens, and its run outlasts a reload", async (cells) => {
  const maze = generate({ grid: "organic", outline: "dinosaur", cells, seed: "owl" });
  const page = await ready(await app.open(routeTo(maze)));
  expect((await savedRun(page)).code).toBe(toCode(maze));
  await tap(page, "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft", "p");
  await eventually(() => steps(page)).toBeGreaterThan(0);
  const taken = await steps(page);
  await page.reload();
  await ready(page);
  await eventually(() => steps(page)).toBe(taken);
});

test("the studio reads the code and the saved file of a built-in outline", async () => {
  const maze = generate({ grid: "organic", outline: "whale", cells: 150, seed: "owl" });
  for (const text of [toCode(maze), toJson(maze)]) {
    const page = await app.open("#studio/solve");
    await paste(page, text);
    await eventually(() => verdict(page)).toBe(`Solvable in ${solve(maze).steps} steps`);
  }
});
