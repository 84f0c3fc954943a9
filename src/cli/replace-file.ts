// A file is written as a draft and then renamed, so that it appears whole or not at all.

import { closeSync, fchmodSync, fchownSync, openSync, renameSync, rmSync, writeFileSync, type Stats } from "node:fs";
import type { Socket } from "node:net";
import { dirname, join, parse } from "node:path";
import { setImmediate as letSignalsIn } from "node:timers/promises";
import type { Chunks } from "../write/chunks.ts";
import { hideProgress } from "./progress.ts";

const DRAFT_NAME = `.mazewright-${process.pid}-${Date.now()}.tmp`;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** After this many milliseconds of work, starting a second process costs nothing that shows. */
const LONG_WORK = 500;
/** Text is written once it has this many characters, or has waited this many milliseconds. */
const GATHERED_LENGTH = 1 << 16;
const LONGEST_GATHERING = 50;

const watchedDrafts = new Set<string>();

/** `path` is absolute, and no link. `old` is the file that is there. */
export async function replaceFile(chunks: Chunks, path: string, old: Stats | undefined): Promise<void> {
  const draft = join(dirname(path), DRAFT_NAME);
  const discard = (): void => rmSync(draft, { force: true });
  const abandon = (signal: NodeJS.Signals): void => {
    discard();
    hideProgress();
    process.kill(process.pid, signal);
  };
  const watchIfLong = (): Promise<void> | false => performance.now() > LONG_WORK && removeAtDeath(draft);
  await watchIfLong();
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    const descriptor = openSync(draft, "wx", old?.mode);
    if (old) copyRights(old, descriptor);
    await writeAndClose(chunks, descriptor, watchIfLong);
    renameSync(draft, path);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    discard();
  }
}

/** Writes to an open file, and closes it. */
export async function writeAndClose(chunks: Chunks, descriptor: number, afterChunk?: () => unknown): Promise<void> {
  // A batch comes a line at a time, and writing each would take longer than making it.
  let [text, writtenAt] = ["", -Infinity];
  try {
    for await (const chunk of chunks) {
      const isText = typeof chunk === "string";
      if (isText) text += chunk;
      if (isText && text.length < GATHERED_LENGTH && performance.now() < writtenAt + LONGEST_GATHERING) continue;
      writeFileSync(descriptor, text);
      if (!isText) writeFileSync(descriptor, chunk);
      [text, writtenAt] = ["", performance.now()];
      await afterChunk?.();
      await letSignalsIn();
    }
    writeFileSync(descriptor, text);
  } finally {
    closeSync(descriptor);
  }
}

function copyRights({ mode, uid, gid }: Stats, descriptor: number): void {
  try {
    // The mode that a file is opened with is cut down by the umask.
    fchmodSync(descriptor, mode);
    fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away, and some disks keep no rights.
  }
}

/** A process that is killed, or runs out of memory, cannot tidy up. So another waits for the pipe from it to close. */
async function removeAtDeath(draft: string): Promise<void> {
  if (watchedDrafts.has(draft)) return;
  watchedDrafts.add(draft);
  const { spawn } = await import("node:child_process");
  const script = 'process.stdin.on("close", () => fs.rmSync(process.argv[1], { force: true })).resume()';
  const watcher = spawn(process.execPath, ["--eval", script, draft], {
    cwd: parse(draft).root,
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  });
  watcher.on("error", () => {}).unref();
  (watcher.stdin as Socket | undefined)?.unref();
}
