// Few pages make puzzles, so in a browser their generator is fetched only when it is asked for.

import { BUNDLED, fetchMaker } from "#platform/puzzles";
import { MAZE } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import type { MAKER } from "./puzzles/make.ts";

export type PuzzleMaker = typeof MAKER;

let loaded: PuzzleMaker | undefined;

/** In a browser, call this before you generate a maze with `rules`, or open the code of one. Node needs no call. */
export async function loadPuzzles(): Promise<void> {
  loaded ??= await fetchMaker();
}

export function puzzleMaker(): PuzzleMaker {
  const maker = BUNDLED ?? loaded;
  if (!maker) throw new MazeError(MAZE.puzzlesNotLoaded, "unsupported");
  return maker;
}
