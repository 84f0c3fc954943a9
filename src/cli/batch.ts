// Many mazes at once, made or read: to numbered files, or one after another.

import { extname } from "node:path";
import { codeOfSpec } from "../code/code.ts";
import { build } from "../generate/build.ts";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, spellControls } from "../maze/error.ts";
import { Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import { FORMATS, type FormatName } from "../write/formats.ts";
import { checkOutput, isStream, writeOutput } from "./output.ts";
import { showProgress, tell } from "./progress.ts";
import type { LazyMaze } from "./read-batch.ts";
import { inWords } from "./voice.ts";
import { checkDestination, formatFor, type OutputFlags } from "./write-flags.ts";
import { checkTileset, checkWritable, chunksOf, saveTileset } from "./write-maze.ts";

/** What makes this maze again. */
export function nameOf(spec: Spec): Message {
  const code = codeOfSpec(spec);
  return code ? COMMAND.code(code) : COMMAND.seedForCode(spellControls(spec.seed));
}

export const MAX_COUNT = 100_000;
/** Mazes wait to be written in about this much memory. Of the rest only the specs are kept, to be built again. */
const KEPT_BYTES = 20_000_000;
const BYTES_OF_ANY_MAZE = 4000;

/** Makes `count` mazes of a batch, and writes them. */
export async function writeBatch(spec: Spec, mazes: Iterator<Maze>, count: number, flags: OutputFlags): Promise<void> {
  const { output } = flags;
  if (isNumbered(output)) {
    const paths = numberedPaths(output, count);
    const format = formatFor(spec, flags);
    await checkTileset(spec, format, flags);
    await checkWritable(spec, format, flags);
    return writeNumbered(deal(mazes, count), paths, flags);
  }
  const format = streamFormat(flags, "json");
  await checkWritable(spec, format, flags);
  await writeOutput(oneAfterAnother(deal(mazes, count), format, flags, count), output);
}

/** Writes each maze of a batch that is read. `usual` is the format where the flags name none. */
export async function convertBatch(
  batch: AsyncIterable<LazyMaze>,
  flags: OutputFlags,
  usual: FormatName,
): Promise<void> {
  const { output } = flags;
  if (!isNumbered(output)) return writeOutput(oneAfterAnother(batch, streamFormat(flags, usual), flags), output);
  // The names depend on the count, and a maze that cannot be written is found before any is.
  const entries: LazyMaze[] = [];
  for await (const entry of batch) {
    if (entries.push(entry) > MAX_COUNT) throw new MazeError(COMMAND.tooManyFiles(MAX_COUNT), "limit");
    const maze = entry();
    await chunksOf(maze, formatFor(maze, flags), flags);
  }
  await writeNumbered(entries, numberedPaths(output, entries.length), flags);
}

function isNumbered(output: string | undefined): output is string {
  return !!output && !isStream(output) && !/[\\/]$/.test(output) && extname(output).toLowerCase() !== ".jsonl";
}

/** Only some formats can hold one maze after another. */
function streamFormat(flags: OutputFlags, usual: FormatName): FormatName {
  const format = checkDestination(flags) ?? usual;
  if (isText(format) || format === "json" || format === "graph") return format;
  throw new MazeError(COMMAND.needsOwnFiles(format, FORMATS[format].extension));
}

function isText(format: FormatName): boolean {
  return FORMATS[format].mediaType === "text/plain";
}

/** All are dealt before any is written, so that a count that cannot be met leaves nothing behind. */
function deal(mazes: Iterator<Maze>, count: number): LazyMaze[] {
  let bytes = 0;
  const dealt = Array.from({ length: count }, (_, index) => {
    showProgress(COMMAND.makingMany, index, count);
    const maze: Maze = mazes.next().value;
    bytes += BYTES_OF_ANY_MAZE + 2 * maze.open.length;
    return bytes < KEPT_BYTES ? maze : (maze.spec as Spec);
  });
  return dealt.map((kept) => () => (kept instanceof Maze ? kept : build(kept)));
}

/** All numbers have the same length, so that the names sort. Each name is checked. */
function numberedPaths(output: string, count: number): string[] {
  const extension = extname(output);
  const stem = output.slice(0, output.length - extension.length);
  const digits = Math.max(3, String(count).length);
  const paths = Array.from(
    { length: count },
    (_, index) => `${stem}-${String(index + 1).padStart(digits, "0")}${extension}`,
  );
  for (const path of paths) checkOutput(path);
  return paths;
}

async function writeNumbered(
  entries: readonly LazyMaze[],
  paths: readonly string[],
  flags: OutputFlags,
): Promise<void> {
  const lines: string[] = [];
  for (const [index, entry] of entries.entries()) {
    showProgress(COMMAND.writingMany, index, entries.length);
    const maze = entry();
    const format = formatFor(maze, flags);
    await writeOutput(await chunksOf(maze, format, flags), paths[index]);
    if (index === 0) await saveTileset(maze, format, flags);
    lines.push(spellControls(paths[index]) + (maze.spec ? `  ${inWords(nameOf(maze.spec))}` : ""));
  }
  tell(lines.join("\n"));
}

/** JSON Lines, or text with a blank line between mazes. `count` is known for mazes that are made. */
async function* oneAfterAnother(
  entries: Iterable<LazyMaze> | AsyncIterable<LazyMaze>,
  format: FormatName,
  flags: OutputFlags,
  count?: number,
): AsyncIterable<string | Uint8Array> {
  let index = 0;
  for await (const entry of entries) {
    showProgress(COMMAND.writingMany, index, count);
    if (index++ > 0 && isText(format)) yield "\n";
    const maze = entry();
    yield* await chunksOf(maze, format, flags);
    if (count && maze.spec && format !== "json") tell(nameOf(maze.spec));
  }
}
