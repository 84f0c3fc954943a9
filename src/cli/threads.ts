// Shares a long row of jobs among the processor's cores.

import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { MessageChannel, Worker, workerData } from "node:worker_threads";
import { expose, wrap, type Endpoint } from "comlink";
import { carryRefusals } from "../platform/refusals.ts";

/** This one included. Each takes some 50 MB. */
const MOST_THREADS = 4;
/** So that a thread need not wait for its next job. */
const JOBS_A_THREAD = 2;
/** So few jobs are done sooner than another thread could start. */
const FIRST_JOBS = 2;

type Work<Job, Result> = (job: Job) => Promise<Result>;

carryRefusals();

/** The results of some jobs, in their order. The script at `url` must give the same `work` to `serve`. */
export async function* inThreads<Job, Result>(
  jobs: AsyncIterable<Job>,
  work: Work<Job, Result>,
  url: URL,
): AsyncIterable<Result> {
  const count = Math.min(MOST_THREADS, availableParallelism());
  const workers: Worker[] = [];
  const threads = [work];
  const start = (): Work<Job, Result> => {
    const { port1, port2 } = new MessageChannel();
    workers.push(new Worker(url, { argv: process.argv.slice(2), workerData: port2, transferList: [port2] }));
    return wrap<Work<unknown, unknown>>(port1 as Endpoint) as Work<Job, Result>;
  };
  let seen = 0;
  const share = (job: Job): Promise<Result> => (threads[seen++ < FIRST_JOBS ? 0 : seen % count] ??= start())(job);
  try {
    yield* Readable.from(jobs).map(share, { concurrency: JOBS_A_THREAD * count });
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

/** For a thread's script. */
export function serve<Job, Result>(work: Work<Job, Result>): void {
  expose(work, workerData as Endpoint);
}
