import { PICTURE, type picture } from "../../i18n/en/picture.ts";
import { MazeError } from "../../maze/error.ts";

export type Cause = {
  [Key in keyof typeof picture]: (typeof picture)[Key] extends string ? Key : never;
}[keyof typeof picture];

const NO_MAZE: readonly Cause[] = ["blank", "plain", "scattered", "cells"];
/** A grid that is plain enough to show one of these also shows that no way over the floor can be trusted. */
const FINAL: readonly Cause[] = ["terrain", "puzzle", "unclearEnds", "twoToned", "scattered", "woven", "several"];

export function refusal(cause: Cause): MazeError {
  return new MazeError(PICTURE[cause], NO_MAZE.includes(cause) ? "input" : "unsupported");
}

export function causeOf(result: unknown): string | undefined {
  return result instanceof MazeError ? result.reason.key.replace("picture.", "") : undefined;
}

export function isFinal(result: unknown): result is MazeError {
  return FINAL.some((cause) => cause === causeOf(result));
}

/** The result, or the refusal in its place. */
export function attempt<Result>(work: () => Result): Result | MazeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}
