import type { PuzzleMaker } from "../../generate/puzzle-maker.ts";

export const BUNDLED: PuzzleMaker | undefined = undefined;

export async function fetchMaker(): Promise<PuzzleMaker> {
  return (await import("../../generate/puzzles/make.ts")).MAKER;
}
