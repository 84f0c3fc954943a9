// A game as JSON, so that it survives a reload. Like a ghost, it is replayed before it is believed.

import * as v from "valibot";
import { fromCode } from "../code/code.ts";
import { GAME } from "../i18n/en/game.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { CodeOptions } from "../options/maze.ts";
import { Game, type Setup } from "./game.ts";
import { decodeGhost } from "./ghost.ts";
import { dealsAnew, MODES, type ModeName } from "./modes.ts";
import { bestSchema } from "./records.ts";
import { Run } from "./run.ts";
import { UNRANKED } from "./stars.ts";
import { parseStored, wholeNumber } from "./stored.ts";

const inEveryVersion = {
  code: v.nullable(v.string()),
  ghost: v.nullish(v.string()),
  hasFog: v.optional(v.boolean()),
  hint: v.optional(v.picklist(["turn", "junction", "way"])),
  moves: v.array(wholeNumber),
  times: v.array(wholeNumber),
  elapsed: wholeNumber,
};

const current = v.object({
  ...inEveryVersion,
  mode: v.picklist(Object.keys(MODES) as ModeName[]),
  modeId: v.string(),
  id: v.pipe(v.string(), v.regex(/^\w{1,16}$/)),
  unranked: v.nullable(v.picklist(UNRANKED)),
  heading: v.optional(v.pipe(v.number(), v.finite())),
  replaces: v.optional(v.string()),
  /** There only once it is won. */
  previous: v.nullish(bestSchema),
  /** The store's own notes: when it was last played, by the calendar's clock, and that a new try took its place. */
  savedAt: v.optional(wholeNumber),
  isReplaced: v.optional(v.boolean()),
});

export type SavedGame = v.InferOutput<typeof current>;

const fromVersion1 = v.pipe(
  v.object({
    ...inEveryVersion,
    level: v.optional(wholeNumber),
    date: v.optional(v.string()),
    isRetry: v.optional(v.boolean()),
    isHelped: v.boolean(),
  }),
  v.transform(({ level, date, isRetry, isHelped, ...rest }): SavedGame => ({
    ...rest,
    mode: level ? "level" : date ? "daily" : rest.ghost ? "race" : "free",
    modeId: String(level ?? date ?? ""),
    id: isRetry ? "retry" : "first",
    unranked: isHelped ? "helped" : isRetry ? "retry" : null,
  })),
);

const SAVED_GAME = {
  format: "mazewright-game",
  name: GAME.savedGame,
  version: 2,
  schema: v.union([current, fromVersion1]),
};

/** @throws {MazeError} If the text is damaged, or from a newer version. */
export function parseSaved(text: string): SavedGame {
  return parseStored(text, SAVED_GAME);
}

export function formatSaved(saved: SavedGame): string {
  return JSON.stringify({ format: SAVED_GAME.format, version: SAVED_GAME.version, ...saved });
}

export function saveGame(game: Game, now: number): SavedGame {
  const { code, mode, setup, run, hint, id, unranked, heading, replaces, previous } = game;
  return {
    code,
    ghost: setup.ghost?.text,
    hasFog: setup.hasFog,
    hint: hint?.grade,
    moves: run.moves,
    times: run.times,
    elapsed: Math.max(run.elapsed(now), run.times.at(-1) ?? 0),
    mode: mode.name,
    modeId: mode.id,
    id,
    unranked,
    heading,
    replaces,
    previous,
  };
}

export interface RestoreOptions extends CodeOptions, Pick<Setup, "options"> {
  /** The maze, where it is at hand already or too large to have a code. */
  readonly maze?: Maze;
}

/**
 * The game as it was saved, paused. A move ends the pause.
 *
 * @throws {MazeError} If it does not fit its maze.
 */
export function restoreGame(saved: SavedGame, { maze, maxCells, options }: RestoreOptions = {}): Game {
  const { id, unranked, heading, replaces, previous, hasFog } = saved;
  const mode = MODES[saved.mode](saved.modeId);
  maze ??= (!dealsAnew(mode) && mode.deal?.()) || fromCode(saved.code ?? "", { maxCells });
  const run = Run.replay(maze, saved.moves, saved.times, saved.elapsed);
  const ghost = saved.ghost ? decodeGhost(saved.ghost, maze) : undefined;
  const game = run && new Game(run, { mode, ghost, hasFog, options });
  if (!game || game.best.cost !== (mode.length ?? game.best.cost)) throw new MazeError(GAME.savedGameMisfits);
  Object.assign(game, { id, unranked, heading, replaces, previous });
  if (saved.hint) game.show(saved.hint);
  return game;
}
