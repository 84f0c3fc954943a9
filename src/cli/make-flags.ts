// The flags that describe a maze to make, shared by generate, play and book.

import { COMMAND } from "../i18n/en/command.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { pickOptions } from "../options/option.ts";
import { artOf } from "./art-flags.ts";
import type { FlagsOf } from "./flags.ts";
import { readInput } from "./input.ts";
import { tell } from "./progress.ts";

export type MakeFlags = FlagsOf<typeof MAZE_OPTIONS>;

/** The flags as `generate` takes them, with their files read. */
export async function generateOptionsOf(flags: MakeFlags): Promise<GenerateOptions> {
  const { grid, size, text, mask } = flags;
  const [rows, cols = rows] = String(size).match(/\d+/g) ?? [];
  if (grid && rows && cols !== rows && GRIDS[grid].sizeFields[0] === "rings") tell(COMMAND.onlyRings(grid, rows));
  return pickOptions(MAZE_OPTIONS, {
    ...flags,
    ...(await artOf(flags)),
    mask: mask === undefined ? undefined : await (await import("../shapes/file.ts")).readMask(await readInput(mask)),
    font: text === undefined ? undefined : await fontOf(flags),
  });
}

let font: Promise<Uint8Array> | undefined;

/** Read once, though a word and every page of a batch may need it: a pipe can be read no more often. */
export function fontOf({ font: path }: { readonly font?: string }): Promise<Uint8Array> | undefined {
  return path === undefined ? undefined : (font ??= readInput(path));
}
