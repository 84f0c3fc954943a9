import { toCode } from "../code/code.ts";
import { analysis as english, COMMAND } from "../i18n/en/command.ts";
import { wordsIn } from "../i18n/languages.ts";
import type { Message } from "../i18n/message.ts";
import { hasCols } from "../maze/lattices/kind.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition, positionArray } from "../maze/position.ts";
import { FLAG } from "../options/kinds.ts";
import { labelOfChoice } from "../options/words.ts";
import { analyze, type Analysis } from "../solve/analyze.ts";
import { noWayThrough } from "./failure.ts";
import { LOAD_OPTIONS, loadMaze, type LoadFlags } from "./load-maze.ts";
import { writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { hideProgress, showProgress } from "./progress.ts";
import { padEnd } from "./text-width.ts";
import { catalog, inWords } from "./voice.ts";

export const JSON_OPTION = { json: { kind: FLAG, default: false } };

export const ANALYZE: Subcommand<LoadFlags & { readonly json?: boolean }> = {
  name: "analyze",
  argument: "<maze>",
  own: JSON_OPTION,
  options: LOAD_OPTIONS,
  examples: {
    howHard: "analyze maze.png",
    measure: "generate --algorithm prim --format json | mazewright analyze - --json",
  },
  async run(flags, source) {
    const { maze } = await loadMaze(source, flags);
    showProgress(COMMAND.analyzing);
    const analysis = analyze(maze);
    await writeOutput([`${(flags.json ? asJson : asTable)(maze, analysis)}\n`], undefined);
    hideProgress();
    if (analysis.steps === null) throw noWayThrough(maze);
  },
};

function asJson(maze: Maze, analysis: Analysis): string {
  const { rows, cols, floors, unit, endsFrom } = maze;
  const ends = { start: positionArray(maze.start), goal: positionArray(maze.goal), endsFrom };
  return JSON.stringify({ grid: maze.grid.name, rows, cols, floors, unit, ...ends, ...analysis, code: toCode(maze) });
}

export function describeSize({ grid, rows, cols, floors, unit }: Maze): Message {
  return COMMAND.size(rows, hasCols(grid.kind) ? cols : undefined, unit, floors);
}

function asTable(maze: Maze, analysis: Analysis): string {
  const words = wordsIn(catalog, "analysis", english);
  const { cells, deadEnds, difficulty, difficultyScore, rules, walkingSteps = null, lostPositions } = analysis;
  const values: Readonly<Record<string, string | number | null>> = {
    ...analysis,
    size: words.size(inWords(describeSize(maze)), maze.grid.name),
    ends: words.ends(describePosition(maze.start), describePosition(maze.goal), maze.endsFrom),
    deadEnds: `${deadEnds} (${((100 * deadEnds) / cells).toFixed(1)}%)`,
    perfect: analysis.perfect ? words.yes : words.no,
    steps: analysis.steps ?? words.noWay,
    rules: rules ? labelOfChoice(catalog, "rules", rules) : null,
    walkingSteps: walkingSteps === null ? null : words.walkingSteps(walkingSteps),
    lostPositions: lostPositions === undefined ? null : words.lostPositions(lostPositions),
    // A puzzle's steps are its turns, so this word would mislead.
    turns: rules ? null : analysis.turns,
    cost: maze.costs ? analysis.cost : null,
    difficulty: difficulty && words.difficulty(labelOfChoice(catalog, "difficulty", difficulty), difficultyScore ?? 0),
  };
  return Object.entries(words.labels)
    .flatMap(([name, label]) => (values[name] === null ? [] : padEnd(label, 12) + values[name]))
    .join("\n");
}
