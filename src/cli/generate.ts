import { Batch } from "../generate/batch.ts";
import { makeMaze } from "../generate/generate.ts";
import { resolveSpec } from "../generate/options.ts";
import { MAX_STREAMED_CELLS, streamRows } from "../generate/stream.ts";
import { COMMAND } from "../i18n/en/command.ts";
import { hasArt } from "../maze/art.ts";
import { MazeError, spellControls } from "../maze/error.ts";
import { checkedLattice } from "../maze/grid.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import type { MazeRows } from "../maze/rows.ts";
import type { Spec } from "../maze/spec.ts";
import { TEXT, wholeNumber } from "../options/kinds.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../options/maze.ts";
import { FORMAT_NAMES, FORMATS } from "../write/formats.ts";
import { streamMaze } from "../write/writers.ts";
import { ANIMATE_OPTION, isAnimated, saveAnimation, type AnimateFlags } from "./animate.ts";
import { MAX_COUNT, nameOf, writeBatch } from "./batch.ts";
import { generateOptionsOf, type MakeFlags } from "./make-flags.ts";
import { writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { showProgress, tell } from "./progress.ts";
import { mazesIn } from "./read-batch.ts";
import { checkDestination, DESTINATION, formatFor, WRITE_OPTIONS, writeOptionsOf } from "./write-flags.ts";
import { checkWritable, saveMaze } from "./write-maze.ts";

/** Below this, making the maze is as quick a way to a refusal as any. */
const CELLS_WORTH_A_PREFLIGHT = 2_000_000;

type Flags = MakeFlags & AnimateFlags & { readonly count?: number; readonly exclude?: string };

export const GENERATE: Subcommand<Flags> = {
  name: "generate",
  own: {
    ...DESTINATION,
    ...ANIMATE_OPTION,
    count: { kind: wholeNumber(1, MAX_COUNT) },
    exclude: { kind: TEXT, placeholder: "file" },
  },
  options: { ...MAZE_OPTIONS, ...WRITE_OPTIONS, font: MAZE_OPTIONS.font },
  examples: {
    withWay: "generate --size 10x20 --solution",
    round: "generate --grid polar --ends center -o round.svg",
    name: "generate --text ANNA -o anna.png",
    hard: "generate --size 25 --difficulty hard --seed owl -o hard.pdf",
    levels: "generate --tiles 41x41 --braid 0.3 --count 10 -o level.tmj",
  },
  async run(flags) {
    const options = await generateOptionsOf(flags);
    if (isAnimated(flags)) return animate(options, flags);
    const batch = new Batch(options.seed);
    if (flags.exclude !== undefined) for await (const maze of mazesIn(flags.exclude, {})) batch.exclude(maze);
    // After the inputs are read, so that none of them is written over.
    if (flags.count === undefined) checkDestination(flags);
    showProgress(COMMAND.making);
    const mayStream = options.algorithm === "eller" && flags.count === undefined;
    const spec = resolveSpec(options, mayStream ? MAX_STREAMED_CELLS : MAX_CELLS);
    const cells = spec.rows * spec.cols * spec.floors;
    if (mayStream && cells > MAX_CELLS) return writeStreamed(spec, flags);
    if (flags.count !== undefined) return writeBatch(spec, batch.deal(options), flags.count, flags);
    if (cells > CELLS_WORTH_A_PREFLIGHT) await checkWritable(spec, formatFor(spec, flags), flags);

    const maze = flags.exclude === undefined ? makeMaze(spec, options) : batch.next(options);
    showProgress(COMMAND.writing);
    await saveMaze(maze, flags);
    tell(nameOf(maze.spec as Spec));
  },
};

async function animate(options: GenerateOptions, flags: Flags): Promise<void> {
  let spec = resolveSpec(options);
  const cells =
    spec.mask?.reduce((sum, cell) => sum + cell, 0) ?? checkedLattice({ ...spec, name: spec.grid }).cellCount;
  await saveAnimation(cells * spec.floors, flags, (recording) => {
    const maze = makeMaze(spec, { ...options, recording });
    spec = maze.spec as Spec;
    return { maze };
  });
  tell(nameOf(spec));
}

async function writeStreamed(spec: Spec, flags: Flags): Promise<void> {
  const rows = withProgress(streamRows(spec));
  const format = formatFor(spec, flags);
  const able = FORMAT_NAMES.filter((name) => FORMATS[name].canStream);
  if (!able.includes(format) || flags.solution || flags.heat || flags.difficulty || hasArt(spec)) {
    throw new MazeError(COMMAND.notStreamed(MAX_CELLS, able), "limit");
  }
  await writeOutput(await streamMaze(rows, format, await writeOptionsOf(format, flags)), flags.output);
  tell(COMMAND.seed(spellControls(spec.seed)));
}

function withProgress(source: MazeRows): MazeRows {
  return {
    ...source,
    *eachRow(): Iterable<Uint8Array> {
      let done = 0;
      for (const row of source.eachRow()) {
        showProgress(COMMAND.writing, done++, source.rows);
        yield row;
      }
    },
  };
}
