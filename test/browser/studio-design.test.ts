import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fromCode, generate, parseText, solve, toCode, type GenerateOptions } from "../../src/index.ts";
import { options } from "../../src/i18n/en/options.ts";
import { BOOK_OPTIONS } from "../../src/options/print.ts";
import { CYRILLIC_WOFF2, DEVANAGARI_FONT } from "../print/support.ts";
import { accessibilityFaults, PHONE } from "../support/browser.ts";
import {
  addressed,
  button,
  CLIPBOARD,
  copied,
  downloaded,
  eventually,
  figures,
  goTo,
  onScreen,
  runInShell,
  verdict,
  visit,
  useStudio,
} from "./studio-support.ts";

const app = useStudio();
const owl = generate({ rows: 7, cols: 9, seed: "owl" });
const owlWay = [...solve(owl).path];
const OWL = `#studio/design?maze=${toCode(owl)}`;
const OWL_SOLVED = `Solvable in ${owlWay.length - 1} steps`;

async function savedJson(page: Page) {
  await goTo(page, "Print");
  const { bytes } = await downloaded(page, /^JSON/);
  await goTo(page, "Design");
  return bytes.toString();
}

test("a maze is designed from pictures and a name, and the copied command makes the very same one", async () => {
  const page = await app.open("#studio/design?seed=owl&size=small", CLIPBOARD);
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  await page.getByRole("group", { name: "Cells" }).getByRole("radio", { name: "Hexagon" }).check();
  await page.getByLabel("Shape it as a name").fill("Al's $");
  await page.getByText("Algorithm and seed").click();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("Growing tree");
  await page.getByLabel("Grow from").selectOption("Any cell");
  await page.getByLabel("Seed", { exact: true }).fill("-x; `y`");
  await eventually(() => addressed(page, "seed")).toBe("-x; `y`");

  const command = await copied(page, "Copy command");
  expect(command).toContain("--grid hex --text 'Al'\\''s $' --algorithm growing-tree --pick random");
  expect(runInShell(`${command} --format json`).stdout).toBe(await savedJson(page));
});

test("a difficulty gives that grade, Back returns to the maze before, and one click plays it", async () => {
  const page = await app.open("#studio/design?seed=owl");
  await eventually(() => addressed(page, "maze")).toBe(toCode(generate({ seed: "owl" })));
  await page.getByRole("radio", { name: "Star" }).check();
  await eventually(() => addressed(page, "outline")).toBe("star");
  const star = addressed(page, "maze");
  await page.getByRole("radio", { name: "Easy" }).check();
  await eventually(() => addressed(page, "difficulty")).toBe("easy");
  await eventually(() => figures(page, "Difficulty")).toEqual([expect.stringMatching(/^Easy/)]);

  await page.goBack();
  await eventually(() => page.getByRole("radio", { name: "Any" }).isChecked()).toBe(true);
  await button(page, "Play").click();
  expect(new URL(page.url()).hash).toBe(`#maze=${star}`);
  await page.goBack();
  await button(page, "Play in 3D").click();
  expect(new URL(page.url()).hash).toBe(`#maze=${star}&view=3d`);
});

test("an address gives the maze that the library does, or the nearest grade, or says what is wrong", async () => {
  const page = await app.open("#studio/design?maze=mz1-zzzz");
  await eventually(() => page.getByRole("alert").innerText()).toMatch(/code/);
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  for (const [search, options] of [
    ["size=21x31&tiles=true&closed=true", { tiles: "21x31", closed: true }],
    ["tiles=21x31&braid=0.5", { tiles: "21x31", braid: 0.5 }],
    ["rows=4&cols=6&ends=farthest", { rows: 4, cols: 6, ends: "farthest" }],
    ["size=5x1&grid=polar", { grid: "polar", size: 5 }],
  ] as const) {
    await visit(page, `design?${search}&seed=owl`);
    expect(addressed(page, "maze"), search).toBe(toCode(generate({ ...options, seed: "owl" })));
  }

  await visit(page, "design?size=2&difficulty=expert&seed=owl");
  await page.getByText("No maze of this shape and size came out Expert. This one is Easy, the nearest.").waitFor();
  expect(await page.getByRole("radio", { name: "Easy" }).isChecked()).toBe(true);
  await eventually(() => figures(page, "Difficulty")).toEqual([expect.stringMatching(/^Easy/)]);
  await page.goto("./#studio/design?size=9000&seed=owl");
  await eventually(() => page.getByRole("alert").innerText()).toMatch(/81,000,000 cells; the limit is 16,000,000/);
  await page.goto("./#studio/design?startArt=mousse");
  await eventually(() => page.getByRole("alert").innerText()).toMatch(/no art called "mousse"/);
});

test("every option of a maze or a book has a field, and one that the others rule out is disabled", async () => {
  const page = await app.open("#studio/design?algorithm=growing-tree&weave=0.5");
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  const shown = () => page.locator(".workbench :is(label, legend)").allTextContents();
  const labels = await shown();
  await page.getByRole("group", { name: "Cells" }).getByRole("radio", { name: "Hexagon" }).check();
  await eventually(() => addressed(page, "weave")).toBeNull();
  expect(await page.getByLabel("Bridges").isDisabled()).toBe(true);
  await page.goto("./#studio/design?rules=keys&size=6");
  await page.getByLabel(options.steps.label).waitFor();
  labels.push(...(await shown()));
  await page.goto("./#studio/print?count=2&link=&seed=owl");
  await page.locator(".pager").waitFor();
  labels.push(...(await shown()));
  // Tiles are a switch beside the size.
  const names = Object.keys(BOOK_OPTIONS).filter((name) => BOOK_OPTIONS[name].group && name !== "tiles");
  expect(names.filter((name) => !labels.some((label) => label.startsWith(options[name].label)))).toEqual([]);
});

test("a name in another script is refused on a phone's screen in the user's language, and takes shape with their own font", async () => {
  const page = await app.open("#studio/design?seed=owl&grid=square", { ...PHONE, locale: "zh-CN" });
  await page.getByLabel("或用名字做形状").fill("नयन");
  await page.getByLabel("或用名字做形状").evaluate((field) => field.scrollIntoView());
  await eventually(() => page.getByRole("alert").innerText()).toMatch(/^\p{Script=Han}.*"न"/u);
  expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThan(0);
  await page.getByLabel("其他文字的字体").setInputFiles(DEVANAGARI_FONT);
  await eventually(() => fromCode(addressed(page, "maze")).spec?.mask).toBeDefined();
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.reload();
  await page.locator(".verdict .icon").waitFor();
  await page.getByLabel("或用名字做形状").fill("कमल");
  await eventually(() => addressed(page, "text")).toBe("कमल");
});

test("a name takes the same shape as in the library, in the packed fonts and in a WOFF2 font of the user's", async () => {
  const page = await app.open("#studio/design?seed=owl&grid=square&text=迷Ле🐱");
  const cellsOf = (maze) => maze.grid.plan.mask.join("");
  const isLike = async (options: GenerateOptions) => {
    const expected = cellsOf(generate(options));
    await eventually(() => addressed(page, "maze") && cellsOf(fromCode(addressed(page, "maze")))).toBe(expected);
  };
  await isLike({ text: "迷Ле🐱" });
  await page.getByLabel("Shape it as a name").fill("न");
  await page.getByLabel(options.font.label).setInputFiles(CYRILLIC_WOFF2);
  await page.getByLabel("Shape it as a name").fill("Лес");
  await isLike({ text: "Лес", font: readFileSync(CYRILLIC_WOFF2) });
});

test("a wall across the way is reported at once, and survives undo, redo, a reload and a link", async () => {
  const page = await app.open(OWL, CLIPBOARD);
  await eventually(() => verdict(page)).toBe(OWL_SOLVED);
  const [a, b] = owlWay.slice(5);
  await page.mouse.click(...(await onScreen(page, owl, (a.col + b.col + 1) / 2, (a.row + b.row + 1) / 2)));
  await eventually(() => verdict(page)).toBe("No way through");
  expect(await button(page, "Play").isDisabled()).toBe(true);
  await page.keyboard.press("Control+z");
  await eventually(() => verdict(page)).toBe(OWL_SOLVED);
  await button(page, "Redo").click();
  await page.reload();
  await eventually(() => verdict(page)).toBe("No way through");

  const command = await copied(page, "Copy command");
  const friend = await app.open(new URL(await copied(page, "Copy link")).hash);
  await eventually(() => verdict(friend)).toBe("No way through");
  const walled = owl.closeWall(a, b).open;
  expect(parseText(await savedJson(friend)).open).toEqual(walled);
  expect(parseText(runInShell(`${command} --format json`).stdout).open).toEqual(walled);
});

test("the goal can be dragged, and the maze edited by keyboard alone", async () => {
  const page = await app.open(OWL, CLIPBOARD);
  await eventually(() => verdict(page)).toBe(OWL_SOLVED);
  await page.getByRole("application").focus();
  for (const key of ["ArrowDown", "ArrowRight", "s"]) await page.keyboard.press(key);
  await page.mouse.move(...(await onScreen(page, owl, 8.5, 6.5)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, owl, 4.5, 3.5)), { steps: 3 });
  await page.mouse.up();
  expect(await copied(page, "Copy command")).toBe("mazewright generate --size 7x9 --seed owl --start 1,1 --goal 3,4");

  await page.getByRole("application").focus();
  const isOpen = owl.isOpen({ row: 1, col: 1 }, { row: 1, col: 2 });
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  await page.getByText(`row 1, column 1. ${isOpen ? "Wall" : "Passage"} toward row 1, column 2.`).waitFor();
});

test("a million cells are on screen from their first frame, zoomed into and edited, and the address still holds them", async () => {
  const page = await app.open("#studio/design?size=300x400&weave=0.5&seed=owl");
  const canvas = page.getByRole("application");
  await page.locator("canvas[aria-busy=false]").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  const opacity = await canvas.evaluate(async (element: HTMLCanvasElement) => {
    location.hash = "studio/design?size=1000x1000&seed=owl";
    while (element.ariaBusy !== "true") await new Promise(requestAnimationFrame);
    return element.getContext("2d").getImageData(element.width / 2, element.height / 2, 1, 1).data[3];
  });
  expect(opacity).toBe(255);
  const inkedShare = async () => {
    await page.locator("canvas[aria-busy=false]").waitFor();
    return canvas.evaluate((element: HTMLCanvasElement) => {
      const { data } = element.getContext("2d").getImageData(element.width / 2 - 50, element.height / 2 - 50, 100, 100);
      return data.filter((value, index) => index % 4 === 0 && value < 225 && data[index + 3] > 0).length / 10_000;
    });
  };
  await eventually(inkedShare).toBeGreaterThan(0.9);
  await button(page, "Zoom in").click({ clickCount: 6 });
  await eventually(inkedShare).toSatisfy((share) => share > 0.05 && share < 0.5);
  await canvas.click();
  await eventually(() => addressed(page, "edits")).toMatch(/^w\d+\.\d+-\d$/);
  await page.reload();
  await eventually(() => figures(page, "Perfect")).toEqual(["No"]);
  expect(await figures(page, "Cells")).toEqual(["1,000,000"]);
});

test("ten codes give the same walls in Chromium as in Node", async () => {
  const kinds: GenerateOptions[] = [
    { size: "31x17" },
    { grid: "hex", algorithm: "prim", braid: 0.4, ends: "farthest" },
    { grid: "triangle", algorithm: "wilson", outline: "star", ends: "random" },
    { grid: "polar", algorithm: "kruskal", size: 14, ends: "center", terrain: 0.3 },
    { grid: "polar", algorithm: "hunt-and-kill", outline: "heart", floors: 2 },
    { weave: 0.8, braid: 0.2, outline: "cat" },
    { grid: "hex", floors: 3, algorithm: "growing-tree", pick: "middle", origin: { row: 2, col: 3, floor: 1 } },
    { algorithm: "eller", size: "12x40", closed: true, difficulty: "medium" },
    { algorithm: "division", start: { row: 3, col: 3 }, seed: "迷宫" },
    { grid: "triangle", algorithm: "aldous-broder", outline: "butterfly", terrain: 0.5, braid: 1 },
  ];
  const page = await app.open("#studio/solve");
  for (const kind of kinds) {
    const maze = generate({ seed: "engines", ...kind });
    await page.goto(`./#studio/print?maze=${toCode(maze)}`);
    await eventually(() => addressed(page, "seed")).toBe(maze.spec.seed);
    const { open, costs, startCell, goalCells } = parseText((await downloaded(page, /^JSON/)).bytes.toString());
    expect([open, costs, startCell, goalCells]).toEqual([maze.open, maze.costs, maze.startCell, maze.goalCells]);
  }
});

test.each([
  ["a desktop, in English", {}],
  ["a small phone, dark and in Chinese", { ...PHONE, colorScheme: "dark", locale: "zh-CN" } as const],
])("on %s, every part fits the screen and axe finds nothing", async (_, options) => {
  const page = await app.open("#studio/design?seed=owl", { ...options, reducedMotion: "reduce" });
  const check = async (shown: string) => {
    await page.locator(shown).first().waitFor();
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  };
  await check(".verdict .icon");
  await page.goto("./#studio/print");
  await check(".pager");
  await page.goto("./#studio/watch?mode=race");
  await check(".run");
  await page.goto("./#studio/solve");
  await check(".drop-zone");
  await page.locator(".drop-zone button").click();
  await check(".verdict .icon");
});
