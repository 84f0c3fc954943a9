import { once } from "node:events";
import { accessSync, constants, existsSync, lstatSync, openSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, quote } from "../maze/error.ts";
import type { Chunks } from "../write/chunks.ts";
import { failedTo } from "./failure.ts";
import { wasRead } from "./input.ts";
import { hideProgress } from "./progress.ts";
import { writeAndClose, replaceFile } from "./replace-file.ts";

export function isStandardOutput(path: string | undefined): path is undefined | "-" | "/dev/stdout" {
  return path === undefined || path === "-" || path === "/dev/stdout";
}

/** Standard output, a pipe or a device: nothing can be put beside it. */
export function isStream(path: string): boolean {
  return isStandardOutput(path) || (existsSync(path) && !statSync(path).isFile());
}

/** Refuses, before the work is done, a place that the result must not go to. */
export function checkOutput(path: string | undefined, isBinary = false): void {
  if (isStandardOutput(path)) {
    if (isBinary && process.stdout.isTTY) throw new MazeError(COMMAND.binaryOnTerminal);
    return;
  }
  if (path === "") throw new MazeError(COMMAND.noFileName);
  const refusal = (cause: Message): Error => new MazeError(COMMAND.cannot(COMMAND.write(quote(path)), cause));
  try {
    const existing = statSync(path, { throwIfNoEntry: false, bigint: true });
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw refusal(COMMAND.isFolder);
    if (existing?.isFile() && wasRead(existing)) throw new MazeError(COMMAND.isInput(quote(path)));
    // Replacing a file takes no right to write to it, but one that is read-only is meant to stay.
    if (existing) accessSync(path, constants.W_OK);
    if (!existing || existing.isFile()) accessSync(dirname(targetOf(path)), constants.W_OK);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") throw refusal(COMMAND.noFolder);
    throw failedTo(COMMAND.write(quote(path)), error);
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
  checkOutput(path);
  try {
    // A device or a pipe cannot be replaced, only written to.
    if (isStream(path)) await writeAndClose(chunks, openSync(path, "w"));
    else await replaceFile(chunks, targetOf(path), statSync(path, { throwIfNoEntry: false }));
  } catch (error) {
    throw failedTo(COMMAND.write(quote(path)), error);
  }
}

/** Where a path leads through its links, whether or not a file is there yet. */
function targetOf(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const link = readlinkSync(path);
  // `join` would resolve a ".." by its spelling, though the folder before it may be a link too.
  return targetOf(isAbsolute(link) ? link : `${folder}/${link}`);
}
