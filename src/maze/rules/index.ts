import type { MazeParts } from "../maze.ts";
import { ICE } from "./ice.ts";
import { KEYS } from "./keys.ts";
import { MINOTAUR } from "./minotaur.ts";
import { NO_LEFT_TURN } from "./no-left-turn.ts";
import type { RuleKind, Rules } from "./rules.ts";
import { SWITCHES } from "./switches.ts";
import { walk } from "./walk.ts";

export type RuleName = "keys" | "switches" | "ice" | "no-left-turn" | "minotaur";

/** A new rule is one file, a line in this table, and a recipe in generate/puzzles/. */
export const RULES: Readonly<Record<RuleName, RuleKind>> = {
  keys: KEYS,
  switches: SWITCHES,
  ice: ICE,
  "no-left-turn": NO_LEFT_TURN,
  minotaur: MINOTAUR,
};

export function rulesOf(maze: MazeParts): Rules {
  return maze.rules ? RULES[maze.rules].rulesOf(maze) : walk(maze);
}
