// A game under way as JSON, so that it survives a reload. Like a ghost, it is replayed before it is believed.

import * as v from "valibot";
import { fromCode, toCode } from "../code/code.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { CodeOptions } from "../options/maze.ts";
import { dailyMaze } from "./daily.ts";
import { Game } from "./game.ts";
import { decodeGhost, encodeGhost } from "./ghost.ts";
import { hintFrom } from "./hints.ts";
import { levelOf } from "./levels.ts";
import { Run } from "./run.ts";
import { parseStored, wholeNumber } from "./stored.ts";

const schema = v.object({
  code: v.nullable(v.string()),
  level: v.optional(wholeNumber),
  date: v.optional(v.string()),
  ghost: v.nullish(v.string()),
  hasFog: v.optional(v.boolean()),
  isRetry: v.optional(v.boolean()),
  isHelped: v.boolean(),
  hint: v.optional(v.picklist(["turn", "junction", "way"])),
  moves: v.array(wholeNumber),
  times: v.array(wholeNumber),
  elapsed: wholeNumber,
});

const SAVED_GAME = { format: "mazewright-game", name: "saved game", version: 1, schema };

export function saveGame({ maze, setup, run, isHelped, hint }: Game, now: number): string {
  const { level, date, ghost, hasFog, isRetry } = setup;
  const saved: v.InferOutput<typeof schema> = {
    code: toCode(maze),
    level: level?.number,
    date,
    ghost: ghost && encodeGhost(ghost),
    hasFog,
    isRetry,
    isHelped,
    hint: hint?.grade,
    moves: run.moves,
    times: run.times,
    elapsed: Math.max(run.elapsed(now), run.times.at(-1) ?? 0),
  };
  return JSON.stringify({ format: SAVED_GAME.format, version: SAVED_GAME.version, ...saved });
}

export interface RestoreOptions extends CodeOptions {
  /** The maze, where it is at hand already or too large to have a code. */
  readonly maze?: Maze;
}

/**
 * The game as it was saved, paused. A move ends the pause.
 *
 * @throws {MazeError} If the text is damaged, from a newer version, or does not fit its maze.
 */
export function restoreGame(text: string, options: RestoreOptions = {}): Game {
  const saved = parseStored(text, SAVED_GAME);
  const { code, date, hasFog, isRetry } = saved;
  const maze = date === undefined ? (options.maze ?? fromCode(code ?? "", options)) : dailyMaze(date);
  const run = Run.replay(maze, saved.moves, saved.times, saved.elapsed);
  if (!run) throw misfit();
  const level = saved.level === undefined ? undefined : levelOf(saved.level);
  const ghost = saved.ghost ? decodeGhost(saved.ghost, maze) : undefined;
  const game = new Game(run, { level, date, ghost, hasFog, isRetry });
  if (level && (date || game.best.cost !== level.length)) throw misfit();
  game.isHelped = saved.isHelped;
  if (saved.hint) game.hint = hintFrom(maze, run.cell, saved.hint);
  return game;
}

function misfit(): MazeError {
  return new MazeError("This saved game does not fit its maze.");
}
