// An option that would have no effect is refused, so that nobody gets another result than they asked for.

import type { FormatName } from "../write/formats.ts";
import { MazeError } from "../maze/error.ts";
import type { OutputFlags } from "./output-options.ts";
import { PAGE_OPTIONS } from "./page-options.ts";

const PICTURES = ["svg", "png", "pdf"] as const;

/** The formats that each option has an effect on. Those of a page are in page-options.ts. */
const USED_BY = {
  cell: [...PICTURES, "stl"],
  wall: [...PICTURES, "stl"],
  margin: ["svg", "png"],
  theme: PICTURES,
  style: PICTURES,
  wallColor: PICTURES,
  background: PICTURES,
  solutionColor: PICTURES,
  marks: PICTURES,
  floor: PICTURES,
  heat: PICTURES,
  height: ["stl"],
  base: ["stl"],
} as const satisfies Partial<Record<keyof OutputFlags, readonly FormatName[]>>;

export const DRAWING_OPTIONS = Object.keys(USED_BY) as (keyof typeof USED_BY)[];

/** Refuses the first of these options that was given. `reason` follows its name. */
export function refuseOptions<Flags>(flags: Flags, names: readonly (keyof Flags & string)[], reason: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given === undefined) return;
  const typed = given.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new MazeError(`--${flags[given] === false ? "no-" : ""}${typed} ${reason}`, "unsupported");
}

export function refuseUnusedBy(format: FormatName, flags: OutputFlags): void {
  for (const name of DRAWING_OPTIONS) {
    const users: readonly FormatName[] = USED_BY[name];
    if (users.includes(format)) continue;
    refuseOptions(flags, [name], `has no effect on the ${format} format. These take it: ${users.join(", ")}.`);
  }
  if (format !== "pdf") refuseOptions(flags, PAGE_OPTIONS, "is for PDF pages. Add -o FILE.pdf, or leave it out.");
  if (!flags.solution) refuseOptions(flags, ["solutionColor"], "colors the way: add --solution to draw it.");
  if (format !== "pdf" && !("text" in flags)) refuseOptions(flags, ["font"], "is for --text, and for PDF pages.");
}
