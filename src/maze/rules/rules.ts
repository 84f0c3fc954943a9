// What a move is. A rule knows only states and turns; undo, the clock, hints, ghosts and the search are built on it.

import type { Cell } from "../grid.ts";
import { dropFirstSide, firstSide, type Side } from "../sides.ts";
import type { Piece, PieceKind } from "./pieces.ts";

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

/** What a rule says of itself. Other code asks for these properties, never for a rule's name. */
export interface RuleKind {
  /** The kinds of piece that it acts on. */
  readonly pieces: readonly PieceKind[];
  /** It knows four directions, so it needs one floor of square cells with no bridges. */
  readonly needsSquares: boolean;
  /** The floor is ice. */
  readonly slides?: boolean;
  /** The size of a puzzle where none is asked for, and the room that each turn of a long one needs. */
  readonly usualCells: number;
  readonly cellsATurn: number;
  /** The points of doubt, for each cell along a maze's side, that score 100. Codes depend on it, so it is fixed. */
  readonly par: number;
}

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
  /** The side that the player faces, where the rule minds that. `NO_SIDE` while any will do. */
  headingIn?(state: State): Side;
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

/** The turn that leads from one state to the next. */
export function turnBetween(rules: Rules, from: State, to: State): Turn {
  let turns = rules.turns(from);
  while (rules.after(from, firstSide(turns)) !== to) turns = dropFirstSide(turns);
  return firstSide(turns);
}

/**
 * Every cell that the player is on while going through these states, each one turn from the last. `stops` receives,
 * for each turn, the place in that list at which it ends.
 */
export function cellsAlong(rules: Rules, states: Int32Array, stops?: number[]): Int32Array {
  const route = [rules.cellOf(states[0])];
  for (let i = 1; i < states.length; i++) {
    takeTurn(rules, states[i - 1], turnBetween(rules, states[i - 1], states[i]), route);
    stops?.push(route.length - 1);
  }
  return new Int32Array(route);
}
