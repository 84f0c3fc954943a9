// First play is a small, plain, square maze. Other grids, bridges, mud, stairs, fog, puzzles, art, races and the minimap
// bring code that it does without.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../../game/game.ts";
import { loadWorlds } from "../../../game/worlds.ts";
import { hasArt } from "../../../maze/art.ts";
import type { Maze } from "../../../maze/maze.ts";
import { allWords } from "../../i18n.ts";
import type { View3d } from "../board/view-3d.tsx";
import type * as Extras from "./index.ts";

/** It is there before any game that needs it comes on stage. */
export const extras = signal<typeof Extras | undefined>(undefined);

/** One floor of squares between plain walls. */
export function isPlain({ grid, unit, costs }: Maze): boolean {
  return grid.kind.hasSquareCells && grid.floors === 1 && unit !== "tile" && !costs && !grid.plan.crossings?.length;
}

export function needsExtras({ maze, mode, fog, setup }: Game): boolean {
  return Boolean(maze.rules || fog || setup.ghost || mode.isSet || hasArt(maze) || !isPlain(maze));
}

export async function loadExtras(): Promise<void> {
  const [loaded] = await Promise.all([import("./index.ts"), loadWorlds(), allWords()]);
  extras.value = loaded;
}

export async function loadView3d(): Promise<typeof View3d> {
  const [loaded] = await Promise.all([import("../board/view-3d.tsx"), loadExtras()]);
  return loaded.View3d;
}

/** For a part of the page that the game can do without. It is sent for when first needed, and shown if it comes. */
export function useExtras(isNeeded: boolean): typeof Extras | undefined {
  useLayoutEffect(() => {
    if (isNeeded) loadExtras().catch(() => {});
  }, [isNeeded]);
  return isNeeded ? extras.value : undefined;
}
