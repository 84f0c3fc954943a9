// A maze written as the output options ask.

import { existsSync, readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { COMMAND } from "../i18n/en/command.ts";
import type { FormatName } from "../write/formats.ts";
import type { Chunks } from "../write/chunks.ts";
import { preflight, writeMaze } from "../write/writers.ts";
import { quote } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import type { Spec } from "../maze/spec.ts";
import { distancesFrom } from "../solve/distances.ts";
import { solve } from "../solve/solve.ts";
import { noWayThrough } from "./failure.ts";
import { checkOutput, isStream, writeOutput } from "./output.ts";
import { tell } from "./progress.ts";
import { formatFor, writeOptionsOf, type OutputFlags } from "./write-flags.ts";

/** Writes a maze where the flags say. `way` is a solution that has been found already. */
export async function saveMaze(maze: Maze, flags: OutputFlags, way?: Path): Promise<void> {
  const format = formatFor(maze, flags);
  await checkTileset(maze, format, flags);
  await writeOutput(await chunksOf(maze, format, flags, way), flags.output);
  await saveTileset(maze, format, flags);
  const isUnasked = format === "svg" && flags.format === undefined && flags.output === undefined;
  if (isUnasked && process.stdout.isTTY) tell(COMMAND.svgOnTerminal);
}

export async function chunksOf(maze: Maze, format: FormatName, flags: OutputFlags, way?: Path): Promise<Chunks> {
  const options = await writeOptionsOf(format, flags);
  const solution = way ?? (flags.solution ? solve(maze)?.path : undefined);
  if (flags.solution && !solution) throw noWayThrough(maze);
  const heat = flags.heat ? distancesFrom(maze) : undefined;
  const tileset = (await tilesetFile(maze, format, flags))?.path;
  return writeMaze(maze, format, { ...options, solution, heat, tileset: tileset && basename(tileset) });
}

/** Refuses what the writer would, before the maze is made. */
export async function checkWritable(spec: Spec, format: FormatName, flags: OutputFlags): Promise<void> {
  await preflight(spec, format, await writeOptionsOf(format, flags));
}

export async function checkTileset(maze: Maze | Spec, format: FormatName, flags: OutputFlags): Promise<void> {
  const { path } = (await tilesetFile(maze, format, flags)) ?? {};
  if (path !== undefined && (!existsSync(path) || isStream(path))) checkOutput(path);
}

/** A tileset that is there already may have been repainted, so it stays. */
export async function saveTileset(maze: Maze | Spec, format: FormatName, flags: OutputFlags): Promise<void> {
  const file = await tilesetFile(maze, format, flags);
  if (file === undefined) return;
  if (!existsSync(file.path)) await writeOutput([file.image], file.path);
  else if (!readFileSync(file.path).equals(file.image)) tell(COMMAND.keptTileset(quote(file.path)));
}

/** The Tiled editor wants a map's tiles in a picture beside it. A map that goes to a pipe carries them inside. */
async function tilesetFile(
  maze: Maze | Spec,
  format: FormatName,
  { output, autotile }: OutputFlags,
): Promise<{ path: string; image: Uint8Array } | undefined> {
  if (format !== "tiled" || output === undefined || isStream(output) || extname(output) === "") return undefined;
  const { imageOf, tilesetFor } = await import("../write/data/tileset.ts");
  const tileset = tilesetFor(maze, { autotile });
  return { path: `${output.slice(0, -extname(output).length)}-${tileset.name}.png`, image: imageOf(tileset) };
}
