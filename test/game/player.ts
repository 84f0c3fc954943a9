import { Game, type Setup } from "../../src/game/game.ts";
import { MODES } from "../../src/game/modes.ts";
import { formatSaved, parseSaved, restoreGame, saveGame } from "../../src/game/saved.ts";
import { exitsOf, exitToward, type Direction } from "../../src/game/steering.ts";
import { loadWorlds } from "../../src/game/worlds.ts";
import { Grid } from "../../src/maze/grid.ts";
import { Maze } from "../../src/maze/maze.ts";
import { EAST, SOUTH } from "../../src/maze/sides.ts";
import { rulesOf } from "../../src/maze/rules/index.ts";
import { turnBetween, WAIT } from "../../src/maze/rules/rules.ts";
import { bestWay } from "../../src/solve/states.ts";

await loadWorlds();

export function must<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("Expected a value.");
  return value;
}

/** A maze drawn with two characters a cell: `S` and `G` are its ends, and `~` is mud. */
export function drawn(picture: string) {
  const lines = picture.trim().split(/\n\s*/);
  const grid = new Grid({ name: "square", rows: lines.length >> 1, cols: lines[0].length >> 1 });
  const open = new Uint8Array(grid.size);
  const costs = new Uint8Array(grid.size).fill(1);
  const marked: Record<string, number[]> = { S: [], G: [] };
  grid.forEachCell((cell, row, col) => {
    const [y, x] = [2 * row + 1, 2 * col + 1];
    if (lines[y][x + 1] === " ") grid.link(open, cell, EAST);
    if (lines[y + 1][x] === " ") grid.link(open, cell, SOUTH);
    if (lines[y][x] === "~") costs[cell] = 5;
    marked[lines[y][x]]?.push(cell);
  });
  return new Maze({
    grid,
    open,
    startCell: marked.S[0],
    goalCells: marked.G,
    costs: costs.includes(5) ? costs : undefined,
  });
}

/** The way is `>>>vv`. Below the second cell hangs a long dead end. */
export const FORK = drawn(`
  +-+-+-+-+
  |S      |
  +-+ +-+ +
  |   | | |
  + +-+ + +
  |     |G|
  +-+-+-+-+`);

const ARROWS: Record<string, Direction> = { "^": "up", ">": "right", v: "down", "<": "left" };

/** Presses arrows, one each 100 ms of the game's clock. */
export function walk(game: Game, arrows: string) {
  for (const arrow of arrows) {
    game.move(exitToward(game.maze, game.run.cell, ARROWS[arrow]), (game.run.times.at(-1) ?? 0) + 100);
  }
  return game;
}

/** Follows the cheapest way, by the keys that the game offers at each cell. */
export function finish(game: Game, pace = 100) {
  const { maze, run } = game;
  for (const next of must(bestWay(maze, run.state)).states.subarray(1)) {
    const turn = turnBetween(run.rules, run.state, next);
    const key = exitsOf(maze, run.cell).find(({ side }) => side === turn)?.key;
    game.move(key ? exitToward(maze, run.cell, key) : WAIT, (run.times.at(-1) ?? 0) + pace);
  }
  return game;
}

export const start = (maze: Maze = FORK, setup: Partial<Setup> = {}, now = 0) =>
  Game.start({ mode: MODES.free(), ...setup }, now, maze);

/** A walker who stands on a cell. */
export const standing = (maze: Maze, cell: number) => ({ maze, rules: rulesOf(maze), state: cell });

export const level = (number: number, seed?: string) =>
  start(MODES.level(number).deal(seed), { mode: MODES.level(number) });

export const daily = (date: string) => Game.start({ mode: MODES.daily(date) }, 0);

/** The game as it comes back from being saved as text. */
export const reloaded = (game: Game, now: number) => restoreGame(parseSaved(formatSaved(saveGame(game, now))));

/** Cells as `row,col`, with spaces between. */
export const named = (maze: Maze, cells: ArrayLike<number>) =>
  Array.from(cells, (cell) => `${maze.grid.rowOf(cell)},${maze.grid.colOf(cell)}`).join(" ");
