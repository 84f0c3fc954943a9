import { createReadStream, fstatSync, readFileSync, statSync, type BigIntStats } from "node:fs";
import { COMMAND } from "../i18n/en/command.ts";
import { MazeError, quote } from "../maze/error.ts";
import { MAX_TEXT_BYTES } from "../maze/limits.ts";
import { failedTo } from "./failure.ts";
import { tell } from "./progress.ts";

const STANDARD_INPUT = 0;

/** Every file read so far, so that none of them is written over. */
const inputs: BigIntStats[] = [];

/** In bigints, since Windows and some file systems number their files past what a double holds. */
export function wasRead(file: BigIntStats): boolean {
  return inputs.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
}

/** A whole file, or standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  const isStandard = path === "-";
  const action = COMMAND.read(isStandard ? COMMAND.standardInput : quote(path));
  const checkSize = (size: number): void => {
    if (size > MAX_TEXT_BYTES)
      throw new MazeError(COMMAND.cannot(action, COMMAND.tooLarge(MAX_TEXT_BYTES / 1e6)), "limit");
  };
  try {
    const file = isStandard ? fstatSync(STANDARD_INPUT, { bigint: true }) : statSync(path, { bigint: true });
    inputs.push(file);
    checkSize(Number(file.size));
    if (file.isFile()) return readFileSync(isStandard ? STANDARD_INPUT : path);

    if (isStandard && process.stdin.isTTY) tell(COMMAND.paste);
    // A pipe does not tell its size.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of isStandard ? process.stdin : createReadStream(path)) {
      checkSize((size += (chunk as Buffer).length));
      chunks.push(chunk as Buffer);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw failedTo(action, error);
  }
}
