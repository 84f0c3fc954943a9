import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { dailyMaze } from "../../src/game/daily.ts";
import { parseRecords } from "../../src/game/records.ts";
import { fromCode, generate, toCode } from "../../src/index.ts";
import { FORK, must } from "../game/player.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { keysFromScreen, keysThrough, mazeOn, opened } from "./player.ts";
import { KEYS, recordsPath, writeInto, type GameTerminal } from "./pty.ts";

const FORK_CODE = must(toCode(FORK));

const storedIn = (home: string) => parseRecords(readFileSync(recordsPath(home), "utf8"));

describe("in a real terminal", () => {
  test("level 1 is played to its win screen, its record is kept, and the campaign goes on", async () => {
    const game = await opened([]);
    expect(game.title()).toBe("Level 1 · 0 steps · Mazewright");
    game.press(keysFromScreen(game));
    await game.sees("Solved");
    expect(game.title()).toMatch(/^Solved · Level 1 · 22 steps/);
    expect(game.screen()).toMatch(/★ ★ ★[^]*Time +\d+:\d\d\.\d +New record[^]*Steps +22 +New record[^]*Shortest +22/);
    game.press(KEYS.enter);
    await game.sees("Level 2");
    game.press("q");
    expect(await game.ended()).toEqual({ status: 0, isRestored: true });
    expect(game.screen()).toMatch(/^the shell\nMazewright · Level 1\n★★★/);
    expect(storedIn(game.home).levels).toEqual({ 1: { stars: 3, steps: 22, time: expect.any(Number) } });
    expect((await opened([], { home: game.home })).title()).toContain("Level 2");
  });

  test("R deals a new maze, T retries it, and a retry sets no record", async () => {
    const game = await opened(["--level", "1"]);
    const first = mazeOn(game);
    game.press("r");
    await game.until(() => mazeOn(game) !== first, "a new maze");
    game.press(`dst${keysFromScreen(game)}`);
    await game.sees(/Solved[^]*On a retry/);
    game.press("q");
    await game.ended();
    expect(storedIn(game.home).levels).toEqual({ 1: { stars: 1 } });
  });

  test("the thread, the way and the review all read with no color", async () => {
    const game = await opened([FORK_CODE], { env: { NO_COLOR: "1" } });
    game.press("dsab");
    await game.sees("With hints");
    expect(mazeOn(game)).toMatchInlineSnapshot(`
      "┏━━━━━━━━━━━━━━━┓
      ┃ S── • • • • • ┃
      ┣━━━╸ • ┏━━━┓ • ┃
      ┃ ● • • ┃   ┃ • ┃
      ┃   ╺━━━┛   ┃ • ┃
      ┃           ┃ G ┃
      ┗━━━━━━━━━━━┻━━━┛"
    `);
    game.press("dwddssv");
    await game.sees("V result");
    expect(mazeOn(game)).toMatchInlineSnapshot(`
      "┏━━━━━━━━━━━━━━━┓
      ┃ S── × ──────╮ ┃
      ┣━━━╸ × ┏━━━┓ │ ┃
      ┃ × × × ┃   ┃ │ ┃
      ┃   ╺━━━┛   ┃ │ ┃
      ┃           ┃ G ┃
      ┗━━━━━━━━━━━┻━━━┛"
    `);
    expect(
      game
        .output()
        .split("\x1b[")
        .filter((code) => /^[\d;]+m/.test(code)),
    ).toEqual([]);
  });

  test("Shift runs around corners, undo refunds nothing, and a key in mid-run is not lost", async () => {
    const game = await opened([FORK_CODE], { haste: 10 });
    game.press("l\x1b[1;2B");
    await game.sees("7 steps");
    game.press("u");
    await game.sees("8 steps");
    game.press("AD");
    await game.sees("Solved");
    expect(game.title()).toContain("17 steps");
  });

  test("a pause hides the maze, and a move ends it and counts", async () => {
    const game = await opened([FORK_CODE]);
    game.press("p");
    await game.sees("The clock has stopped");
    expect(mazeOn(game)).toBe("");
    game.press("d");
    await game.sees("●");
    expect(game.title()).toBe("Free play · 1 step · Mazewright");
  });

  test("a large maze scrolls with the player and survives any resize, without ever clearing the screen", async () => {
    const maze = generate({ size: 30, seed: "wide" });
    const keys = keysThrough(maze);
    const game = await opened([must(toCode(maze))], { env: { NO_COLOR: "1" } });
    expect(game.screen()).not.toContain("G");
    game.press(keys.slice(0, -1));
    await game.sees(`${keys.length - 1} steps`);
    expect(game.screen()).toMatch(/●[^]*G/);
    game.resize(18, 4);
    await game.sees("Window too small");
    game.resize(50, 14);
    await game.sees(/●[^]*G[^]*Q quit *$/);
    expect(game.output()).not.toMatch(/\[[0-3]?J/);
  });

  test("fog hides all but the goal and what the lantern reaches", async () => {
    const game = await opened(["--level", "21"]);
    const lower = game.lines().slice(17, 21).join("\n");
    expect(lower).toMatch(/^[ ·G\n]+$/);
    expect(lower).toContain("G");
  });

  test("floors stand side by side, and stairs lead between them", async () => {
    const maze = generate({ size: 5, floors: 2, seed: "up" });
    const keys = keysThrough(maze);
    const game = await opened(["--size", "5", "--floors", "2", "--seed", "up"]);
    expect(game.screen()).toMatch(/Floor 1 +Floor 2/);
    game.press(keys.slice(0, keys.indexOf("<")));
    await game.sees("Press < to go up");
    game.press(keys.slice(keys.indexOf("<")).replace("<", "\x1b[5~"));
    await game.sees("Solved");
  });

  test("a tile maze that comes down a pipe is played from the keyboard", async () => {
    const file = join(scratchFolder(), "maze.txt");
    writeFileSync(file, ["#####", "#S  #", "### #", "#G  #", "#####"].join("\n"));
    const game = await opened(["-"], { before: `cat '${file}' |` });
    game.press("ddssaa");
    await game.sees(/Solved[^]*Shortest +6/);
    game.press("q");
    expect(await game.ended()).toEqual({ status: 0, isRestored: true });
  });

  test("the daily maze is reached from the levels, begins a streak, and its result can be copied later", async () => {
    const today = "2030-04-01";
    const game = await opened([], { now: `${today}T12:00` });
    game.press(`mk${KEYS.enter}${keysThrough(dailyMaze(today))}`);
    await game.sees("Daily streak: 1 day");
    game.press("t");
    await game.sees("C copies your result");
    game.press("c");
    await game.sees("Copied");
    game.press("q");
    await game.ended();
    expect(Object.keys(storedIn(game.home).daily)).toEqual([today]);
  });

  test("a level that was left half done goes on where it stopped, though the daily maze came between", async () => {
    const game = await opened(["--level", "1"]);
    const keys = keysFromScreen(game);
    game.press(`${keys.slice(0, 15)}q`);
    await game.ended();
    const daily = await opened(["--daily"], { home: game.home });
    daily.press("iq");
    await daily.ended();
    expect(daily.screen()).toContain("run: mazewright play --daily");
    const again = await opened([], { home: game.home });
    expect(again.title()).toBe("Paused · Level 1 · 5 steps · Mazewright");
    again.press(keys.slice(15));
    await again.sees(/Steps +22 +New record/);
  });
});

describe("the terminal is put back", () => {
  test.each([
    ["Ctrl-C", 130, (game: GameTerminal) => game.press(KEYS.ctrlC)],
    ["SIGTERM", 143, (game: GameTerminal) => game.signal("SIGTERM")],
    ["SIGHUP", 129, (game: GameTerminal) => game.signal("SIGHUP")],
  ])("on %s, and a win just before it is saved", async (_, status, end) => {
    const game = await opened([]);
    game.press(keysFromScreen(game));
    await game.sees("Solved");
    end(game);
    expect(await game.ended()).toEqual({ status, isRestored: true });
    expect(storedIn(game.home).levels[1]?.steps).toBe(22);
  });

  test("on a crash, whose message can then be read", async () => {
    const crash = 'data:text/javascript,process.on("SIGWINCH",()=>{throw new Error("out of thread")})';
    const game = await opened([], { node: ["--import", crash], rows: 50 });
    game.signal("SIGWINCH");
    expect(await game.ended()).toMatchObject({ isRestored: true });
    expect(game.screen()).toContain("Error: out of thread");
  });
});

describe("trouble with the records", () => {
  test("a damaged file is kept aside, with a message", async () => {
    const home = scratchFolder();
    const folder = dirname(recordsPath(home));
    writeInto(recordsPath(home), '{ "format": "mazewr');
    const game = await opened([], { home });
    expect(game.screen()).toContain("The records file was damaged");
    const aside = readdirSync(folder).filter((name) => name.includes("damaged"));
    expect(aside.map((name) => readFileSync(join(folder, name), "utf8"))).toEqual(['{ "format": "mazewr']);
  });

  test("on a full disk the game says that it cannot save, and plays on", async () => {
    const game = await opened([], { limits: "ulimit -f 0;" });
    game.press(keysFromScreen(game));
    await game.sees(/Solved[^]*Cannot save records/);
    game.press(KEYS.enter);
    await game.sees("Level 2");
    expect(existsSync(recordsPath(game.home))).toBe(false);
  });
});

test("a maze with no solution is not played, and the exit status says why", () => {
  const { status, stderr } = mazewright(["play", must(toCode(FORK.closeWall({ row: 1, col: 3 }, { row: 2, col: 3 })))]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("no way")]);
});

test.each([
  [[], /needs a terminal/],
  [["--level", "6"], /Level 6 needs the browser.* 1–5, 12–13, 15,/],
  [["--level", "99"], /no level/],
  [["--grid", "hex"], /only square grids/],
])("with no terminal, play %j is refused with its reason", (args, reason) => {
  const { status, stdout, stderr } = mazewright(["play", ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(reason);
});

test("a maze for an age is square here, and so is the next one", async () => {
  const game = await opened(["--age", "5"]);
  const first = mazeOn(game);
  game.press("r");
  await game.until(() => mazeOn(game) !== first, "a new maze");
  game.press(keysFromScreen(game));
  await game.sees("Solved");
});

test("a link with a ghost is a race", async () => {
  const link = readFileSync(new URL("../fixtures/frozen/ghost-link.txt", import.meta.url), "utf8").trim();
  const game = await opened([`https://example.org/${link}`], { haste: 10 });
  await game.sees("●");
  expect(game.output()).toMatch(/^[^●]*Get ready/);
  game.press(keysThrough(fromCode(link.slice("#maze=".length, link.indexOf("&")))));
  await game.sees("Solved");
  expect(game.screen()).toMatch(/You beat the ghost|The ghost won|dead heat/);
});
