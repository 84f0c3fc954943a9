import { solve, type Maze } from "../../src/index.ts";
import { must } from "../game/player.ts";
import { KEYS, startGame, type GameTerminal, type PtyOptions } from "./pty.ts";

export async function opened(args: string[], options?: PtyOptions) {
  const game = startGame(args, options);
  await game.sees(/Q (quit|退出)/);
  return game;
}

/** The arrow keys from ● to G, worked out from the screen alone, as a player would. */
export function keysFromScreen(game: GameTerminal) {
  const lines = game.lines();
  const row = lines.findIndex((line) => line.includes("●"));
  const queue = [{ row, col: lines[row].indexOf("●"), keys: "" }];
  const steps = [
    [KEYS.up, -1, 0],
    [KEYS.down, 1, 0],
    [KEYS.left, 0, -2],
    [KEYS.right, 0, 2],
  ] as const;
  const seen = new Set<string>();
  for (const { row, col, keys } of queue) {
    if (lines[row][col] === "G") return keys;
    if (seen.has(`${row},${col}`)) continue;
    seen.add(`${row},${col}`);
    for (const [key, down, across] of steps) {
      const isEntrance = keys === "" && key === KEYS.up;
      if (isEntrance || /[━┃]/.test(lines[row + down][col + across])) continue;
      queue.push({ row: row + 2 * down, col: col + 2 * across, keys: keys + key });
    }
  }
  throw new Error(`No way on this screen:\n${game.screen()}`);
}

export function keysThrough(maze: Maze) {
  const { cells } = must(solve(maze)).path;
  return Array.from(cells.subarray(1), (cell, index) => "kljh  <>"[maze.grid.sideToward(cells[index], cell)]).join("");
}

export const mazeOn = (game: GameTerminal) =>
  game
    .lines()
    .filter((line) => /[━┃]/.test(line))
    .map((line) => line.trim())
    .join("\n");
