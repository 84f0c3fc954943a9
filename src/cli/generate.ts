import type { Command } from "commander";
import { STREAM_WRITERS } from "../write/writers.ts";
import { findMaze } from "../generate/generate.ts";
import { resolveSpec } from "../generate/options.ts";
import { MAX_STREAMED_CELLS, streamRows } from "../generate/stream.ts";
import { MazeError, spellControls } from "../maze/error.ts";
import { grouped } from "../i18n/numbers.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import type { MazeRows } from "../maze/rows.ts";
import type { Spec } from "../maze/spec.ts";
import { nameOf, writeBatch } from "./batch.ts";
import { examples } from "./help.ts";
import { addMazeOptions, generateOptionsOf, type MazeFlags } from "./maze-options.ts";
import { addOutputOptions, checkDestination, chooseFormat, type OutputFlags } from "./output-options.ts";
import { writeOutput } from "./output.ts";
import { addPageOptions } from "./page-options.ts";
import { showProgress, tell } from "./progress.ts";
import { parseWholeNumber } from "./values.ts";
import { saveMaze, writeOptionsOf } from "./write-maze.ts";

const MAX_COUNT = 100_000;
/** Below this, making the maze is as quick a way to a refusal as any. */
const CELLS_WORTH_A_REHEARSAL = 2_000_000;

type Flags = MazeFlags & OutputFlags & { readonly count?: number };

export function addGenerate(program: Command): void {
  const command = program
    .command("generate")
    .description("Make a maze")
    .option(
      "--count <n>",
      "make this many different ones: numbered files, or JSON Lines",
      parseWholeNumber(1, MAX_COUNT),
    );
  addPageOptions(addOutputOptions(addMazeOptions(command)))
    .addHelpText(
      "after",
      examples([
        ["generate --size 10x20 --solution", "print a maze and its way"],
        ["generate --grid polar --ends center -o round.svg", "a round maze with the goal in the middle"],
        ["generate --text ANNA -o anna.png", "a name as a maze"],
        ["generate --size 25 --difficulty hard --seed owl -o hard.pdf", "a hard one, the same every time"],
        ["generate --tiles 41x41 --braid 0.3 --count 10 -o level.tmj", "ten levels for a game"],
      ]),
    )
    .action(generateCommand);
}

async function generateCommand(flags: Flags): Promise<void> {
  const options = await generateOptionsOf(flags);
  // After the inputs are read, so that none of them is written over.
  if (flags.count === undefined) checkDestination(flags);
  showProgress("Making the maze");
  const mayStream = options.algorithm === "eller" && flags.count === undefined;
  const spec = resolveSpec(options, mayStream ? MAX_STREAMED_CELLS : MAX_CELLS);
  const cells = spec.rows * spec.cols * spec.floors;
  if (mayStream && cells > MAX_CELLS) return writeStreamed(spec, flags);
  if (cells > CELLS_WORTH_A_REHEARSAL) await (await import("./rehearse.ts")).rehearse(spec, flags);
  if (flags.count !== undefined) return writeBatch(options, flags.count, flags);

  const maze = findMaze(spec, options.difficulty);
  showProgress("Writing the maze");
  await saveMaze(maze, flags);
  tell(nameOf(maze.spec as Spec));
}

async function writeStreamed(spec: Spec, flags: Flags): Promise<void> {
  const stream = STREAM_WRITERS[chooseFormat(flags, flags.tiles === undefined ? "ascii" : "blocks")];
  if (!stream || flags.solution || flags.heat || flags.difficulty) {
    const able = Object.keys(STREAM_WRITERS).join(", ");
    throw new MazeError(
      `Past ${grouped(MAX_CELLS)} cells a maze is written as it is made: as ${able}, with no solution, heat map or difficulty.`,
      "limit",
    );
  }
  await writeOutput(await stream(withProgress(streamRows(spec)), await writeOptionsOf(flags)), flags.output);
  tell(`Seed: ${spellControls(spec.seed)}`);
}

function withProgress(source: MazeRows): MazeRows {
  return {
    ...source,
    *eachRow(): Iterable<Uint8Array> {
      let done = 0;
      for (const row of source.eachRow()) {
        showProgress("Writing the maze", done++, source.rows);
        yield row;
      }
    },
  };
}
