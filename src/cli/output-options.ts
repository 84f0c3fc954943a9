// The options that say how a maze is written, shared by generate, solve and convert.

import { extname } from "node:path";
import type { Command } from "commander";
import { STYLES } from "../draw/options.ts";
import { THEMES } from "../draw/themes.ts";
import type { WriteOptions } from "../write/options.ts";
import { cannotShow, FORMAT_NAMES, FORMATS, type FormatName } from "../write/formats.ts";
import { MazeError, nameIn, quote } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { namesIn } from "./help.ts";
import { checkOutput, isStandardOutput } from "./output.ts";
import { refuseUnusedBy } from "./unused-options.ts";
import { parseNumber } from "./values.ts";

export interface OutputFlags extends Omit<WriteOptions, "solution" | "heat" | "font" | "tileset"> {
  readonly output?: string;
  readonly format?: string;
  readonly solution?: boolean;
  readonly heat?: boolean;
  readonly font?: string;
  readonly tiles?: string | number;
}

export function addOutputOptions(command: Command): Command {
  command
    .optionsGroup("Output:")
    .option("-o, --output <file>", "the extension gives the format (default: standard output)")
    .option("--format <name>", namesIn(FORMATS))
    .option("--solution", "draw the way")
    .optionsGroup("Pictures:")
    .option("--cell <pixels>", "from one wall to the next", parseNumber)
    .option("--wall <pixels>", "the thickness of a wall", parseNumber)
    .option("--margin <pixels>", "around the maze", parseNumber);
  addLookOptions(command)
    .option("--floor <n>", "draw this floor alone, counted from 0", parseNumber)
    .option("--heat", "color each cell by its distance from the start")
    .optionsGroup("STL models (in millimeters, as --cell and --wall then are):")
    .option("--height <mm>", "of the walls", parseNumber)
    .option("--base <mm>", "the thickness of the base", parseNumber);
  return command;
}

/** The colors and the style of pictures, which a book takes too. */
export function addLookOptions(command: Command): Command {
  return command
    .option("--theme <name>", namesIn(THEMES))
    .option("--style <name>", `${namesIn(STYLES)} (default: line, or corridor for a weave)`)
    .option("--wall-color <color>", "such as navy or #204080")
    .option("--background <color>", "a color, or transparent")
    .option("--solution-color <color>", "of the way")
    .option("--marks", "mark the start and the goal (default: unless openings show them)")
    .option("--no-marks", "leave the marks out");
}

/** The format that the flags name, if they do, once it has proved fit for them. */
export function namedFormat(flags: OutputFlags): FormatName | undefined {
  const { format, output } = flags;
  const named = format === undefined ? formatOfFile(output) : nameIn(FORMATS, format, "format");
  if (named !== undefined) refuseUnusedBy(named, flags);
  return named;
}

/** Refuses a wrong format or place before the work is done. */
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
  throw new MazeError(
    `No format has the extension ${quote(extension)}. Use ${known.join(", ")}, or name one with --format.`,
  );
}

/** With no format named: text where text can show the maze, else SVG. */
export function formatFor(maze: Maze, flags: OutputFlags): FormatName {
  const text = maze.unit === "tile" || flags.tiles !== undefined ? "blocks" : "ascii";
  return chooseFormat(flags, text, cannotShow(text, maze) || flags.heat ? "svg" : text);
}

/** `text` is the kind of text that a `.txt` file gets, and `usual` serves where no format is named. */
export function chooseFormat(flags: OutputFlags, text: FormatName, usual: FormatName = text): FormatName {
  const named = namedFormat(flags);
  if (named !== undefined) return named === "ascii" && flags.format === undefined ? text : named;
  refuseUnusedBy(usual, flags);
  return usual;
}
