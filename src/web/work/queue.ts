// Long work runs in a worker, so that the page stays alive. The library's work is synchronous, so the only way
// to stop a job is to end its worker. Queues share their workers: one that has just made a maze has its code loaded and
// compiled and its cells grown, and so is the quickest to solve it or lay out its page.

import { signal } from "@preact/signals";
import { proxy, wrap, type Remote } from "comlink";
import { SHELL } from "../../i18n/en/shell.ts";
import { MazeError } from "../../maze/error.ts";
import { carryRefusals } from "../../platform/refusals.ts";
import type { Jobs } from "./worker.ts";

/** How far a job has come: a share from 0 to 1, or the bytes written. Neither is known for some. */
export interface Progress {
  readonly share?: number;
  readonly bytes?: number;
}

export type Report = (progress: Progress) => void;

export type Job<Result> = (jobs: Remote<Jobs>, report: Report) => Promise<Result>;

/** A new worker has to load and compile everything again, so a job that is overtaken may run this long in all. */
const GRACE_MS = 800;
const MOST_IDLE = 2;

carryRefusals();

/** Of all queues together. */
export const runningJobs = signal(0);

/** The workers with no job. The last had the latest. */
const idle: JobWorker[] = [];

class JobWorker {
  readonly jobs: Remote<Jobs>;
  /** Settles when it is ended, or fails. */
  readonly ended: Promise<undefined>;
  private readonly thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private onEnd: (() => void) | undefined;

  constructor() {
    this.jobs = wrap<Jobs>(this.thread);
    this.ended = new Promise((resolve, reject) => {
      this.onEnd = () => resolve(undefined);
      this.thread.addEventListener("error", ({ message }) => {
        reject(message ? new Error(message) : new MazeError(SHELL.notLoaded, "unsupported"));
        this.end();
      });
    });
    // A worker that fails while idle has nobody to tell.
    this.ended.catch(() => {});
  }

  take(): this {
    if (idle.includes(this)) idle.splice(idle.indexOf(this), 1);
    return this;
  }

  release(): this {
    if (this.onEnd && idle.push(this) > MOST_IDLE) idle[0].end();
    return this;
  }

  end(): void {
    this.take().thread.terminate();
    this.onEnd?.();
    this.onEnd = undefined;
  }
}

/** Has the next worker do something ahead of need, and starts a spare one. Jobs go on coming to it meanwhile. */
export async function prepareWorker(prepare: (jobs: Remote<Jobs>) => Promise<unknown>): Promise<void> {
  const worker = idle.at(-1) ?? new JobWorker().release();
  if (idle.length < MOST_IDLE) idle.unshift(new JobWorker());
  await Promise.race([prepare(worker.jobs), worker.ended]).catch((error: unknown) => {
    if (error instanceof MazeError) reportError(error);
    // It remembers a script that it failed to fetch. Whoever needs that script will be told.
    else if (idle.includes(worker)) worker.end();
  });
}

/** Does one job at a time. A job that is refused rejects with its `MazeError`. */
export class WorkerQueue {
  /** Undefined while there is nothing to do. */
  readonly progress = signal<Progress | undefined>(undefined);
  /** That of the latest job, which may have kept something for the next. */
  private worker: JobWorker | undefined;
  /** Settles when all the jobs given so far have. */
  private last: Promise<unknown> = Promise.resolve();
  private runningSince: number | undefined;
  private unfinished = 0;
  /** Goes up whenever the jobs given so far are no longer wanted. */
  private round = 0;

  /** Runs a job in place of all earlier ones. Gives undefined if it is canceled or overtaken in turn. */
  run<Result>(job: Job<Result>): Promise<Result | undefined> {
    this.round++;
    const spent = performance.now() - (this.runningSince ?? performance.now());
    const overtaking = setTimeout(() => this.stopJob(), GRACE_MS - spent);
    void this.last.then(() => clearTimeout(overtaking));
    return this.add(job);
  }

  /** Runs a job after all earlier ones. Gives undefined if it is canceled or overtaken. */
  add<Result>(job: Job<Result>): Promise<Result | undefined> {
    const { round } = this;
    this.unfinished++;
    this.progress.value = this.progress.peek() ?? {};
    const result = this.last
      .then(() => this.perform(job, () => round === this.round))
      .finally(() => {
        if (--this.unfinished === 0) this.progress.value = undefined;
      });
    this.last = result.catch(() => {});
    return result;
  }

  cancel(): void {
    this.round++;
    this.progress.value = undefined;
    this.stopJob();
  }

  /** Starts a worker, if none is free, ahead of the first job. */
  start(): void {
    if (idle.length === 0) new JobWorker().release();
  }

  /** Ends the worker that it used, to free its memory, unless another queue has it by now. */
  close(): void {
    if (this.worker && idle.includes(this.worker)) this.worker.end();
    this.stopJob();
  }

  private stopJob(): void {
    if (this.runningSince !== undefined) this.worker?.end();
  }

  private async perform<Result>(job: Job<Result>, isWanted: () => boolean): Promise<Result | undefined> {
    if (!isWanted()) return undefined;
    const worker = (idle.find((free) => free === this.worker) ?? idle.at(-1) ?? new JobWorker()).take();
    this.worker = worker;
    // Reports travel apart from the result, and may arrive after it.
    let isOver = false;
    const report: Report = (progress) => {
      if (isWanted() && !isOver) this.progress.value = progress;
    };
    report({});
    this.runningSince = performance.now();
    runningJobs.value++;
    try {
      const result = await Promise.race([job(worker.jobs, proxy(report)), worker.ended]);
      return isWanted() ? result : undefined;
    } catch (error) {
      // A worker remembers a script that it failed to fetch, and would never try again.
      if (!(error instanceof MazeError)) worker.end();
      if (isWanted()) throw error;
      return undefined;
    } finally {
      isOver = true;
      this.runningSince = undefined;
      worker.release();
      runningJobs.value--;
    }
  }
}
