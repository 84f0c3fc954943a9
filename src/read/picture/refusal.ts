import { PICTURE, type picture } from "../../i18n/en/picture.ts";
import { MazeError } from "../../maze/error.ts";

export type Cause = {
  [Key in keyof typeof picture]: (typeof picture)[Key] extends string ? Key : never;
}[keyof typeof picture];

const NO_MAZE: readonly Cause[] = ["blank", "plain", "scattered", "cells"];

export function refusal(cause: Cause): MazeError {
  return new MazeError(PICTURE[cause], NO_MAZE.includes(cause) ? "input" : "unsupported");
}
