// First play is a plain square maze. Other grids, bridges, mud, stairs, fog, puzzles and art bring code that it does without.

import { signal } from "@preact/signals";
import type { Game } from "../../../game/game.ts";
import { loadWorlds } from "../../../game/worlds.ts";
import { hasArt } from "../../../maze/art.ts";
import type { Maze } from "../../../maze/maze.ts";
import { allWords } from "../../i18n.ts";
import type * as Extras from "./index.ts";

/** It is there before any game that needs it comes on stage. */
export const extras = signal<typeof Extras | undefined>(undefined);

/** One floor of squares between plain walls. */
export function isPlain({ grid, unit, costs }: Maze): boolean {
  return grid.kind.hasSquareCells && grid.floors === 1 && unit !== "tile" && !costs && !grid.plan.crossings?.length;
}

export function needsExtras({ maze, mode, fog }: Game): boolean {
  return Boolean(maze.rules || fog || mode.isSet || hasArt(maze) || !isPlain(maze));
}

export async function loadExtras(): Promise<void> {
  const [loaded] = await Promise.all([import("./index.ts"), loadWorlds(), allWords()]);
  extras.value = loaded;
}
