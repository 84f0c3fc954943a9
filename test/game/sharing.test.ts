import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Game } from "../../src/game/game.ts";
import { decodeGhost, encodeGhost } from "../../src/game/ghost.ts";
import { LEVELS } from "../../src/game/levels.ts";
import { outcomeOf } from "../../src/game/outcome.ts";
import { formatRecords, mergeRecords, NO_RECORDS, parseRecords } from "../../src/game/records.ts";
import { UNDO } from "../../src/game/run.ts";
import { fromCode } from "../../src/index.ts";
import { finish, FORK, level, must, named, reloaded, start, walk } from "./player.ts";

const frozen = (name: string) => readFileSync(new URL(`../fixtures/frozen/${name}`, import.meta.url), "utf8");

const linkOf = (game: Game) => `#maze=${game.code}&ghost=${encodeGhost(game)}`;

function openLink(link: string) {
  const fields = new URLSearchParams(link.trim().slice(1));
  return decodeGhost(must(fields.get("ghost")), fromCode(must(fields.get("maze"))));
}

describe("a ghost", () => {
  const ghost = must(encodeGhost(walk(start(), ">v^>>vv")));

  test("carries its route and its exact finish through a link, on every kind of level", () => {
    // The set levels come five of a kind.
    for (const { number } of LEVELS.filter(({ number, plan }) => plan || number % 5 === 1)) {
      const game = finish(level(number, "ghost"), 137);
      const [{ run }, opened] = [game, openLink(linkOf(game))];
      expect([opened.route, opened.elapsed(0)]).toEqual([run.route, run.elapsed(0)]);
    }
  });

  test("keeps pace with the player's clock, also after a reload, and can be beaten", () => {
    const game = start(FORK, { ghost: decodeGhost(ghost, FORK) });
    expect(
      named(
        FORK,
        [50, 250, 9000].map((now) => must(game.ghostCell(now))),
      ),
    ).toBe("0,0 1,1 2,3");
    expect(named(FORK, [must(reloaded(game, 250).ghostCell(9000))])).toBe("1,1");
    expect(outcomeOf(finish(game), NO_RECORDS).lead).toBe(200);
  });

  test("is made only of a finished run that fits a link", () => {
    expect(encodeGhost(walk(start(), ">"))).toBeNull();
    expect(encodeGhost(finish(walk(start(), "><".repeat(8000))))).toBeNull();
  });

  test("is not believed in a maze where its way is walled", () => {
    expect(() => decodeGhost(ghost, FORK.closeWall({ row: 0, col: 2 }, { row: 0, col: 3 }))).toThrow(/does not fit/);
  });

  test.each([
    ["cut short", ghost.slice(0, -2), /damaged/],
    ["empty", "", /damaged/],
    ["oversized", ghost.padEnd(1_000_000, "a"), /too long/],
    ["from a newer version", ghost.replace("g2", "g3"), /newer/],
  ])("is refused when it is %s", (_, text, message) => {
    expect(() => decodeGhost(text, FORK)).toThrow(message);
  });

  test("from the first release still runs", () => {
    const run = openLink(frozen("ghost-link.txt"));
    expect([run.maze.spec?.algorithm, run.steps, run.elapsed(0), named(run.maze, run.route)]).toMatchInlineSnapshot(`
      [
        "backtracker",
        12,
        1947,
        "0,0 0,1 0,2 0,1 0,2 0,3 0,4 1,4 1,3 2,3 2,4 3,4 4,4",
      ]
    `);
    expect([run.unranked, run.isFirstPerson]).toEqual([null, false]);
  });

  test("says that it had help, and keeps its undos, in a layout that is frozen", () => {
    const game = walk(start(), ">v");
    game.move(UNDO, 350);
    game.askHint();
    expect(linkOf(finish(game, 137))).toBe(frozen("ghost-link-2.txt").trim());
    const ghost = openLink(frozen("ghost-link-2.txt"));
    expect([ghost.unranked, ghost.moves, ghost.elapsed(0)]).toEqual(["helped", [1, 2, UNDO, 1, 1, 2, 2], 898]);
  });

  test("keeps a puzzle's waits, in a layout that is frozen", () => {
    const ghost = openLink(frozen("ghost-link-2-puzzle.txt"));
    expect([ghost.moves.join(""), ghost.elapsed(0)]).toEqual(["2821122193333000011", 2479]);
  });
});

describe("records", () => {
  const best = fc.record(
    { stars: fc.constantFrom(1, 2, 3), time: fc.nat(), steps: fc.nat() },
    { requiredKeys: ["stars"] },
  );
  const records = fc.record({
    levels: fc.dictionary(fc.constantFrom("1", "2", "30"), best),
    daily: fc.dictionary(fc.constantFrom("2030-01-01", "2030-01-02"), best),
  });

  test("merge to the same in any order, however often they are exported and imported", () => {
    const check = fc.property(records, records, records, (a, b, c) => {
      const all = mergeRecords(mergeRecords(a, b), c);
      expect(mergeRecords(mergeRecords(c, a), b)).toEqual(all);
      expect(mergeRecords(parseRecords(formatRecords(all)), b)).toEqual(all);
    });
    fc.assert(check, { seed: 1 });
  });

  test("from the first release still read, also as Windows would save them", () => {
    const text = frozen("records.json");
    expect(parseRecords(text)).toEqual({
      levels: { 1: { stars: 3, time: 5230, steps: 22 }, 2: { stars: 2, time: 31_400, steps: 80 }, 3: { stars: 1 } },
      daily: { "2027-01-02": { stars: 3, time: 48_012, steps: 131 } },
      puzzles: {},
    });
    expect(formatRecords(parseRecords(`\ufeff${text.replaceAll("\n", "\r\n")}`))).toBe(text);
  });

  test("of version 2 are frozen, with their daily puzzles", () => {
    const text = frozen("records-2.json");
    expect(parseRecords(text).puzzles).toEqual({ "2030-04-02": { stars: 3, time: 20_400, steps: 12 } });
    expect(formatRecords(parseRecords(text))).toBe(text);
  });

  test.each([
    ["cut short", frozen("records.json").slice(0, 90), /damaged/],
    ["other JSON", '{ "name": "x" }', /not a Mazewright records file/],
    ["impossible", frozen("records.json").replace("5230", "-1"), /damaged/],
    ["from a newer version", '{ "format": "mazewright-records", "version": 3 }', /newer/],
  ])("are refused when they are %s", (_, text, message) => {
    expect(() => parseRecords(text)).toThrow(message);
  });
});
