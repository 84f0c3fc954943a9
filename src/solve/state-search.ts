// One search for every rule: Dijkstra's algorithm over states in place of cells.

import { PUZZLE } from "../i18n/en/puzzle.ts";
import { BucketQueue } from "../maze/bucket-queue.ts";
import { doubled } from "../maze/doubled.ts";
import { MazeError } from "../maze/error.ts";
import type { Rules, State } from "../maze/rules/rules.ts";
import { dropFirstSide, firstSide } from "../maze/sides.ts";

const MAX_STATES = 16_000_000;

/** A way to win, turn by turn. */
export interface Way {
  /** The state that it begins in, and the one after each turn. */
  readonly states: Int32Array;
  /** A turn costs what the cell that it ends on costs. */
  readonly cost: number;
}

/** It keeps its arrays from one search to the next, since making a puzzle takes thousands. */
export class StateSearch {
  /** How many states the latest search reached. */
  count = 0;
  /** Those states in the order of their discovery, and for each the place in that order of the one before it. */
  private found = new Int32Array(0);
  private before = new Int32Array(0);
  /** Per state: 1 + its place in `found`, or 0. */
  private places = new Int32Array(0);
  private entries: Int32Array = new Int32Array(256);
  private readonly queue = new BucketQueue(255);

  /** The cheapest way to win, or null. */
  bestWay(rules: Rules, from: State = rules.start, costs?: Uint8Array): Way | null {
    const { queue } = this;
    this.restart(rules, from);
    queue.restart(0);
    queue.push(0, 0);
    while (queue.size > 0) {
      const place = queue.pop();
      const state = this.found[place];
      if (rules.isWon(state)) return { states: this.statesUpTo(place), cost: queue.key };
      for (let turns = rules.turns(state); turns !== 0; turns = dropFirstSide(turns)) {
        const next = rules.after(state, firstSide(turns));
        // Every turn into a state costs the same, so the first to reach it is the best.
        if (this.places[next] === 0) queue.push(this.add(next, place), queue.key + (costs?.[rules.cellOf(next)] ?? 1));
      }
    }
    return null;
  }

  /** The states that can be reached, and offer no way to win. It follows every turn, and then walks them back. */
  lostStates(rules: Rules): State[] {
    this.restart(rules, rules.start);
    // The turns into each state form a list. `before` has its latest entry, and an entry is a source and the entry before.
    const { found, before, places } = this;
    let used = 0;
    const winning: number[] = [];
    for (let place = 0; place < this.count; place++) {
      const state = found[place];
      if (rules.isWon(state)) winning.push(place);
      else {
        for (let turns = rules.turns(state); turns !== 0; turns = dropFirstSide(turns)) {
          const next = rules.after(state, firstSide(turns));
          const to = places[next] === 0 ? this.add(next, -1) : places[next] - 1;
          if (used === this.entries.length) this.entries = doubled(this.entries);
          this.entries[used] = place;
          this.entries[used + 1] = before[to];
          before[to] = used;
          used += 2;
        }
      }
    }
    const { entries } = this;
    const canWin = new Uint8Array(this.count);
    for (const place of winning) canWin[place] = 1;
    for (let i = 0; i < winning.length; i++) {
      for (let entry = before[winning[i]]; entry >= 0; entry = entries[entry + 1]) {
        if (canWin[entries[entry]] === 0) winning.push(entries[entry]);
        canWin[entries[entry]] = 1;
      }
    }
    const lost: State[] = [];
    for (let place = 0; winning.length + lost.length < this.count; place++)
      if (!canWin[place]) lost.push(this.found[place]);
    return lost;
  }

  private restart({ stateCount }: Rules, from: State): void {
    if (stateCount > MAX_STATES) throw new MazeError(PUZZLE.tooManyStates(stateCount, MAX_STATES), "limit");
    const { places, found, count } = this;
    for (let place = 0; place < count; place++) places[found[place]] = 0;
    this.count = 0;
    // The part of these that is never written to takes no memory.
    if (this.places.length < stateCount) {
      [this.found, this.before, this.places] = [0, 1, 2].map(() => new Int32Array(stateCount));
    }
    this.add(from, -1);
  }

  /** Returns the state's place. */
  private add(state: State, before: number): number {
    this.found[this.count] = state;
    this.before[this.count] = before;
    this.places[state] = ++this.count;
    return this.count - 1;
  }

  private statesUpTo(last: number): Int32Array {
    const states: State[] = [];
    for (let place = last; place >= 0; place = this.before[place]) states.push(this.found[place]);
    return new Int32Array(states.reverse());
  }
}
