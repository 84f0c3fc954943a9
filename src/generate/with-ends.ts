import { hasArt } from "../maze/art.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import { TEXT } from "../options/kinds.ts";
import { ART_OPTIONS, ENDS_OPTIONS, type EndsOptions } from "../options/maze.ts";
import { checkOptions, pickOptions } from "../options/option.ts";
import { placeEnds } from "./ends.ts";

/**
 * The same walls with other ends, or other art at them. `seed` is for `ends: "random"`. With no option set, the maze itself.
 *
 * @throws {MazeError} If an end is off the grid or in a wall.
 */
export function withEnds(given: Maze, options: EndsOptions & { readonly seed?: string }): Maze {
  const { spec } = checkMaze(given);
  checkOptions({ ...ENDS_OPTIONS, seed: { kind: TEXT } }, options);
  const maze = hasArt(options) ? given.withArt(pickOptions(ART_OPTIONS, options)) : given;
  const { ends, start, goal, closed, seed = spec?.seed ?? "" } = options;
  if (ends === undefined && !start && !goal) return closed ? maze.with({ openings: [] }) : maze;
  return maze.with({ ...placeEnds(maze, options, seed, maze), endsFrom: "options" });
}
