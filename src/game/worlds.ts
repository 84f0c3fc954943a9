// The worlds of the level map. The first holds the campaign, whose levels are dealt anew for each try. The others hold
// set levels, each of which is always the same maze. Those load on demand, with their words.

import { GAME } from "../i18n/en/game.ts";
import { MazeError } from "../maze/error.ts";
import { CAMPAIGN } from "./campaign.ts";
import type * as SetLevels from "./set-levels.ts";

/** How many levels each has. Records go by a level's number, so a new world goes at the end. */
export const WORLDS = {
  labyrinth: CAMPAIGN.length,
  drawn: 5,
  keys: 5,
  ice: 5,
  switches: 5,
  "no-left-turn": 5,
  minotaur: 5,
};

export type WorldName = keyof typeof WORLDS;

let loaded: typeof SetLevels | undefined;

export async function loadWorlds(): Promise<void> {
  loaded ??= await import("./set-levels.ts");
}

/** @throws {MazeError} Before `loadWorlds`. */
export function setLevels(): typeof SetLevels {
  if (!loaded) throw new MazeError(GAME.worldsNotLoaded, "unsupported");
  return loaded;
}
