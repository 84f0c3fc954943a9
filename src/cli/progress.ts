// Making and solving never pause, so the progress line is drawn by a thread of its own. It shows only on
// a terminal, and only once the work has taken a second.

import { writeSync } from "node:fs";
import { createRequire } from "node:module";
import type { Worker } from "node:worker_threads";
import type { Message } from "../i18n/message.ts";
import { CLEAR_LINE, DRAWING, HIDDEN, SHOWN, STOPPED } from "./progress-state.ts";
import { inWords } from "./voice.ts";

let ticker: { worker: Worker; state: Int32Array } | undefined;
let lastShown = "";

/** Names the work in hand, with how far it has come where that is known. */
export function showProgress(task: Message, done?: number, total?: number): void {
  if (!process.stderr.isTTY) return;
  const share = done === undefined || total === undefined ? "" : ` ${Math.floor((100 * done) / total)}%`;
  if (task.key + share === lastShown) return;
  lastShown = task.key + share;
  ticker ??= startTicker();
  ticker.worker.postMessage(inWords(task) + share);
}

/** Call this before anything else is printed. */
export function hideProgress(): void {
  if (!ticker) return;
  const { state } = ticker;
  ticker = undefined;
  lastShown = "";
  while (Atomics.compareExchange(state, 0, HIDDEN, STOPPED) !== HIDDEN) {
    if (Atomics.compareExchange(state, 0, SHOWN, STOPPED) === SHOWN) return void writeSync(2, CLEAR_LINE);
    Atomics.wait(state, 0, DRAWING, 10);
  }
}

/** Prints a line on standard error, where all goes that is not the result. */
export function tell(line: Message | string): void {
  hideProgress();
  process.stderr.write(`${typeof line === "string" ? line : inWords(line)}\n`);
}

function startTicker(): { worker: Worker; state: Int32Array } {
  const threads = createRequire(import.meta.url)("node:worker_threads") as typeof import("node:worker_threads");
  const state = new Int32Array(new SharedArrayBuffer(4));
  const worker = new threads.Worker(new URL("progress-ticker.js", import.meta.url), { workerData: state });
  worker.unref();
  return { worker, state };
}
