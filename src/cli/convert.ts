import type { Command } from "commander";
import { examples, MAZE_ARGUMENT } from "./help.ts";
import { addReadOptions, loadMaze, type ReadFlags } from "./load-maze.ts";
import { addEndsOptions } from "./maze-options.ts";
import { addOutputOptions, checkDestination, type OutputFlags } from "./output-options.ts";
import { addPageOptions } from "./page-options.ts";
import { hideProgress, showProgress } from "./progress.ts";
import { saveMaze } from "./write-maze.ts";

export function addConvert(program: Command): void {
  const command = program
    .command("convert")
    .description("Write a maze in another format")
    .argument("<maze>", MAZE_ARGUMENT);
  addPageOptions(addOutputOptions(addReadOptions(addEndsOptions(command))))
    .addHelpText(
      "after",
      examples([
        ["convert maze.txt -o maze.svg", "text to a picture"],
        ["convert screenshot.png -o level.tmj", "a picture to a tile map"],
        ["convert maze.json --format box --solution", "show a saved maze and its way"],
      ]),
    )
    .action(async (source: string, flags: ReadFlags & OutputFlags) => {
      checkDestination(flags);
      const { maze } = await loadMaze(source, flags);
      showProgress("Writing the maze");
      await saveMaze(maze, flags);
      hideProgress();
    });
}
