// generate --count: numbered files, or one maze after another.

import { extname } from "node:path";
import { codeOfSpec } from "../code/code.ts";
import { Batch } from "../generate/batch.ts";
import { build } from "../generate/build.ts";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, spellControls } from "../maze/error.ts";
import type { Spec } from "../maze/spec.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { FORMATS, type FormatName } from "../write/formats.ts";
import { checkOutput, isStream, writeOutput } from "./output.ts";
import { showProgress, tell } from "./progress.ts";
import { inWords } from "./voice.ts";
import { checkDestination, formatFor, type OutputFlags } from "./write-flags.ts";
import { checkTileset, checkWritable, chunksOf, saveTileset } from "./write-maze.ts";

/** What makes this maze again. */
export function nameOf(spec: Spec): Message {
  const code = codeOfSpec(spec);
  return code ? COMMAND.code(code) : COMMAND.seedForCode(spellControls(spec.seed));
}

export async function writeBatch(
  spec: Spec,
  options: GenerateOptions,
  count: number,
  flags: OutputFlags,
): Promise<void> {
  const { output } = flags;
  if (output && !isStream(output) && !/[\\/]$/.test(output) && extname(output).toLowerCase() !== ".jsonl") {
    const paths = numberedPaths(output, count);
    const format = formatFor(spec, flags);
    for (const path of paths) checkOutput(path);
    await checkTileset(spec, format, flags);
    await checkWritable(spec, format, flags);
    return writeNumbered(deal(options, count), paths, format, flags);
  }
  const format = checkDestination(flags) ?? "json";
  if (!isText(format) && format !== "json" && format !== "graph") {
    throw new MazeError(COMMAND.needsOwnFiles(format, FORMATS[format].extension));
  }
  await checkWritable(spec, format, flags);
  await writeOutput(oneAfterAnother(deal(options, count), format, flags), output);
}

function isText(format: FormatName): boolean {
  return FORMATS[format].mediaType === "text/plain";
}

/** All are dealt before any is written, so that a count that cannot be met leaves nothing behind. */
function deal(options: GenerateOptions, count: number): Spec[] {
  const mazes = new Batch(options.seed).deal(options);
  return Array.from({ length: count }, (_, index) => {
    showProgress(COMMAND.makingMany, index, count);
    return mazes.next().value.spec as Spec;
  });
}

/** All numbers have the same length, so that the names sort. */
function numberedPaths(output: string, count: number): string[] {
  const extension = extname(output);
  const stem = output.slice(0, output.length - extension.length);
  const digits = Math.max(3, String(count).length);
  return Array.from({ length: count }, (_, index) => `${stem}-${String(index + 1).padStart(digits, "0")}${extension}`);
}

async function writeNumbered(
  specs: readonly Spec[],
  paths: readonly string[],
  format: FormatName,
  flags: OutputFlags,
): Promise<void> {
  const lines: string[] = [];
  for (const [index, spec] of specs.entries()) {
    showProgress(COMMAND.writingMany, index, specs.length);
    const path = paths[index];
    await writeOutput(await chunksOf(build(spec), format, flags), path);
    if (index === 0) await saveTileset(spec, format, flags);
    lines.push(`${spellControls(path)}  ${inWords(nameOf(spec))}`);
  }
  tell(lines.join("\n"));
}

/** JSON Lines, or text with a blank line between mazes. */
async function* oneAfterAnother(
  specs: readonly Spec[],
  format: FormatName,
  flags: OutputFlags,
): AsyncIterable<string | Uint8Array> {
  for (const [index, spec] of specs.entries()) {
    showProgress(COMMAND.writingMany, index, specs.length);
    if (isText(format) && index > 0) yield "\n";
    yield* await chunksOf(build(spec), format, flags);
    if (format !== "json") tell(nameOf(spec));
  }
}
