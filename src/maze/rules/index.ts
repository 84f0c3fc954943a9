import type { MazeParts } from "../maze.ts";
import { ICE, ice } from "./ice.ts";
import { KEYS, keys } from "./keys.ts";
import { MINOTAUR, minotaur } from "./minotaur.ts";
import { NO_LEFT_TURN, noLeftTurn } from "./no-left-turn.ts";
import type { RuleKind, Rules } from "./rules.ts";
import { SWITCHES, switches } from "./switches.ts";
import { walk } from "./walk.ts";

export type RuleName = "keys" | "switches" | "ice" | "no-left-turn" | "minotaur";

/** A new rule is one file, a line in each of these tables, and a recipe in generate/puzzles/. */
export const RULES: Readonly<Record<RuleName, RuleKind>> = {
  keys: KEYS,
  switches: SWITCHES,
  ice: ICE,
  "no-left-turn": NO_LEFT_TURN,
  minotaur: MINOTAUR,
};

/** Apart from `RULES`, so that a page which only generates mazes does without their code. */
const MOVES: Readonly<Record<RuleName, (maze: MazeParts) => Rules>> = {
  keys,
  switches,
  ice,
  "no-left-turn": noLeftTurn,
  minotaur,
};

export function rulesOf(maze: MazeParts): Rules {
  return maze.rules ? MOVES[maze.rules](maze) : walk(maze);
}
