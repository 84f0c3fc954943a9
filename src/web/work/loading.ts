// The library is synchronous, and in a browser it refuses what needs a part that is not loaded. A code does not show
// what it needs until it is read, so the app tries first, and loads what the refusal asks for.

import { loadWorlds } from "../../game/worlds.ts";
import { loadOrganic } from "../../generate/organic.ts";
import { loadPuzzles } from "../../generate/puzzle-maker.ts";
import { MazeError } from "../../maze/error.ts";
import { loadOutlines } from "../../shapes/outlines.ts";

/** By the key of the refusal. */
const LOADERS: Readonly<Record<string, (() => Promise<void>) | undefined>> = {
  "game.worldsNotLoaded": loadWorlds,
  "grid.organicNotLoaded": loadOrganic,
  "maze.puzzlesNotLoaded": loadPuzzles,
  "shapes.outlinesNotLoaded": loadOutlines,
};

export async function withLoading<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const load = error instanceof MazeError && LOADERS[error.reason.key];
    if (!load) throw error;
    await load();
    return withLoading(work);
  }
}
