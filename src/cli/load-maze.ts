// The MAZE argument, and the options for reading it.

import { existsSync } from "node:fs";
import { fromCode, isCode } from "../code/code.ts";
import { withEnds } from "../generate/with-ends.ts";
import { COMMAND } from "../i18n/en/command.ts";
import { ENDS_OPTIONS } from "../options/maze.ts";
import { pickOptions } from "../options/option.ts";
import { READ_OPTIONS } from "../options/read.ts";
import type { Reading } from "../read/read.ts";
import { artOf } from "./art-flags.ts";
import { refuseFlags, type FlagsOf } from "./flags.ts";
import { readInput } from "./input.ts";
import { showProgress } from "./progress.ts";

export const LOAD_OPTIONS = { ...ENDS_OPTIONS, ...READ_OPTIONS };

export type LoadFlags = FlagsOf<typeof LOAD_OPTIONS>;

/** The maze with the ends that the flags ask for, and the bytes that it was read from. */
export async function loadMaze(source: string, typed: LoadFlags): Promise<Reading & { bytes?: Uint8Array }> {
  const flags = { ...typed, ...(await artOf(typed)) };
  // A link to the browser app serves as well as the code in it.
  const code = fromLink(source, "maze") ?? source;
  if (isCode(code) && !existsSync(source)) {
    refuseFlags(Object.keys(READ_OPTIONS), flags, COMMAND.notForCode);
    showProgress(COMMAND.making);
    return { maze: withEnds(fromCode(code), pickOptions(ENDS_OPTIONS, flags)) };
  }
  const bytes = await readInput(source);
  showProgress(COMMAND.reading);
  const { readMaze } = await import("../read/read.ts");
  return { ...(await readMaze(bytes, pickOptions(LOAD_OPTIONS, flags))), bytes };
}

/** A value in the fragment of a link to the browser app. */
export function fromLink(link: string, name: "maze" | "ghost"): string | undefined {
  return new RegExp(`[#&?]${name}=([^&]*)`).exec(link)?.[1];
}
