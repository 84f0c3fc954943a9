// A maze written as the output options ask.

import { existsSync, readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import type { WriteOptions } from "../write/options.ts";
import type { FormatName } from "../write/formats.ts";
import { writeMaze, type Chunks } from "../write/writers.ts";
import { quote } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import { distancesFrom } from "../solve/distances.ts";
import { solve } from "../solve/solve.ts";
import { noWayThrough } from "./failure.ts";
import { fontOf } from "./maze-options.ts";
import { formatFor, type OutputFlags } from "./output-options.ts";
import { checkOutput, isStream, writeOutput } from "./output.ts";
import { tell } from "./progress.ts";

/** Writes a maze where the flags say. `way` is a solution that has been found already. */
export async function saveMaze(maze: Maze, flags: OutputFlags, way?: Path): Promise<void> {
  const format = formatFor(maze, flags);
  checkTileset(tilesetPath(format, flags));
  await writeOutput(await chunksOf(maze, format, flags, way), flags.output);
  await saveTileset(format, flags);
}

export async function chunksOf(maze: Maze, format: FormatName, flags: OutputFlags, way?: Path): Promise<Chunks> {
  const solution = way ?? (flags.solution ? solve(maze)?.path : undefined);
  if (flags.solution && !solution) throw noWayThrough(maze);
  const heat = flags.heat ? distancesFrom(maze) : undefined;
  const tileset = tilesetPath(format, flags);
  const options = { ...(await writeOptionsOf(flags)), solution, heat, tileset: tileset && basename(tileset) };
  return writeMaze(maze, format, options);
}

/** The options that do not depend on the maze. */
export async function writeOptionsOf(flags: OutputFlags): Promise<WriteOptions> {
  return { ...flags, solution: undefined, heat: undefined, font: await fontOf(flags) };
}

export function checkTileset(path: string | undefined): void {
  if (path !== undefined && (!existsSync(path) || isStream(path))) checkOutput(path);
}

/** A tileset that is there already may have been repainted, so it stays. */
export async function saveTileset(format: FormatName, flags: OutputFlags): Promise<void> {
  const path = tilesetPath(format, flags);
  if (path === undefined) return;
  const image = (await import("../write/data/tiled.ts")).tilesetImage();
  if (!existsSync(path)) await writeOutput([image], path);
  else if (!readFileSync(path).equals(image)) tell(`Kept ${quote(path)} as the tileset. Remove it to get a new one.`);
}

/** The Tiled editor wants a map's tiles in a picture beside it. A map that goes to a pipe carries them inside. */
export function tilesetPath(format: FormatName | undefined, { output }: OutputFlags): string | undefined {
  if (format !== "tiled" || output === undefined || isStream(output) || extname(output) === "") return undefined;
  return `${output.slice(0, -extname(output).length)}-tiles.png`;
}
