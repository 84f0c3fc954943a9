// A JSON Lines file of saved mazes, read a block at a time, so that memory does not grow with their number.

import { COMMAND } from "../i18n/en/command.ts";
import { MazeError } from "../maze/error.ts";
import { MAX_TEXT_BYTES } from "../maze/limits.ts";
import type { Maze } from "../maze/maze.ts";
import { pickOptions } from "../options/option.ts";
import type { ParseOptions } from "../read/options.ts";
import { artOf } from "./art-flags.ts";
import { peekInput } from "./input.ts";
import { isCodeOrLink, LOAD_OPTIONS, loadMaze, type LoadFlags } from "./load-maze.ts";

/** One whole saved maze on the first line, and the start of another. */
const TWO_LINES = /^\s*\{[^\n]*"mazewright"[^\n]*\}\s*\n\s*\{/;
/** Enough to see the second line after a maze of a million cells. A batch of larger ones is read with `--nth`. */
const MOST_PEEKED = 16_000_000;

/** Makes a maze of its line each time that it is called, since a line takes less memory to keep. */
export type LazyMaze = () => Maze;

/** Some lines of a batch, as plain data. `first` is the number of the first. */
export interface Block {
  readonly first: number;
  readonly lines: readonly string[];
  readonly options: ParseOptions;
}

/** Undefined where the source holds one maze, or the flags choose one. */
export async function openBlocks(source: string, flags: LoadFlags): Promise<AsyncIterable<Block> | undefined> {
  if (flags.nth !== undefined || isCodeOrLink(source)) return undefined;
  const isUndecided = (text: string): boolean => /^\s*(\{[^\n]*\n?\s*)?$/.test(text) && text.length < MOST_PEEKED;
  const { head, rest } = await peekInput(source, isUndecided);
  if (!TWO_LINES.test(head)) return undefined;
  return blocksOf(head, rest(), pickOptions(LOAD_OPTIONS, { ...flags, ...(await artOf(flags)) }));
}

/** `openBlocks`, maze by maze. */
export async function openBatch(source: string, flags: LoadFlags): Promise<AsyncIterable<LazyMaze> | undefined> {
  const blocks = await openBlocks(source, flags);
  return blocks && entriesOf(blocks);
}

/** All the mazes of a source, be they one or many. */
export async function* mazesIn(source: string, flags: LoadFlags): AsyncIterable<Maze> {
  const batch = await openBatch(source, flags);
  if (!batch) yield await loadMaze(source, flags);
  else for await (const entry of batch) yield entry();
}

export async function entriesIn({ first, lines, options }: Block): Promise<LazyMaze[]> {
  const { parseText } = await import("../read/text/parse.ts");
  const entryOf = (line: string, number: number) => (): Maze => {
    try {
      return parseText(line, options);
    } catch (error) {
      throw error instanceof MazeError ? new MazeError(COMMAND.onLine(number, error.reason), error.kind) : error;
    }
  };
  return lines.flatMap((line, index) => (line.trim() === "" ? [] : entryOf(line, first + index)));
}

async function* entriesOf(blocks: AsyncIterable<Block>): AsyncIterable<LazyMaze> {
  for await (const block of blocks) yield* await entriesIn(block);
}

async function* blocksOf(head: string, rest: AsyncIterable<string>, options: ParseOptions): AsyncIterable<Block> {
  let [lines, first] = [head.split("\n"), 1];
  for await (const text of rest) {
    const unfinished = lines.pop();
    if (lines.length > 0) yield { first, lines, options };
    first += lines.length;
    lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > MAX_TEXT_BYTES) throw new MazeError(COMMAND.tooLarge(MAX_TEXT_BYTES / 1e6), "limit");
  }
  yield { first, lines, options };
}
