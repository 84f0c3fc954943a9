import { COMMAND } from "../i18n/en/command.ts";
import { MazeError, quote } from "../maze/error.ts";
import { ART } from "../shapes/art/names.ts";
import { OUTLINES } from "../shapes/outlines.ts";
import { writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";

/** Each list is the keys of a table. */
const LISTS: Readonly<Record<string, object>> = { outlines: OUTLINES, art: ART };

export const LIST: Subcommand = {
  name: "list",
  argument: "<what>",
  choices: Object.keys(LISTS),
  own: {},
  examples: { outlines: "list outlines", art: "list art" },
  async run(_flags, what) {
    if (!Object.hasOwn(LISTS, what)) throw new MazeError(COMMAND.unknownList(quote(what), Object.keys(LISTS)));
    await writeOutput([`${Object.keys(LISTS[what]).sort().join("\n")}\n`], undefined);
  },
};
