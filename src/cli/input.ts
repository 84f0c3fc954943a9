import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync, type BigIntStats } from "node:fs";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, quote } from "../maze/error.ts";
import { MAX_TEXT_BYTES } from "../maze/limits.ts";
import { failedTo } from "./failure.ts";
import { tell } from "./progress.ts";

const STANDARD_INPUT = 0;
const CHUNK_BYTES = 1 << 18;

/** Every file read so far, so that none of them is written over. */
const inputs: BigIntStats[] = [];

/** In bigints, since Windows and some file systems number their files past what a double holds. */
export function wasRead(file: BigIntStats): boolean {
  return inputs.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
}

/** What `peekInput` has taken from an input, and the rest of it. A pipe cannot be read twice. */
const begun = new Map<string, { taken: Buffer[]; rest: AsyncGenerator<Buffer> }>();

/** A whole file, or standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size > MAX_TEXT_BYTES)
      throw new MazeError(COMMAND.cannot(reading(path), COMMAND.tooLarge(MAX_TEXT_BYTES / 1e6)), "limit");
  };
  checkSize(Number(statOf(path).size));
  const { taken, rest } = begun.get(path) ?? { taken: [], rest: chunksOf(path) };
  begun.delete(path);
  // A pipe does not tell its size.
  let size = taken.reduce((sum, chunk) => sum + chunk.length, 0);
  for await (const chunk of rest) {
    checkSize((size += chunk.length));
    taken.push(chunk);
  }
  return Buffer.concat(taken);
}

/** An input's first text, for as long as more is needed. `readInput` can still read it whole, or `rest` go on. */
export async function peekInput(
  path: string,
  needsMore: (head: string) => boolean,
): Promise<{ head: string; rest: () => AsyncIterable<string> }> {
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  const [taken, rest] = [[] as Buffer[], chunksOf(path)];
  begun.set(path, { taken, rest });
  let decoder: TextDecoder | undefined;
  const decode = (chunk: Buffer): string =>
    (decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8")).decode(chunk, { stream: true });
  let head = "";
  while (needsMore(head)) {
    const { done, value } = await rest.next();
    if (done) break;
    taken.push(value);
    head += decode(value);
  }
  return {
    head,
    async *rest(): AsyncIterable<string> {
      for await (const chunk of rest) yield decode(chunk);
    },
  };
}

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const isFile = statOf(path).isFile() && path !== "-";
  if (path === "-" && process.stdin.isTTY) tell(COMMAND.paste);
  try {
    yield* isFile ? chunksOfFile(path) : path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw failedTo(reading(path), error);
  }
}

/** A stream takes longer to set up than a small file to read. */
function* chunksOfFile(path: string): Iterable<Buffer> {
  const descriptor = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

function statOf(path: string): BigIntStats {
  try {
    const file = path === "-" ? fstatSync(STANDARD_INPUT, { bigint: true }) : statSync(path, { bigint: true });
    inputs.push(file);
    return file;
  } catch (error) {
    throw failedTo(reading(path), error);
  }
}

function reading(path: string): Message {
  return COMMAND.read(path === "-" ? COMMAND.standardInput : quote(path));
}
