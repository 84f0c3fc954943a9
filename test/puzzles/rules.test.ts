// Each rule on levels small enough to solve by eye, typed as people type them.

import { describe, expect, test } from "vitest";
import { analyze, generate, parseText, piecesOf, solve, toText, withRules } from "../../src/index.ts";
import { refusalOf, typed } from "./support.ts";

/** The best solution's turns, as text spells them. Null where there is none. */
function turns(rules, drawing: string) {
  const maze = typed(rules, drawing);
  const way = solve(maze);
  return way && /Turns: (.*)/.exec(toText(maze, { solution: way.path }))[1].replaceAll(" ", "");
}

describe("keys", () => {
  test("a door opens only for its own key, which is kept for every door of its letter", () => {
    expect(turns("keys", "#########\n#a.SA.AG#\n#########")).toBe("LLRRRRRR");
    expect(turns("keys", "#########\n#b.SA..G#\n#########")).toBeNull();
  });

  test("a key may lie behind another key's door, and a row of letters is not taken for a word", () => {
    expect(turns("keys", "#######\n#bAaSBG\n#######")).toBe("LLLRRRRR");
  });

  test("among lines, a door stands in a passage, in place of the wall", () => {
    const drawing = `
      +---+---+---+
      | S   a | G |
      +-A-+---+   +
      |           |
      +---+---+---+`;
    expect(turns("keys", drawing)).toBe("RLDRRU");
    expect(piecesOf(typed("keys", drawing))[1]).toEqual({
      kind: "door",
      at: { row: 0, col: 0 },
      to: { row: 1, col: 0 },
      group: 0,
    });
  });

  test("without the rule, A and B still mark the ends", () => {
    expect(solve(parseText("#####\n#A.B#\n#####")).steps).toBe(2);
  });
});

describe("switches", () => {
  test("entering a switch swaps which gates are open, each time", () => {
    expect(turns("switches", "########\n#/SB..G#\n########")).toBe("LRRRRR");
    expect(turns("switches", "#######\n#S/.AG#\n#######")).toBe("RLRRRR");
    expect(turns("switches", "#######\n#/SBAG#\n#######")).toBeNull();
  });

  test("a one-way door lets the player through in its direction only", () => {
    expect(turns("switches", "#####\n#S>G#\n#####")).toBe("RR");
    expect(turns("switches", "#####\n#S<G#\n#.#.#\n#...#\n#####")).toBe("DDRRUU");
  });
});

describe("ice", () => {
  const RINK = "S...#\n.....\n..G..\n.#...\n....■";

  test("a slide is one turn, and passing over the goal wins", () => {
    const { steps, path } = solve(typed("ice", "S...#\n.....\n.....\n...G.\n....."));
    expect([steps, [...path].map(({ row, col }) => `${row},${col}`)]).toEqual([2, ["0,0", "0,3", "3,3"]]);
  });

  test("a goal that no slide crosses cannot be reached, however near it is", () => {
    expect(analyze(typed("ice", RINK))).toMatchObject({ steps: null, walkingSteps: 4 });
  });

  test("a single rock is a rock", () => {
    expect(turns("ice", "S..■.\n.....\n..G..\n.....")).toBe("RD");
  });
});

test("with no left turn, one goes straight on or right, and turns back only where nothing else is open", () => {
  expect(turns("no-left-turn", "#######\n##G####\n#S....#\n##.##.#\n##....#\n#######")).toBe("RDDUUU");
  expect(turns("no-left-turn", "#####\n##G##\n#S..#\n#####")).toBe("RRLU");
});

describe("the Minotaur", () => {
  test("he goes across before he goes up or down, and never round a wall", () => {
    const drawing = `
      +---+---+---+
      |     M     |
      +   +---+   +
      |       | G |
      +   +---+   +
      |     T     |
      +---+---+---+`;
    expect(turns("minotaur", drawing)).toBe("LRRU");
  });

  test("he still moves after the goal is reached", () => {
    expect(turns("minotaur", "#######\n#SG.M.#\n#######")).toBeNull();
    expect(turns("minotaur", "#######\n#SG..M#\n#######")).toBe("R");
  });

  test("a wait is a turn, which repeats the position in the path", () => {
    const waits = Array.from({ length: 12 }, (_, seed) => solve(generate({ rules: "minotaur", seed }))).flatMap(
      ({ path, steps }) => {
        const places = [...path].map((place) => JSON.stringify(place));
        expect(places.length).toBe(steps + 1);
        return places.filter((place, turn) => place === places[turn - 1]);
      },
    );
    expect(waits.length).toBeGreaterThan(0);
  });
});

test("a sign that means nothing under the rule is refused, not passed over", () => {
  expect(refusalOf(() => typed("keys", "#######\n#SeE.G#\n#######"))).toBe("puzzle.unknownSign");
  expect(refusalOf(() => typed("ice", "S..O.\n.....\n....G\n....."))).toBe("puzzle.unknownSign");
  expect(refusalOf(() => typed("minotaur", "#####\n#S.G#\n#####"))).toBe("puzzle.onePursuer");
});

test("withRules refuses pieces that do not suit the rule or have no room, and a grid that does not", () => {
  const maze = typed(undefined, "+-+-+-+\n|S  |G|\n+ +-+ +\n|     |\n+-+-+-+");
  const [at, to] = [1, 2].map((col) => ({ row: 0, col }));
  const refused = (rules, piece) => refusalOf(() => withRules(maze, rules, [piece]));
  expect(refused("ice", { kind: "key", at, group: 0 })).toBe("puzzle.noUseFor");
  expect(refused("keys", { kind: "key", at, group: 4 })).toBe("puzzle.badGroup");
  expect(refused("keys", { kind: "door", at, to, group: 0 })).toBe("puzzle.misplaced");
  expect(refused(undefined, { kind: "switch", at })).toBe("puzzle.piecesNeedRules");
  expect(refusalOf(() => withRules(generate({ grid: "hex" }), "ice"))).toBe("maze.needsFlatSquares");
});

test("a new wall takes the place of a door, and with the rule off a puzzle is a plain maze", () => {
  const maze = generate({ rules: "keys", seed: 1 });
  const door = piecesOf(maze).find(({ kind }) => kind === "door");
  expect(piecesOf(maze.closeWall(door.at, door.to))).toEqual(piecesOf(maze).toSpliced(1, 1));
  expect(solve(withRules(maze, undefined)).steps).toBe(analyze(maze).walkingSteps);
});

test("past the limit on positions, the search refuses before it begins", () => {
  const chase = (size) =>
    withRules(generate({ size, seed: 1 }), "minotaur", [{ kind: "pursuer", at: { row: 9, col: 9 } }]);
  expect(refusalOf(() => solve(chase(61)))).toBeUndefined();
  expect(refusalOf(() => solve(chase(62)))).toBe("puzzle.tooManyStates");
});
