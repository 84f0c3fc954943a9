// The flags that say where and how a maze is written, shared by generate, solve and convert.

import { extname } from "node:path";
import { COMMAND } from "../i18n/en/command.ts";
import { MazeError, quote } from "../maze/error.ts";
import { Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import { MODEL_OPTIONS, SIZE_OPTIONS, SVG_OPTIONS, TILED_OPTIONS } from "../options/draw.ts";
import { choice, TEXT } from "../options/kinds.ts";
import { pickOptions, type Table } from "../options/option.ts";
import { PDF_OPTIONS } from "../options/print.ts";
import { cannotShow, checkTakes, FORMAT_NAMES, FORMATS, formatsTaking, type FormatName } from "../write/formats.ts";
import type { WriteOptions } from "../write/writer.ts";
import type { FlagsOf } from "./flags.ts";
import { fontOf, type MakeFlags } from "./make-flags.ts";
import { checkOutput, isStandardOutput } from "./output.ts";

export const DESTINATION = { output: { kind: TEXT, placeholder: "file" }, format: { kind: choice(FORMATS) } };

/** Those of all formats together. */
export const WRITE_OPTIONS = {
  ...SVG_OPTIONS,
  ...MODEL_OPTIONS,
  ...TILED_OPTIONS,
  ...PDF_OPTIONS,
  ...SIZE_OPTIONS,
  font: { ...PDF_OPTIONS.font, group: "page" },
} satisfies Table;

export type OutputFlags = FlagsOf<typeof DESTINATION & typeof WRITE_OPTIONS> & Pick<MakeFlags, "tiles" | "text">;

/** The options that do not depend on the maze. */
export async function writeOptionsOf(format: FormatName, flags: OutputFlags): Promise<WriteOptions> {
  const taken = takenBy(format, flags);
  return pickOptions(WRITE_OPTIONS, { ...taken, solution: undefined, heat: undefined, font: await fontOf(taken) });
}

/** Refuses a flag that would have no effect. A font and a language have other uses too, so they are only left out. */
export function takenBy(format: FormatName, flags: OutputFlags): OutputFlags {
  const isPage = formatsTaking("font").includes(format);
  if (flags.font !== undefined && flags.text === undefined && !isPage) throw new MazeError(COMMAND.fontUnused);
  const taken = { ...flags, font: undefined, language: undefined, ...pickOptions(FORMATS[format].options, flags) };
  checkTakes(format, pickOptions(WRITE_OPTIONS, taken));
  if (flags.solutionColor !== undefined && !flags.solution) throw new MazeError(COMMAND.colorUnused);
  return taken;
}

/** The format that the flags name, if they do, once it has proved fit for them. */
function namedFormat(flags: OutputFlags): FormatName | undefined {
  const named = flags.format ?? formatOfFile(flags.output);
  if (named) takenBy(named, flags);
  return named;
}

/** `namedFormat`, which also refuses a place that cannot be written, before the work is done. */
export function checkDestination(flags: OutputFlags): FormatName | undefined {
  const named = namedFormat(flags);
  checkOutput(flags.output, named && FORMATS[named].isBinary);
  return named;
}

function formatOfFile(path: string | undefined): FormatName | undefined {
  const extension = isStandardOutput(path) ? "" : extname(path).toLowerCase();
  if (extension === "") return undefined;
  if (extension === ".jsonl") return "json";
  const format = FORMAT_NAMES.find((name) => FORMATS[name].extension === extension);
  if (format) return format;
  const known = [...new Set(FORMAT_NAMES.map((name) => FORMATS[name].extension))];
  throw new MazeError(COMMAND.unknownExtension(quote(extension), known));
}

/** With no format named: text where text can show the maze, else SVG. */
export function formatFor(maze: Maze | Spec, flags: OutputFlags): FormatName {
  const text = (maze instanceof Maze && maze.unit === "tile") || flags.tiles !== undefined ? "blocks" : "ascii";
  const named = namedFormat(flags);
  // All kinds of text share one extension.
  if (named) return named === "ascii" && !flags.format ? text : named;
  return flags.heat || cannotShow(text, maze) ? "svg" : text;
}
