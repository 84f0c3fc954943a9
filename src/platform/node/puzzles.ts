import type { PuzzleMaker } from "../../generate/puzzle-maker.ts";
import { planPuzzle } from "../../generate/puzzles/make.ts";

export const BUNDLED: PuzzleMaker | undefined = planPuzzle;

export async function fetchMaker(): Promise<PuzzleMaker> {
  return planPuzzle;
}
