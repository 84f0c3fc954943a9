// A maze that is being worked on: its edits, undo and redo, and what is known about it.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Maze } from "../../../maze/maze.ts";
import { Path } from "../../../maze/path.ts";
import type { Analysis } from "../../../solve/analyze.ts";
import { WorkerQueue } from "../../work/queue.ts";
import { addEdit, applyEdits, type Edit } from "./edits.ts";

export interface Draft {
  /** As it was generated or read. */
  readonly base: Maze;
  readonly edits: readonly Edit[];
  readonly maze: Maze;
}

/** The way comes first, as it is quick and tells whether the maze can be solved. */
export interface Findings {
  readonly base: Maze;
  readonly maze: Maze;
  readonly way: Path | null;
  /** Each cell's distance from the start, where it was asked for. */
  readonly heat?: Int32Array;
  readonly analysis?: Analysis;
}

/** Undo forgets its oldest drafts once they hold about this many cells together. */
const CELLS_KEPT = 40_000_000;

export class Editor<Kind extends Draft> {
  readonly draft = signal<Kind | undefined>(undefined);
  readonly past = signal<readonly Kind[]>([]);
  readonly future = signal<readonly Kind[]>([]);
  readonly problem = signal<unknown>(undefined);
  /** May still be those of the maze before. They are worked out only while something shows them. */
  private readonly lastFindings = signal<Findings | undefined>(undefined, {
    watched: () => (this.stopStudying = effect(() => this.keepStudied())),
    unwatched: () => this.stopStudying?.(),
  });
  private stopStudying: (() => void) | undefined;
  readonly findings = computed(() =>
    this.lastFindings.value?.maze === this.draft.value?.maze ? this.lastFindings.value : undefined,
  );
  readonly wantsHeat = signal(false);
  /** What to draw over the maze. Across an edit the old ones stay until the new are known, so nothing flickers. */
  readonly overlays = computed((): { way?: Path; heat?: Int32Array } => {
    const last = this.lastFindings.value;
    if (!last || last.base !== this.draft.value?.base) return {};
    return { way: last.way ?? undefined, heat: this.wantsHeat.value ? last.heat : undefined };
  });
  private readonly queue = new WorkerQueue();
  private readonly onStep: (draft: Kind) => void;

  /** `onStep` hears of each edit, undo and redo. */
  constructor(onStep: (draft: Kind) => void = () => {}) {
    this.onStep = onStep;
  }

  /** A draft that `merges` shares one undo with the draft before it, as the letters of a word do. */
  show(draft: Kind | undefined, merges = false): void {
    const current = this.draft.value;
    if (current && !merges) {
      const past = [...this.past.value, current];
      let cells = 0;
      const lastDropped = past.findLastIndex(({ maze }) => (cells += maze.grid.size) > CELLS_KEPT);
      this.past.value = past.slice(Math.min(lastDropped + 1, past.length - 1));
    }
    this.future.value = [];
    this.present(draft);
  }

  edit(edit: Edit): void {
    const current = this.draft.value;
    if (!current) return;
    try {
      const edits = addEdit(current.edits, edit);
      // Each tile lays the grid anew, so only the latest is applied.
      const isOneMore = edit.kind === "tile" && edits.length > 0;
      const maze = isOneMore ? applyEdits(current.maze, [edit]) : applyEdits(current.base, edits);
      const draft = { ...current, edits, maze };
      this.show(draft);
      this.onStep(draft);
    } catch (error) {
      this.problem.value = error;
    }
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: this["past"], to: this["past"]): void {
    const current = this.draft.value;
    const draft = from.value.at(-1);
    if (!draft) return;
    from.value = from.value.slice(0, -1);
    if (current) to.value = [...to.value, current];
    this.present(draft);
    this.onStep(draft);
  }

  private present(draft: Kind | undefined): void {
    this.problem.value = undefined;
    this.draft.value = draft;
  }

  private keepStudied(): void {
    const [draft, wantsHeat] = [this.draft.value, this.wantsHeat.value];
    if (draft) untracked(() => this.study(draft, wantsHeat)).catch((error: unknown) => (this.problem.value = error));
  }

  private async study({ base, maze }: Draft, wantsHeat: boolean): Promise<void> {
    const data = maze.toData();
    const found = await this.queue.run((jobs) => jobs.findWay(data, wantsHeat));
    if (!found) return;
    const analysis = this.findings.peek()?.analysis;
    const findings = {
      analysis,
      base,
      maze,
      heat: found.heat,
      way: found.cells && new Path(maze.grid, found.cells, found.stops),
    };
    this.lastFindings.value = findings;
    if (analysis) return;
    const counted = await this.queue.run((jobs) => jobs.analyze(data));
    if (counted) this.lastFindings.value = { ...findings, analysis: counted };
  }
}
