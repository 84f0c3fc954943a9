import { COMMAND } from "../i18n/en/command.ts";
import { convertBatch } from "./batch.ts";
import { LOAD_OPTIONS, loadMaze, type LoadFlags } from "./load-maze.ts";
import type { Subcommand } from "./program.ts";
import { hideProgress, showProgress } from "./progress.ts";
import { openBatch } from "./read-batch.ts";
import { checkDestination, DESTINATION, WRITE_OPTIONS, type OutputFlags } from "./write-flags.ts";
import { saveMaze } from "./write-maze.ts";

export const CONVERT: Subcommand<LoadFlags & OutputFlags> = {
  name: "convert",
  argument: "<maze>",
  own: DESTINATION,
  options: { ...LOAD_OPTIONS, ...WRITE_OPTIONS },
  examples: {
    toPicture: "convert maze.txt -o maze.svg",
    toTiles: "convert screenshot.png -o level.tmj",
    saved: "convert maze.json --format box --solution",
  },
  async run(flags, source) {
    const batch = await openBatch(source, flags);
    if (batch) return convertBatch(batch, flags, "json");
    checkDestination(flags);
    const maze = await loadMaze(source, flags);
    showProgress(COMMAND.writing);
    await saveMaze(maze, flags);
    hideProgress();
  },
};
