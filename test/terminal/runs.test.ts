// A run is never lost.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dailyMaze } from "../../src/game/daily.ts";
import { parseRecords } from "../../src/game/records.ts";
import { generate } from "../../src/index.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { keysFromScreen, keysThrough, mazeOn, opened } from "./player.ts";
import { KEYS, recordsPath, writeInto } from "./pty.ts";

const steps = (keys: string, from: number, to?: number) => keys.slice(from * KEYS.up.length, to && to * KEYS.up.length);

test("a level that 0.1.0 left unfinished goes on", async () => {
  const home = scratchFolder();
  const old = join(home, process.platform === "darwin" ? "Library/Caches" : ".cache", "mazewright/unfinished-level");
  writeInto(old, readFileSync(join(ROOT, "test/fixtures/frozen/terminal-run-1.json"), "utf8"));
  for (let visit = 0; visit < 2; visit++) {
    const game = await opened([], { home });
    expect([game.title(), existsSync(old)]).toEqual(["Paused · Level 2 · 6 steps · Mazewright", false]);
    game.press("q");
    await game.ended();
  }
});

test("a level outlasts a visit to another, and a new maze can be taken back", async () => {
  const game = await opened(["--level", "1"]);
  const way = keysFromScreen(game);
  game.press(`${steps(way, 0, 5)}mj${KEYS.enter}`);
  await game.sees("Level 2");
  game.press(`mk${KEYS.enter}${steps(way, 5, 7)}`);
  await game.sees(/Level 1 .* 7 steps/);
  const before = mazeOn(game);
  game.press("rds");
  await game.sees("O goes back");
  game.press("op");
  await game.sees("7 steps");
  await game.until(() => mazeOn(game) === before, "the old maze");
  game.press(steps(way, 7));
  await game.sees(/Steps +22 +New record/);
});

test("a second terminal takes a run further, the first follows, and neither's death loses it", async () => {
  const first = await opened(["--level", "1"], { haste: 20 });
  const way = keysFromScreen(first);
  first.press(`${steps(way, 0, 3)}p`);
  await first.sees("Paused");
  const second = await opened([], { home: first.home, haste: 20 });
  second.press(steps(way, 3, 9));
  await first.sees("9 steps");
  second.signal("SIGKILL");
  first.press("q");
  await first.ended();
  expect((await opened([], { home: first.home })).title()).toContain("Level 1 · 9 steps");
});

test("the way, shown in another terminal, costs the record", async () => {
  const first = await opened(["--level", "1"]);
  const way = keysFromScreen(first);
  first.press(`${steps(way, 0, 1)}p`);
  await first.sees("Paused");
  const second = await opened([], { home: first.home });
  second.press("pbq");
  await second.ended();
  first.press(steps(way, 1));
  await first.sees(/Solved[^]*one star, no record/);
});

test("a maze of one's own goes on by the command that the game leaves", async () => {
  const game = await opened(["--size", "6", "--seed", "owl", "--fog"]);
  game.press(`${keysThrough(generate({ size: 6, seed: "owl" })).slice(0, 4)}q`);
  await game.ended();
  const flags =
    /run: mazewright play (.*)/.exec(game.screen().replaceAll("\n", " "))?.[1].split(/ +/).slice(0, 2) ?? [];
  expect((await opened(flags, { home: game.home })).title()).toContain("Free play · 4 steps");
});

test("a daily maze begun before midnight counts for its own day, and leads on to the next", async () => {
  const at = (now: string, home?: string) => opened(["--daily"], { home, now });
  const way = keysThrough(dailyMaze("2030-04-01"));
  const evening = await at("2030-04-01T23:58");
  evening.press(`${way.slice(0, 5)}q`);
  await evening.ended();
  const night = await at("2030-04-02T00:01", evening.home);
  night.press(way.slice(5));
  await night.sees("Daily streak: 1 day");
  night.press(KEYS.enter);
  await night.until(() => night.title().startsWith("Daily maze 2030-04-02"), "the new day");
  night.press("q");
  await night.ended();
  expect(Object.keys(parseRecords(readFileSync(recordsPath(night.home), "utf8")).daily)).toEqual(["2030-04-01"]);
});
