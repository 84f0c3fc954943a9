import { expect, test } from "vitest";
import { turnBetween, WAIT } from "../../src/maze/rules/rules.ts";
import { level } from "../game/player.ts";
import { mazeOn, opened } from "./player.ts";
import { KEYS } from "./pty.ts";

function keysOf(number: number) {
  const { run, best } = level(number);
  const turns = [...best.states.subarray(1)].map((state, i) => turnBetween(run.rules, best.states[i], state));
  return turns.map((turn) => (turn === WAIT ? " " : "kljh"[turn])).join("");
}

test("every puzzle level fits 80×24, and is won for three stars", async () => {
  const game = await opened(["--level", "36"]);
  for (let number = 36; number <= 60; number++) {
    await game.until(() => game.title().startsWith(`Level ${number} `), `level ${number}`);
    expect(game.screen()).toMatch(/┏[^]*┛/);
    game.press(keysOf(number));
    await game.sees(/★ ★ ★/);
    game.press(KEYS.enter);
  }
});

test("keys and doors are letters that the help explains, and a locked door names its key", async () => {
  const game = await opened(["--level", "36"]);
  expect(mazeOn(game)).toMatch(/A[^]*a/);
  game.press("?");
  await game.sees(/a key {3}A door|A door {3}a key/);
  game.press("khk");
  await game.sees(/It needs the a key/);
  game.press("ljhh");
  await game.sees(/You have the a key/);
  expect(mazeOn(game)).not.toMatch(/[Aa]/);
});

test("the Minotaur leaves tracks, and one who is caught undoes the whole turn", async () => {
  const game = await opened(["--level", "57"]);
  const before = mazeOn(game);
  game.press("l");
  await game.sees(/m +m +M/);
  game.press("uh");
  await game.sees(/Caught!/);
  game.press("u");
  await game.sees(/4 steps/);
  expect(mazeOn(game)).toBe(before);
});

test("the menu goes from world to world, and has the daily puzzle", async () => {
  const game = await opened(["--puzzle"]);
  expect(game.title()).toMatch(/^Daily puzzle/);
  game.press(`mlll${KEYS.enter}`);
  await game.until(() => game.title().startsWith("Level 41 "), "the first level on ice");
});
