import { extname } from "node:path";
import { toCode } from "../code/code.ts";
import { analysis as english, COMMAND } from "../i18n/en/command.ts";
import { MAZE } from "../i18n/en/maze.ts";
import { wordsIn } from "../i18n/languages.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import { hasCols } from "../maze/lattices/kind.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition, positionArray } from "../maze/position.ts";
import { choice, FLAG, TEXT } from "../options/kinds.ts";
import { labelOfChoice } from "../options/words.ts";
import { analyze, type Analysis } from "../solve/analyze.ts";
import { Tally } from "./failure.ts";
import { LOAD_OPTIONS, type LoadFlags } from "./load-maze.ts";
import { started, writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { hideProgress, showProgress } from "./progress.ts";
import { mazesIn } from "./read-batch.ts";
import { padEnd } from "./text-width.ts";
import { catalog, inWords } from "./voice.ts";

export const JSON_OPTION = { json: { kind: FLAG, default: false } };

const REPORTS = { table: ".txt", json: ".json", csv: ".csv" };

type Report = keyof typeof REPORTS;
type Flags = LoadFlags & { readonly json?: boolean; readonly format?: Report; readonly output?: string };

export const ANALYZE: Subcommand<Flags> = {
  name: "analyze",
  argument: "<maze>",
  own: {
    output: { kind: TEXT, placeholder: "file" },
    format: { kind: choice(REPORTS) },
    ...JSON_OPTION,
  },
  options: LOAD_OPTIONS,
  examples: {
    howHard: "analyze maze.png",
    measure: "generate --algorithm prim --format json | mazewright analyze - --json",
    spreadsheet: "analyze batch.jsonl -o batch.csv",
  },
  async run(flags, source) {
    const report = reportFor(flags);
    const csv = report === "csv" ? await import("./csv.ts") : undefined;
    const tally = new Tally();
    async function* reports(): AsyncIterable<string> {
      for await (const maze of mazesIn(source, flags)) {
        showProgress(COMMAND.analyzing);
        const analysis = analyze(maze);
        const isFirst = tally.add(maze, analysis.steps !== null) === 1;
        if (csv) yield (isFirst ? csv.CSV_HEADER : "") + csv.csvRow(maze, analysis);
        else if (report === "json") yield `${asJson(maze, analysis)}\n`;
        else yield `${isFirst ? "" : "\n"}${asTable(maze, analysis)}\n`;
      }
    }
    await writeOutput(await started(reports()), flags.output);
    hideProgress();
    tally.check();
  },
};

function reportFor({ json, format, output = "" }: Flags): Report {
  if (json && format && format !== "json") throw new MazeError(MAZE.onlyOne("json", "format"));
  const byExtension = (Object.keys(REPORTS) as Report[]).find((name) =>
    extname(output).toLowerCase().startsWith(REPORTS[name]),
  );
  return format ?? (json ? "json" : (byExtension ?? "table"));
}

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
