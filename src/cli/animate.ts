// --animate, for generate and solve.

import { extname } from "node:path";
import { COMMAND } from "../i18n/en/command.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import { Recording } from "../maze/recording.ts";
import { FLAG } from "../options/kinds.ts";
import { pickOptions } from "../options/option.ts";
import { refuseFlags } from "./flags.ts";
import { checkOutput, isStandardOutput, writeOutput } from "./output.ts";
import { showProgress } from "./progress.ts";
import { WRITE_OPTIONS, type OutputFlags } from "./write-flags.ts";

export const ANIMATE_OPTION = { animate: { kind: FLAG, default: false } };

export type AnimateFlags = OutputFlags & { readonly animate?: boolean };

/** A GIF is always an animation. */
export function isAnimated({ animate, output = "" }: AnimateFlags): boolean {
  return animate ?? extname(output).toLowerCase() === ".gif";
}

/** Writes what `run` records. `cells` is how many the maze has, or will have. */
export async function saveAnimation(
  cells: number,
  flags: AnimateFlags,
  run: (recording: Recording) => { maze: Maze; way?: Path },
): Promise<void> {
  const { ANIMATION_OPTIONS, checkAnimatedCells, toAnimation } = await import("../write/animation/animation.ts");
  const { output, text } = flags;
  const format = flags.format ?? (isStandardOutput(output) ? "svg" : extname(output).slice(1).toLowerCase());
  if (format !== "gif" && format !== "svg") throw new MazeError(COMMAND.animationFormat);
  const isUsed = (name: string): boolean =>
    (name in ANIMATION_OPTIONS && name !== "solution") || (name === "font" && !!text);
  const unused = [
    ...Object.keys(WRITE_OPTIONS).filter((name) => !isUsed(name)),
    "count",
    "exclude",
    "json",
    "diagonal",
  ];
  refuseFlags(unused, flags, COMMAND.notForAnimation);
  checkOutput(output, format === "gif");
  checkAnimatedCells(cells);

  const recording = new Recording();
  const { maze, way } = run(recording);
  showProgress(COMMAND.writing);
  const options = pickOptions(ANIMATION_OPTIONS, { ...flags, format, solution: way });
  await writeOutput([await toAnimation(maze, recording, options)], output);
}
