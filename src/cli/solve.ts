import { COMMAND } from "../i18n/en/command.ts";
import { MAZE } from "../i18n/en/maze.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition, positionArray } from "../maze/position.ts";
import type { Pixel } from "../options/read.ts";
import { ROUTER_OPTIONS, type RouterOptions } from "../options/routes.ts";
import { SOLVE_OPTIONS } from "../options/solve.ts";
import { solutionOf, type Solution } from "../solve/search.ts";
import { defaultSolver, runSolver, solve } from "../solve/solve.ts";
import type { SolverName } from "../solve/solvers.ts";
import { movesOf } from "../write/moves.ts";
import { JSON_OPTION } from "./analyze.ts";
import { ANIMATE_OPTION, isAnimated, saveAnimation, type AnimateFlags } from "./animate.ts";
import { convertBatch } from "./batch.ts";
import { checkAllSolved, noWayThrough } from "./failure.ts";
import { refuseFlags } from "./flags.ts";
import { load, LOAD_OPTIONS, loadMaze, type LoadFlags } from "./load-maze.ts";
import { isStandardOutput, writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { hideProgress, showProgress, tell } from "./progress.ts";
import { openBatch, type LazyMaze } from "./read-batch.ts";
import { describeSize } from "./report.ts";
import { saveOnPicture, solveOverFloor } from "./solve-picture.ts";
import { checkDestination, DESTINATION, takenBy, WRITE_OPTIONS } from "./write-flags.ts";
import { saveMaze } from "./write-maze.ts";

type Flags = LoadFlags & AnimateFlags & RouterOptions & { readonly solver?: SolverName; readonly json?: boolean };

const POSITIONS_A_CHUNK = 10_000;

export const SOLVE: Subcommand<Flags> = {
  name: "solve",
  argument: "<maze>",
  own: { ...DESTINATION, ...JSON_OPTION, ...ANIMATE_OPTION },
  options: { ...SOLVE_OPTIONS, ...ROUTER_OPTIONS, ...LOAD_OPTIONS, ...WRITE_OPTIONS },
  examples: {
    inText: "solve maze.txt",
    onPicture: "solve photo.jpg -o solved.png",
    micromouse: "solve contest.maze --ends center --json",
    between: "solve level.map --start 17,59 --goal 309,428 --solver astar --json",
  },
  async run(given, source) {
    if (isAnimated(given)) return animate(source, given);
    const flags = { ...given, solution: true };
    if (flags.diagonal && flags.solver !== "astar")
      refuseFlags(["solver"], flags, (name) => MAZE.onlyOne(name, "diagonal"));
    const named = checkDestination(flags);
    // With --json, -o is for a drawing as well, unless it names a JSON file.
    const draws = !flags.json || (!isStandardOutput(flags.output) && named !== "json");
    if (!draws) {
      if (named && named !== "json") throw new MazeError(COMMAND.jsonTakesOutput(named));
      takenBy("json", flags);
    }

    const batch = await openBatch(source, flags);
    if (batch && flags.json && draws) throw new MazeError(COMMAND.batchAsJson);
    if (batch) return solveBatch(batch, flags);

    const loaded = await load(source, flags);
    if ("picture" in loaded && !loaded.picture.hasGrid) return solveOverFloor(loaded, flags, draws ? named : "json");
    const shown = "picture" in loaded ? { ...loaded, reading: loaded.picture.read(loaded.options) } : undefined;
    const maze = shown?.reading.maze ?? (loaded as Maze);
    showProgress(COMMAND.solving);
    const found = await solveAsAsked(maze, flags);
    const { way } = found;

    const line = way ? shown?.picture.wayOf(shown.reading, way.path) : undefined;
    if (shown && line && named === "png") {
      await saveOnPicture(shown.bytes, line, flags);
    } else if (way && draws) {
      await saveMaze(maze, flags, way.path);
    }
    if (flags.json) {
      await writeOutput(describeAsJson(maze, found, line?.pixels), draws ? undefined : flags.output);
      hideProgress();
    }
    if (!way) throw noWayThrough(maze);
    if (!flags.json) tell(describeInWords(maze, way));
  },
};

async function animate(source: string, flags: Flags): Promise<void> {
  const maze = await loadMaze(source, flags);
  let way: Solution | null = null;
  await saveAnimation(maze.grid.cellCount, flags, (recording) => {
    way = solve(maze, { solver: flags.solver, recording });
    return { maze, way: way?.path };
  });
  if (!way) throw noWayThrough(maze);
  tell(describeInWords(maze, way));
}

interface Found {
  readonly solver: SolverName;
  readonly way: Solution | null;
  readonly visited: number;
}

async function solveAsAsked(maze: Maze, { diagonal, solver = defaultSolver(maze) }: Flags): Promise<Found> {
  if (diagonal) return { solver: "astar", ...(await import("../solve/router/tiles/finder.ts")).solveDiagonally(maze) };
  const finding = runSolver(maze, { solver });
  return { solver, way: solutionOf(maze, finding), visited: finding.visited };
}

/** A line of JSON for each maze, or each drawn with its cheapest way. */
async function solveBatch(batch: AsyncIterable<LazyMaze>, flags: Flags): Promise<void> {
  if (!flags.json) {
    refuseFlags(["solver", "diagonal"], flags, COMMAND.batchNeedsJson);
    return convertBatch(batch, flags, "ascii");
  }
  let [total, unsolved] = [0, 0];
  async function* lines(): AsyncIterable<string> {
    for await (const entry of batch) {
      const maze = entry();
      const found = await solveAsAsked(maze, flags);
      total++;
      if (!found.way) unsolved++;
      yield* describeAsJson(maze, found);
    }
  }
  await writeOutput(lines(), flags.output);
  checkAllSolved(unsolved, total);
}

function describeInWords(maze: Maze, { steps, cost, path }: Solution): Message {
  const [from, to] = [maze.start, path.at(-1) ?? maze.goal].map(describePosition);
  const shownCost = maze.costs || cost !== steps ? Number(cost.toFixed(3)) : undefined;
  return COMMAND.solved(steps, shownCost, from, to, describeSize(maze), maze.endsFrom);
}

/** In pieces, since a path can be longer than a string may be. */
function* describeAsJson(maze: Maze, { solver, visited, way }: Found, pixels?: readonly Pixel[]): Iterable<string> {
  const { grid, rows, cols, floors, unit, endsFrom } = maze;
  const facts = JSON.stringify({
    rows,
    cols,
    floors: floors > 1 ? floors : undefined,
    unit,
    start: positionArray(maze.start),
    goal: positionArray(way?.path.at(-1) ?? maze.goal),
    endsFrom,
    rules: maze.rules,
    solver,
    steps: way?.steps ?? null,
    cost: way?.cost ?? null,
    visited,
    moves: way ? movesOf(maze, way.path) : undefined,
    pixels,
  });
  let text = `${facts.slice(0, -1)},"path":${way ? "[" : "null"}`;
  for (let first = 0; way && first < way.path.length; first += POSITIONS_A_CHUNK) {
    const cells = way.path.stands.subarray(first, first + POSITIONS_A_CHUNK);
    yield text + JSON.stringify(Array.from(cells, (cell) => positionArray(grid.positionOf(cell)))).slice(1, -1);
    text = ",";
  }
  yield way ? "]}\n" : `${text}}\n`;
}
