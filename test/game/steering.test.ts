import { expect, test } from "vitest";
import { NO_SIDE } from "../../src/maze/sides.ts";
import { directionOfKey, exitsOf, exitToward, keyLabel } from "../../src/game/steering.ts";
import { repeatInterval, runToJunction, traceToward } from "../../src/game/travel.ts";
import { generate, type GenerateOptions, type Maze } from "../../src/index.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../src/maze/sides.ts";
import { LISTED_GRIDS } from "../support/listed-grids.ts";
import { drawn, FORK, must, standing } from "./player.ts";

const at = (maze: Maze, row: number, col: number) => maze.grid.cellAt({ row, col });
const KEY_BY_LABEL: Record<string, string> = {
  "↑": "ArrowUp",
  "→": "ArrowRight",
  "↓": "ArrowDown",
  "←": "ArrowLeft",
  PgUp: "PageUp",
  PgDn: "PageDown",
};

test.each<GenerateOptions>([
  { weave: 1 },
  { grid: "hex" },
  { grid: "triangle" },
  { grid: "polar" },
  ...LISTED_GRIDS.map((grid) => ({ grid })),
])("every exit is taken by the key shown for it, with %o", (options) => {
  const carved = [0, 1].map((braid) => generate({ ...options, size: 12, floors: 2, braid, seed: "keys" }));
  for (const maze of [...carved, carved[0].with({ open: carved[0].grid.sides })]) {
    const { name } = maze.grid;
    const missed: unknown[] = [];
    maze.grid.forEachCell((cell) => {
      for (const exit of exitsOf(maze, cell)) {
        const label = keyLabel(exit.key, name);
        if (exitToward(maze, cell, must(directionOfKey(KEY_BY_LABEL[label] ?? label, name))) !== exit.side)
          missed.push(exit);
      }
    });
    expect(missed).toEqual([]);
  }
});

test("on a square grid a key toward a wall takes no other exit", () => {
  expect(exitToward(FORK, FORK.startCell, "down")).toBe(NO_SIDE);
  expect(["ArrowLeft", "A", "h", "q", "constructor"].map((key) => directionOfKey(key, "square"))).toEqual([
    "left",
    "left",
    "left",
    undefined,
    undefined,
  ]);
});

test("on a hex grid an arrow takes the open exit nearest to it, and never one that leads away", () => {
  const maze = generate({ grid: "hex", size: 9, seed: "bee" });
  maze.grid.forEachCell((cell) => {
    const exits = exitsOf(maze, cell);
    const taken = exits.find(({ side }) => side === exitToward(maze, cell, "up"))?.direction;
    const wanted = ["up", "upRight", "upLeft"].find((name) => exits.some(({ direction }) => direction === name));
    expect(taken).toBe(wanted);
  });
});

test("a run follows corners, and stops at a junction, a dead end or the goal", () => {
  expect(runToJunction(standing(FORK, FORK.startCell), EAST)).toEqual([EAST]);
  expect(runToJunction(standing(FORK, at(FORK, 0, 1)), SOUTH)).toEqual([SOUTH, WEST, SOUTH, EAST, EAST, NORTH]);
  expect(runToJunction(standing(FORK, at(FORK, 0, 1)), EAST)).toEqual([EAST, EAST, SOUTH, SOUTH]);
  expect(runToJunction(standing(FORK, FORK.startCell), SOUTH)).toEqual([]);
});

test("a run around a ring with no junction ends where it began", () => {
  const ring = drawn(`
    +-+-+-+
    |S  |G|
    + + +-+
    |   | |
    +-+-+-+`);
  expect(runToJunction(standing(ring, ring.startCell), EAST)).toHaveLength(4);
});

test("a finger may cut a corner, but does not find the way around a wall", () => {
  expect(traceToward(standing(FORK, FORK.startCell), at(FORK, 1, 1))).toEqual([EAST, SOUTH]);
  expect(traceToward(standing(FORK, FORK.startCell), at(FORK, 0, 3))).toEqual([EAST, EAST, EAST]);
  expect(traceToward(standing(FORK, at(FORK, 0, 2)), at(FORK, 1, 2))).toEqual([]);
});

test("a held key repeats every 150 ms, and a little faster in larger mazes", () => {
  expect([7, 30, 200].map((size) => repeatInterval(generate({ size })))).toEqual([150, 124, 100]);
});
