// A picture that is being worked on: the user's marks, undo and redo, and the way that the worker finds for them.

import { batch, computed, signal } from "@preact/signals";
import type { Pixel, Stroke } from "../../../options/read.ts";
import type { WorkerQueue } from "../../work/queue.ts";
import type { Marks, Trace } from "../work/pictures.ts";
import type { Place } from "./marks.ts";

export interface Photo {
  readonly id: number;
  readonly file: Blob;
  /** The file's, where they are held. */
  readonly bytes?: ArrayBuffer;
  readonly width: number;
  readonly height: number;
  readonly marks: Marks;
  /** How many hints have been asked for. */
  readonly stretches: number;
}

/** The refusals that moving an end or painting can mend. */
const MENDABLE = ["noEnds", "startOffFloor", "goalOffFloor", "blocked", "faint"] as const;

export function mendableIn({ refusal }: Trace): (typeof MENDABLE)[number] | undefined {
  return MENDABLE.find((cause) => refusal?.key === `picture.${cause}`);
}

export class PhotoEditor {
  readonly photo = signal<Photo | undefined>(undefined);
  readonly past = signal<readonly Photo[]>([]);
  readonly future = signal<readonly Photo[]>([]);
  readonly problem = signal<unknown>(undefined);
  private readonly latest = signal<{ readonly photo: Photo; readonly trace: Trace } | undefined>(undefined);
  /** Undefined while the worker is at it. */
  readonly trace = computed(() =>
    this.latest.value?.photo.marks === this.photo.value?.marks ? this.latest.value?.trace : undefined,
  );
  /** May still be that of the marks before, so that nothing flickers. */
  readonly lastTrace = computed(() =>
    this.latest.value?.photo.id === this.photo.value?.id ? this.latest.value?.trace : undefined,
  );
  /** The user's, or else the picture's own. */
  readonly places = computed((): Pick<Marks, Place> => {
    const [marks, shown] = [this.photo.value?.marks, this.lastTrace.value];
    return {
      startAt: marks?.startAt ?? shown?.startAt,
      goalAt: marks?.goalAt ?? shown?.way?.pixels.at(-1) ?? shown?.goalAt,
      reached: marks?.reached,
    };
  });
  private readonly traces = new WeakMap<Marks, Trace>();
  private readonly queue: WorkerQueue;
  private readonly onStep: () => void;

  /** `onStep` hears of each change, undo and redo. */
  constructor(queue: WorkerQueue, onStep: () => void) {
    this.queue = queue;
    this.onStep = onStep;
  }

  show(photo: Photo | undefined, trace?: Trace): void {
    if (photo && trace) this.traces.set(photo.marks, trace);
    if (this.photo.value) this.past.value = [...this.past.value, this.photo.value];
    this.future.value = [];
    this.present(photo);
  }

  /** The ends stay where they are on screen, whatever else changes. */
  mark(change: Partial<Marks>, stretches?: number): void {
    const photo = this.photo.value;
    if (!photo) return;
    const marks = { ...photo.marks, ...this.places.value, ...change };
    this.show({ ...photo, marks, stretches: stretches ?? photo.stretches });
    this.onStep();
  }

  place(name: Place, at: Pixel): void {
    if (name === "reached") this.mark({ reached: at }, 1);
    else this.mark({ [name]: at, ...(name === "startAt" && { reached: undefined }) }, 0);
  }

  swapEnds(): void {
    const { startAt, goalAt } = this.places.value;
    this.mark({ startAt: goalAt, goalAt: startAt, reached: undefined }, 0);
  }

  paint(stroke: Stroke): void {
    this.mark({ strokes: [...(this.photo.value?.marks.strokes ?? []), stroke] });
  }

  showNextStretch(): void {
    const photo = this.photo.value;
    if (photo) this.show({ ...photo, stretches: photo.stretches + 1 });
    this.onStep();
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Finds the way for the marks on screen, unless it is known. */
  async study(): Promise<void> {
    const photo = this.photo.peek();
    if (!photo) return;
    const { id, file, marks } = photo;
    const isWanted = (): boolean => this.photo.peek()?.marks === marks;
    try {
      // Overtaking a job would end the worker, and lose the picture that it keeps open.
      const trace =
        this.traces.get(marks) ??
        (await this.queue.add(async (jobs) => (isWanted() ? jobs.tracePicture(id, file, marks) : undefined)));
      if (trace) this.traces.set(marks, trace);
      if (trace && isWanted()) this.latest.value = { photo, trace };
    } catch (error) {
      if (isWanted()) this.problem.value = error;
    }
  }

  private travel(from: this["past"], to: this["past"]): void {
    const photo = from.value.at(-1);
    if (!photo) return;
    from.value = from.value.slice(0, -1);
    if (this.photo.value) to.value = [...to.value, this.photo.value];
    this.present(photo);
    this.onStep();
  }

  private present(photo: Photo | undefined): void {
    batch(() => {
      this.problem.value = undefined;
      this.photo.value = photo;
      void this.study();
    });
  }
}
