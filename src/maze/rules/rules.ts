// What a move is. A rule knows only states and turns; undo, the clock, hints, ghosts and the search are built on it.

import type { Cell } from "../grid.ts";
import { dropFirstSide, firstSide, type Side } from "../sides.ts";
import type { Piece } from "./pieces.ts";

/**
 * All that decides how play goes on, as one integer below `stateCount`: the player's cell, and whatever else a rule
 * must remember, such as `keysHeld * grid.size + cell`.
 */
export type State = number;

/** What the player does: leave by a side, or `WAIT`. */
export type Turn = Side;

/** A set of turns, one bit each, as with sides. */
export type Turns = number;

/** Lets the others move. Saved games hold this number, and 8 for an undo. */
export const WAIT = 9;

/** The rules of one maze. */
export interface Rules {
  readonly start: State;
  readonly stateCount: number;
  /** Where the player stands. */
  cellOf(state: State): Cell;
  /** The turns that are allowed. With none, as when the player is caught, only an undo helps. */
  turns(state: State): Turns;
  /**
   * The state after an allowed turn. A turn that takes several steps, as a slide or a pursuer's answer does, adds
   * each state on the way to `passed`, so that it can be shown. A search leaves that out.
   */
  after(state: State, turn: Turn, passed?: State[]): State;
  isWon(state: State): boolean;
  /** The maze's pieces as they lie in this state: without a key that is held, and with the pursuer where he is. */
  piecesIn?(state: State): readonly Piece[];
}

/** Takes an allowed turn, and adds to the player's `route` the cells entered: none in a wait, and many in a slide. */
export function takeTurn(rules: Rules, from: State, turn: Turn, route: Cell[]): State {
  const passed: State[] = [];
  const state = rules.after(from, turn, passed);
  for (let i = 0; i <= passed.length; i++) {
    const cell = rules.cellOf(i < passed.length ? passed[i] : state);
    if (cell !== route[route.length - 1]) route.push(cell);
  }
  return state;
}

/** Every cell that the player is on while going through these states, each one turn from the last. */
export function cellsAlong(rules: Rules, states: Int32Array): Int32Array {
  const route = [rules.cellOf(states[0])];
  for (let i = 1; i < states.length; i++) {
    const from = states[i - 1];
    let turns = rules.turns(from);
    while (rules.after(from, firstSide(turns)) !== states[i]) turns = dropFirstSide(turns);
    takeTurn(rules, from, firstSide(turns), route);
  }
  return new Int32Array(route);
}
