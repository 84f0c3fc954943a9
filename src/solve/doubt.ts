// How hard is a puzzle? Count the turns of its best way at which a player has cause to doubt: one point where there
// is a choice, and three where a wrong turn ends nearer the goal than the right one does.

import type { MazeParts } from "../maze/maze.ts";
import { RULES, type RuleName } from "../maze/rules/index.ts";
import type { Rules } from "../maze/rules/rules.ts";
import { dropFirstSide, firstSide } from "../maze/sides.ts";
import { gradeOf, GRADES, type Difficulty } from "./difficulty.ts";
import { distancesFromCell } from "./distances.ts";

/** However many doubts they hold, fewer turns than this are never hard. */
export const FEWEST_HARD_TURNS = 12;

const POINTS_FOR_A_LURE = 3;
/** About what a point of doubt costs a player, in turns that are tried and taken back. */
const TURNS_A_POINT = 2;

export interface Doubt extends Difficulty {
  /** The turns at which there is a choice. */
  readonly decisions: number;
  /** The steps to the same goal with the rule off. */
  readonly walkingSteps: number;
}

export function doubtAlong(maze: MazeParts, rules: Rules, states: Int32Array): Doubt {
  const steps = states.length - 1;
  const toGoal = distancesFromCell(maze, rules.cellOf(states[steps]));
  let decisions = 0;
  let points = 0;
  for (let i = 0; i < steps; i++) {
    let nearest = Infinity;
    for (let turns = rules.turns(states[i]); turns !== 0; turns = dropFirstSide(turns)) {
      const other = rules.after(states[i], firstSide(turns));
      // To stay, to go back or to be caught at once tempts nobody.
      const isTempting = other !== states[i + 1] && other !== states[i] && other !== states[Math.max(0, i - 1)];
      if (isTempting && rules.turns(other) !== 0) nearest = Math.min(nearest, toGoal[rules.cellOf(other)]);
    }
    if (nearest === Infinity) continue;
    decisions++;
    points += nearest < toGoal[rules.cellOf(states[i + 1])] ? POINTS_FOR_A_LURE : 1;
  }
  const most = steps < FEWEST_HARD_TURNS ? GRADES.hard - 1 : Infinity;
  const score = Math.min(most, Math.round((1000 * points) / parOf(maze)) / 10);
  const effort = steps + TURNS_A_POINT * points;
  return { effort, score, grade: gradeOf(score), decisions, walkingSteps: toGoal[maze.startCell] };
}

/** The points that score 100. */
export function parOf({ grid, rules }: MazeParts): number {
  const { par, usualCells, needsSquares } = RULES[rules as RuleName];
  // Where each turn takes thought, a large board needs no more of them to be hard than a middling one.
  return par * Math.sqrt(Math.min(grid.cellCount, needsSquares ? 3 * usualCells : Infinity));
}
