// The worker's jobs that read and write files. Each loads its code when it is first asked for.

import { STUDIO } from "../../../i18n/en/studio.ts";
import { grouped } from "../../../i18n/numbers.ts";
import type { TracedArt } from "../../../maze/art.ts";
import { MazeError } from "../../../maze/error.ts";
import { checkCellCount, MAX_TEXT_BYTES } from "../../../maze/limits.ts";
import type { Mask } from "../../../maze/mask.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import type { ReadOptions } from "../../../options/read.ts";
import { distancesFrom } from "../../../solve/distances.ts";
import { solve } from "../../../solve/solve.ts";
import { FORMATS, type FormatName } from "../../../write/formats.ts";
import type { WriteOptions } from "../../../write/writer.ts";
import { blobOf, type Chunks } from "../../../write/chunks.ts";
import { writeMaze } from "../../../write/writers.ts";
import type { Report } from "../../work/queue.ts";
import { MOST_CELLS } from "./making.ts";

export type FileOptions = Omit<WriteOptions, "solution" | "heat"> & {
  readonly solution?: boolean;
  readonly heat?: boolean;
};

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size <= MAX_TEXT_BYTES) return new Uint8Array(await file.arrayBuffer());
  throw new MazeError(STUDIO.fileTooLarge(grouped(file.size), grouped(MAX_TEXT_BYTES)), "limit");
}

export async function readFile(file: Blob, options?: ReadOptions): Promise<MazeData> {
  const { readMaze } = await import("../../../read/read.ts");
  const { maze } = await readMaze(await bytesOf(file), options);
  checkCellCount(maze.rows * maze.cols * maze.floors, MOST_CELLS);
  return maze.toData();
}

export async function readShape(file: Blob): Promise<Mask> {
  const { readMask } = await import("../../../shapes/file.ts");
  return readMask(await bytesOf(file));
}

export async function traceArt(file: Blob): Promise<TracedArt> {
  const { readArt } = await import("../../../shapes/file.ts");
  return readArt(await bytesOf(file));
}

export function writeFile(data: MazeData, format: FormatName, options: FileOptions, report: Report): Promise<Blob> {
  const maze = Maze.fromData(data);
  const solution = options.solution ? wayThrough(maze) : undefined;
  const heat = options.heat ? distancesFrom(maze) : undefined;
  return toBlob(maze, format, { ...options, solution, heat }, report);
}

export async function writeTileset(data: MazeData): Promise<Blob> {
  const { imageOf, tilesetFor } = await import("../../../write/data/tileset.ts");
  return collect([imageOf(tilesetFor(Maze.fromData(data), {}))], "png");
}

export async function toBlob(maze: Maze, format: FormatName, options: WriteOptions, report?: Report): Promise<Blob> {
  return collect(await writeMaze(maze, format, options), format, report);
}

export function wayThrough(maze: Maze): NonNullable<WriteOptions["solution"]> {
  const way = solve(maze);
  if (way) return way.path;
  throw new MazeError(STUDIO.noWayToDraw);
}

export function collect(chunks: Chunks, format: FormatName, report?: Report): Promise<Blob> {
  return blobOf(chunks, FORMATS[format].mediaType, (bytes) => report?.({ bytes }));
}
