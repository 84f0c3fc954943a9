import { describe, expect, test } from "vitest";
import { dailyMaze, dateOf, streakOn } from "../../src/game/daily.ts";
import { Game } from "../../src/game/game.ts";
import { LEVELS } from "../../src/game/levels.ts";
import { outcomeOf } from "../../src/game/outcome.ts";
import { levelToPlay, NO_RECORDS } from "../../src/game/records.ts";
import { UNDO } from "../../src/game/run.ts";
import { starRule, starsFor } from "../../src/game/stars.ts";
import { resultText, windowTitle } from "../../src/game/status.ts";
import { exitsOf } from "../../src/game/steering.ts";
import { formatTime, gameWords } from "../../src/game/words.ts";
import * as zh from "../../src/i18n/zh/index.ts";
import { fromCode, generate, parseText, toCode } from "../../src/index.ts";
import { daily, finish, level, start } from "./player.ts";

const EN = gameWords();

const levelOne = () => level(1, "one");

describe("the campaign", () => {
  test("opens with five square levels, from the top left to the opposite corner", () => {
    const mazes = [1, 2, 3, 4, 5].map((number) => level(number, "first").maze);
    expect(mazes.map(({ rows, cols }) => `${rows}x${cols}`)).toEqual(["7x7", "11x13", "15x17", "21x25", "30x30"]);
    for (const { start, goal, rows, cols } of mazes) {
      expect([start, goal]).toEqual([
        { row: 0, col: 0 },
        { row: rows - 1, col: cols - 1 },
      ]);
    }
  });

  test("is played to its end, each level for three stars at its own length", () => {
    let records = NO_RECORDS;
    let game = levelOne();
    for (const { number, plan } of LEVELS) {
      const length = plan?.length ?? game.best.cost;
      expect([game.mode.id, levelToPlay(records).number]).toEqual([String(number), number]);
      const outcome = outcomeOf(finish(game), records);
      expect(outcome).toMatchObject({ stars: 3, cost: length, cheapest: length, isBestTime: true });
      records = outcome.records;
      game = Game.start({ mode: game.mode.next() ?? game.mode }, 0);
    }
    expect(Object.keys(records.levels)).toHaveLength(60);
    expect(game.mode.id).toBe("60");
  });

  test("deals a different maze on each try, and one that a link can carry", () => {
    for (const { number } of LEVELS.slice(0, 30)) {
      const codes = ["a", "b"].map((seed) => toCode(level(number, seed).maze));
      expect(new Set([...codes, null]).size).toBe(3);
    }
  });

  test("passes over levels that a front end cannot show", () => {
    expect(
      level(5)
        .mode.next(({ plan }) => !plan.options.grid)
        .title(EN),
    ).toBe("Heart");
  });

  test.each([0, 61, 1.5, NaN])("has no level %d", (number) => {
    expect(() => level(number)).toThrow(/from 1 to 60/);
  });
});

describe("a win", () => {
  const first = outcomeOf(finish(levelOne(), 100), NO_RECORDS);

  test("earns stars by the rule that is shown", () => {
    expect(starRule(22, false, EN)).toBe("★★★ up to 26 steps · ★★ up to 44");
    expect([22, 26, 27, 44, 45].map((cost) => starsFor(cost, 22))).toEqual([3, 3, 2, 2, 1]);
  });

  test("keeps the best time and the fewest steps, even from different runs", () => {
    const game = levelOne();
    game.move(exitsOf(game.maze, game.run.cell)[0].side, 10);
    game.move(UNDO, 20);
    const second = outcomeOf(finish(game, 10), first.records);
    expect(second).toMatchObject({ isBestTime: true, isFewestSteps: false, previous: { time: 2200, steps: 22 } });
    expect(second.records.levels[1]).toEqual({ stars: 3, time: 240, steps: 22 });
  });

  test.each([
    ["the way was shown", "helped", (game: Game) => (game.toggleWay(), game.toggleWay(), game)],
    ["a hint was given", "helped", (game: Game) => (game.askHint(), game)],
    ["it was a retry", "retry", (game: Game) => finish(game).retry(0)],
  ])("sets no record if %s, but passes the level", (_, unranked, prepare) => {
    const game = finish(prepare(levelOne()), 1);
    expect(outcomeOf(game, first.records)).toMatchObject({ unranked, isBestTime: false, records: first.records });
    expect(outcomeOf(game, NO_RECORDS).records.levels).toEqual({ 1: { stars: 1 } });
  });

  test("counts again in the new maze after a helped one", () => {
    const game = finish(levelOne()).retry(0);
    game.toggleWay();
    expect(game.another(0).unranked).toBeNull();
  });

  test("in free play leaves the records alone, and leads to another maze of the same kind", () => {
    const game = finish(start(generate({ grid: "hex", size: "4x6", algorithm: "prim", seed: "free" })));
    expect(outcomeOf(game, first.records).records).toBe(first.records);
    expect(game.another(0).maze.spec).toEqual({ ...game.maze.spec, seed: expect.not.stringMatching(/^free$/) });
  });

  test("in an edited organic maze leads to another of the same shape", () => {
    const edited = generate({ grid: "organic", outline: "cat", cells: 40, seed: "free" }).with({});
    const { maze, code } = start(edited).another(0);
    expect(maze.grid.plan.shape).toEqual(edited.grid.plan.shape);
    expect(fromCode(code).open).toEqual(maze.open);
  });

  test("in a tiny puzzle leads to another, on a board that has room for one", () => {
    const { maze } = start(parseText("#####\n#S G#\n#####", { rules: "ice" })).another(0);
    expect([maze.rules, maze.rows, maze.cols]).toEqual(["ice", 3, 3]);
  });

  test("shows in the window's title, which says Solved only then", () => {
    const game = levelOne();
    expect(windowTitle(game, EN)).toBe("Level 1 · 0 steps · Mazewright");
    expect(windowTitle(finish(game), EN)).toBe("Solved · Level 1 · 22 steps · 0:02.2 · Mazewright");
    expect(windowTitle(game, gameWords(zh))).toContain("已通关 · 第 1 关");
    expect([59_999, 3_725_000].map((time) => formatTime(time))).toEqual(["0:59", "1:02:05"]);
  });
});

describe("the daily maze", () => {
  test("is the same for everyone on a date, and square on every day of the week", () => {
    const week = [1, 2, 3, 4, 5, 6, 7].map((day) => dailyMaze(`2030-04-0${day}`));
    expect(week.map(({ grid }) => grid.name)).toEqual(Array(7).fill("square"));
    expect(week.map((maze) => toCode(maze))).toMatchInlineSnapshot(`
      [
        "mz1-ry7yr026d54jp5y100c1w017g010taqn",
        "mz1-r8ghqc0136jj9b2z0g060y00kr010e9ff",
        "mz1-r8ghxgsrg9720hk994nhfg8030f009w00rcmgw",
        "mz1-r9gkkv008smmjarqr401g7g04y00gzkga",
        "mz1-r8ghxgbdc08smmjarqr401g7g04y00mgnyy",
        "mz1-rt6np00hk994nhfg8030f009w01gjk0n",
        "mz1-rcgsjb008smmjarqr401g7g04y00wtcsw",
      ]
    `);
  });

  test("goes by the player's own calendar", () => {
    expect([new Date(2030, 11, 31, 23, 59), new Date(2031, 0, 1, 0, 1)].map(dateOf)).toEqual([
      "2030-12-31",
      "2031-01-01",
    ]);
    expect(() => dailyMaze("2030-02-30")).toThrow(/not a date/);
  });

  test("has a streak that lasts through today, and ends with a missed day", () => {
    const solved = { "2032-02-26": 1, "2032-02-28": 1, "2032-02-29": 1, "2032-03-01": 1 };
    expect(["2032-03-01", "2032-03-02", "2032-03-03"].map((today) => streakOn(today, solved))).toEqual([3, 3, 0]);
  });

  test("counts its first win only, and gives a result to copy", () => {
    const game = finish(daily("2030-04-01"));
    const outcome = outcomeOf(game, { ...NO_RECORDS, daily: { "2030-03-31": { stars: 1 } } });
    expect(resultText(game, outcome, EN)).toMatch(
      /^Mazewright · Daily maze 2030-04-01\n★★★ 0:\d\d\.\d · \d+ steps · 2-day streak$/,
    );
    const again = outcomeOf(finish(daily("2030-04-01"), 1), outcome.records);
    expect(again).toMatchObject({ unranked: "retry", streak: 2, records: outcome.records });
  });
});
