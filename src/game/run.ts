// One try at one maze, by its rules. Moves are data: undo, resuming, ghosts and the review all read the same list.
// Nothing here reads a clock. Callers pass `now`, in milliseconds from any steady source.

import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { rulesOf } from "../maze/rules/index.ts";
import { cellsAlong, takeTurn, WAIT, type Rules, type State, type Turn } from "../maze/rules/rules.ts";
import { hasSide } from "../maze/sides.ts";

/** Takes back the whole of the latest turn that still stands. It is a step like any other, so it refunds nothing. */
export const UNDO = 8;

/** A turn, or `UNDO`. `NO_SIDE` goes nowhere, but still ends a pause. */
export type Move = Turn;

/** Takes a trail on to the next cell, or winds it back if that is where it came from. */
export function layThread(trail: Cell[], cell: Cell): void {
  if (trail.at(-2) === cell) trail.pop();
  else trail.push(cell);
}

export class Run {
  readonly maze: Maze;
  readonly rules: Rules;
  /** Every move made, and the clock's reading at each, in whole milliseconds. */
  readonly moves: Move[] = [];
  readonly times: number[] = [];
  /** The state at the start and after each move. */
  readonly states: State[];
  /** Every cell that the player has been on, in order. A slide adds several, and a wait none. */
  readonly route: Cell[];
  /** For each of `states`: where in `route` the player then was. */
  readonly stops: number[] = [0];
  /** The thread from the start to the player, both included. It retracts as they back up. */
  readonly trail: Cell[];
  /** The milliseconds for which the clock, and the player, wait before a start. */
  startDelay = 0;
  /** The places in `moves` of the turns that still stand, latest last. */
  private readonly standing: number[] = [];
  private spent = 0;
  private hasWon: boolean;
  /** The time on the clock when it last stopped, and `now` when it last started. Null while it is stopped. */
  private banked = 0;
  private runningSince: number | null;

  /** The clock starts at once. */
  constructor(maze: Maze, now: number) {
    this.maze = maze;
    this.rules = rulesOf(maze);
    this.states = [this.rules.start];
    this.route = [maze.startCell];
    this.trail = [maze.startCell];
    this.hasWon = this.rules.isWon(this.state);
    this.runningSince = this.isSolved ? null : now;
  }

  /** The run that these moves make, paused at `elapsed`. Null if one breaks the rules, or time runs back. */
  static replay(maze: Maze, moves: readonly Move[], times: readonly number[], elapsed: number): Run | null {
    const run = new Run(maze, 0);
    const isPossible = (move: Move, i: number): boolean => times[i] >= (times[i - 1] ?? 0) && run.move(move, times[i]);
    if (moves.length !== times.length || !moves.every(isPossible) || elapsed < (times.at(-1) ?? 0)) return null;
    run.pause(elapsed);
    return run;
  }

  get state(): State {
    return this.states[this.steps];
  }

  /** Where the player stands. */
  get cell(): Cell {
    return this.cellAfter(this.steps);
  }

  get steps(): number {
    return this.moves.length;
  }

  /** What the cells stopped on cost together. The same as `steps` where there is no terrain. */
  get cost(): number {
    return this.spent;
  }

  get isSolved(): boolean {
    return this.hasWon;
  }

  /** A paused maze must be hidden. */
  get isPaused(): boolean {
    return this.runningSince === null && !this.isSolved;
  }

  get canUndo(): boolean {
    return this.standing.length > 0 && !this.isSolved;
  }

  /** The states that one undo after another would lead to. */
  get statesBehind(): State[] {
    return this.standing.map((step) => this.states[step]).reverse();
  }

  cellAfter(steps: number): Cell {
    return this.route[this.stops[steps]];
  }

  /** Every cell that a player crosses in going through these states. In plain walking a state is its cell. */
  cellsAlong(states: Int32Array): Int32Array {
    return this.maze.rules ? cellsAlong(this.rules, states) : states;
  }

  /** The clock, in whole milliseconds. It stops for good at the goal. */
  elapsed(now: number): number {
    return this.banked + (this.runningSince === null ? 0 : Math.max(0, Math.round(now - this.runningSince)));
  }

  /** The milliseconds until the start. Until then the maze must be hidden, and no move is taken. */
  countdown(now: number): number {
    return this.isWaiting && this.runningSince !== null ? Math.max(0, this.runningSince - now) : 0;
  }

  /** Dealing takes a moment: call this as the maze appears, and the clock runs from then. It spares a run under way. */
  appear(now: number): void {
    if (this.runningSince !== null && this.steps === 0 && this.banked === 0) this.startClock(now);
  }

  pause(now: number): void {
    this.banked = this.elapsed(now);
    this.runningSince = null;
  }

  resume(now: number): void {
    if (this.isPaused) this.startClock(now);
  }

  /** Puts time on the clock that was spent looking at this maze somewhere else. */
  charge(milliseconds: number): void {
    if (!this.isSolved) this.banked += Math.max(0, milliseconds);
  }

  /** Takes a turn or takes one back, and returns whether it could. Any move ends a pause, even one into a wall. */
  move(move: Move, now: number): boolean {
    if (this.isSolved) return false;
    this.resume(now);
    const { route, trail } = this;
    const known = route.length;
    if (this.countdown(now) > 0 || !(move === UNDO ? this.undo() : this.take(move))) return false;
    for (let i = known; i < route.length; i++) layThread(trail, route[i]);
    this.stops.push(route.length - 1);
    this.moves.push(move);
    this.times.push(Math.max(this.elapsed(now), this.times.at(-1) ?? 0));
    this.spent += this.maze.costs?.[this.cell] ?? 1;
    this.hasWon = this.rules.isWon(this.state);
    if (this.isSolved) this.pause(now);
    return true;
  }

  /** How many moves had been made when the clock read `time`: `cellAfter(stepsAt(time))` is where a ghost stands. */
  stepsAt(time: number): number {
    let low = 0;
    for (let high = this.times.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.times[middle] <= time) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private get isWaiting(): boolean {
    return this.startDelay > 0 && this.steps === 0 && this.banked === 0;
  }

  private startClock(now: number): void {
    this.runningSince = now + (this.isWaiting ? this.startDelay : 0);
  }

  private take(turn: Turn): boolean {
    const { rules, state } = this;
    if (turn < 0 || turn > WAIT || !hasSide(rules.turns(state), turn)) return false;
    this.standing.push(this.steps);
    this.states.push(takeTurn(rules, state, turn, this.route));
    return true;
  }

  private undo(): boolean {
    const step = this.standing.pop();
    if (step === undefined) return false;
    this.states.push(this.states[step]);
    for (let i = this.stops[step + 1] - 1; i >= this.stops[step]; i--) this.route.push(this.route[i]);
    return true;
  }
}
