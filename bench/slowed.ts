// A slower processor for a whole browser. DevTools can throttle only a page's own thread, and the studio does most of
// its work in workers. So the browser's processes are stopped for six milliseconds in every eight. It needs POSIX signals.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Browser } from "playwright-core";

export const SLOWDOWN = 4;

/** A thread of its own can sleep for less than a timer does. It pauses by how long the processes really ran. */
const BRAKE = `
  const { pids, isOver } = require("node:worker_threads").workerData;
  const signal = (name) => pids.forEach((pid) => process.kill(pid, name));
  let owed = 0;
  try {
    while (isOver[0] === 0) {
      const startedAt = performance.now();
      signal("SIGCONT");
      Atomics.wait(isOver, 0, 0, 2);
      signal("SIGSTOP");
      const stoppedAt = performance.now();
      owed += (stoppedAt - startedAt) * ${SLOWDOWN - 1};
      Atomics.wait(isOver, 0, 0, owed);
      owed -= performance.now() - stoppedAt;
    }
  } finally {
    signal("SIGCONT");
  }`;

export async function slowed<Result>(browser: Browser, work: () => Promise<Result>): Promise<Result> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const isOver = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { pids: processInfo.map(({ id }) => id), isOver };
  const brake = new Worker(BRAKE, { eval: true, execArgv: [], workerData });
  await once(brake, "online");
  try {
    return await work();
  } finally {
    Atomics.store(isOver, 0, 1);
    await once(brake, "exit");
  }
}
