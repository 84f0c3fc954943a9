import { expect, test } from "vitest";
import { encodeGhost } from "../../src/game/ghost.ts";
import { codeOfSpec } from "../../src/code/code.ts";
import { resolveSpec } from "../../src/generate/options.ts";
import { generate, parseText, toCode } from "../../src/index.ts";
import { finish, start } from "../game/player.ts";
import { useApp } from "../support/browser.ts";
import {
  eventually,
  findColor,
  keysAlong,
  openFrozen,
  ready,
  routeTo,
  steps,
  tap,
  wayThrough,
} from "./game-support.ts";

const app = useApp();

const MAZE = generate({ size: 6, seed: "race" });
const GHOST_BLUE = [0x57, 0x7c, 0xc2];

function codeFor(options) {
  return codeOfSpec(resolveSpec({ seed: "link", ...options }));
}

test("a friend races the ghost in a copied link", async () => {
  const context = await app.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
  const page = await openFrozen(await context.newPage(), routeTo(MAZE));
  const keys = keysAlong(MAZE);
  await tap(page, ...keys.slice(0, 3));
  await page.clock.fastForward(3000);
  await tap(page, ...keys.slice(3));
  await page.getByRole("button", { name: "Race link" }).dispatchEvent("click");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(copied).toContain("&ghost=");

  const friend = await openFrozen(await (await app.newContext()).newPage(), new URL(await copied()).hash);
  await friend.getByText("Beat the ghost’s 0:03.0").waitFor();
  await friend.clock.fastForward(3000 + 900);
  await friend.clock.runFor(100);
  expect((await findColor(friend, GHOST_BLUE)).count).toBeGreaterThan(200);
  await tap(friend, ...keys);
  await friend.getByText("You beat the ghost by 2.0 s").waitFor();
});

test("a ghost that does not fit the walls is not believed, and the maze still plays", async () => {
  const other = generate({ size: 6, seed: "another" });
  const page = await ready(await app.open(`${routeTo(MAZE)}&ghost=${encodeGhost(finish(start(other)))}`));
  await page.getByRole("alert").getByText("does not fit its maze").waitFor();
  await tap(page, ...keysAlong(MAZE));
  expect(await page.title()).toMatch(/^Solved · Free play/);
});

test("a broken, oversized, newer or unsolvable link gets a friendly message and a way on", async () => {
  const [before, after] = wayThrough(MAZE).map((cell) => MAZE.grid.positionOf(cell));
  const page = await app.open();
  for (const [route, message] of [
    [`maze=${toCode(MAZE).slice(0, -2)}`, "The link is broken"],
    [`maze=${codeFor({ size: 9000 })}`, "too large to play"],
    ["maze=%E0%A4%A<img src=x>", "<img src=x>"],
    ["maze=mz99-abcdef", "newer Mazewright"],
    [`maze=mz1-${"a".repeat(100_000)}`, "too large to play"],
    [`maze=${toCode(MAZE.closeWall(before, after))}`, "no way from its start"],
    ["level=999", "no level"],
    ["custom", "no copy of it"],
  ]) {
    await page.goto(`./#${route}`);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  await page.getByRole("button", { name: "Play another maze" }).click();
  await eventually(() => page.title()).toContain("Level 1");
});

test("a link that would take hours leaves the page alive, can be canceled, and is given up", async () => {
  const route = `#maze=${codeFor({ size: 2000, algorithm: "aldous-broder" })}`;
  const page = await (await app.newContext()).newPage();
  // However fast the generators become, this worker never answers.
  await page.route("**/worker-*.js", (request) => request.fulfill({ contentType: "text/javascript", body: "" }));
  await page.clock.install();
  await page.goto(`./${route}`);
  await page.getByRole("button", { name: "Cancel" }).click();
  await ready(page);
  await page.goto(`./${route}`);
  await page.getByText("Making the maze").waitFor();
  await page.clock.fastForward(30_000);
  await page.getByRole("alert").getByText("takes too long").waitFor();
  await eventually(async () => page.workers().length).toBe(0);
});

test("a maze of tiles plays from its link, and resumes after a reload", async () => {
  const maze = parseText(["#######", "#S#   #", "# # # #", "#   #G#", "#######"].join("\n"));
  const page = await ready(await app.open(routeTo(maze)));
  const keys = keysAlong(maze);
  await tap(page, ...keys.slice(0, 4));
  await page.reload();
  await ready(page);
  expect(await steps(page)).toBe(4);
  await tap(page, ...keys.slice(4));
  expect(await page.title()).toMatch(/^Solved · Free play · 10 steps/);
});
