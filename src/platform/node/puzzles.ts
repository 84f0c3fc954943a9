import type { PuzzleMaker } from "../../generate/puzzle-maker.ts";
import { MAKER } from "../../generate/puzzles/make.ts";

export const BUNDLED: PuzzleMaker | undefined = MAKER;

export async function fetchMaker(): Promise<PuzzleMaker> {
  return MAKER;
}
