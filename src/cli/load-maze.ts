// The MAZE argument, and the options for reading it.

import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Reading, ReadOptions } from "../read/read.ts";
import { fromCode, isCode } from "../code/code.ts";
import { withEnds, type EndsOptions } from "../generate/ends.ts";
import { readInput } from "./input.ts";
import { showProgress } from "./progress.ts";
import { refuseOptions } from "./unused-options.ts";
import { parseNumber } from "./values.ts";

export interface ReadFlags extends ReadOptions, EndsOptions {}

export const READ_OPTIONS = ["wallChars", "floorChars", "startChar", "goalChar", "nth"] as const;

export function addReadOptions(command: Command): Command {
  return command
    .optionsGroup("Where text could mean two things:")
    .option("--wall-chars <characters>", "these are wall")
    .option("--floor-chars <characters>", "these are plain floor")
    .option("--start-char <character>", "this marks the start")
    .option("--goal-char <character>", "this marks the goal")
    .option("--nth <n>", "which maze to read, where there are several; from 1", parseNumber);
}

/** The maze with the ends that the flags ask for, and the bytes that it was read from. */
export async function loadMaze(source: string, flags: ReadFlags): Promise<Reading & { bytes?: Uint8Array }> {
  // A link to the browser app serves as well as the code in it.
  const code = fromLink(source, "maze") ?? source;
  if (isCode(code) && !existsSync(source)) {
    refuseOptions(flags, READ_OPTIONS, "is for text, and this maze is a code.");
    showProgress("Making the maze");
    return { maze: withEnds(fromCode(code), flags) };
  }
  const bytes = await readInput(source);
  showProgress("Reading the maze");
  const { readMaze } = await import("../read/read.ts");
  const { maze, picture } = await readMaze(bytes, flags);
  if (picture) refuseOptions(flags, READ_OPTIONS, "is for text, and this maze is a picture.");
  return { maze: withEnds(maze, flags), picture, bytes };
}

/** A value in the fragment of a link to the browser app. */
export function fromLink(link: string, name: "maze" | "ghost"): string | undefined {
  return new RegExp(`[#&?]${name}=([^&]*)`).exec(link)?.[1];
}
