import { Maze, type MazeData } from "../../../maze/maze.ts";
import { Recording } from "../../../maze/recording.ts";
import type { AnimationOptions } from "../../../write/animation/animation.ts";

/** A recording arrives as its fields alone. */
export async function animate(maze: MazeData, fields: Recording, options: AnimationOptions): Promise<Blob> {
  const { toAnimation } = await import("../../../write/animation/animation.ts");
  const bytes = await toAnimation(Maze.fromData(maze), Object.assign(new Recording(), fields), options);
  return new Blob([bytes as BlobPart], { type: options.format === "svg" ? "image/svg+xml" : "image/gif" });
}
