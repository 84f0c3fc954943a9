import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fromCode, generate, toText } from "../../src/index.ts";
import { accessibilityFaults, PHONE } from "../support/browser.ts";
import { scratchFolder } from "../support/command.ts";
import { addressed, button, CLIPBOARD, contentOf, copied, downloaded } from "./studio-support.ts";
import { eventually, goTo, runInShell, verdict, useStudio } from "./studio-support.ts";

const app = useStudio();

const savedFile = async (page: Page) => (await downloaded(page, "Save the book file")).bytes.toString();
const puzzlesIn = (file: string) => JSON.parse(file).sections.flatMap(({ puzzles }) => puzzles);
const savedMazes = async (page: Page) => puzzlesIn(await savedFile(page)).map(({ maze }) => maze);
const pdf = async (page: Page, name = "Download PDF") => contentOf((await downloaded(page, name)).bytes);
const thumbnail = (page: Page, number: number) => page.getByRole("option", { name: `Page ${number} of` });
const written = (cwd: string, name: string) => contentOf(readFileSync(join(cwd, name)));

function open(page: Page, text: string) {
  const file = { name: "book.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.getByLabel("Open a book file").setInputFiles(file);
}

test("on a phone, an age and a name give a page with a story, art and color, as the command does", async () => {
  const page = await app.open("#studio/print?seed=owl", { ...PHONE, ...CLIPBOARD, deviceScaleFactor: 1 });
  await page.getByRole("radio", { name: "5", exact: true }).tap();
  await page.getByLabel("Shape it as a name").fill("Łu");
  const printed = await pdf(page);
  const command = await copied(page, "Copy command");
  expect(command).toMatch(/--age 5 .*--text 'Łu'/);
  expect(command).toContain("--color");
  expect(printed).toEqual(written(runInShell(command).cwd, "mazes.pdf"));
  const [{ title, maze }] = puzzlesIn(await savedFile(page));
  expect(title).toMatch(/\w+ \w+/);
  expect(fromCode(maze)).toMatchObject({ grid: { name: "organic" }, goalArt: expect.any(String) });
});

test("mazes are moved, replaced, retitled and removed, and neither a page option nor a reload deals others", async () => {
  const page = await app.open("#studio/print?seed=owl&count=5&size=6", CLIPBOARD);
  await thumbnail(page, 5).waitFor();
  const [a, b, c, d, e] = await savedMazes(page);
  await thumbnail(page, 1).dragTo(thumbnail(page, 3));
  await page.getByText("Page 3 of 6").waitFor();
  expect(await savedMazes(page)).toEqual([b, c, a, d, e]);
  await button(page, "Move later").click();
  await page.getByText("Page 4 of 6").waitFor();
  for (const key of ["Home", "ArrowRight", "Shift+ArrowLeft"]) await page.getByRole("listbox").press(key);
  await page.getByText("Page 1 of 6").waitFor();
  expect(await savedMazes(page)).toEqual([c, b, d, a, e]);

  await button(page, "Remove this maze").click();
  expect(await savedMazes(page)).toEqual([b, d, a, e]);
  await button(page, "Undo").click();
  await thumbnail(page, 6).waitFor();
  await thumbnail(page, 2).click();
  await page.getByLabel("This maze’s title").fill("नयन");
  await page.getByRole("alert").waitFor();
  await page.getByLabel("This maze’s title").fill("Для Маши");
  await button(page, "Replace this maze").click();
  await page.getByText("The maze was replaced.").waitFor();
  await page.getByLabel("Paper", { exact: true }).selectOption("A5");
  await page.reload();
  await page.getByRole("option", { name: "Page 2 of 6: Для Маши" }).waitFor();
  const file = await savedFile(page);
  const [first, replaced, ...rest] = puzzlesIn(file).map(({ maze }) => maze);
  expect([first, ...rest]).toEqual([c, d, a, e]);
  expect([a, b, c, d, e]).not.toContain(replaced);

  const folder = scratchFolder();
  writeFileSync(join(folder, "mazes.json"), file);
  runInShell(`cd '${folder}'; ${await copied(page, "Copy command")}`);
  expect(await pdf(page)).toEqual(written(folder, "mazes.pdf"));

  await button(page, "Start a new book").click();
  await page.getByLabel("Mazes", { exact: true }).waitFor();
  await page.goBack();
  await page.getByRole("option", { name: "Page 2 of 6: Для Маши" }).waitFor();
});

test("a book that is not edited keeps its mazes on other paper too, and its command then names the file", async () => {
  const page = await app.open("#studio/print?seed=owl&count=2", CLIPBOARD);
  await thumbnail(page, 3).waitFor();
  const mazes = await savedMazes(page);
  await page.getByLabel("Paper", { exact: true }).selectOption("A5");
  await page.reload();
  await thumbnail(page, 3).waitFor();
  expect(await savedMazes(page)).toEqual(mazes);
  expect(await copied(page, "Copy command")).toBe("mazewright book mazes.json -o mazes.pdf");
  await button(page, "Another").click();
  expect(await savedMazes(page)).not.toEqual(mazes);
});

test("the command's book file gives the same pages, cover and file, and a bad one is named and destroys nothing", async () => {
  const { cwd } = runInShell(
    "mazewright book --age 3..4 --count 2 --title 迷宫书 --author 'Ayşe N.' --seed 1 -o a.pdf --cover c.pdf --save a.json",
  );
  const file = readFileSync(join(cwd, "a.json"), "utf8");
  const page = await app.open("#studio/print?seed=owl&nameLine=true", {
    ...PHONE,
    deviceScaleFactor: 1,
    colorScheme: "dark",
  });
  await open(page, file);
  await page.getByRole("option", { name: "Cover" }).waitFor();

  const wrong = JSON.parse(file);
  wrong.sections[0].puzzles[1].maze = "cat.png";
  for (const [text, mistake] of [
    [JSON.stringify(wrong), 'At sections[0].puzzles[1].maze: This book needs the file "cat.png"'],
    [file.replace('"version": 1,', '"version": 1'), "line 4"],
    [file.replace("迷宫书", "नयन"), "न"],
    ["hello", "This is not a book file"],
  ]) {
    await open(page, text);
    await page.getByRole("alert").filter({ hasText: mistake }).waitFor();
  }
  await page.reload();
  await page.getByRole("option", { name: "Cover" }).waitFor();
  expect(await savedFile(page)).toBe(file);
  expect(await pdf(page)).toEqual(written(cwd, "a.pdf"));
  expect(await pdf(page, "Download the cover")).toEqual(written(cwd, "c.pdf"));

  await page.locator(".thumbnails .puzzles").first().tap();
  await page.getByText("Publishing").tap();
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  const owl = generate({ size: 5, seed: "owl" });
  const naming = { format: "mazewright-book", version: 1, sections: [{ puzzles: [{ maze: "mazes/owl.txt" }] }] };
  const files = Object.entries({ "owl.txt": toText(owl), "book.json": JSON.stringify(naming) });
  await page
    .getByLabel("Open a book file")
    .setInputFiles(files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
  await page.getByText(/^Page \d of 2$/).waitFor();
  expect(fromCode((await savedMazes(page))[0]).open).toEqual(owl.open);

  await page.goto("./#studio/print?book=of-another-device");
  await page.getByRole("alert").filter({ hasText: "not on this device" }).waitFor();
});

test("in Design an age picks the grid and the size, and squares that were asked for stay squares", async () => {
  const page = await app.open("#studio/design?seed=owl&size=large", CLIPBOARD);
  const made = () => fromCode(addressed(page, "maze"));
  const grids = page.getByRole("group", { name: "Cells" });
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await eventually(() => made().grid.name).toBe("organic");
  expect(made().spec.shape.cells).toBe(36);
  await grids.getByRole("radio", { name: "Square" }).check();
  await eventually(() => made().grid.name).toBe("square");
  await page.reload();
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  expect(await grids.getByRole("radio", { name: "Square" }).isChecked()).toBe(true);
  const { stdout } = runInShell(`${await copied(page, "Copy command")} --format json`);
  expect(JSON.parse(stdout).code).toBe(addressed(page, "maze"));

  await page.goto("./#studio/design?outline=heart&seed=owl");
  await eventually(() => made().spec.age).toBeUndefined();
  await goTo(page, "Print");
  expect(await copied(page, "Copy command")).toContain("--grid square");
});

test("a picture of one's own is previewed as a shape, is as fine after a reload, and its organic maze can be edited", async () => {
  const page = await app.open("#studio/design?seed=owl&size=small");
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60"><path d="M5 55L45 5l40 50z"/></svg>';
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  await page
    .getByLabel("Picture", { exact: true })
    .setInputFiles({ name: "tent.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  const preview = page.getByRole("img", { name: "The shape that was found" });
  const opacities = () =>
    preview.evaluate((canvas: HTMLCanvasElement) =>
      [0.15, 0.5].map((x) => canvas.getContext("2d").getImageData(x * canvas.width, canvas.height / 2, 1, 1).data[3]),
    );
  await eventually(opacities).toEqual([0, 255]);
  await eventually(() => addressed(page, "grid")).toBe("organic");
  const small = addressed(page, "maze");
  await page.getByRole("group", { name: "Cells" }).getByRole("radio", { name: "Square" }).check();
  await eventually(() => addressed(page, "grid")).toBe("square");
  await page.reload();
  await page.getByRole("radio", { name: "Hand-drawn" }).check();
  await eventually(() => addressed(page, "grid")).toBe("organic");
  expect(addressed(page, "maze")).toBe(small);

  const maze = page.getByRole("application");
  for (const key of ["ArrowRight", "ArrowUp", "Space", "Enter"]) await maze.press(key);
  await eventually(() => addressed(page, "edits")).toMatch(/^w/);
  await goTo(page, "Print");
  await button(page, "ASCII Cannot show an organic grid").waitFor();

  await page.goto("./#studio/watch?grid=organic&size=small");
  await page.locator(".run canvas").first().waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});
