// The options that describe a maze to make, shared by generate, play and book.

import type { Command } from "commander";
import { PICKS } from "../generate/algorithms/growing-tree.ts";
import { ALGORITHMS } from "../generate/algorithms/index.ts";
import { ENDS } from "../generate/ends.ts";
import type { GenerateOptions } from "../generate/options.ts";
import { MazeError } from "../maze/error.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import type { Mask } from "../maze/mask.ts";
import { MAZE_OPTIONS } from "../options/maze.ts";
import { pickOptions } from "../options/option.ts";
import { OUTLINES } from "../shapes/outlines.ts";
import { parsePosition } from "../maze/position.ts";
import { GRADES } from "../solve/difficulty.ts";
import { namesIn } from "./help.ts";
import { readInput } from "./input.ts";
import { tell } from "./progress.ts";
import { parseNumber } from "./values.ts";

export interface MazeFlags extends Omit<GenerateOptions, "mask" | "font" | "rows" | "cols" | "recording"> {
  readonly text?: string;
  readonly mask?: string;
  readonly font?: string;
}

/** Those that mean nothing to a maze that is read. */
export const MAKING_OPTIONS = [
  "size",
  "tiles",
  "grid",
  "floors",
  "algorithm",
  "pick",
  "origin",
  "seed",
  "difficulty",
  "braid",
  "weave",
  "terrain",
  "outline",
  "text",
  "mask",
  "font",
] as const;

export function addMazeOptions(command: Command): Command {
  command
    .optionsGroup("The maze:")
    .option("--size <ROWSxCOLS>", "in cells, or one number: both sides, or a polar grid's rings (default: 15x17)")
    .option("--tiles <ROWSxCOLS>", "the size in block tiles instead; an even side is rounded up")
    .option("--grid <name>", `${namesIn(GRIDS)} (default: square)`)
    .option("--floors <n>", "more than 1 makes a 3D maze, joined by stairs", parseNumber)
    .option("--algorithm <name>", `${namesIn(ALGORITHMS)} (default: backtracker)`)
    .option("--pick <name>", `the cell that growing-tree grows from: ${namesIn(PICKS)} (default: mixed)`)
    .option("--origin <ROW,COL>", "the cell where carving begins", parsePosition)
    .option("--seed <text>", "the same seed gives the same maze (default: a fresh one)")
    .option("--difficulty <grade>", namesIn(GRADES))
    .option("--braid <0..1>", "the share of dead ends opened into loops", parseNumber)
    .option("--weave <0..1>", "how many passages cross under others", parseNumber)
    .option("--terrain <0..1>", "the share of cells that cost more to enter", parseNumber)
    .optionsGroup("Its shape:")
    .option("--outline <name>", namesIn(OUTLINES))
    .option("--text <word>", "a word, in Latin or Chinese letters")
    .option("--mask <file>", "a picture, or a drawing in text")
    .option("--font <file>", "a font for words and titles in other scripts");
  return addEndsOptions(command);
}

export function addEndsOptions(command: Command): Command {
  return command
    .optionsGroup("Its ends:")
    .option("--ends <rule>", namesIn(ENDS))
    .option("--start <ROW,COL>", "counted from 0; add ,FLOOR in a 3D maze", parsePosition)
    .option("--goal <ROW,COL>", "as --start", parsePosition)
    .option("--closed", "keep the outer wall shut");
}

/** The flags as the library takes them, with a word or a file turned into its mask. */
export async function generateOptionsOf(flags: MazeFlags): Promise<GenerateOptions> {
  if ([flags.outline, flags.text, flags.mask].filter((shape) => shape !== undefined).length > 1) {
    throw new MazeError("Give one shape only: --outline, --text or --mask.");
  }
  const sides = String(flags.size).match(/\d+/g) ?? [];
  if (flags.grid === "polar" && sides.length === 2 && sides[0] !== sides[1]) {
    tell(`A polar grid has rings but no columns to choose: making ${sides[0]} rings.`);
  }
  return pickOptions(MAZE_OPTIONS, { ...flags, text: undefined, font: undefined, mask: await maskOf(flags) });
}

export async function fontOf({ font }: { readonly font?: string }): Promise<Uint8Array | undefined> {
  return font === undefined ? undefined : readInput(font);
}

async function maskOf(flags: MazeFlags): Promise<Mask | undefined> {
  if (flags.mask !== undefined) return (await import("../read/read.ts")).readMask(await readInput(flags.mask));
  if (flags.text === undefined) return undefined;
  return (await import("../shapes/word/mask.ts")).maskFromWord(flags.text, { font: await fontOf(flags) });
}
