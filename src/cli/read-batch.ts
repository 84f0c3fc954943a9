// A JSON Lines file of saved mazes, read a line at a time, so that memory does not grow with their number.

import { COMMAND } from "../i18n/en/command.ts";
import { MazeError } from "../maze/error.ts";
import { MAX_TEXT_BYTES } from "../maze/limits.ts";
import type { Maze } from "../maze/maze.ts";
import { pickOptions } from "../options/option.ts";
import { artOf } from "./art-flags.ts";
import { peekInput } from "./input.ts";
import { isCodeOrLink, LOAD_OPTIONS, loadMaze, type LoadFlags } from "./load-maze.ts";

/** One whole saved maze on the first line, and the start of another. */
const TWO_LINES = /^\s*\{[^\n]*"mazewright"[^\n]*\}\s*\n\s*\{/;
/** Enough to see the second line after a maze of a million cells. A batch of larger ones is read with `--nth`. */
const MOST_PEEKED = 16_000_000;

/** Makes a maze of its line each time that it is called, since a line takes less memory to keep. */
export type Entry = () => Maze;

/** Undefined where the source holds one maze, or the flags choose one. */
export async function openBatch(source: string, flags: LoadFlags): Promise<AsyncIterable<Entry> | undefined> {
  if (flags.nth !== undefined || isCodeOrLink(source)) return undefined;
  const isUndecided = (text: string): boolean => /^\s*(\{[^\n]*\n?\s*)?$/.test(text) && text.length < MOST_PEEKED;
  const { head, rest } = await peekInput(source, isUndecided);
  if (!TWO_LINES.test(head)) return undefined;
  const { parseText } = await import("../read/text/parse.ts");
  const options = pickOptions(LOAD_OPTIONS, { ...flags, ...(await artOf(flags)) });
  return entriesOf(linesOf(head, rest()), (line) => parseText(line, options));
}

/** All the mazes of a source, be they one or many. */
export async function* mazesIn(source: string, flags: LoadFlags): AsyncIterable<Maze> {
  const batch = await openBatch(source, flags);
  if (!batch) yield (await loadMaze(source, flags)).maze;
  else for await (const entry of batch) yield entry();
}

async function* entriesOf(lines: AsyncIterable<string>, parse: (line: string) => Maze): AsyncIterable<Entry> {
  let count = 0;
  for await (const line of lines) {
    const number = ++count;
    if (line.trim() === "") continue;
    yield () => {
      try {
        return parse(line);
      } catch (error) {
        throw error instanceof MazeError ? new MazeError(COMMAND.onLine(number, error.reason), error.kind) : error;
      }
    };
  }
}

async function* linesOf(head: string, rest: AsyncIterable<string>): AsyncIterable<string> {
  let lines = head.split("\n");
  for await (const text of rest) {
    yield* lines.slice(0, -1);
    const [first, ...others] = text.split("\n");
    lines = [lines[lines.length - 1] + first, ...others];
    if (lines[0].length > MAX_TEXT_BYTES) throw new MazeError(COMMAND.tooLarge(MAX_TEXT_BYTES / 1e6), "limit");
  }
  yield* lines;
}
