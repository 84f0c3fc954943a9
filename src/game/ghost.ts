// A ghost is a finished run as text for a link: `g`, a version, a dash, then bits. Version 2 begins with how the run
// was made; the rest is its moves and their times. Links outlive versions, so this layout is a promise.

import { BitReader, BitWriter } from "../code/bits.ts";
import { GAME } from "../i18n/en/game.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { Rules, State } from "../maze/rules/rules.ts";
import { listSides } from "../maze/sides.ts";
import { Run, UNDO, type Move } from "./run.ts";
import { UNRANKED, type Unranked } from "./stars.ts";

const VERSION = 2;
const LONGEST_GHOST = 16_000;
/** Moves are timed in ticks of this many milliseconds; the finish is exact. */
const TICK = 50;
const LONGEST_TIME = 86_400_000;

/** How a run was made. */
export interface Conditions {
  readonly unranked: Unranked | null;
  /** It had to be walked in first person, and so must a race against it. */
  readonly isFirstPerson: boolean;
}

export type Ghost = Run & Conditions & { readonly text: string };

/** What follows `ghost=` in a link. Null unless the run is finished, and short enough for one. */
export function encodeGhost({ run, unranked, isFirstPerson }: Conditions & { readonly run: Run }): string | null {
  const { rules, states, moves, times, steps } = run;
  const finish = times.at(-1) ?? 0;
  if (!run.isSolved || steps > LONGEST_GHOST || finish > LONGEST_TIME) return null;
  const bits = new BitWriter();
  bits.number(unranked ? 1 + UNRANKED.indexOf(unranked) : 0);
  bits.flag(isFirstPerson && unranked !== "fromAbove");
  bits.number(steps);
  bits.number(finish % TICK);
  for (let step = 0, tick = 0; step < steps; step++) {
    bits.number(choices(rules, states[step], states[step - 1]).indexOf(moves[step]));
    const next = Math.floor(times[step] / TICK);
    bits.number(next - tick);
    tick = next;
  }
  const text = `g${VERSION}-${bits.toString()}`;
  return text.length <= LONGEST_GHOST ? text : null;
}

/**
 * The run in a ghost's text, believed only once it has been played through this maze to a win.
 *
 * @throws {MazeError} If it is damaged, too long, from a newer version or from another maze.
 */
export function decodeGhost(text: string, maze: Maze): Ghost {
  if (text.length > LONGEST_GHOST) throw new MazeError(GAME.ghostTooLong, "limit");
  const [, digits, letters = ""] = /^g(\d+)-(.*)$/i.exec(text.replace(/\s+/g, "")) ?? [];
  const version = Number(digits);
  if (version > VERSION) throw new MazeError(GAME.ghostIsNewer, "version");
  const bits = new BitReader(letters, GAME.ghost);
  const [reason, isFirstPerson] = version > 1 ? [bits.number(), bits.flag()] : [0, false];
  const [steps, lastMilliseconds] = [bits.number(), bits.number()];
  bits.check(version >= 1 && reason <= UNRANKED.length && lastMilliseconds < TICK);

  const run = new Run(maze, 0);
  for (let step = 0, time = 0; step < steps; step++) {
    const move = choices(run.rules, run.state, run.states[step - 1]).at(bits.number());
    time += TICK * bits.number() + (step === steps - 1 ? lastMilliseconds : 0);
    bits.check(time <= LONGEST_TIME);
    if (move === undefined || !run.move(move, time)) throw new MazeError(GAME.ghostMisfits);
  }
  bits.end();
  if (!run.isSolved) throw new MazeError(GAME.ghostMisfits);
  return Object.assign(run, { text, isFirstPerson, unranked: reason > 0 ? UNRANKED[reason - 1] : null });
}

/** The moves from a state, with the way back and an undo last: going on along a corridor then takes one bit. */
function choices(rules: Rules, state: State, previous: State | undefined): Move[] {
  const leadsBack = (turn: Move): number => Number(rules.after(state, turn) === previous);
  return [...listSides(rules.turns(state)).sort((a, b) => leadsBack(a) - leadsBack(b)), UNDO];
}
