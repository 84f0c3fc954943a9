import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { beatsOf } from "../../src/game/beats.ts";
import { Game } from "../../src/game/game.ts";
import { dealLevel, levelOf, LEVELS } from "../../src/game/levels.ts";
import { MODES } from "../../src/game/modes.ts";
import { sayNews } from "../../src/game/news.ts";
import { outcomeOf } from "../../src/game/outcome.ts";
import { formatRecords, NO_RECORDS, parseRecords } from "../../src/game/records.ts";
import { UNDO } from "../../src/game/run.ts";
import { SET_LEVELS } from "../../src/game/set-levels.ts";
import { RunStore } from "../../src/game/store.ts";
import { runToJunction } from "../../src/game/travel.ts";
import { gameWords } from "../../src/game/words.ts";
import { analyze, toCode, type Maze } from "../../src/index.ts";
import { turnBetween, WAIT } from "../../src/maze/rules/rules.ts";
import { SOUTH } from "../../src/maze/sides.ts";
import { finish, level, reloaded, walk } from "./player.ts";

const EN = gameWords();
const SET = LEVELS.filter(({ plan }) => !plan);

function digestOf({ grid, open, startCell, goalCells, rules, pieces }: Maze) {
  const walls: number[] = [];
  grid.forEachCell((cell) => walls.push(open[cell]));
  const things = pieces?.map(({ kind, cell, side, group }) => [kind, grid.positionOf(cell), side, group]);
  const ends = [startCell, ...goalCells].map((cell) => grid.positionOf(cell));
  return createHash("sha256")
    .update(JSON.stringify([walls, ends, rules, things]))
    .digest("hex")
    .slice(0, 16);
}

function newStore() {
  const texts = new Map<string, string>();
  return new RunStore({
    keys: () => [...texts.keys()],
    read: (key) => texts.get(key) ?? null,
    write: (key, text) => Boolean(text === null ? texts.delete(key) : texts.set(key, text)),
  });
}

test("each set level, and each date's puzzle, is the maze that it has always been", () => {
  const frozen = readFileSync(new URL("../fixtures/frozen/levels.tsv", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  const made = frozen.map((line) => {
    const [name, id] = line.split("\t");
    const { maze, best } = Game.start({ mode: MODES[name](id) }, 0);
    return [name, id, toCode(maze), best.cost, digestOf(maze)].join("\t");
  });
  expect(made).toEqual(frozen);
  expect(frozen.filter((line) => line.startsWith("level"))).toHaveLength(SET_LEVELS.length);
});

describe.each([...new Set(SET.map(({ world }) => world))])("the world %s", (name) => {
  const games = SET.filter(({ world }) => world === name).map(({ number }) => level(number));

  test("teaches in a few turns and a sentence, and ends with its longest level", () => {
    const lengths = games.map(({ best }) => best.cost);
    expect(lengths[0]).toBeLessThanOrEqual(name === "drawn" ? 20 : 9);
    expect(games[0].mode.idea(EN)).toMatch(/^[^.?!]+\.$/);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect(games.map(({ maze }) => maze.rules ?? maze.grid.name)).toEqual(
      Array(5).fill(name === "drawn" ? "organic" : name),
    );
  });

  test("resumes in the middle of each level, and is won from there", () => {
    for (const game of games) {
      const { run, best } = game;
      for (const next of best.states.subarray(1, best.states.length >> 1))
        game.move(turnBetween(run.rules, run.state, next), 0);
      const resumed = reloaded(game, 0);
      expect(resumed.run.states).toEqual(run.states);
      expect(outcomeOf(finish(resumed), NO_RECORDS)).toMatchObject({ stars: 3, steps: best.cost });
    }
  });
});

test("in every puzzle level the rule changes the way, and only the Minotaur's can be lost", () => {
  for (const { number, world } of SET.filter(({ world }) => world !== "drawn")) {
    const { maze, best, run } = level(number);
    const { walkingSteps, lostPositions } = analyze(maze);
    expect(run.cellsAlong(best.states).length - 1, `level ${number}`).toBeGreaterThanOrEqual((4 / 3) * walkingSteps);
    expect(lostPositions > 0, `level ${number}`).toBe(world === "minotaur");
  }
});

describe("a set level", () => {
  test("can be bettered by a retry, since it has no other maze to offer", () => {
    const store = newStore();
    const first = finish(walk(store.open({ mode: MODES.level(41) }, 0), "^v^v"));
    const { records, stars } = store.finish(first, NO_RECORDS, 0);
    const second = finish(store.replace(first, first.retry(0), 0));
    expect([stars, store.finish(second, records, 0).records.levels[41].stars]).toEqual([2, 3]);
  });

  test("keeps its help through a retry, until it has been won", () => {
    const store = newStore();
    const first = walk(store.open({ mode: MODES.level(41) }, 0), "^");
    first.toggleWay();
    const second = finish(store.replace(first, first.retry(0), 0));
    const { records, unranked } = store.finish(second, NO_RECORDS, 0);
    const third = finish(store.open({ mode: MODES.level(41) }, 0));
    expect([unranked, store.finish(third, records, 0).unranked]).toEqual(["helped", null]);
  });

  test("is followed, on the next visit, by the next of its world", () => {
    const store = newStore();
    const { records } = store.finish(finish(store.open({ mode: MODES.level(56) }, 0)), NO_RECORDS, 0);
    expect(store.campaign(records).id).toBe("57");
  });

  test("leads to more of its kind in free play", () => {
    for (const number of [36, 41, 46, 51, 56]) {
      const { maze, mode } = level(number).another(0);
      expect([mode.name, maze.rules]).toEqual(["free", level(number).maze.rules]);
    }
  });
});

test("on a tall screen a wide level is dealt upright, with the same length", () => {
  const mazes = [4, 12].map((number) => dealLevel(levelOf(number), "tall", true));
  expect(mazes.map((maze) => `${maze.rows}x${maze.cols} ${analyze(maze).steps}`)).toEqual(["25x21 164", "17x19 62"]);
});

test("the daily puzzle has a streak of its own, which a version that would drop it is kept from touching", () => {
  const game = finish(Game.start({ mode: MODES.puzzle("2030-04-02") }, 0));
  const before = { ...NO_RECORDS, puzzles: { "2030-04-01": { stars: 1 } } } as const;
  const { streak, records } = outcomeOf(game, before);
  expect([streak, records.daily, parseRecords(formatRecords(records))]).toEqual([2, {}, records]);
  expect([records, NO_RECORDS].map((some) => JSON.parse(formatRecords(some)).version)).toEqual([2, 1]);
});

describe("a turn", () => {
  const kindsOf = ({ run }: Game) => beatsOf(run, run.steps - 1).map(({ kind }) => kind);

  test("is shown as the player's step and then each of the Minotaur's, and its undo the other way round", () => {
    const game = walk(level(57), ">");
    expect(kindsOf(game)).toEqual(["step", "chase", "chase"]);
    game.move(UNDO, 200);
    expect([kindsOf(game), game.run.state]).toEqual([["chase", "chase", "step"], game.run.rules.start]);
  });

  test("that should be a wait is hinted as one", () => {
    const game = walk(level(58), "v>>vv>");
    game.askHint();
    expect(sayNews(game, EN)).toBe("Hint: wait a turn.");
    expect([game.move(WAIT, 900), game.hint]).toEqual([true, null]);
  });

  test.each([
    [36, "^<^", "Locked. It needs the circle key."],
    [36, "<<", "You have the circle key. Its door is open."],
    [46, "^<<^", "This gate is shut. Find a switch."],
    [46, "^^<", "The gates have swapped."],
    [57, "<", "Caught! Undo takes the whole turn back."],
    [51, ">>^", "No left turn."],
  ])("in level %i, after %s, is told as: %s", (number, arrows, news) => {
    expect(sayNews(walk(level(number), arrows), EN)).toBe(news);
  });

  test("on ice is one slide, however short, even with Shift", () => {
    expect(runToJunction(walk(level(41), "^<").run, SOUTH)).toEqual([SOUTH]);
  });
});
