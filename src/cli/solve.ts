import type { Command } from "commander";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition, positionArray } from "../maze/position.ts";
import { solutionOf, type Solution } from "../solve/search.ts";
import { defaultSolver, runSolver } from "../solve/solve.ts";
import { SOLVERS, type SolverName } from "../solve/solvers.ts";
import { noWayThrough } from "./failure.ts";
import { describeSize } from "./analyze.ts";
import { examples, MAZE_ARGUMENT, namesIn } from "./help.ts";
import { addReadOptions, loadMaze, type ReadFlags } from "./load-maze.ts";
import { addEndsOptions } from "./maze-options.ts";
import { addOutputOptions, checkDestination, type OutputFlags } from "./output-options.ts";
import { isStandardOutput, writeOutput } from "./output.ts";
import { addPageOptions } from "./page-options.ts";
import { hideProgress, showProgress, tell } from "./progress.ts";
import { DRAWING_OPTIONS, refuseOptions, refuseUnusedBy } from "./unused-options.ts";
import { saveMaze } from "./write-maze.ts";

type Flags = ReadFlags & OutputFlags & { readonly solver?: SolverName; readonly json?: boolean };

const ENDS_FROM = {
  options: "as the options ask",
  marks: "as marked",
  openings: "at the openings",
  corners: "in the corners",
} as const;

const POSITIONS_A_CHUNK = 10_000;

export function addSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("Find the way through a maze")
    .argument("<maze>", MAZE_ARGUMENT)
    .option("--solver <name>", `${namesIn(SOLVERS)} (default: one that gives the cheapest way)`)
    .option("--json", "describe the way as JSON");
  addPageOptions(addOutputOptions(addReadOptions(addEndsOptions(command))))
    .addHelpText(
      "after",
      examples([
        ["solve maze.txt", "draw the way in text"],
        ["solve screenshot.png -o solved.png", "draw it on the picture itself"],
        ["solve contest.maze --ends center --json", "a micromouse maze"],
        ["solve level.map --start 17,59 --goal 309,428 --solver astar --json", "between two places"],
      ]),
    )
    .action(solveCommand);
}

async function solveCommand(source: string, given: Flags): Promise<void> {
  const flags = { ...given, solution: true };
  const named = checkDestination(flags);
  // With --json, -o is for a drawing as well, unless it names a JSON file.
  const draws = !flags.json || (!isStandardOutput(flags.output) && named !== "json");
  if (!draws) {
    if ((named ?? "json") !== "json")
      throw new MazeError(`--json takes standard output: give the ${named} a file with -o.`);
    refuseUnusedBy("json", flags);
  }

  const { maze, picture, bytes } = await loadMaze(source, flags);
  showProgress("Solving the maze");
  const solver = flags.solver ?? defaultSolver(maze);
  const finding = runSolver(maze, { solver });
  const way = solutionOf(maze, finding);

  if (way && picture && bytes && named === "png") {
    refuseOptions(
      flags,
      DRAWING_OPTIONS,
      "has no effect on your own picture. To draw it anew, use convert --solution.",
    );
    const { drawOnPicture } = await import("../write/overlay.ts");
    await writeOutput([await drawOnPicture(bytes, picture, way.path)], flags.output);
  } else if (way && draws) {
    await saveMaze(maze, flags, way.path);
  }
  if (flags.json) {
    await writeOutput(describeAsJson(maze, solver, finding.visited, way), draws ? undefined : flags.output);
    hideProgress();
  }
  if (!way) throw noWayThrough(maze, `, with the ends ${ENDS_FROM[maze.endsFrom]}`);
  if (!flags.json) tell(describeInWords(maze, way));
}

function describeInWords(maze: Maze, { steps, cost, path }: Solution): string {
  const length = `${steps} ${steps === 1 ? "step" : "steps"}${maze.costs ? `, costing ${cost},` : ""}`;
  const ends = `from ${describePosition(maze.start)} to ${describePosition(path.at(-1) ?? maze.goal)}`;
  return `${length} ${ends} in a maze of ${describeSize(maze)}, with the ends ${ENDS_FROM[maze.endsFrom]}.`;
}

/** In pieces, since a path can be longer than a string may be. */
function* describeAsJson(maze: Maze, solver: SolverName, visited: number, way: Solution | null): Iterable<string> {
  const { grid, rows, cols, floors, unit, endsFrom } = maze;
  const facts = JSON.stringify({
    rows,
    cols,
    floors: floors > 1 ? floors : undefined,
    unit,
    start: positionArray(maze.start),
    goal: positionArray(way?.path.at(-1) ?? maze.goal),
    endsFrom,
    solver,
    steps: way?.steps ?? null,
    cost: way?.cost ?? null,
    visited,
  });
  let text = `${facts.slice(0, -1)},"path":${way ? "[" : "null"}`;
  for (let first = 0; way && first < way.path.length; first += POSITIONS_A_CHUNK) {
    const cells = way.path.cells.subarray(first, first + POSITIONS_A_CHUNK);
    yield text + JSON.stringify(Array.from(cells, (cell) => positionArray(grid.positionOf(cell)))).slice(1, -1);
    text = ",";
  }
  yield way ? "]}\n" : `${text}}\n`;
}
