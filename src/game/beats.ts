// A move as it is shown and heard: a row of beats, in each of which one figure goes one cell.

import type { Cell } from "../maze/grid.ts";
import { turnBetween, type Rules, type State } from "../maze/rules/rules.ts";
import { UNDO, type Run } from "./run.ts";

export interface Beat {
  readonly from: State;
  readonly to: State;
  /** The player's one step, a cell of a slide, or a step of the pursuer. */
  readonly kind: "step" | "slide" | "chase";
}

/** The beats of a run's move, counted from 0. An undo plays its turn backward, and an idle wait has none. */
export function beatsOf({ rules, states, moves }: Run, step: number): Beat[] {
  const isUndo = moves[step] === UNDO;
  const [before, after] = isUndo ? [states[step + 1], states[step]] : [states[step], states[step + 1]];
  const passed = [before];
  rules.after(before, isUndo ? turnBetween(rules, before, after) : moves[step], passed);
  passed.push(after);
  if (isUndo) passed.reverse();
  const gait = new Set(passed.map((state) => rules.cellOf(state))).size > 2 ? "slide" : "step";
  return passed.slice(1).flatMap((to, index): Beat[] => {
    const from = passed[index];
    return from === to ? [] : [{ from, to, kind: rules.cellOf(from) === rules.cellOf(to) ? "chase" : gait }];
  });
}

/** In milliseconds. The pursuer is slow enough for his steps to be counted. */
export const BEAT_MS = { step: 85, slide: 48, chase: 230 };

/** Where the pursuer stands, if the rule has one. */
export function pursuerIn(rules: Rules, state: State): Cell | undefined {
  return rules.piecesIn?.(state).find(({ kind }) => kind === "pursuer")?.cell;
}
