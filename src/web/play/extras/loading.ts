// Puzzles, set levels, organic mazes and art bring code and words that first play does without.

import { signal } from "@preact/signals";
import type { Game } from "../../../game/game.ts";
import { loadWorlds } from "../../../game/worlds.ts";
import { hasArt } from "../../../maze/art.ts";
import { allWords } from "../../i18n.ts";
import type * as Extras from "./index.ts";

/** It is there before any game that needs it comes on stage. */
export const extras = signal<typeof Extras | undefined>(undefined);

export function needsExtras({ maze, mode }: Game): boolean {
  return Boolean(maze.rules || mode.isSet || maze.grid.kind.followsOutline || hasArt(maze));
}

export async function loadExtras(): Promise<void> {
  const [loaded] = await Promise.all([import("./index.ts"), loadWorlds(), allWords()]);
  extras.value = loaded;
}
