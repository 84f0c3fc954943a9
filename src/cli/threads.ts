// Shares a long row of jobs among the processor's cores.

import { availableParallelism } from "node:os";
import { parentPort, Worker } from "node:worker_threads";

/** This one included. Each takes some 50 MB. */
const MOST_THREADS = 4;
/** So that a thread need not wait for its next job. */
const JOBS_A_THREAD = 2;
/** So few jobs are done sooner than another thread could start. */
const FIRST_JOBS = 2;

type Work<Job, Result> = (job: Job) => Promise<Result>;

/** The results of some jobs, in their order. The script at `url` must give the same `work` to `serve`. */
export async function* inThreads<Job, Result>(
  jobs: AsyncIterable<Job>,
  work: Work<Job, Result>,
  url: URL,
): AsyncIterable<Result> {
  const count = Math.min(MOST_THREADS, availableParallelism());
  const threads: Thread<Job, Result>[] = [];
  const pending: [Job, Promise<Result | undefined>?][] = [];
  // An error cannot leave its thread whole, so a job that failed there is done here too.
  const finish = async ([job, result]: (typeof pending)[number]): Promise<Result> => (await result) ?? work(job);
  let seen = 0;
  try {
    for await (const job of jobs) {
      const other = seen++ < FIRST_JOBS ? -1 : (seen % count) - 1;
      pending.push(other < 0 ? [job] : [job, (threads[other] ??= new Thread(url)).ask(job)]);
      if (pending.length > JOBS_A_THREAD * count) yield finish(pending.splice(0, 1)[0]);
    }
    for (const last of pending) yield finish(last);
  } finally {
    threads.forEach(({ worker }) => void worker.terminate());
  }
}

/** For a thread's script. */
export function serve<Job, Result>(work: Work<Job, Result>): void {
  let last = Promise.resolve();
  parentPort?.on("message", (job: Job) => {
    last = last.then(async () => parentPort?.postMessage(await work(job).catch(() => undefined)));
  });
}

class Thread<Job, Result> {
  readonly worker: Worker;
  private readonly waiting: ((result: Result | undefined) => void)[] = [];
  private hasFailed = false;

  constructor(url: URL) {
    this.worker = new Worker(url, { argv: process.argv.slice(2) });
    this.worker.on("message", (result?: Result) => this.waiting.shift()?.(result));
    this.worker.on("error", () => {
      this.hasFailed = true;
      for (const resolve of this.waiting.splice(0)) resolve(undefined);
    });
  }

  /** Undefined where the job or the thread fails. */
  async ask(job: Job): Promise<Result | undefined> {
    if (this.hasFailed) return undefined;
    this.worker.postMessage(job);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
