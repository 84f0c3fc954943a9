// The game knows moves only through `Rules`, so all that it offers works with each of them.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeGhost, encodeGhost } from "../../src/game/ghost.ts";
import { reviewRun } from "../../src/game/review.ts";
import { UNDO } from "../../src/game/run.ts";
import { restoreGame, saveGame } from "../../src/game/saved.ts";
import { runToJunction, traceToward } from "../../src/game/travel.ts";
import { generate, type Maze } from "../../src/index.ts";
import { WAIT } from "../../src/maze/rules/rules.ts";
import { EAST, listSides, NORTH, SOUTH, WEST } from "../../src/maze/sides.ts";
import { bestWay } from "../../src/solve/states.ts";
import { drawn, FORK, named, start, walk } from "./player.ts";

const at = (maze: Maze, row: number, col: number) => maze.grid.cellAt({ row, col });

describe("on ice", () => {
  const RINK = FORK.with({ rules: "ice" });

  test("a slide is one turn, which lays its thread cell by cell and is undone whole", () => {
    const game = walk(start(RINK), ">");
    expect([game.run.steps, named(RINK, game.run.trail)]).toEqual([1, "0,0 0,1 0,2 0,3"]);
    game.move(UNDO, 200);
    expect([game.run.steps, named(RINK, game.run.trail)]).toEqual([2, "0,0"]);
  });

  test("a hint shows the whole slide, and a swipe goes no further than one", () => {
    const game = start(RINK);
    game.askHint();
    expect([game.best.cost, named(RINK, game.hint.cells)]).toEqual([2, "0,0 0,1 0,2 0,3"]);
    expect([runToJunction(game.run, EAST), traceToward(game.run, at(RINK, 0, 1))]).toEqual([[EAST], []]);
    game.toggleWay();
    expect(named(RINK, walk(game, ">").hint.cells)).toBe("0,3 1,3 2,3");
  });

  test("the review counts turns, and draws cells", () => {
    const game = walk(start(RINK), "><>v");
    const { best, detours } = reviewRun(game.run, game.best);
    expect(named(RINK, best)).toBe("0,0 0,1 0,2 0,3 1,3 2,3");
    expect(detours.map(({ cells, lost }) => [named(RINK, cells), lost])).toEqual([["0,3 0,2 0,1 0,0 0,1 0,2 0,3", 2]]);
  });
});

test("behind a one-way door, a hint says that the position is lost and how far to go back", () => {
  const game = walk(
    start(FORK.with({ rules: "switches", pieces: [{ kind: "one-way", cell: at(FORK, 0, 1), side: SOUTH }] })),
    ">v^<",
  );
  game.askHint();
  expect([game.run.steps, game.hint.undos, game.hint.cells.length]).toEqual([3, 2, 1]);
  game.move(UNDO, 900);
  expect(game.hint.undos).toBe(1);
  game.move(UNDO, 900);
  expect([game.hint.undos, named(FORK, game.hint.cells)]).toEqual([0, "0,1 0,2"]);
});

test("a wait is a turn, and one who is caught can only undo", () => {
  const yard = drawn(`
    +-+-+-+-+-+-+
    |G S        |
    +-+-+-+-+-+-+`);
  const game = start(yard.with({ rules: "minotaur", pieces: [{ kind: "pursuer", cell: at(yard, 0, 5) }] }));
  expect([WAIT, WAIT, WEST, UNDO, UNDO, WEST].map((move) => game.move(move, 0))).toEqual([
    true,
    true,
    false,
    true,
    true,
    true,
  ]);
  expect([game.run.isSolved, game.run.steps, named(yard, game.run.route)]).toEqual([true, 5, "0,1 0,0"]);
});

test.each(["ice", "switches", "minotaur", "keys", "no-left-turn"])(
  "under %s, any run is won by its hints, resumes, races and adds up",
  (rules) => {
    let played = 0;
    const moves = fc.array(fc.constantFrom(NORTH, EAST, SOUTH, WEST, UNDO, WAIT), { maxLength: 40, size: "max" });
    const property = fc.property(fc.nat(), fc.constantFrom(0, 0.3), moves, (seed, terrain, list) => {
      const plain = generate({ size: 4, braid: 0.6, terrain, seed });
      const [first, second] = [at(plain, 0, 3), at(plain, 1, 1)];
      const pieces = {
        switches: [first, second].map((cell) => ({ kind: "one-way", cell, side: listSides(plain.open[cell])[0] })),
        minotaur: [{ kind: "pursuer", cell: first }],
        keys: [
          { kind: "key", cell: first, group: 0 },
          { kind: "door", cell: second, group: 0 },
        ],
      };
      const maze = plain.with({ rules, pieces: pieces[rules] });
      if (!bestWay(maze)) return;
      played++;
      const game = start(maze);
      const { run } = game;
      for (const move of list) game.move(move, 0);
      expect(restoreGame(saveGame(game, 0), { maze }).run.states).toEqual(run.states);

      game.toggleWay();
      while (!run.isSolved) {
        const { undos, states } = game.hint;
        const turn = listSides(run.rules.turns(run.state)).find((one) => run.rules.after(run.state, one) === states[1]);
        expect(game.move(undos > 0 ? UNDO : turn, 0)).toBe(true);
      }
      expect(run.trail.slice(1).every((cell, i) => maze.grid.sideToward(run.trail[i], cell) >= 0)).toBe(true);
      expect(decodeGhost(encodeGhost(game), maze).states).toEqual(run.states);
      const lost = reviewRun(run, game.best).detours.reduce((sum, detour) => sum + detour.lost, 0);
      expect(lost).toBe(run.cost - game.best.cost);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(played).toBeGreaterThan(20);
  },
);
