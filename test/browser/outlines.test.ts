import { expect, test } from "vitest";
import { fromCode, generate, maskFromText, solve, toCode, toJson } from "../../src/index.ts";
import { OUTLINES } from "../../src/shapes/outlines.ts";
import { accessibilityFaults, PHONE } from "../support/browser.ts";
import { ready, routeTo, savedRun, steps, tap } from "./game-support.ts";
import {
  addressed,
  button,
  CLIPBOARD,
  copied,
  eventually,
  paste,
  runInShell,
  verdict,
  visit,
  useStudio,
} from "./studio-support.ts";

const app = useStudio();

test("on a phone, a shape is chosen from its theme, and brings the organic grid unless another was chosen", async () => {
  const page = await app.open("#studio/design?seed=owl&size=small", { ...PHONE, reducedMotion: "reduce" });
  await button(page, "All shapes").click();
  const dialog = page.getByRole("dialog", { name: "All shapes" });
  expect(await dialog.locator("button[aria-pressed]").count()).toBe(Object.keys(OUTLINES).length);
  expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialog.getByText("Gingerbread man").click();
  await eventually(() => addressed(page, "outline")).toBe("gingerbread-man");
  expect(addressed(page, "grid")).toBe("organic");
  expect(await page.getByRole("radio", { name: "Gingerbread man" }).isChecked()).toBe(true);
  expect(await dialog.count()).toBe(0);

  await page.getByRole("radio", { name: "Plain" }).check();
  await eventually(() => addressed(page, "maze")).toBe(toCode(generate({ size: "8x9", seed: "owl" })));
  for (const name of ["Car", "Square", "Plain", "Unicorn"])
    await page.getByRole("radio", { name, exact: true }).check();
  await eventually(() => addressed(page, "outline")).toBe("unicorn");
  expect(fromCode(addressed(page, "maze")).grid.name).toBe("square");
});

test("an organic maze's saved file is solved, and its options or its bare code give a command that makes it again", async () => {
  const whale = generate({ grid: "organic", outline: "whale", cells: 60, seed: "owl" });
  const page = await app.open("#studio/solve", CLIPBOARD);
  await paste(page, toJson(whale));
  await eventually(() => verdict(page)).toBe(`Solvable in ${solve(whale).steps} steps`);

  const bare = (options) => `maze=${toCode(generate({ grid: "organic", seed: "owl", cells: 60, ...options }))}`;
  for (const [search, words] of [
    ["grid=organic&outline=dinosaur&size=small&seed=owl", "--outline dinosaur"],
    [`maze=${toCode(whale)}`, "--outline whale"],
    [bare({}), "--cells 60"],
    [bare({ mask: maskFromText("#####\n###") }), "convert"],
  ]) {
    await visit(page, `design?${search}`);
    const command = await copied(page, "Copy command");
    expect(command).toContain(words);
    expect(JSON.parse(runInShell(`${command} --format json`).stdout).code).toBe(addressed(page, "maze"));
  }
});

// The larger is made in a worker.
test.each([60, 1650])("the link of a dinosaur of %i cells opens, and its run outlasts a reload", async (cells) => {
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
