import type { Maze } from "../maze/maze.ts";
import { checkOptionsFor, DRAW_OPTIONS, type WithWalk } from "../options/draw.ts";
import { object } from "../options/kinds.ts";
import { drawingOf, type Drawing } from "./drawing.ts";
import type { PartOptions } from "./options.ts";

/**
 * Lays a maze out as plain geometry, for `paintDrawing` or a pen of your own.
 *
 * @throws {MazeError} If a size, a color or a name among the options is not valid, or a solution is another maze's.
 */
export function drawMaze(maze: Maze, options: WithWalk<PartOptions> = {}): Drawing {
  return drawingOf(maze, checkOptionsFor<PartOptions>(maze, { ...DRAW_OPTIONS, area: { kind: object() } }, options));
}
