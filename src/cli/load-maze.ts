// The MAZE argument, and the options for reading it.

import { existsSync } from "node:fs";
import { fromCode, isCode } from "../code/code.ts";
import { withEnds } from "../generate/with-ends.ts";
import { COMMAND } from "../i18n/en/command.ts";
import { Maze } from "../maze/maze.ts";
import { withRules } from "../maze/rules/placed.ts";
import { ENDS_OPTIONS, RULES_OPTIONS } from "../options/maze.ts";
import { pickOptions } from "../options/option.ts";
import { POINTING_OPTIONS, READ_OPTIONS, type PictureOptions } from "../options/read.ts";
import type { MazePicture } from "../read/picture/read.ts";
import { artOf } from "./art-flags.ts";
import { refuseFlags, type FlagsOf } from "./flags.ts";
import { readInput } from "./input.ts";
import { showProgress } from "./progress.ts";

export const FILE_OPTIONS = { ...READ_OPTIONS, ...POINTING_OPTIONS };
export const LOAD_OPTIONS = { ...ENDS_OPTIONS, ...FILE_OPTIONS, ...RULES_OPTIONS };

export type LoadFlags = FlagsOf<typeof LOAD_OPTIONS>;

/** A picture, which may show a maze that lies on no grid, with the options for it. */
export interface LoadedPicture {
  readonly picture: MazePicture;
  readonly options: PictureOptions;
  readonly bytes: Uint8Array;
}

/** The maze with the ends that the flags ask for. */
export async function loadMaze(source: string, flags: LoadFlags): Promise<Maze> {
  const loaded = await load(source, flags);
  return loaded instanceof Maze ? loaded : loaded.picture.read(loaded.options).maze;
}

export async function load(source: string, typed: LoadFlags): Promise<Maze | LoadedPicture> {
  const flags = { ...typed, ...(await artOf(typed)) };
  if (isCodeOrLink(source)) {
    refuseFlags(Object.keys(FILE_OPTIONS), flags, COMMAND.notForCode);
    showProgress(COMMAND.making);
    const maze = withEnds(fromCode(fromLink(source, "maze") ?? source), pickOptions(ENDS_OPTIONS, flags));
    return withRules(maze, flags.rules ?? maze.rules);
  }
  const bytes = await readInput(source);
  showProgress(COMMAND.reading);
  const { isPicture, openPicture, pictureOptionsIn, readMaze } = await import("../read/read.ts");
  const given = pickOptions(LOAD_OPTIONS, flags);
  // A rule needs cells, and its way needs numbers, so such a picture is drawn anew.
  if (!isPicture(bytes) || flags.rules) return (await readMaze(bytes, given)).maze;
  return { options: pictureOptionsIn(given), picture: await openPicture(bytes), bytes };
}

/** A link to the browser app serves as well as the code in it. */
export function isCodeOrLink(source: string): boolean {
  return isCode(fromLink(source, "maze") ?? source) && !existsSync(source);
}

/** A value in the fragment of a link to the browser app. */
export function fromLink(link: string, name: "maze" | "ghost"): string | undefined {
  return new RegExp(`[#&?]${name}=([^&]*)`).exec(link)?.[1];
}
