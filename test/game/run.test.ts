import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIT, REMEMBERED, UNSEEN } from "../../src/game/fog.ts";
import type { Game } from "../../src/game/game.ts";
import { reviewRun } from "../../src/game/review.ts";
import { UNDO } from "../../src/game/run.ts";
import { formatSaved, parseSaved, restoreGame, saveGame } from "../../src/game/saved.ts";
import { generate, solve } from "../../src/index.ts";
import { EAST, NO_SIDE } from "../../src/maze/sides.ts";
import { drawn, finish, FORK, must, named, reloaded, start, walk } from "./player.ts";

const MUDDY = drawn(`
  +-+-+-+
  |S ~ G|
  + +-+ +
  |     |
  +-+-+-+`);

describe("a run", () => {
  test("does not count a move into a wall", () => {
    expect(walk(start(), "^<v").run.steps).toBe(0);
  });

  test("winds its trail back as the player backs up, and still counts those steps", () => {
    const { run } = walk(start(), ">v<>^>");
    expect(named(FORK, run.trail)).toBe("0,0 0,1 0,2");
    expect(run.steps).toBe(6);
  });

  test("undoes moves one by one, a retreat included, and refunds none", () => {
    const game = walk(start(), ">v^");
    game.move(UNDO, 400);
    expect(named(FORK, game.run.trail)).toBe("0,0 0,1 1,1");
    expect([500, 600, 700].map((now) => game.move(UNDO, now))).toEqual([true, true, false]);
    expect([game.run.cell, game.run.steps]).toEqual([FORK.startCell, 6]);
  });

  test("charges for mud", () => {
    const game = walk(start(MUDDY), ">>");
    expect([game.run.steps, game.run.cost, game.best.cost]).toEqual([2, 6, 4]);
  });

  test("stops its clock in a pause, which a move ends and counts in", () => {
    const { run } = start(FORK, {}, 1000);
    run.pause(1500);
    expect(run.elapsed(9000)).toBe(500);
    run.move(EAST, 10_000);
    expect([run.isPaused, run.steps, run.elapsed(10_200)]).toEqual([false, 1, 700]);
    run.pause(10_200);
    run.move(NO_SIDE, 20_000);
    expect(run.isPaused).toBe(false);
  });

  test("starts its clock when the maze appears, but not again later", () => {
    const game = start();
    game.run.appear(80);
    expect(game.run.elapsed(100)).toBe(20);
    walk(game, ">").run.appear(150);
    expect(game.run.elapsed(200)).toBe(120);
  });

  test("ends at the goal, clock and all", () => {
    const { run } = walk(start(), ">>>vv^^");
    expect([run.isSolved, run.steps, run.elapsed(99_999)]).toEqual([true, 5, 500]);
  });

  test("is won at once in a maze of one cell, and refused in one with no way", () => {
    expect(start(generate({ size: 1 })).run.isSolved).toBe(true);
    expect(() => start(FORK.closeWall({ row: 1, col: 3 }, { row: 2, col: 3 }))).toThrow(/no way/);
  });
});

describe("hints", () => {
  const LONG = drawn(`
    +-+-+-+-+-+-+
    |S         G|
    +-+-+-+ +-+-+
    |           |
    +-+-+-+-+-+-+`);

  test("grow from the next turn, to the next junction, to the whole way", () => {
    const game = start(LONG);
    const lengths = [1, 2, 3].map(() => (game.askHint(), must(game.hint).cells.length - 1));
    expect(lengths).toEqual([1, 3, 5]);
  });

  test("are used up by walking, but the whole way follows the player until it is hidden", () => {
    const game = start();
    game.askHint();
    expect(walk(game, ">").hint).toBeNull();
    game.toggleWay();
    expect(named(FORK, must(walk(game, "v").hint).cells)).toBe("1,1 0,1 0,2 0,3 1,3 2,3");
    game.toggleWay();
    expect([game.hint, game.unranked]).toEqual([null, "helped"]);
  });

  test("stay the cheapest way wherever the player strays", () => {
    const maze = generate({ size: 6, braid: 0.7, terrain: 0.3, seed: "astray" });
    const strolls = fc.property(fc.array(fc.nat(3), { minLength: 30, maxLength: 60 }), (sides) => {
      const game = start(maze);
      game.toggleWay();
      for (const side of sides) {
        if (!game.move(side, 0) || game.run.isSolved) continue;
        const { cells } = must(game.hint);
        const cost = cells.slice(1).reduce((sum, cell) => sum + must(maze.costs)[cell], 0);
        const cheapest = must(solve(maze, { start: maze.grid.positionOf(game.run.cell) })).cost;
        expect([cells[0], cost]).toEqual([game.run.cell, cheapest]);
      }
    });
    fc.assert(strolls, { seed: 1, numRuns: 30 });
  });

  test("lead around mud", () => {
    const game = start(MUDDY);
    game.askHint();
    expect(named(MUDDY, must(game.hint).cells)).toBe("0,0 1,0");
  });
});

test("a lantern lights passages but not through walls, and the fog remembers", () => {
  const game = start(FORK, { hasFog: true });
  const light = (row: number, col: number) => must(game.fog).seen[FORK.grid.cellAt({ row, col })];
  expect([light(0, 3), light(1, 0), light(1, 2), light(2, 3)]).toEqual([LIT, LIT, UNSEEN, UNSEEN]);
  walk(game, ">>>v");
  expect([light(1, 0), light(1, 2), light(2, 3)]).toEqual([REMEMBERED, UNSEEN, LIT]);
});

test("a review finds where the most was lost", () => {
  const game = walk(start(), ">v<>^>>v^vv");
  const detours = reviewRun(game.run, game.best).detours.map(({ cells, lost, time }) => [
    named(FORK, cells),
    lost,
    time,
  ]);
  expect(detours).toEqual([
    ["0,1 1,1 1,0 1,1 0,1", 4, 400],
    ["1,3 0,3 1,3", 2, 200],
  ]);
});

describe("after any moves on any grid", () => {
  const wanderings = fc
    .record({
      grid: fc.constantFrom("square", "hex", "triangle", "polar"),
      floors: fc.constantFrom(1, 2),
      braid: fc.constantFrom(0, 0.7),
      terrain: fc.constantFrom(0, 0.3),
      ends: fc.constantFrom("corners", "center"),
      seed: fc.nat(),
      moves: fc.array(fc.integer({ min: NO_SIDE, max: UNDO }), { maxLength: 200, size: "max" }),
    })
    .map(({ moves, ...options }) => {
      const game = start(generate({ ...options, size: 4 }), { hasFog: true });
      moves.forEach((move, index) => game.move(move, 10.3 * index));
      return game;
    });
  const always = (check: (game: Game) => void) => fc.assert(fc.property(wanderings, check), { seed: 1, numRuns: 150 });

  test("nothing has passed a wall, and the trail leads from the start to the player", () => {
    always(({ maze, run }) => {
      for (const cells of [run.route, run.trail]) {
        const places = cells.map((cell) => maze.grid.positionOf(cell));
        expect(places.slice(1).every((place, index) => maze.isOpen(places[index], place))).toBe(true);
        expect([cells[0], cells.at(-1)]).toEqual([maze.startCell, run.cell]);
      }
    });
  });

  test("the detours add up to all that was wasted", () => {
    always((game) => {
      const { detours } = reviewRun(finish(game).run, game.best);
      expect(detours.reduce((sum, { lost }) => sum + lost, 0)).toBe(game.run.cost - game.best.cost);
    });
  });

  test("a saved game comes back the same, and paused", () => {
    always((game) => {
      game.toggleWay();
      const restored = reloaded(game, 5000);
      const state = ({ run, fog, unranked, hint }: Game) => [
        run.trail,
        run.cost,
        run.canUndo,
        run.elapsed(5000),
        must(fog).seen,
        unranked,
        hint,
      ];
      expect(state(restored)).toEqual(state(game));
      expect(restored.run.isPaused).toBe(!game.run.isSolved);
    });
  });
});

test("a saved game is refused if its moves pass a wall, its maze is not its level's, or its version is newer", () => {
  const saved = JSON.parse(formatSaved(saveGame(walk(start(), ">"), 100)));
  const restore = (changes: object) => () => restoreGame(parseSaved(JSON.stringify({ ...saved, ...changes })));
  expect(restore({ moves: [0] })).toThrow(/does not fit/);
  expect(restore({ mode: "level", modeId: "1" })).toThrow(/does not fit/);
  expect(restore({ version: 3 })).toThrow(/newer/);
});
