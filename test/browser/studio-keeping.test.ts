import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { fromCode, generate, parseText, solve, toCode, toText } from "../../src/index.ts";
import { ROOT } from "../support/command.ts";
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
  paste,
  verdict,
  useStudio,
} from "./studio-support.ts";

const app = useStudio();
const owl = generate({ rows: 7, cols: 9, seed: "owl" });
const [a, b] = [...solve(owl).path].slice(5);
const OWL_SOLVED = `Solvable in ${solve(owl).steps} steps`;

async function blockTheWay(page: Page, margin?: number) {
  await eventually(() => verdict(page)).toBe(OWL_SOLVED);
  await page.mouse.click(...(await onScreen(page, owl, (a.col + b.col + 1) / 2, (a.row + b.row + 1) / 2, margin)));
  await eventually(() => verdict(page)).toBe("No way through");
}

async function savedMaze(page: Page) {
  return parseText((await downloaded(page, /^JSON/)).bytes.toString());
}

describe("Solve", () => {
  test("a maze and its fixes outlast a stray paste, another maze, Start over, and a reload in another part", async () => {
    const page = await app.open("#studio/solve");
    await paste(page, toText(owl));
    await blockTheWay(page, 1.05);

    await paste(page, "Remember the milk");
    await page.getByRole("alert").waitFor();
    expect(await verdict(page)).toBe("No way through");
    await button(page, "Dismiss").click();

    await paste(page, toText(generate({ size: 4, seed: "elk" })));
    await eventually(() => figures(page, "Size")).toEqual(["4 × 4 cells"]);
    await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
    await eventually(() => verdict(page)).toBe("No way through");

    await button(page, "Start over").click();
    await button(page, "Undo").click();
    await goTo(page, "Watch");
    await page.reload();
    await goTo(page, "Solve");
    await eventually(() => verdict(page)).toBe("No way through");
  });
});

describe("Design", () => {
  test("Cancel goes back to the maze from before the typing, not to one made on the way, and also stops a slow link", async () => {
    const page = await app.open(`#studio/design?maze=${toCode(owl)}&size=7x9&algorithm=kruskal&braid=1`);
    await blockTheWay(page);
    await page.getByText("Exact size").click();
    await page.getByLabel("Rows").fill("4000");
    await eventually(() => addressed(page, "size")).toBe("4000x9");
    await page.getByLabel("Columns").fill("40");
    await eventually(() => addressed(page, "size")).toBe("4000x40");
    await page.getByLabel("Columns").fill("4000");
    await page.waitForFunction(() => {
      const busy = [...document.querySelectorAll(".busy")].find(({ textContent }) => textContent.includes("Making"));
      busy?.querySelector("button").click();
      return busy;
    });
    await eventually(() => addressed(page, "size")).toBe("7x9");
    expect(await page.getByLabel("Rows").inputValue()).toBe("7");
    await eventually(() => verdict(page)).toBe("No way through");

    await page.goto("./#studio/design?size=3900&algorithm=aldous-broder&seed=owl");
    await page.getByRole("progressbar").waitFor();
    await button(page, "Cancel").click();
    await page.getByRole("radio", { name: "Small" }).check();
    await eventually(() => figures(page, "Cells")).toEqual(["72"]);
  });

  test.each([
    ["was generated", owl],
    ["was read", parseText(toText(owl))],
  ])("on a maze that %s, options that move no wall keep the edits, and others offer them back", async (_, maze) => {
    const page = await app.open(`#studio/design?maze=${toCode(maze)}`);
    await blockTheWay(page);
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    await page.getByLabel("Mud").fill("30");
    await page.getByLabel("Keep the outer wall shut").check();
    await page.getByLabel("Goal", { exact: true }).fill("3,4");
    await eventually(() => addressed(page, "goal")).toBe("3,4");
    await page.getByRole("radio", { name: "Heart" }).check();
    await page.locator(".toast").getByRole("button", { name: "Undo" }).click();
    await goTo(page, "Print");
    const saved = await savedMaze(page);
    expect(saved.open).toEqual(owl.closeWall(a, b).open);
    expect([saved.goal, saved.openings, saved.costs?.includes(5)]).toEqual([{ row: 3, col: 4 }, [], true]);
  });

  test("a maze that 0.1.0 held in the tab's history opens", async () => {
    const page = await (await app.newContext()).newPage();
    // An empty page stands in for the old app.
    await page.route("**/", (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
    await page.goto("./");
    await page.evaluate(
      (json) => {
        const woven = JSON.parse(json, (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));
        history.replaceState(woven, "", "#studio/design?held=abc");
      },
      readFileSync(join(ROOT, "test/fixtures/frozen/browser-maze-1.json"), "utf8"),
    );
    await page.reload();
    await eventually(() => verdict(page)).toBe("Solvable in 20 steps");
    await eventually(() => figures(page, "Cost of the way")).toEqual(["44"]);
  });
});

describe("Print", () => {
  test("the settings are in the address under their library names, and outlast a reload and a visit to Design", async () => {
    const page = await app.open("#studio/print?seed=owl&count=3&perPage=2&difficulty=easy..medium", CLIPBOARD);
    await page.getByLabel("Name or title on the sheet").fill("Class 2b & co");
    await page.getByLabel("Paper", { exact: true }).selectOption("A4");
    await page.getByLabel("Answer key").uncheck();
    await page.getByLabel("With the way").check();
    await page.getByText("Page 1 of 2").waitFor();
    await page.reload();
    await page.getByText("Page 1 of 2").waitFor();
    await goTo(page, "Design");
    await page.getByRole("radio", { name: "Star" }).check();
    await eventually(() => addressed(page, "outline")).toBe("star");
    await goTo(page, "Print");
    expect(await copied(page, "Copy command")).toBe(
      "mazewright book --count 3 --grid organic --outline star --seed owl --difficulty easy..medium --per-page 2 --no-answers --title 'Class 2b & co' -o mazes.pdf",
    );
    expect(await page.getByLabel("With the way").isChecked()).toBe(true);
  });

  test("no QR code is printed until a phone can open its address, and no page while a name is refused", async () => {
    const page = await app.open("#studio/print?seed=owl&grid=square", CLIPBOARD);
    await page.getByText("More page options").click();
    await page.getByLabel("QR code").check();
    const link = page.getByLabel("Address of the app");
    expect(await link.inputValue()).toBe("");
    for (const typed of ["", "http://localhost:4000/", "https://example.org/maze/"]) {
      await link.fill(typed);
      const isPrinted = typed.includes("example");
      expect((await copied(page, "Copy command")).includes("--link")).toBe(isPrinted);
      expect(await page.getByText("No QR code is printed").isVisible()).toBe(!isPrinted);
    }

    await page.getByLabel("Shape it as a name").fill("नयन");
    await page.getByRole("alert").waitFor();
    expect(await page.locator(".pager").count()).toBe(0);
    for (const name of ["Download PDF", /^SVG/]) expect(await button(page, name).isDisabled()).toBe(true);
    await page.getByLabel("Shape it as a name").fill("Jana");
    await page.getByText("Page 1 of 2").waitFor();
    expect(await button(page, "Download PDF").isEnabled()).toBe(true);
  });

  test("a book's maze as a file is the one in the preview, and comes after a book that is being written", async () => {
    const page = await app.open("#studio/print?seed=owl&count=5&size=6");
    await page.getByText("Page 1 of 6").waitFor();
    const names: string[] = [];
    page.on("download", (download) => names.push(download.suggestedFilename()));
    await button(page, "Download PDF").evaluate((pdf: HTMLElement) => {
      pdf.click();
      setTimeout(() => document.querySelector<HTMLElement>(".formats button").click());
    });
    await eventually(() => names).toEqual(["mazes.pdf", "maze.svg"]);

    const [{ puzzles }] = JSON.parse((await downloaded(page, "Save the book file")).bytes.toString()).sections;
    await button(page, "Next page").click();
    expect((await savedMaze(page)).open).toEqual(fromCode(puzzles[1].maze).open);
    await page.getByLabel("Which one").selectOption("3");
    expect((await savedMaze(page)).open).toEqual(fromCode(puzzles[3].maze).open);
    await page.getByText("Page 4 of 6").waitFor();
  });
});

test("an option that is chosen while a link is still opening keeps the link's other options", async () => {
  const page = await (await app.newContext()).newPage();
  let startWorkers;
  const mayStart = new Promise((resolve) => (startWorkers = resolve));
  await page.route("**/worker-*.js", (request) => mayStart.then(() => request.continue()));
  await page.goto("./#studio/design?seed=owl&size=7x9&algorithm=prim", { waitUntil: "commit" });
  await page.getByRole("group", { name: "Cells" }).getByRole("radio", { name: "Hexagon" }).click();
  startWorkers();
  const expected = generate({ grid: "hex", size: "7x9", algorithm: "prim", seed: "owl" });
  await eventually(() => addressed(page, "maze")).toBe(toCode(expected));
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
