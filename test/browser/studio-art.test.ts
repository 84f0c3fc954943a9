import { expect, test } from "vitest";
import { fromCode } from "../../src/index.ts";
import { accessibilityFaults } from "../support/browser.ts";
import { mazewright } from "../support/command.ts";
import { addressed, button, downloaded, eventually, goTo, verdict, useStudio } from "./studio-support.ts";

const app = useStudio();
const RING = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="30" fill="none" stroke="#000" stroke-width="4"/></svg>`;

test("art is picked by name, by emoji or from a file, loads only then, outlasts a reload, and is in downloads", async () => {
  const page = await (await app.newContext()).newPage();
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.goto("./#studio/design?seed=owl&size=8");
  await eventually(() => verdict(page)).toMatch(/^Solvable/);
  expect(fetched.filter((url) => /woff|fontkit/.test(url))).toEqual([]);

  await page.getByLabel("Start picture").click();
  const mouse = page.locator("dialog button", { hasText: /^Mouse$/ });
  await mouse.waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await mouse.click();
  await eventually(() => addressed(page, "startArt")).toBe("mouse");
  await page.getByLabel("Goal picture").click();
  await page.getByLabel("Find a picture").fill("🥨");
  await button(page, "🥨").click();
  await eventually(() => fromCode(addressed(page, "maze"))).toMatchObject({ startArt: "mouse", goalArt: "🥨" });

  const code = addressed(page, "maze");
  await goTo(page, "Print");
  const { bytes } = await downloaded(page, /^SVG/);
  expect(bytes.toString()).toBe(mazewright(["convert", code, "--format", "svg"]).stdout);

  const goal = page.getByRole("button", { name: "Goal picture" });
  await goal.click();
  await page
    .getByLabel("Use my own picture")
    .setInputFiles({ name: "ring.svg", mimeType: "image/svg+xml", buffer: Buffer.from(RING) });
  await eventually(() => addressed(page, "goalArtFile")).not.toBeNull();
  await page.reload();
  await goal.locator("svg.art").waitFor();
  await goTo(page, "Print");
  expect((await downloaded(page, /^SVG/)).bytes.toString()).toContain('id="goal-art"');

  await goal.click();
  await button(page, "No picture").click();
  await eventually(() => addressed(page, "goalArtFile")).toBeNull();
  expect(await goal.locator("svg.art").count()).toBe(0);
});
