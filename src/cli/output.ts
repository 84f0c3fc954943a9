import { once } from "node:events";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate as letSignalsIn } from "node:timers/promises";
import type { Chunks } from "../write/writers.ts";
import { MazeError, quote } from "../maze/error.ts";
import { failedTo } from "./failure.ts";
import { wasRead } from "./input.ts";
import { hideProgress } from "./progress.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function isStandardOutput(path: string | undefined): path is undefined | "-" | "/dev/stdout" {
  return path === undefined || path === "-" || path === "/dev/stdout";
}

/** Standard output, a pipe or a device: nothing can be put beside it. */
export function isStream(path: string): boolean {
  return isStandardOutput(path) || (existsSync(path) && !statSync(path).isFile());
}

/** Refuses, before the work is done, a place that the result must not go to. */
export function checkOutput(path: string | undefined, isBinary: boolean): void {
  if (isStandardOutput(path)) {
    if (isBinary && process.stdout.isTTY)
      throw new MazeError("That format is binary and would garble the terminal. Name a file with -o.");
    return;
  }
  if (path === "") throw new MazeError("-o needs the name of a file.");
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new MazeError(`Cannot write ${quote(path)}: it is a folder.`);
    if (existing?.isFile() && wasRead(existing))
      throw new MazeError(`${quote(path)} is an input. Write to another name.`);
    if (!existing && !statSync(dirname(path), { throwIfNoEntry: false })) {
      throw new MazeError(`Cannot write ${quote(path)}: its folder does not exist.`);
    }
    // Replacing a file takes no right to write to it, but one that is read-only is meant to stay.
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw failedTo(`write ${quote(path)}`, error);
  }
}

/** Writes to standard output, or to a file that appears whole or not at all. */
export async function writeOutput(chunks: Chunks, path: string | undefined): Promise<void> {
  if (isStandardOutput(path)) {
    for await (const chunk of chunks) {
      if (process.stdout.isTTY) hideProgress();
      if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    }
    return;
  }
  checkOutput(path, false);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) await pour(chunks, openSync(path, "w"));
    else await replaceFile(chunks, existing ? realpathSync(path) : path, existing?.mode);
  } catch (error) {
    throw failedTo(`write ${quote(path)}`, error);
  }
}

async function replaceFile(chunks: Chunks, path: string, mode: number | undefined): Promise<void> {
  const draft = join(dirname(path), `.mazewright-${process.pid}-${Date.now()}.tmp`);
  const descriptor = openSync(draft, "wx", mode);
  const abandon = (signal: NodeJS.Signals): void => {
    rmSync(draft, { force: true });
    hideProgress();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, abandon);
  try {
    await pour(chunks, descriptor);
    renameSync(draft, path);
  } finally {
    for (const signal of SIGNALS) process.off(signal, abandon);
    rmSync(draft, { force: true });
  }
}

async function pour(chunks: Chunks, descriptor: number): Promise<void> {
  try {
    for await (const chunk of chunks) {
      writeFileSync(descriptor, chunk);
      await letSignalsIn();
    }
  } finally {
    closeSync(descriptor);
  }
}
