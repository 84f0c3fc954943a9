// Plays a recording forward and back. Each step notes what it overwrote, so that it can be taken back.

import { DisjointSets } from "../../maze/disjoint-sets.ts";
import { NO_CELL, type Cell, type Grid } from "../../maze/grid.ts";
import type { Recording, Step } from "../../maze/recording.ts";

/** What an algorithm has made of a cell so far. `ACTIVE` is its stack, frontier, walk or row. */
export const UNTOUCHED = 0;
export const DONE = 1;
export const ACTIVE = 2;
export const FILLED = 3;

export class Playback {
  readonly grid: Grid;
  /** Per cell: its open sides at this moment. */
  readonly open: Uint8Array;
  /** Per cell: `UNTOUCHED`, `DONE`, `ACTIVE` or `FILLED`. */
  readonly states: Uint8Array;
  /** How many cells are in each state. */
  readonly counts = [0, 0, 0, 0];
  /** From 0 to `length`. A beat is one move of the algorithm, which may take several steps of the recording. */
  beat = 0;
  readonly recording: Recording;
  readonly isSearch: boolean;
  /** Per beat: how many steps have been played by then, and the cell that the algorithm is at. */
  private readonly ends = [0];
  private readonly heads: Cell[] = [NO_CELL];
  /** Per step: the states that its cell and the cell behind its side had before, two bits each. */
  private readonly before: Uint8Array;

  /** A solver's recording comes with the `passages` that it searches; a generator's makes its own. */
  constructor(grid: Grid, recording: Recording, passages?: Uint8Array) {
    this.grid = grid;
    this.recording = recording;
    this.isSearch = passages !== undefined;
    this.open = passages ?? (recording.startsOpen ? grid.sides.slice() : new Uint8Array(grid.size));
    this.states = new Uint8Array(grid.size);
    this.before = new Uint8Array(recording.length);
    this.counts[UNTOUCHED] = grid.cellCount;
    if (recording.startsOpen) grid.forEachCell((cell) => this.setState(cell, DONE));
    this.findBeats();
  }

  get length(): number {
    return this.ends.length - 1;
  }

  get isFinished(): boolean {
    return this.beat === this.length;
  }

  get head(): Cell {
    return this.heads[this.beat];
  }

  /** How many steps of the recording have been played. */
  get played(): number {
    return this.ends[this.beat];
  }

  /** The carved cells, by the cell that stands for their piece. When two pieces merge, the larger tends to keep it. */
  pieces(): Map<Cell, Cell[]> {
    const sets = new DisjointSets(this.grid.size);
    for (let index = 0; index < this.played; index++) {
      const step = this.recording.at(index);
      sets.join(step.cell, this.reached(step));
    }
    const pieces = new Map<Cell, Cell[]>();
    this.grid.forEachCell((cell) => {
      if (this.open[cell] === 0) return;
      const root = sets.find(cell);
      if (!pieces.has(root)) pieces.set(root, []);
      pieces.get(root)?.push(cell);
    });
    return pieces;
  }

  seek(beat: number): void {
    const target = Math.max(0, Math.min(this.length, beat));
    const from = this.played;
    const to = this.ends[target];
    for (let index = from; index < to; index++) this.play(index);
    for (let index = from - 1; index >= to; index--) this.takeBack(index);
    this.beat = target;
  }

  private play(index: number): void {
    const { grid, open, states } = this;
    const step = this.recording.at(index);
    const { kind, cell, side } = step;
    const other = this.reached(step);
    this.before[index] = states[cell] | (states[other] << 2);
    if (kind === "wall") grid.unlink(open, cell, side);
    else if (kind === "enter") this.setState(cell, ACTIVE);
    // A walk that erases a loop leaves its cells as it found them.
    else if (kind === "leave") this.setState(cell, open[cell] === 0 ? UNTOUCHED : DONE);
    else if (kind === "visit") this.setState(cell, DONE);
    else if (kind === "fill") this.setState(cell, FILLED);
    else {
      grid.link(open, cell, side);
      for (const joined of [cell, other]) if (states[joined] === UNTOUCHED) this.setState(joined, DONE);
    }
  }

  private takeBack(index: number): void {
    const step = this.recording.at(index);
    if (step.kind === "carve") this.grid.unlink(this.open, step.cell, step.side);
    if (step.kind === "wall") this.grid.link(this.open, step.cell, step.side);
    this.setState(this.reached(step), this.before[index] >> 2);
    this.setState(step.cell, this.before[index] & 3);
  }

  private setState(cell: Cell, state: number): void {
    this.counts[this.states[cell]]--;
    this.counts[state]++;
    this.states[cell] = state;
  }

  private reached({ kind, cell, side }: Step): Cell {
    return kind === "carve" ? this.grid.neighbor(cell, side) : cell;
  }

  private findBeats(): void {
    const { recording, ends, heads } = this;
    let lead: Step | undefined;
    for (let index = 0; index < recording.length; index++) {
      const step = recording.at(index);
      if (lead && this.follows(step, lead, heads[heads.length - 1])) {
        ends[ends.length - 1]++;
        if (step.kind === "carve") lead = step;
      } else {
        ends.push(index + 1);
        heads.push(this.reached(step));
        lead = step;
      }
    }
  }

  /** Whether a step is only the bookkeeping of the move that `lead` made. */
  private follows({ kind, cell }: Step, lead: Step, head: Cell): boolean {
    if (this.isSearch) return kind === "enter" || kind === "fill";
    if (lead.kind === "leave") return kind === "carve" && cell === head;
    if (lead.kind !== "carve") return false;
    return kind === "enter"
      ? cell === head || this.grid.sideToward(head, cell) >= 0
      : kind === "visit" && cell === head;
  }
}
