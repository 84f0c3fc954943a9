// What a win is worth, and when it counts.

import { streakOn } from "./daily.ts";
import type { Game } from "./game.ts";
import { mergeRecords, NO_RECORDS, type Best, type Records } from "./records.ts";
import { starsFor, type Stars, type Unranked } from "./stars.ts";

/** All that a win screen shows. */
export interface Outcome {
  /** In milliseconds. */
  readonly time: number;
  readonly steps: number;
  readonly cost: number;
  /** The least that was possible: steps, or cost where the maze has mud (`maze.costs`). */
  readonly cheapest: number;
  readonly stars: Stars;
  /** Why the run sets no record and earns one star only. */
  readonly unranked: Unranked | null;
  /** The level's or the day's record before this run. */
  readonly previous: Best | undefined;
  readonly isBestTime: boolean;
  readonly isFewestSteps: boolean;
  /** For a daily maze: the days in a row, this one included. Else 0. */
  readonly streak: number;
  /** In a race: the milliseconds by which the player beat the ghost, negative if they lost. */
  readonly lead: number | undefined;
  /** The records with this win in them, to be stored. In free play, the very object that was passed in. */
  readonly records: Records;
}

/** The record of this game's level or day. For a game that has been judged, the one that stood before it. */
export function recordOf({ mode, previous }: Game, records: Records): Best | undefined {
  return previous === undefined ? mode.records && records[mode.records][mode.id] : (previous ?? undefined);
}

/** Why a win would set no record, if it would not. A daily maze that is already solved is a retry. */
export function whyUnranked(game: Game, records: Records): Unranked | null {
  return game.unranked ?? (game.mode.isDaily && recordOf(game, records) ? "retry" : null);
}

/** The days in a row up to this game's day. Outside a daily mode, 0. */
export function streakOf({ mode }: Game, records: Records): number {
  return mode.isDaily && mode.records ? streakOn(mode.id, records[mode.records]) : 0;
}

/** For a game that is won. Front ends go through `RunStore.finish`, which first asks what other windows have seen. */
export function outcomeOf(game: Game, before: Records): Outcome {
  const { run, best, mode, setup } = game;
  const { steps, cost } = run;
  const time = run.elapsed(0);
  const previous = recordOf(game, before);
  const unranked = whyUnranked(game, before);
  const stars = unranked ? 1 : starsFor(cost, best.cost);
  const entry = { [mode.id]: unranked ? { stars } : { stars, time, steps } };
  const records = mode.records ? mergeRecords(before, { ...NO_RECORDS, [mode.records]: entry }) : before;
  const canBeat = mode.records !== undefined && !mode.isDaily && !unranked;
  return {
    time,
    steps,
    cost,
    cheapest: best.cost,
    stars,
    unranked,
    previous,
    isBestTime: canBeat && time < (previous?.time ?? Infinity),
    isFewestSteps: canBeat && steps < (previous?.steps ?? Infinity),
    streak: streakOf(game, records),
    lead: setup.ghost && setup.ghost.elapsed(0) - time,
    records,
  };
}
