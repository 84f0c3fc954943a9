import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Download, Page } from "playwright-core";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES } from "../../src/write/formats.ts";
import { fromCode, generate, solve, toCode, toText } from "../../src/index.ts";
import { PHONE } from "../support/browser.ts";
import { mazewright } from "../support/command.ts";
import {
  addressed,
  button,
  CLIPBOARD,
  contentOf,
  copied,
  downloaded,
  eventually,
  figures,
  goTo,
  onScreen,
  paste,
  runInShell,
  verdict,
  useStudio,
} from "./studio-support.ts";

const app = useStudio();
const owl = generate({ rows: 9, cols: 12, seed: "owl" });
const OWL = toCode(owl);
const OWL_SOLVED = `Solvable in ${solve(owl).steps} steps`;

function pixels(picture: Buffer) {
  return sharp(picture).removeAlpha().raw().toBuffer();
}

describe("Watch", () => {
  const numbers = async (page: Page, name: string) =>
    (await figures(page, name)).map((figure) => Number.parseFloat(figure));

  test("a generator plays, steps, scrubs and runs backward, with its frontier in view", async () => {
    const page = await app.open("#studio/watch?size=small", { reducedMotion: "reduce" });
    await page.getByRole("radio", { name: "Prim" }).check();
    await page.getByRole("radio", { name: "Round" }).check();
    await page.getByText("Pick any cell on the frontier").waitFor();
    const step = page.getByRole("slider", { name: "Step" });
    const picture = () =>
      page.locator(".run canvas").evaluate(async (canvas: HTMLCanvasElement) => {
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        return canvas.toDataURL();
      });

    await step.fill("20");
    const atTwenty = await picture();
    expect((await numbers(page, "Frontier"))[0]).toBeGreaterThan(0);
    await button(page, "Step forward").click();
    expect(await picture()).not.toBe(atTwenty);
    await button(page, "Step back").click();
    expect(await picture()).toBe(atTwenty);

    await page.getByRole("slider", { name: "Speed" }).press("End");
    await button(page, "Play").click();
    await eventually(() => figures(page, "Cells carved")).toEqual(["67 of 67"]);
    await button(page, "Play backward").click();
    await eventually(() => figures(page, "Cells carved")).toEqual(["0 of 67"]);
  });

  test("in the race through mud, BFS takes the fewest steps, Dijkstra a cheaper way, and A* the same with less looking", async () => {
    const page = await app.open("#studio/watch", { reducedMotion: "reduce" });
    await page.getByRole("radio", { name: "Race" }).check();
    await button(page, "To the end").click();
    await eventually(() => figures(page, "Cost")).not.toContain("…");
    const [steps, costs, visited] = await Promise.all(
      ["Steps", "Cost", "Cells visited"].map((name) => numbers(page, name)),
    );
    const [bfs, astar, dijkstra] = [0, 1, 2];
    expect(steps[bfs]).toBeLessThan(steps[dijkstra]);
    expect(costs[dijkstra]).toBeLessThan(costs[bfs]);
    expect(costs[astar]).toBe(costs[dijkstra]);
    expect(visited[astar]).toBeLessThan(visited[dijkstra]);

    await page.goto("./#studio/watch?mode=race&solvers=dead-end-filling");
    await eventually(() => figures(page, "Steps")).toEqual(["…"]);
    await page.getByRole("slider", { name: "Step" }).fill("30");
    expect(await figures(page, "Cells visited")).toEqual(["30"]);
  });

  test("generators are compared by measured statistics, and stay chosen while other parts and the game are visited", async () => {
    const page = await app.open("#studio/watch?mode=compare&size=large", { reducedMotion: "reduce" });
    await page.getByRole("checkbox", { name: "Kruskal" }).uncheck();
    await eventually(() => numbers(page, "Dead ends")).toEqual([expect.closeTo(10, -0.6), expect.closeTo(35, -0.6)]);
    for (const part of ["Design", "Play", "Studio", "Watch"]) await goTo(page, part);
    expect(await page.getByRole("checkbox", { name: "Kruskal" }).isChecked()).toBe(false);
  });
});

describe("Solve", () => {
  test("a picture is solved, fixed by a click, kept over a reload, saved with its way, and played", async () => {
    const [a, b] = [...solve(owl).path].slice(8);
    const misdrawn = mazewright(["convert", toCode(owl.closeWall(a, b)), "--format", "png"]).bytes;
    const page = await app.open("#studio/solve");
    await page.getByLabel("Choose a file").setInputFiles({ name: "maze.png", mimeType: "image/png", buffer: misdrawn });
    await eventually(() => verdict(page)).toBe("No way through");
    await button(page, "Edit the walls").click();
    await eventually(() => figures(page, "Size")).toEqual(["9 × 12 cells"]);
    await page.mouse.click(...(await onScreen(page, owl, (a.col + b.col + 1) / 2, (a.row + b.row + 1) / 2, 1.05)));
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);
    await page.reload();
    await button(page, "Back to the picture").click();
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);
    await button(page, "Edit the walls").click();
    await button(page, "Back to the picture").waitFor();

    const [before, after] = await Promise.all(
      [misdrawn, (await downloaded(page, "Download it solved")).bytes].map(pixels),
    );
    const reds = (rgb: Buffer) => rgb.filter((red, index) => index % 3 === 0 && red - rgb[index + 1] > 100).length;
    expect(after.length).toBe(before.length);
    expect(reds(after) - reds(before)).toBeGreaterThan(20 * solve(owl).steps);

    await button(page, "Play").click();
    expect(fromCode(page.url().split("#maze=")[1]).open).toEqual(owl.open);
  });

  test("pasted text is solved, and a dropped file that is no maze is refused beside it", async () => {
    const page = await app.open("#studio/solve", CLIPBOARD);
    await page.getByText("Solve a maze of your own").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), mazewright(["convert", OWL]).stdout);
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);

    const dataTransfer = await page.evaluateHandle(() => {
      const held = new DataTransfer();
      held.items.add(new File(["Dear Ariadne,\nthank you for the thread.\n"], "letter.txt"));
      return held;
    });
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await eventually(() => page.getByRole("alert").innerText()).toMatch(/maze/);
    await page.getByText("the maze from before is still here").waitFor();
    expect(await verdict(page)).toBe(OWL_SOLVED);
  });

  test("a question about a text is answered in the field that it names, for good, and unclear ends can be placed by hand", async () => {
    const page = await app.open("#studio/solve");
    await paste(page, [generate({ size: 4, seed: "elk" }), owl].map((maze) => toText(maze)).join("\n\n"));
    await eventually(() => page.getByRole("alert").innerText()).toContain("Which maze");
    await page.getByLabel("Which maze").fill("2");
    await button(page, "Read it again").click();
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);
    await page.reload();
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);

    await paste(
      page,
      "maze = [[1,1,1,1,1],[1,0,0,0,1],[1,0,1,0,1],[1,0,1,0,1],[1,1,1,1,1]]\nmouse = (3, 1)\ncheese = (3, 3)",
    );
    await page.getByLabel("Goal").waitFor();
    await button(page, "Open it, and drag the ends into place").click();
    await eventually(() => verdict(page)).toBe("Solvable in 4 steps");
  });

  test("an SVG is solved, and a refusal in Print does not follow it back", async () => {
    const svg = {
      name: "owl.svg",
      mimeType: "image/svg+xml",
      buffer: mazewright(["convert", OWL, "--format", "svg"]).bytes,
    };
    const page = await app.open("#studio/solve");
    await page.getByLabel("Choose a file").setInputFiles(svg);
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);
    await goTo(page, "Print");
    await page.getByText("Picture size and colors").click();
    await page.getByLabel("Wall (px)").fill("900");
    await button(page, /^PNG/).click();
    await page.getByRole("alert").waitFor();
    await goTo(page, "Solve");
    await eventually(() => verdict(page)).toBe(OWL_SOLVED);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("on a phone, typed block text is solved, and a tap turns a wall tile into a short cut", async () => {
    const page = await app.open("#studio/solve", PHONE);
    await page
      .getByLabel("Or put its text here")
      .fill(["#######", "#S    #", "##### #", "#G    #", "#######"].join("\n"));
    await button(page, "Solve this text").tap();
    await eventually(() => verdict(page)).toBe("Solvable in 10 steps");
    await page.touchscreen.tap(...(await onScreen(page, { rows: 5, cols: 7 }, 2.5, 2.5, 1.1)));
    await eventually(() => verdict(page)).toBe("Solvable in 4 steps");
  });

  test("a maze too large for any link goes on to Design, and survives a reload there", async () => {
    const large = generate({ size: 120, seed: "owl" });
    const buffer = mazewright(["convert", toCode(large)]).bytes;
    const page = await app.open("#studio/solve");
    await page.getByLabel("Choose a file").setInputFiles({ name: "large.txt", mimeType: "text/plain", buffer });
    await button(page, "Open in Design").click();
    await eventually(() => addressed(page, "held")).toBeTruthy();
    await page.reload();
    await eventually(() => verdict(page)).toBe(`Solvable in ${solve(large).steps.toLocaleString("en")} steps`);
  });
});

describe("Print", () => {
  test("a parent gets a heart with a child's name and its answer key in five clicks, and only the fonts that it needs", async () => {
    const page = await app.open();
    const fetched: string[] = [];
    page.context().on("request", (request) => fetched.push(request.url()));
    await goTo(page, "Studio");
    await goTo(page, "Print");
    await page.getByRole("radio", { name: "Heart" }).click();
    await page.getByLabel("Name or title on the sheet").click();
    await page.keyboard.type("Mia 小美");
    expect(fetched.filter((url) => /pdfkit/.test(url))).toEqual([]);
    const { name, bytes } = await downloaded(page, "Download PDF");
    expect(fetched.filter((url) => /cyrillic|greek|hebrew|emoji/.test(url))).toEqual([]);

    const { cells } = fromCode(addressed(page, "maze")).spec.shape;
    const heart = ["--grid", "organic", "--outline", "heart", "--cells", cells];
    const sheet = ["--seed", addressed(page, "seed"), "--title", "Mia 小美", "--paper", "letter"];
    const { cwd } = runInShell(
      `mazewright book --count 1 ${[...heart, ...sheet].map((word) => `'${word}'`).join(" ")} -o book.pdf`,
    );
    expect(name).toBe("Mia-小美.pdf");
    expect(bytes.toString("latin1")).toContain("/Count 2");
    expect(contentOf(bytes)).toEqual(contentOf(readFileSync(join(cwd, "book.pdf"))));
  });

  test("a book is previewed page by page, and is the PDF that its command writes", async () => {
    const page = await app.open("#studio/print?seed=class", CLIPBOARD);
    await page.getByLabel("Mazes").fill("7");
    await page.getByText("Page 1 of 9").waitFor();
    expect(await copied(page, "Copy command")).toBe(
      "mazewright book --count 7 --seed class --paper letter -o mazes.pdf",
    );
    await page.getByLabel("Mazes").fill("5");
    await page.getByLabel("To a page", { exact: true }).selectOption("2");
    await page.getByLabel("Paper", { exact: true }).selectOption("A4");
    await page.getByText("More page options").click();
    for (const name of ["Line for name", "QR code"]) await page.getByLabel(name).check();
    await page.getByLabel("Address of the app").fill("https://example.org/maze/");
    await page.getByLabel("Answer key").uncheck();
    await page.getByText("Page 1 of 3", { exact: true }).waitFor();
    await page.getByLabel("Mix the shapes").check();
    await page.getByLabel("Rise from easy").check();
    await button(page, "Next page").click();
    await button(page, "All pages").click();
    await page.getByRole("img", { name: "Page 2 of 3" }).waitFor();

    const { bytes } = await downloaded(page, "Download PDF");
    const { cwd } = runInShell(await copied(page, "Copy command"));
    expect(contentOf(bytes)).toEqual(contentOf(readFileSync(join(cwd, "mazes.pdf"))));
  });

  test("every format downloads as the command writes it, a Tiled map with its tiles, and one that cannot show a maze says so", async () => {
    const page = await app.open(`#studio/print?maze=${OWL}`, { locale: "en-GB" });
    await page.getByLabel("With the way").check();
    for (const format of FORMAT_NAMES.filter((name) => name !== "tiled")) {
      const { bytes } = await downloaded(page, new RegExp(`^${format.toUpperCase()} `));
      const written = mazewright(["convert", OWL, "--solution", "--format", format]).bytes;
      // Engines compress alike only by chance.
      const comparable =
        format === "png" ? pixels : format === "pdf" ? contentOf : (file: Buffer) => file.toString("latin1");
      expect(String(await comparable(bytes)), format).toBe(String(await comparable(written)));
    }

    const downloads: Download[] = [];
    page.on("download", (download) => downloads.push(download));
    await button(page, /^TILED/).click();
    await eventually(() => downloads.map((file) => file.suggestedFilename())).toEqual(["maze.tmj", "maze-tiles.png"]);
    const { cwd } = runInShell(`mazewright convert ${OWL} --solution -o maze.tmj`);
    for (const file of downloads) {
      expect(readFileSync(await file.path())).toEqual(readFileSync(join(cwd, file.suggestedFilename())));
    }

    await page.getByText("Cutter, plotter and 3D model").click();
    await page.getByLabel("Cell (mm)").fill("8");
    await page.getByLabel("Machine").selectOption("Plotter");
    for (const format of ["svg", "dxf"]) {
      const flags = ["--solution", "--tool", "plotter", "--cell", "8mm", "--format", format];
      const { bytes } = await downloaded(page, new RegExp(`^${format.toUpperCase()} `));
      expect(bytes.toString()).toBe(mazewright(["convert", OWL, ...flags]).stdout);
    }
    await page.goto("./#studio/print?grid=hex&seed=owl");
    await eventually(() => button(page, "ASCII Cannot show a hex grid").isDisabled()).toBe(true);
  });
});
