import { extname } from "node:path";
import { COMMAND } from "../i18n/en/command.ts";
import { MAZE } from "../i18n/en/maze.ts";
import { MazeError } from "../maze/error.ts";
import { choice, FLAG, TEXT } from "../options/kinds.ts";
import { checkAllSolved, noWayThrough } from "./failure.ts";
import { LOAD_OPTIONS, loadMaze, type LoadFlags } from "./load-maze.ts";
import { writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { hideProgress, showProgress } from "./progress.ts";
import { openBlocks, type Block } from "./read-batch.ts";
import { reportOn, reportOnBlock, REPORTS, type ReportJob, type ReportName } from "./report.ts";

export const JSON_OPTION = { json: { kind: FLAG, default: false } };

type Flags = LoadFlags & { readonly json?: boolean; readonly format?: ReportName; readonly output?: string };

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
    const name = reportFor(flags);
    const blocks = await openBlocks(source, flags);
    if (blocks) return analyzeBatch(blocks, name, flags.output);
    const maze = await loadMaze(source, flags);
    showProgress(COMMAND.analyzing);
    const { text, unsolved } = await reportOn([() => maze], name, true);
    await writeOutput([text], flags.output);
    hideProgress();
    if (unsolved > 0) throw noWayThrough(maze);
  },
};

async function analyzeBatch(blocks: AsyncIterable<Block>, name: ReportName, output: string | undefined): Promise<void> {
  const { inThreads } = await import("./threads.ts");
  let [total, unsolved] = [0, 0];
  async function* jobs(): AsyncIterable<ReportJob> {
    let count = 0;
    for await (const block of blocks) yield { name, block, isFirst: count++ === 0 };
  }
  async function* texts(): AsyncIterable<string> {
    showProgress(COMMAND.analyzing);
    for await (const report of inThreads(jobs(), reportOnBlock, new URL("report-thread.js", import.meta.url))) {
      [total, unsolved] = [total + report.total, unsolved + report.unsolved];
      yield report.text;
      showProgress(COMMAND.analyzing);
    }
  }
  await writeOutput(texts(), output);
  hideProgress();
  checkAllSolved(unsolved, total);
}

function reportFor({ json, format, output = "" }: Flags): ReportName {
  if (json && format && format !== "json") throw new MazeError(MAZE.onlyOne("json", "format"));
  const byExtension = (Object.keys(REPORTS) as ReportName[]).find((name) =>
    extname(output).toLowerCase().startsWith(REPORTS[name]),
  );
  return format ?? (json ? "json" : (byExtension ?? "table"));
}
