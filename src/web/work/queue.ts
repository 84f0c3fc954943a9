// Long work runs in a worker, so that the page stays alive. The library's work is synchronous, so the only way
// to stop a job is to end its worker.

import { signal } from "@preact/signals";
import { proxy, wrap, type Remote } from "comlink";
import { SHELL } from "../../i18n/en/shell.ts";
import { MazeError } from "../../maze/error.ts";
import { carryRefusals } from "./refusals.ts";
import type { Jobs } from "./worker.ts";

/** How far a job has come: a share from 0 to 1, or the bytes written. Neither is known for some. */
export interface Progress {
  readonly share?: number;
  readonly bytes?: number;
}

export type Report = (progress: Progress) => void;

export type Job<Result> = (jobs: Remote<Jobs>, report: Report) => Promise<Result>;

/** Most jobs end sooner than a new worker would start, so one that is overtaken gets this long to finish. */
const GRACE_MS = 150;

carryRefusals();

/** A worker that does one job at a time. A job that is refused rejects with its `MazeError`. */
export class WorkerQueue {
  /** Undefined while there is nothing to do. */
  readonly progress = signal<Progress | undefined>(undefined);
  private worker: { thread: Worker; jobs: Remote<Jobs>; ended: Promise<undefined>; end: () => void } | undefined;
  /** Settles when all the jobs given so far have. */
  private last: Promise<unknown> = Promise.resolve();
  private isRunning = false;
  private unfinished = 0;
  /** Goes up whenever the jobs given so far are no longer wanted. */
  private round = 0;

  /** Runs a job in place of all earlier ones. Gives undefined if it is canceled or overtaken in turn. */
  run<Result>(job: Job<Result>): Promise<Result | undefined> {
    this.round++;
    const overtaking = setTimeout(() => this.stopJob(), GRACE_MS);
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

  /** Starts the worker, if need be, ahead of its first job. */
  start(): NonNullable<WorkerQueue["worker"]> {
    if (this.worker) return this.worker;
    const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let end = (): void => {};
    const ended = new Promise<undefined>((resolve, reject) => {
      end = () => resolve(undefined);
      thread.addEventListener("error", ({ message }) => {
        reject(message ? new Error(message) : new MazeError(SHELL.notLoaded, "unsupported"));
        if (this.worker?.thread === thread) this.close();
      });
    });
    // A worker that fails while idle has nobody to tell.
    ended.catch(() => {});
    return (this.worker = { thread, jobs: wrap<Jobs>(thread), ended, end });
  }

  /** Ends the worker and frees its memory. The next job starts another. */
  close(): void {
    this.worker?.thread.terminate();
    this.worker?.end();
    this.worker = undefined;
  }

  private stopJob(): void {
    if (this.isRunning) this.close();
  }

  private async perform<Result>(job: Job<Result>, isWanted: () => boolean): Promise<Result | undefined> {
    if (!isWanted()) return undefined;
    const { jobs, ended } = this.start();
    // Reports travel apart from the result, and may arrive after it.
    let isOver = false;
    const report: Report = (progress) => {
      if (isWanted() && !isOver) this.progress.value = progress;
    };
    report({});
    this.isRunning = true;
    try {
      const result = await Promise.race([job(jobs, proxy(report)), ended]);
      return isWanted() ? result : undefined;
    } catch (error) {
      // A worker remembers a script that it failed to fetch, and would never try again.
      if (!(error instanceof MazeError)) this.close();
      if (isWanted()) throw error;
      return undefined;
    } finally {
      isOver = true;
      this.isRunning = false;
    }
  }
}
