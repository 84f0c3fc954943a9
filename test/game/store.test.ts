import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GRACE_STEPS, type Game } from "../../src/game/game.ts";
import { MODES } from "../../src/game/modes.ts";
import { NO_RECORDS } from "../../src/game/records.ts";
import { UNDO } from "../../src/game/run.ts";
import { formatSaved, parseSaved, restoreGame, saveGame } from "../../src/game/saved.ts";
import { MOST_RUNS } from "../../src/game/shelf.ts";
import { RunStore } from "../../src/game/store.ts";
import { generate } from "../../src/index.ts";
import { finish, FORK, start, walk } from "./player.ts";

const frozen = (name: string) => readFileSync(new URL(`../fixtures/frozen/${name}`, import.meta.url), "utf8");

const FREE = { mode: MODES.free() };
const LEVEL = { mode: MODES.level(2) };

/** A computer whose calendar moves a second at each look. Every window has a store of its own. */
function computer() {
  const texts = new Map<string, string>();
  const calendar = { now: new Date(2031, 4, 5, 23, 58).getTime() };
  const storage = {
    keys: () => [...texts.keys()],
    read: (key) => texts.get(key) ?? null,
    write: (key, text) => (text === null ? texts.delete(key) : texts.set(key, text), true),
  };
  return { texts, calendar, window: () => new RunStore(storage, () => new Date((calendar.now += 1000))) };
}

/** Goes on along the best way. */
function advance(game: Game, count: number) {
  const { maze, run, best } = game;
  for (const next of best.states.subarray(run.steps + 1, run.steps + 1 + count)) {
    game.move(maze.grid.sideToward(run.cell, next), 0);
  }
  return game;
}

test("however windows take turns at a level, the furthest run and any help are what is kept", () => {
  const acts = fc.array(fc.record({ window: fc.nat(2), steps: fc.nat(3), isHelped: fc.nat(9).map((n) => n === 0) }));
  const property = fc.property(acts, (list) => {
    const { window } = computer();
    window().save(advance(window().open(LEVEL, 0), 1), 0);
    const games = [0, 1, 2].map(() => window().open(LEVEL, 0));
    for (const act of list) {
      advance(games[act.window], act.steps);
      if (act.isHelped) games[act.window].show("turn");
      window().save(games[act.window], 0);
    }
    const { run, unranked } = window().open(LEVEL, 0);
    expect(run.steps).toBe(Math.max(...games.map((game) => game.run.steps)));
    expect(unranked).toBe(list.some(({ isHelped }) => isHelped) ? "helped" : null);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a flood of links stays within the bound, and pushes out no run that is under way", () => {
  const { texts, window } = computer();
  const store = window();
  store.save(walk(store.open(FREE, 0, FORK), ">"), 0);
  for (let seed = 0; seed < MOST_RUNS + 10; seed++) store.open(FREE, 0, generate({ size: 2, seed }));
  expect([texts.size, store.open(FREE, 0, FORK).run.steps]).toEqual([MOST_RUNS, 1]);
});

test("a run that was replaced stays away, unless another window plays on in it", () => {
  const { window } = computer();
  const [here, there] = [window(), window()];
  const old = advance(here.open(LEVEL, 0), 5);
  here.save(old, 0);
  const same = there.open(LEVEL, 0);
  here.save(advance(here.replace(old, old.another(0), 0), 2), 0);
  there.save(same, 0);
  expect(window().open(LEVEL, 0).run.steps).toBe(2);
  there.save(advance(same, 1), 0);
  expect(window().open(LEVEL, 0).run.steps).toBe(6);
});

test("a retry is no way to scout: its time is charged, and after a few steps it cannot be taken back", () => {
  const store = computer().window();
  const first = advance(store.open(LEVEL, 0), 1);
  const back = store.takeBack(store.replace(first, first.retry(1000), 1000), 6000);
  expect([back.run.elapsed(6000), back.unranked]).toEqual([6000, null]);
  expect(store.takeBack(advance(store.replace(back, back.retry(0), 0), GRACE_STEPS), 0)).toBeUndefined();
});

test("a win in one window makes the same try in another a retry", () => {
  const { window } = computer();
  const behind = advance(window().open(LEVEL, 0), 1);
  window().save(behind, 0);
  expect(window().finish(finish(window().open(LEVEL, 0)), NO_RECORDS, 0).unranked).toBeNull();
  expect(window().finish(finish(behind), NO_RECORDS, 0).unranked).toBe("retry");
});

test("help in free play counts against the same maze as the daily one", () => {
  const store = computer().window();
  const daily = store.open({ mode: store.daily() }, 0);
  const copy = store.open(FREE, 0, daily.maze);
  copy.toggleWay();
  store.save(copy, 0);
  expect(store.finish(finish(daily), NO_RECORDS, 0).unranked).toBe("helped");
});

test("the daily maze is yesterday's only for one who has just left it", () => {
  const { calendar, window } = computer();
  const store = window();
  store.save(advance(store.open({ mode: store.daily() }, 0), 3), 0);
  const after = (minutes: number) => ((calendar.now += minutes * 60_000), store.daily().id);
  expect([after(3), after(600), store.isUnderWay(MODES.daily("2031-05-05"))]).toEqual([
    "2031-05-05",
    "2031-05-06",
    true,
  ]);
});

test("a damaged run gives way to a new maze", () => {
  const { texts, window } = computer();
  window().save(advance(window().open(LEVEL, 0), 3), 0);
  for (const [key, text] of texts) texts.set(key, text.replace('"times":[', '"times":[7,'));
  expect(window().open(LEVEL, 0).run.steps).toBe(0);
});

test("a run that version 0.1.0 left in a terminal resumes", () => {
  const store = computer().window();
  expect(store.adopt(frozen("terminal-run-1.json"))).toBe(true);
  const { mode, run } = store.open({ mode: store.campaign(NO_RECORDS) }, 0);
  expect([mode.id, run.moves, run.elapsed(0), run.isPaused]).toEqual(["2", [1, 1, 2, 2, 2, 2], 4665, true]);
});

test("a saved game of version 2 is frozen", () => {
  const game = Object.assign(walk(start(FORK, { hasFog: true }), ">v"), { id: "frozen", heading: 1.5 });
  game.move(UNDO, 350);
  game.askHint();
  expect(formatSaved(saveGame(game, 400))).toBe(frozen("saved-game-2.json").trim());
  expect(saveGame(restoreGame(parseSaved(frozen("saved-game-2.json"))), 0)).toEqual(saveGame(game, 400));
});

test("a won puzzle of version 2, with a wait and an undo in it, opens as it was saved", () => {
  const { savedAt, ...saved } = parseSaved(frozen("saved-game-2-puzzle.json"));
  const game = restoreGame(saved);
  expect([game.run.isSolved, game.run.steps, game.previous, savedAt]).toEqual([
    true,
    19,
    { stars: 1 },
    1_901_275_200_000,
  ]);
  expect(saveGame(game, 0)).toEqual(saved);
});
