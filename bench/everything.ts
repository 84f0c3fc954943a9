// Every other job, through the library, at 15×17, 500×600 and 1000×1200. The last has four times the cells of the
// one before, so anything quadratic shows as sixteen times as slow.

import assert from "node:assert/strict";
import { analyze, createRouter, fromCode, generate, solve, toCode, type GenerateOptions, type Maze } from "mazewright";
import { readMaze, toFile } from "mazewright/files";
import { FORMAT_NAMES, type FormatName } from "../src/write/formats.ts";
import { ALGORITHMS } from "../src/generate/algorithms/index.ts";
import { SOLVERS } from "../src/solve/solvers.ts";
import { ms, race, took, type Check, type Result } from "./measure.ts";

type Size = { rows: number; cols: number };
/** Does what is off the clock, and returns the job to time. */
type Prepare = (size: Size) => Promise<(seed: number) => Promise<Check>>;

const SIZES: readonly Size[] = [
  { rows: 15, cols: 17 },
  { rows: 500, cols: 600 },
  { rows: 1000, cols: 1200 },
];
const namesOf = <Table extends object>(table: Table): (keyof Table)[] => Object.keys(table) as (keyof Table)[];
const sample = (size: Size): Maze => generate({ ...size, seed: "bench" });

function generating(options: GenerateOptions): Prepare {
  return async (size) => async (seed) => {
    const maze = generate({ ...size, ...options, seed });
    return () => assert.ok(solve(maze));
  };
}

function using(job: (maze: Maze) => unknown): Prepare {
  return async (size) => {
    const maze = sample(size);
    return async () => {
      const result = await job(maze);
      return () => assert.ok(result);
    };
  };
}

function reading(format: FormatName): Prepare {
  return async (size) => {
    const maze = sample(size);
    const bytes = await toFile(maze, format, format === "png" ? { cell: 6, wall: 2 } : {});
    const steps = solve(maze)?.steps ?? 0;
    return async () => {
      const read = (await readMaze(bytes)).maze;
      return () => assert.equal(solve(read)?.steps, read.unit === "tile" ? 2 * steps + 2 : steps);
    };
  };
}

/** Dots with gaps between them: as many pieces to bridge as a mask can have. */
const dotted: Prepare = async ({ rows, cols }) => {
  const inside = new Uint8Array(rows * cols).map((_, i) =>
    Number((i % cols) % 3 === 0 && Math.floor(i / cols) % 3 === 0),
  );
  return generating({ mask: { width: cols, height: rows, inside } })({ rows, cols });
};

const JOBS: readonly (readonly [string, Prepare])[] = [
  ...namesOf(ALGORITHMS).map((algorithm) => [algorithm, generating({ algorithm })] as const),
  ["braid", generating({ braid: 0.5 })],
  ["weave", generating({ weave: 0.5 })],
  ["terrain", generating({ terrain: 0.3 })],
  ["farthest ends", generating({ ends: "farthest" })],
  ["farthest ends, braided", generating({ ends: "farthest", braid: 0.5 })],
  ["mask of dots", dotted],
  ["difficulty hard", generating({ difficulty: "hard" })],
  ...namesOf(SOLVERS).map((solver) => [`solve, ${solver}`, using((maze) => solve(maze, { solver }))] as const),
  ["createRouter", using(createRouter)],
  ["analyze", using(analyze)],
  ["code, there and back", using((maze) => fromCode(toCode(maze) ?? ""))],
  // A page, a model or a cutter's file cannot hold the larger sizes.
  ...FORMAT_NAMES.filter((name) => !["pdf", "stl", "dxf"].includes(name)).map(
    (name) => [`write ${name}`, using((maze) => toFile(maze, name))] as const,
  ),
  ...(["ascii", "box", "blocks", "json", "png"] as const).map((name) => [`read ${name}`, reading(name)] as const),
];

export async function* everything(): AsyncIterable<Result> {
  for (const [job, prepare] of JOBS) {
    const times: number[] = [];
    for (const size of SIZES) times.push(...(await race([{ name: job, run: await prepare(size) }], 3)));
    const measured = `15×17 ${ms(times[0])}; 500×600 ${ms(times[1])}`;
    yield took(`Library: ${job}, 1000×1200`, times[2], undefined, measured);
  }
}
