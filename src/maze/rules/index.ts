import type { MazeParts } from "../maze.ts";
import type { Rules } from "./rules.ts";
import { walk } from "./walk.ts";

/** A new rule is one file, and a line at the end of this table. */
export const RULES = { walk } satisfies Record<string, (maze: MazeParts) => Rules>;

export type RuleName = keyof typeof RULES;

export function rulesOf(maze: MazeParts): Rules {
  return RULES[maze.rules ?? "walk"](maze);
}
