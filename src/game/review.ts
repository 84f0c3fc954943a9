import type { Cell } from "../maze/grid.ts";
import type { State } from "../maze/rules/rules.ts";
import type { Way } from "../solve/states.ts";
import type { Run } from "./run.ts";

/** A stretch of a route that cost more than the progress it made. */
export interface Detour {
  /** The cells walked, from the one where the player left the best way. */
  readonly cells: readonly Cell[];
  /** The cost wasted: steps, where there is no mud. */
  readonly lost: number;
  /** The milliseconds that it took. */
  readonly time: number;
}

export interface Review {
  /** Every cell that the player stood on, and the cheapest way. */
  readonly route: readonly Cell[];
  readonly best: Int32Array;
  /** The worst first. Their losses add up to the run's cost less the cheapest. */
  readonly detours: readonly Detour[];
}

/** Sets a finished run against the best way. A detour lasts until the player is farther along that way than ever. */
export function reviewRun(run: Run, best: Way): Review {
  const { maze, rules, states, route, stops, times } = run;
  const costOf = (state: State): number => maze.costs?.[rules.cellOf(state)] ?? 1;
  const progressAt = new Int32Array(rules.stateCount);
  let total = -costOf(rules.start);
  for (const state of best.states) progressAt[state] = total += costOf(state);
  progressAt[run.state] = best.cost;

  // Each stretch of steps that got farther than ever, with all that had been wasted before it.
  const marks = [{ first: 0, last: 0, wasted: 0 }];
  for (let step = 1, reached = 0, spent = 0; step < states.length; step++) {
    spent += costOf(states[step]);
    if (progressAt[states[step]] <= reached) continue;
    reached = progressAt[states[step]];
    const wasted = spent - reached;
    // An undo can go where no turn does, and so win back some of a loss. The two are then one detour.
    while (marks[marks.length - 1].wasted > wasted) marks.pop();
    if (marks[marks.length - 1].wasted === wasted) marks[marks.length - 1].last = step;
    else marks.push({ first: step, last: step, wasted });
  }

  const detours = marks.slice(1).map(({ first: step, wasted }, index): Detour => {
    const from = marks[index].last;
    const lost = wasted - marks[index].wasted;
    // After a dead end, the step onward from the fork is no part of the mistake.
    const last = states[step - 1] === states[from] ? step - 1 : step;
    return { cells: route.slice(stops[from], stops[last] + 1), lost, time: times[last - 1] - (times[from - 1] ?? 0) };
  });
  // Of several ways that are equally good, the player's own is the one to show.
  const way = run.cost === best.cost ? Int32Array.from(route) : run.cellsAlong(best.states);
  return { route, best: way, detours: detours.sort((a, b) => b.lost - a.lost) };
}
