import type { Command } from "commander";
import { toCode } from "../code/code.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition, positionArray } from "../maze/position.ts";
import { analyze, type Analysis } from "../solve/analyze.ts";
import { noWayThrough } from "./failure.ts";
import { examples, MAZE_ARGUMENT } from "./help.ts";
import { addReadOptions, loadMaze, type ReadFlags } from "./load-maze.ts";
import { addEndsOptions } from "./maze-options.ts";
import { writeOutput } from "./output.ts";
import { hideProgress, showProgress } from "./progress.ts";

export function addAnalyze(program: Command): void {
  const command = program
    .command("analyze")
    .description("Count what is in a maze, and grade it")
    .argument("<maze>", MAZE_ARGUMENT)
    .option("--json", "print JSON");
  addReadOptions(addEndsOptions(command))
    .addHelpText(
      "after",
      examples([
        ["analyze maze.png", "how hard is it?"],
        ["generate --algorithm prim --format json | mazewright analyze - --json", "measure an algorithm"],
      ]),
    )
    .action(async (source: string, flags: ReadFlags & { json?: boolean }) => {
      const { maze } = await loadMaze(source, flags);
      showProgress("Analyzing the maze");
      const analysis = analyze(maze);
      await writeOutput([`${(flags.json ? asJson : asTable)(maze, analysis)}\n`], undefined);
      hideProgress();
      if (analysis.steps === null) throw noWayThrough(maze);
    });
}

function asJson(maze: Maze, analysis: Analysis): string {
  const { rows, cols, floors, unit, endsFrom } = maze;
  const ends = { start: positionArray(maze.start), goal: positionArray(maze.goal), endsFrom };
  return JSON.stringify({ grid: maze.grid.name, rows, cols, floors, unit, ...ends, ...analysis, code: toCode(maze) });
}

export function describeSize({ grid, rows, cols, floors, unit }: Maze): string {
  const floor = grid.name === "polar" ? `${rows} rings` : `${rows}×${cols} ${unit}s`;
  return floors > 1 ? `${floor} on ${floors} floors` : floor;
}

function asTable(maze: Maze, analysis: Analysis): string {
  const { cells, deadEnds, steps, difficulty, difficultyScore } = analysis;
  const lines = {
    Size: `${describeSize(maze)}, ${maze.grid.name}`,
    Ends: `${describePosition(maze.start)} to ${describePosition(maze.goal)} (from ${maze.endsFrom})`,
    Cells: cells,
    Passages: analysis.passages,
    "Dead ends": `${deadEnds} (${((100 * deadEnds) / cells).toFixed(1)}%)`,
    Junctions: analysis.junctions,
    Loops: analysis.loops,
    Regions: analysis.regions,
    Perfect: analysis.perfect ? "yes" : "no",
    Steps: steps ?? "no way through",
    Cost: maze.costs ? analysis.cost : null,
    Turns: analysis.turns,
    Decisions: analysis.decisions,
    Difficulty: difficulty && `${difficulty} (${difficultyScore} steps wasted per 100 cells)`,
  };
  return Object.entries(lines)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => name.padEnd(12) + value)
    .join("\n");
}
