import type { PuzzleMaker } from "../../generate/puzzle-maker.ts";
import { makePuzzle } from "../../generate/puzzles/make.ts";

export const BUNDLED: PuzzleMaker | undefined = makePuzzle;

export async function fetchMaker(): Promise<PuzzleMaker> {
  return makePuzzle;
}
