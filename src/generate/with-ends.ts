import { checkMaze, type Maze } from "../maze/maze.ts";
import { TEXT } from "../options/kinds.ts";
import { ENDS_OPTIONS, type EndsOptions } from "../options/maze.ts";
import { checkOptions } from "../options/option.ts";
import { placeEnds } from "./ends.ts";

/**
 * The same walls with other ends. `seed` is for `ends: "random"`. With no option set, the maze itself.
 *
 * @throws {MazeError} If an end is off the grid or in a wall.
 */
export function withEnds(maze: Maze, options: EndsOptions & { readonly seed?: string }): Maze {
  const { spec } = checkMaze(maze);
  checkOptions({ ...ENDS_OPTIONS, seed: { kind: TEXT } }, options);
  const { ends, start, goal, closed, seed = spec?.seed ?? "" } = options;
  if (ends === undefined && !start && !goal) return closed ? maze.with({ openings: [] }) : maze;
  return maze.with({ ...placeEnds(maze, options, seed, maze), endsFrom: "options" });
}
